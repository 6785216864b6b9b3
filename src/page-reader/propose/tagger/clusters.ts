import { best } from "../../../collections.ts";
import { areCoreferent } from "./coreference.ts";
import { type PageText, rangeOf } from "./page-text.ts";
import type { Mention } from "./tagger.ts";

/** One thing, however often the page mentions it. */
export interface MentionCluster {
  readonly text: string;
  /** The mention that gives the text. */
  readonly chosen: Mention;
  readonly mentions: readonly Mention[];
  readonly probability: number;
}

/** Mentions of one thing stand close together in a list, so a long one is not searched through. */
const MOST_COMPARED = 50;

/** Gathers the mentions of each thing, in the order of the page. Each adds to the others' probability. */
export function clusterMentions(pageText: PageText, mentions: readonly Mention[]): MentionCluster[] {
  const groups: { text: string; mention: Mention }[][] = [];
  for (const mention of mentions.toSorted((a, b) => a.first - b.first)) {
    const text = pageText.page.print(rangeOf(pageText, mention));
    const group = groups.slice(-MOST_COMPARED).find((others) => areCoreferent(representative(others).text, text));
    if (group) group.push({ text, mention });
    else groups.push([{ text, mention }]);
  }
  return groups.map((group) => {
    const { text, mention: chosen } = representative(group);
    const mentions = group.map(({ mention }) => mention);
    return { text, chosen, mentions, probability: pooledProbability(mentions) };
  });
}

/** The tagger errs alike on all mentions of a name, so each further one counts half as much as the last. */
function pooledProbability(mentions: readonly Mention[]): number {
  const doubts = mentions.map(({ probability }) => 1 - probability).sort((a, b) => a - b);
  return 1 - doubts.reduce((all, doubt, rank) => all * Math.max(doubt, 1e-6) ** (0.5 ** rank), 1);
}

/** The likeliest spelling. Of those about as likely, the one that says most. */
function representative<T extends { text: string; mention: Mention }>(group: readonly T[]): T {
  return best(group.slice(0, MOST_COMPARED), ({ text, mention }) => mention.probability + 0.1 * Math.log(text.length))!;
}
