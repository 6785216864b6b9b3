import type { Warning } from "../../errors.ts";
import { Page } from "../../page/page.ts";
import { collapseSpaces } from "../../text/spaces.ts";
import { type Literal, localName, state, type Thing } from "./things.ts";

const DEEPEST = 32;

/**
 * The things in a page's JSON-LD. Its terms are taken at their names, as search engines take them, so no context is
 * fetched. A block that is not JSON is left out, with a warning.
 */
export function jsonLdThings(page: Page): { things: Thing[]; warnings: Warning[] } {
  const things = new Map<unknown, Thing>();
  const read = (value: unknown, depth: number): (Thing | Literal)[] => {
    if (typeof value === "string" || typeof value === "number") return [{ text: plainText(String(value)) }];
    if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
    if (Array.isArray(value)) return value.flatMap((entry) => read(entry, depth + 1));
    const node = value as Record<string, unknown>;
    if ("@value" in node || "@list" in node) return read(node["@value"] ?? node["@list"], depth + 1);
    const identity = node["@id"] ?? node;
    const thing: Thing = things.get(identity) ?? { types: [], properties: new Map(), syntax: "JSON-LD" };
    things.set(identity, thing);
    // A thing that is described in full twice is not stated twice.
    const known = new Set(thing.properties.keys());
    for (const [term, entry] of Object.entries(node)) {
      if (term === "@type") thing.types.push(...[entry].flat().map((type) => localName(String(type))));
      else if (term !== "@context" && !known.has(localName(term))) {
        for (const part of read(entry, depth + 1)) state(thing, term, part);
      }
    }
    return [thing];
  };
  const warnings: Warning[] = [];
  for (const block of blocksOf(page)) {
    try {
      // Publishers often leave raw line breaks in strings, and wrap a block as a comment.
      read(
        JSON.parse(
          block
            .replace(/^[^[{]*(?:\[CDATA\[[^[{]*)?/, "")
            .replace(/(?:\/[/*] ?)?(?:\]\]>|-->)[^\]}]*$/, "")
            .replace(/[\n\r\t]/g, " "),
        ),
        0,
      );
    } catch {
      warnings.push({ code: "bad-markup", message: "A block of JSON-LD is not valid JSON, and was left out." });
    }
  }
  return { things: [...things.values()], warnings };
}

function blocksOf(page: Page): string[] {
  const blocks: string[] = [];
  for (let token = 0; token < page.tokens.count; token++) {
    if (!page.isOpening(token) || page.tag(token).name !== "script") continue;
    if (!/^application\/ld\+json/i.test(page.attributes(token).get("type")?.value ?? "")) continue;
    blocks.push(page.source.slice(page.end(token), page.start(token + 1)));
  }
  return blocks;
}

/** Descriptions often hold HTML, and names entities. */
function plainText(text: string): string {
  if (!/<\/\w+>|<br|&#?\w+;/.test(text)) return collapseSpaces(text);
  const fragment = new Page({ name: "fragment.html", bytes: Buffer.from(text) });
  return fragment.print(fragment.whole);
}
