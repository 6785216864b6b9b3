import { setTimeout as sleep } from "node:timers/promises";
import { OntomarkError } from "../errors.ts";
import { MAX_FILE_BYTES } from "../files.ts";
import { parseAddress } from "./address.ts";
import type { Authenticator } from "./authentication.ts";
import { charsetIn } from "./content-type.ts";
import { type ExchangeSettings, exchange, type HttpResponse } from "./exchange.ts";

export type { HttpResponse };

export interface HttpOptions extends Partial<ExchangeSettings> {
  /** Further attempts after a transient fault. Default: 3, or 0 for a POST, which may not be safe to repeat. */
  readonly retries?: number;
  /** Seconds before the first retry. Each later one waits twice as long. Default: 0.5. */
  readonly backoff?: number;
  /** Runs before every request, retries and redirects included. It may wait, or refuse by throwing. */
  readonly beforeRequest?: (url: URL) => Promise<void>;
  readonly authenticator?: Authenticator;
}

export const USER_AGENT = "Ontomark";
/** The longest that a server can ask to be left alone and still be waited for, in seconds. */
export const LONGEST_WAIT = 60;

const DEFAULT_TIMEOUT = 30;
const MAX_REDIRECTS = 10;
/** One to learn the scheme, and one more for a nonce that has gone stale meanwhile. */
const MAX_CHALLENGES = 2;
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
const TRANSIENT_STATUSES = new Set([408, 429, 500, 502, 503, 504]);
const TRANSIENT_ERRORS = new Set(["network", "timeout", "truncated"]);

/**
 * Sends a request, retrying transient faults and following the redirects of a GET. It resolves whatever the status
 * is. Header names are in lower case, and `authorization` goes to the first origin only.
 */
export async function request(url: URL, options: HttpOptions = {}): Promise<HttpResponse> {
  const { method = "GET", body, signal, timeout = DEFAULT_TIMEOUT, maxBytes = MAX_FILE_BYTES } = options;
  const namedHost = options.namedHost ?? url.hostname;
  const headers: Record<string, string> = { "user-agent": USER_AGENT, ...options.headers };
  let target = url;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (target.origin !== url.origin) delete headers.authorization;
    const response = await retrying(target, { method, headers, body, timeout, maxBytes, namedHost, signal }, options);
    const location = response.headers.get("location");
    if (method !== "GET" || !location || !REDIRECT_STATUSES.has(response.status)) return response;
    // Headers arrive as Latin-1, but servers write addresses in UTF-8.
    target = parseAddress(Buffer.from(location, "latin1").toString(), target).url;
  }
  const problem = `redirects more than ${MAX_REDIRECTS} times. Open it in a browser, and save the page.`;
  throw new OntomarkError("too-many-redirects", problem, { file: url.href });
}

async function retrying(url: URL, settings: ExchangeSettings, options: HttpOptions): Promise<HttpResponse> {
  const { retries = settings.method === "POST" ? 0 : 3, backoff = 0.5, beforeRequest } = options;
  for (let attempt = 0; ; attempt++) {
    await beforeRequest?.(url);
    let wait = backoff * 2 ** attempt;
    try {
      const response = await authenticated(url, settings, options.authenticator);
      wait = Math.max(wait, retryAfter(response));
      if (!TRANSIENT_STATUSES.has(response.status) || attempt >= retries || wait > LONGEST_WAIT) return response;
    } catch (error) {
      if (attempt >= retries || !TRANSIENT_ERRORS.has((error as OntomarkError).code)) throw error;
    }
    await sleep(wait * 1000, undefined, { signal: settings.signal });
  }
}

async function authenticated(url: URL, settings: ExchangeSettings, login?: Authenticator): Promise<HttpResponse> {
  for (let challenges = 0; ; challenges++) {
    const authorization = login?.authorization(settings.method, url);
    const headers = authorization ? { ...settings.headers, authorization } : settings.headers;
    const response = await exchange(url, { ...settings, headers });
    if (response.status !== 401 || challenges === MAX_CHALLENGES) return response;
    if (!login?.acceptChallenge(url, response.headers.get("www-authenticate") ?? "")) return response;
  }
}

/** The seconds for which a response asks its client to wait. */
export function retryAfter({ headers }: HttpResponse): number {
  const value = headers.get("retry-after") ?? "";
  return /^\d+$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000 || 0;
}

export function isSuccess({ status }: HttpResponse): boolean {
  return status >= 200 && status < 300;
}

export function statusError({ url, status, statusText }: HttpResponse): OntomarkError {
  let advice = "Check the address.";
  if (status === 401 || status === 403) advice = "Check that you have access to it.";
  else if (TRANSIENT_STATUSES.has(status)) advice = "Try again later.";
  const answer = `${status} ${statusText}`.trim();
  return new OntomarkError("http-status", `the server answered ${answer}. ${advice}`, { file: url.href });
}

export function charsetOf({ headers }: HttpResponse): string | undefined {
  return charsetIn(headers.get("content-type") ?? "");
}
