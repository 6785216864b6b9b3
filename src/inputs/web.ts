import type { Failure } from "../annotation/annotation.ts";
import { failure, toFailure } from "../annotation/failure.ts";
import type { Source } from "../annotation/source.ts";
import { isWebAddress, parseAddress, urlToIri, type WebAddress, withoutLogin } from "../net/address.ts";
import { Crawler, type CrawlOptions } from "../net/crawler.ts";
import { charsetOf } from "../net/http.ts";
import { parseSitemap, type Sitemap } from "../net/sitemap.ts";

/** The protocol allows an index of sitemaps and no more, but sites do nest them. */
const MAX_SITEMAP_DEPTH = 5;

/** What all the sitemaps below one input share. */
interface Crawl {
  /** The address that the user named or, in a local sitemap, the first one listed. */
  named?: WebAddress;
  readonly seen: Set<string>;
}

type FetchedDocuments = AsyncGenerator<Source | Failure>;

/** Reads the documents that URLs and sitemaps stand for. */
export class WebReader {
  readonly #crawler: Crawler;

  constructor(private readonly options: CrawlOptions & { readonly expect?: (more: number) => void }) {
    this.#crawler = new Crawler(options);
  }

  async *readUrl(input: string): FetchedDocuments {
    const name = withoutLogin(input);
    try {
      const named = parseAddress(input);
      yield* this.#expand(await this.#fetch(name, named), { named, seen: new Set([named.url.href]) }, 1);
    } catch (error) {
      yield toFailure(name, error);
    }
  }

  /** The pages that a local file lists if it is a sitemap, or else the file itself. */
  async *readPossibleSitemap(source: Source): FetchedDocuments {
    try {
      yield* this.#expand(source, { seen: new Set() }, 1);
    } catch (error) {
      yield toFailure(source.name, error);
    }
  }

  async #fetch(name: string, address: WebAddress, namedHost?: string): Promise<Source> {
    const response = await this.#crawler.get(address, namedHost);
    const charset = charsetOf(response);
    return { name, iri: urlToIri(address.url), url: urlToIri(response.url), bytes: response.body, charset };
  }

  async *#expand(source: Source, crawl: Crawl, depth: number, expectSitemap = false): FetchedDocuments {
    const { name } = source;
    const sitemap = parseSitemap(source.bytes, name);
    if (!sitemap) {
      yield expectSitemap ? failure(name, "bad-sitemap", "is listed as a sitemap, but is not one.") : source;
    } else if (depth > MAX_SITEMAP_DEPTH) {
      yield failure(name, "bad-sitemap", `lies more than ${MAX_SITEMAP_DEPTH} sitemaps deep. Name it yourself.`);
    } else {
      this.options.expect?.(sitemap.locations.length - 1);
      yield* this.#readListed(sitemap, source, crawl, depth);
      if (sitemap.truncated) yield failure(name, "bad-sitemap", "breaks off, so pages may be missing. Get it again.");
      else if (!sitemap.locations.length && depth === 1) yield failure(name, "bad-sitemap", "lists no pages.");
    }
  }

  async *#readListed({ index, locations }: Sitemap, sitemap: Source, crawl: Crawl, depth: number): FetchedDocuments {
    const home = isWebAddress(sitemap.name) ? new URL(sitemap.url!) : undefined;
    for (const location of locations) {
      let name = withoutLogin(location);
      try {
        const { url } = parseAddress(location, home);
        name = url.href;
        if (crawl.seen.has(url.href)) continue;
        crawl.seen.add(url.href);
        crawl.named ??= { url };
        const { url: named, authorization } = crawl.named;
        if (!isSameSite(url, named) && !(home && isSameSite(url, home))) {
          const problem = `is listed in ${sitemap.name}, but is on another host. To read it, name it yourself.`;
          yield failure(name, "other-host", problem);
          continue;
        }
        const address = { url, authorization: url.origin === named.origin ? authorization : undefined };
        const source = await this.#fetch(name, address, named.hostname);
        yield* this.#expand(source, crawl, depth + 1, index);
      } catch (error) {
        yield toFailure(name, error);
      }
    }
  }
}

function isSameSite(one: URL, other: URL): boolean {
  return one.host.replace(/^www\./, "") === other.host.replace(/^www\./, "");
}
