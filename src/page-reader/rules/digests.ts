import { hashPair, hashText } from "../../learning/crf/features.ts";
import type { Page } from "../../page/page.ts";

/** In hexadecimal digits. Each is just long enough to tell apart the texts that it is compared with. */
export const DIGITS = { word: 3, template: 4, value: 5 } as const;

/** The same pages give the same salt, so that learning can be repeated. */
export function saltOf(pages: readonly Pick<Page, "source">[]): number {
  return pages.reduce((salt, { source }) => hashPair(salt, hashText(source)), 0) >>> 0;
}

// Stored rules depend on these values, so they never change.
export function salted(salt: number, hash: number, digits: number): number {
  return hashPair(hashPair(salt, hash), salt) >>> (32 - 4 * digits);
}

/** A hash that is long enough to recognise a text, and too short to recover it from. */
export function digestOf(salt: number, text: string, digits: number = DIGITS.template): string {
  return salted(salt, hashText(text), digits).toString(16);
}

/** The digests of the texts as one string, sorted so that their order reveals nothing. */
export function digestsOf(salt: number, texts: Iterable<string>, digits?: number): string {
  return [...new Set(Array.from(texts, (text) => digestOf(salt, text, digits)))].sort().join(" ");
}

export function digestsIn(digests: string): Set<string> {
  return new Set(digests.match(/\S+/g));
}

/** Tells whether a text is among those that `digestsOf` was given. */
export function digestTest(salt: number, digests: string, digits?: number): (text: string) => boolean {
  const known = digestsIn(digests);
  return (text) => known.has(digestOf(salt, text, digits));
}
