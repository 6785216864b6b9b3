import { best } from "../../../collections.ts";
import { type Passage, rangeOf } from "./passage.ts";
import { sameReferent } from "./referents.ts";
import type { Mention } from "./tagger.ts";

/** One thing, however often the page mentions it. */
export interface Value {
  readonly text: string;
  /** The mention that gives the text. */
  readonly chosen: Mention;
  readonly mentions: readonly Mention[];
  readonly probability: number;
}

/** Mentions of one thing stand close together in a list, so a long one is not searched through. */
const MOST_COMPARED = 50;

/** Gathers the mentions of each thing, in the order of the page. Each adds to the others' probability. */
export function valuesOf(passage: Passage, mentions: readonly Mention[]): Value[] {
  const groups: { text: string; mention: Mention }[][] = [];
  for (const mention of mentions.toSorted((a, b) => a.first - b.first)) {
    const text = passage.page.print(rangeOf(passage, mention));
    const group = groups.slice(-MOST_COMPARED).find((others) => sameReferent(fullest(others).text, text));
    if (group) group.push({ text, mention });
    else groups.push([{ text, mention }]);
  }
  return groups.map((group) => {
    const { text, mention: chosen } = fullest(group);
    const mentions = group.map(({ mention }) => mention);
    return { text, chosen, mentions, probability: pooled(mentions) };
  });
}

/** The tagger errs alike on all mentions of a name, so each further one counts half as much as the last. */
function pooled(mentions: readonly Mention[]): number {
  const doubts = mentions.map(({ probability }) => 1 - probability).sort((a, b) => a - b);
  return 1 - doubts.reduce((all, doubt, rank) => all * Math.max(doubt, 1e-6) ** (0.5 ** rank), 1);
}

/** The likeliest spelling. Of those about as likely, the one that says most. */
function fullest<T extends { text: string; mention: Mention }>(group: readonly T[]): T {
  return best(group.slice(0, MOST_COMPARED), ({ text, mention }) => mention.probability + 0.1 * Math.log(text.length))!;
}
