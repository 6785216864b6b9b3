import type { Range } from "../../page/page.ts";
import { tokensIn } from "../context/lines.ts";
import type { Target } from "./target.ts";

/** Among more phrases of a kind than this, the kind alone says nothing. */
const MOST_PHRASES = 6;

/** The phrases of the kind that all the examples are: dates, prices, names. */
export function typedPhrases({ language, rules: { profile }, scope: { page, cursor } }: Target): Range[] {
  const phrases: Range[] = [];
  for (const token of profile.kind ? tokensIn(page, cursor) : []) {
    const start = page.start(token);
    for (const { from, to } of page.isText(token) ? language.wildcards.matches(profile.kind!, page.text(token)) : [])
      phrases.push({ from: start + from, to: start + to });
    if (phrases.length > MOST_PHRASES) return [];
  }
  return phrases;
}
