import { hasBundledTagger } from "../../propose/bundled-tagger.ts";
import { PROPOSERS, type ProposerName } from "../../propose/proposers.ts";
import { type Finding, flattened, isFound } from "../../propose/rules/findings.ts";
import type { ExtractedValue } from "../../propose/rules/values.ts";
import { votesOn } from "../votes.ts";
import { type Evidence, shareOf } from "./candidate.ts";

const MOST_PARTS = 100;

/** How well the rule that found it did on the examples. The scores of a rule rise with the examples that back it. */
export const ruleSupport: Evidence = ({ value: { start, end, rules, occurrence }, target, rules: { habits } }) => ({
  startScore: start.score,
  endScore: end?.score,
  startRank: rules.start.indexOf(start),
  endRank: end && rules.end.indexOf(end),
  isReserve: Boolean(start.role ?? end?.role),
  isAttribute: occurrence.attribute !== undefined,
  isShared: rules.shared === true,
  pagesSeen: habits && Math.min(habits.pages, 8),
  presence: target.statistics?.presence,
});

/** How many of the voting rules put its boundaries at the same places. */
export const votes: Evidence = ({ value, target: { language } }) => {
  const [start, end] = [votesOn(language, value, "start"), votesOn(language, value, "end")];
  const share = (count: number, { same, elsewhere, silent }: typeof start): number | undefined =>
    same + elsewhere + silent > 0 ? count / (same + elsewhere + silent) : undefined;
  return {
    startsAgree: share(start.same, start),
    startsDiffer: share(start.elsewhere, start),
    endsAgree: share(end.same, end),
    endsDiffer: share(end.elsewhere, end),
  };
};

/** For each proposer, its share of offers with the same text, and whether it offers a longer or a shorter one there. */
export const agreement: Evidence = ({ value: { text, occurrence }, proposals, target }) => {
  const features: ReturnType<Evidence> = {};
  for (const name of Object.keys(PROPOSERS) as ProposerName[])
    features[`offered by ${name}`] = proposals && shareOf(proposals[name], (other) => other.text === text);
  const { "other boundaries": _, ...independent } = proposals ?? {};
  const offers = Object.values<NonNullable<typeof proposals>[ProposerName]>(independent);
  const overlapping = offers
    .flat()
    .filter(({ occurrence: { from, to } }) => from < occurrence.to && to > occurrence.from);
  return {
    ...features,
    proposers: proposals && offers.filter((values) => values.some((other) => other.text === text)).length,
    longerOffers: shareOf(overlapping, (other) => other.text.length > text.length),
    shorterOffers: shareOf(overlapping, (other) => other.text.length < text.length),
    hasTagger: proposals && hasBundledTagger(target),
  };
};

/** How it differs from the rules' value, if it is another. */
export const rival: Evidence = ({ value, target }) => {
  const other = target.finding.value === value ? undefined : target.finding.value;
  const ifRival = (holds: (rival: ExtractedValue) => number | boolean): number | boolean | undefined =>
    other && holds(other);
  return {
    likenessOverRival: ifRival(({ likeness }) => value.likeness - likeness),
    startsWithRival: ifRival(({ occurrence }) => occurrence.from === value.occurrence.from),
    extendsRival: ifRival(({ occurrence }) => Math.sign(value.occurrence.to - occurrence.to)),
  };
};

/** Whether the record that it belongs to is whole. */
export const completeness: Evidence = ({ target: { path, lineage, siblings, ancestors, finding }, rules }) => {
  const prefix = path.slice(0, path.lastIndexOf(".") + 1);
  const usual = lineage
    .at(-2)!
    .children.filter(({ key }) => key !== finding.key && (rules.habits?.elements[prefix + key]?.presence ?? 0) >= 0.5);
  const has = (findings: readonly Finding[], key: string): boolean =>
    findings.some((one) => one.key === key && isFound(one));
  const item = ancestors.find((ancestor) => ancestor.item);
  const labelled = rules.parts.find(({ key }) => key === item?.key)?.list?.usualParts ?? [];
  const others = [...flattened(item?.parts.slice(0, MOST_PARTS) ?? [])].flatMap(([, other]) =>
    other === finding ? [] : (other.value ?? []),
  );
  return {
    siblingsFound: shareOf(usual, ({ key }) => has(siblings.slice(0, MOST_PARTS), key)),
    labelledPartsFound: shareOf(labelled, (key) => has(item!.parts, key)),
    likenessOfRecord:
      others.length > 0 ? others.reduce((least, { likeness }) => Math.min(least, likeness), 2) : undefined,
    isInItem: item !== undefined,
    isItem: lineage.at(-1)!.list === true,
  };
};
