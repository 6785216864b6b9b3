import { OntomarkError } from "../errors.ts";

/** A web address, with the login that was written in it kept apart so that it reaches no message or triple. */
export interface WebAddress {
  readonly url: URL;
  /** The value of an `Authorization` header. */
  readonly authorization?: string;
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

export function withoutLogin(text: string): string {
  return text.replace(/^([a-z]+:\/\/)[^/?#]*@/i, "$1");
}

export function parseAddress(text: string, base?: URL): WebAddress {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (!url || !isWebAddress(url.href)) {
    const problem = "is not a web address. Write it in full, as in https://example.org/talks/.";
    throw new OntomarkError("bad-url", problem, { file: withoutLogin(text) });
  }
  url.hash = "";
  if (!url.username && !url.password) return { url };
  const login = `${url.username}:${url.password}`.replace(/%(\p{AHex}{2})/gu, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  url.username = url.password = "";
  return { url, authorization: `Basic ${btoa(login)}` };
}

/** A URL may hold a few characters that an IRI may not. */
export function urlToIri(url: URL): string {
  return url.href.replace(/[|^`{}\\]|%(?!\p{AHex}{2})/gu, encodeURIComponent);
}
