import { best } from "../../../collections.ts";
import { areCoreferent } from "./coreference.ts";
import type { Mention } from "./mentions.ts";
import { type PageText, rangeOf } from "./page-text.ts";

/** Coreferent mentions, which give one value. */
export interface MentionCluster {
  readonly text: string;
  /** The mention that gives the text. */
  readonly chosen: Mention;
  readonly mentions: readonly Mention[];
  readonly probability: number;
}

/** Coreferent mentions in a list are close together, so only this many recent clusters are compared. */
const MOST_COMPARED = 50;

/** Clusters coreferent mentions, in page order. */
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

/** A noisy-or. Errors on the mentions of one name are correlated, so each further one has half the weight. */
function pooledProbability(mentions: readonly Mention[]): number {
  const doubts = mentions.map(({ probability }) => 1 - probability).sort((a, b) => a - b);
  return 1 - doubts.reduce((all, doubt, rank) => all * Math.max(doubt, 1e-6) ** (0.5 ** rank), 1);
}

/** The likeliest mention or, of those about as likely, the longest. */
function representative<T extends { text: string; mention: Mention }>(group: readonly T[]): T {
  return best(group.slice(0, MOST_COMPARED), ({ text, mention }) => mention.probability + 0.1 * Math.log(text.length))!;
}
