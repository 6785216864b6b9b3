import { gunzipSync } from "node:zlib";
import { Parser } from "htmlparser2";
import { OntomarkError } from "../errors.ts";
import { tooLarge } from "../files.ts";
import { decodeText } from "../text/decode.ts";

export interface Sitemap {
  /** Whether it lists other sitemaps, and not pages. */
  readonly index: boolean;
  readonly locations: readonly string[];
  /** Whether it breaks off before its end. */
  readonly truncated: boolean;
}

/** The limit of the sitemap protocol. */
const MAX_SITEMAP_BYTES = 50 * 2 ** 20;
const ROOT_NAME = /^(urlset|sitemapindex)$/;
/** Images and videos have a `loc` too, further down. */
const LOCATION_PATH = /^(urlset\/url|sitemapindex\/sitemap)\/loc$/;

/** The sitemap in these bytes, gzipped or not, or nothing if they hold something else. */
export function parseSitemap(bytes: Buffer, name: string): Sitemap | undefined {
  const path: string[] = [];
  const locations: string[] = [];
  let root: string | undefined;
  let text = "";
  const handler: ConstructorParameters<typeof Parser>[0] = {
    onopentagname(tag: string): void {
      path.push(tag.slice(tag.indexOf(":") + 1));
      root ??= path[0]!;
      if (!ROOT_NAME.test(root)) parser.pause();
      text = "";
    },
    ontext(more: string): void {
      text += more;
    },
    onclosetag(): void {
      if (path.length === 3 && LOCATION_PATH.test(path.join("/")) && text.trim()) locations.push(text.trim());
      path.pop();
    },
  };
  const parser = new Parser(handler, { xmlMode: true });
  parser.write(decodeText(unzipped(bytes, name)));
  if (!ROOT_NAME.test(root ?? "")) return undefined;
  return { index: root === "sitemapindex", locations, truncated: path.length > 0 };
}

function unzipped(bytes: Buffer, file: string): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_SITEMAP_BYTES });
  } catch (cause) {
    if (cause instanceof RangeError) throw tooLarge(file, MAX_SITEMAP_BYTES);
    throw new OntomarkError("bad-gzip", "is a damaged gzip file. Download it again.", { file }, { cause });
  }
}
