import { setTimeout as sleep } from "node:timers/promises";
import { OntomarkError } from "../errors.ts";
import { decodeText } from "../text/decode.ts";
import type { WebAddress } from "./address.ts";
import { cutShort } from "./content-coding.ts";
import {
  type HttpOptions,
  type HttpResponse,
  isSuccess,
  LONGEST_WAIT,
  request,
  retryAfter,
  statusError,
  USER_AGENT,
} from "./http.ts";
import { Robots } from "./robots.ts";

export interface CrawlOptions extends Pick<HttpOptions, "timeout" | "retries" | "backoff" | "signal"> {
  /** The least seconds between two requests to a host. A longer `Crawl-delay` prevails. Default: 0.5. */
  readonly delay?: number;
  /** Reads pages whatever robots.txt says, for a site of your own. */
  readonly ignoreRobots?: boolean;
}

const DEFAULT_DELAY = 0.5;
const ACCEPT = "text/html,application/xhtml+xml,*/*;q=0.8";

/** Fetches documents politely: as robots.txt allows, and at a modest rate for each host. */
export class Crawler {
  readonly #options: CrawlOptions;
  readonly #robots = new Map<string, Promise<Robots>>();
  readonly #lastRequestAt = new Map<string, number>();
  /** The hosts that asked for a longer wait than is worth waiting for, with its end. */
  readonly #blockedUntil = new Map<string, number>();

  constructor(options: CrawlOptions = {}) {
    this.#options = options;
  }

  /** `namedHost` is the host that the user named, if the address itself was found in a document. */
  async get({ url, authorization }: WebAddress, namedHost: string = url.hostname): Promise<HttpResponse> {
    const { timeout, retries, backoff, signal } = this.#options;
    const settings = { timeout, retries, backoff, signal, namedHost };
    const response = await request(url, {
      ...settings,
      headers: { accept: ACCEPT, ...(authorization && { authorization }) },
      beforeRequest: (target) => this.#throttle(target, settings),
    });
    if (response.status === 206) throw cutShort(url.href, "the server sent only a part");
    if (isSuccess(response)) return response;
    const wait = retryAfter(response);
    if (wait > LONGEST_WAIT) this.#blockedUntil.set(response.url.host, Date.now() + wait * 1000);
    throw statusError(response);
  }

  async #throttle(url: URL, settings: HttpOptions): Promise<void> {
    const wait = Math.ceil(((this.#blockedUntil.get(url.host) ?? 0) - Date.now()) / 1000);
    if (wait > 0) {
      const problem = `the server asked for no requests in the next ${wait} s. Try again after that.`;
      throw new OntomarkError("rate-limited", problem, { file: url.href });
    }
    const robots = this.#options.ignoreRobots ? undefined : await this.#robotsOf(url, settings);
    if (robots && !robots.allows(url)) {
      const problem = "the site's robots.txt forbids reading it. If the site is yours, use --ignore-robots.";
      throw new OntomarkError("robots-disallowed", problem, { file: url.href });
    }
    const asked = Math.min(robots?.delay ?? 0, LONGEST_WAIT);
    const delay = Math.max(this.#options.delay ?? DEFAULT_DELAY, asked) * 1000;
    const now = performance.now();
    const due = Math.max(now, (this.#lastRequestAt.get(url.host) ?? -Infinity) + delay);
    this.#lastRequestAt.set(url.host, due);
    if (due > now) await sleep(due - now, undefined, { signal: settings.signal });
  }

  #robotsOf({ origin, hostname }: URL, settings: HttpOptions): Promise<Robots> {
    // An origin that was refused as the target of a redirect can still be named by the user.
    const key = `${origin} ${hostname === settings.namedHost}`;
    if (!this.#robots.has(key)) this.#robots.set(key, fetchRobots(new URL("/robots.txt", origin), settings));
    return this.#robots.get(key)!;
  }
}

/** By RFC 9309, a missing robots.txt allows everything, and one that cannot be reached allows nothing. */
async function fetchRobots(url: URL, settings: HttpOptions): Promise<Robots> {
  const response = await request(url, settings).catch((error: OntomarkError) => {
    if (error.code === "too-many-redirects") return undefined;
    throw error;
  });
  if (response && (response.status >= 500 || response.status === 429)) throw statusError(response);
  return new Robots(response && isSuccess(response) ? decodeText(response.body, "utf-8") : "", USER_AGENT);
}
