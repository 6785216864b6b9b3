import { memoised } from "../../collections.ts";
import type { Page } from "../../page/page.ts";
import { foldCase } from "../../text/words.ts";
import { labelFeature, templateFeaturesOf } from "../context/template-features.ts";
import { cueOf } from "../propose/tagger/cues.ts";
import type { Wildcards } from "../rules/language/wildcards.ts";

/** Whether a text has an address, a phone number, or at least `fewest` words of the people that the values name. */
export type PersonalTest = (text: string, fewest?: number) => boolean;

const WORD = /[\p{L}\p{M}]{3,}/gu;
const LONGEST_VALUE = 120;
const PAGES_READ = 8;

/** Rules files are shared and committed, so landmarks must not quote personal data. */
export function personalTest(values: readonly string[], pages: readonly Page[], wildcards: Wildcards): PersonalTest {
  const phrasesIn = (text: string, ...kinds: string[]): string[] =>
    kinds.flatMap((kind) => wildcards.matches(kind, text).map(({ from, to }) => foldCase(text.slice(from, to))));
  const short = [...new Set(values)].filter(({ length }) => length <= LONGEST_VALUE);
  const phrases = [...new Set(short.flatMap((value) => phrasesIn(value, "PERSON", "EMAIL")))];
  const words = new Set(phrases.flatMap((phrase) => phrase.match(WORD) ?? []));
  const features = memoised(templateFeaturesOf);
  const printed = memoised((page: Page) => foldCase(page.print(page.whole)));
  // "Company" occurs in the value "Acme Company", but is template if it is a label, or most pages have it elsewhere.
  const isTemplate = (word: string): boolean => {
    if (pages[0] && features(pages[0]).has(labelFeature(word))) return true;
    const own = phrases.filter((phrase) => phrase.includes(word));
    const apart = pages
      .slice(0, PAGES_READ)
      .map((page) => own.reduce((text, phrase) => text.replaceAll(phrase, ""), printed(page)));
    const count = apart.filter((text) => text.includes(word)).length;
    return count > 2 && 2 * count > apart.length;
  };
  const isPersonalWord = memoised((word: string) => words.has(word) && !cueOf(word) && !isTemplate(word));
  const countIn = memoised((text: string): number =>
    /[@\d]/.test(text) && phrasesIn(text, "EMAIL", "PHONE").length > 0
      ? Number.POSITIVE_INFINITY
      : (foldCase(text).match(WORD) ?? []).filter(isPersonalWord).length,
  );
  return (text, fewest = 1) => countIn(text) >= fewest;
}
