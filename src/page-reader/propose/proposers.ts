import { hiddenAt } from "../../page/hidden.ts";
import { type Occurrence, textAt } from "../context/edges.ts";
import { likeness } from "../rules/profile.ts";
import { byEveryRule } from "./alternatives.ts";
import { byBundledTagger } from "./bundled-tagger.ts";
import { afterLabels, followsOtherLabel } from "./labelled.ts";
import { markedUp } from "./marked-up.ts";
import type { ExtractedValue } from "./rules/values.ts";
import { otherExtents } from "./split.ts";
import type { Proposer, Target } from "./target.ts";
import { typedPhrases } from "./typed.ts";

/** A value's `foundBy` is the name of the first that offers it. The judge is trained on this list. */
export const PROPOSERS = {
  "a label": afterLabels,
  "the bundled tagger": byBundledTagger,
  "the page's markup": markedUp,
  "another rule": byEveryRule,
  "its type": typedPhrases,
  "other boundaries": otherExtents,
} as const satisfies Record<string, Proposer>;

export type ProposerName = keyof typeof PROPOSERS;

/** What each proposer offers for a target. */
export type Proposals = Readonly<Record<ProposerName, readonly ExtractedValue[]>>;

const MOST_OF_A_PROPOSER = 12;

export function proposalsFor(target: Target): Proposals {
  const { page } = target.scope;
  const offers = Object.entries(PROPOSERS).map(([name, propose]) => {
    const distinct = new Map(propose(target).map((occurrence) => [keyOf(occurrence), occurrence]));
    const shown = [...distinct.values()]
      .slice(0, MOST_OF_A_PROPOSER)
      .filter((one) => hiddenAt(page, one).length === 0 && !followsOtherLabel(target, one));
    return [name, shown.map((occurrence) => candidateAt(target, occurrence, name)).filter(({ text }) => text)];
  });
  return Object.fromEntries(offers);
}

export function keyOf({ from, to, attribute = "" }: Occurrence): string {
  return `${from} ${to} ${attribute}`;
}

/** In place of a rule, it has the name of its proposer. */
function candidateAt({ language, rules, scope }: Target, occurrence: Occurrence, proposer: string): ExtractedValue {
  const text = textAt(scope.page, occurrence);
  const alike = text ? likeness(text, rules.profile, language.wildcards) : 0;
  const start = { rule: proposer, score: 0 };
  return { occurrence, found: occurrence, text, likeness: alike, start, end: undefined, rules, scope };
}
