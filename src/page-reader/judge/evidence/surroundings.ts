import type { Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { colonLabel, labelForm, markedOpening, wordsBefore } from "../../context/labels.ts";
import { inSameFlow, nearestText, tokensIn, wholeLines } from "../../context/lines.ts";
import { classesOf, holdersOf, textAfter, textBefore } from "../../context/surroundings.ts";
import { labelFeature } from "../../context/template-features.ts";
import { nearness } from "../../propose/label-words.ts";
import { isProse } from "../../propose/split.ts";
import type { CandidateInContext, Evidence } from "./candidate.ts";

const LONGEST_LABEL = 40;
const MOST_COUNTED = 200;

/** Whether it stands after the element's label, and in its usual tag. */
export const place: Evidence = ({ value, target, validator }) => {
  const { page } = value.scope;
  const { statistics } = target;
  const before = labelForm(wordsBefore(page, value.found.from).slice(-2 * LONGEST_LABEL));
  const label = colonLabel(page, value.found.from);
  const opening = markedOpening(page, value.found);
  const holders = holdersOf(page, value.found).slice(0, 2);
  return {
    afterUsualLabel: statistics?.label === undefined ? undefined : before === statistics.label,
    afterOtherLabel: before !== statistics?.label && validator.labels.has(before),
    labelIsKnown: label === undefined ? undefined : validator.isKnownFeature(labelFeature(label)),
    openingIsKnown: opening === undefined ? undefined : validator.isKnownFeature(labelFeature(opening)),
    isUsuallyBare: statistics?.bare === true,
    labelNearness: before.length <= LONGEST_LABEL ? nearness(target, before) : undefined,
    classNearness: nearness(target, holders.flatMap((holder) => classesOf(page, holder).slice(0, 3)).join(" ")),
    inUsualHolder: statistics?.holders && validator.isInHolder(value, statistics),
    isInPlace: statistics && validator.isInPlace(value, statistics),
  };
};

/** The number of letters and digits in a range that no other value accounts for. */
function unexplained({ value, target, others }: CandidateInContext, range: Range): number {
  if (range.from >= range.to) return 0;
  const count = ({ from, to }: Range): number => {
    const part = { from: Math.max(from, range.from), to: Math.min(to, range.to, range.from + 20 * MOST_COUNTED) };
    return part.from < part.to ? value.scope.page.print(part).replace(/[^\p{L}\p{N}]+/gu, "").length : 0;
  };
  const claimed = others
    .overlapping(range, target.path, target.finding)
    .reduce((sum, [, other]) => sum + count(other), 0);
  return Math.min(MOST_COUNTED, Math.max(0, count(range) - claimed));
}

/** The text beside it that is left unexplained, as when it is cut short, against what is usual on the site. */
export const leftovers: Evidence = (candidate) => {
  const { value, model } = candidate;
  const { page } = value.scope;
  const { from, to, attribute } = value.occurrence;
  const line = wholeLines(page, value.occurrence);
  const inFlow = (token: number, inside: number): number | undefined =>
    token !== NONE && inSameFlow(page, inside, page.start(token))
      ? unexplained(candidate, wholeLines(page, { from: page.start(token), to: page.end(token) }))
      : undefined;
  const ifPrinted = (measure: () => number | undefined): number | undefined => (attribute ? undefined : measure());
  const lineAfter = ifPrinted(() => inFlow(nearestText(page, page.tokenBefore(line.to), 1), to - 1));
  const isUsual = (kind: string, marks: string | undefined): number | undefined => {
    const usual = Object.keys(model?.cues ?? {}).find((cue) => cue.startsWith(`${kind}=`));
    return usual ? Number(usual === `${kind}=${marks}`) : marks?.trim() ? 0.25 : 0.75;
  };
  return {
    leftBefore: ifPrinted(() => unexplained(candidate, { from: line.from, to: from })),
    leftAfter: ifPrinted(() => unexplained(candidate, { from: to, to: line.to })),
    leftInRun: ifPrinted(() => unexplained(candidate, { from: to, to: page.end(page.tokenBefore(to)) })),
    lineBefore: ifPrinted(() => inFlow(nearestText(page, page.tokenAt(line.from), -1), from)),
    lineAfter,
    proseAfter: isProse(candidate.target) ? (lineAfter ?? 0) : undefined,
    beforeSeparator: /^ ?[,;|([–—/-]/.test(textAfter(page, to)),
    usualLead: isUsual("lead", /[^\p{L}\p{N}]{1,3}$/u.exec(textBefore(page, from).slice(-3))?.[0]),
    usualTrail: isUsual("trail", /^[^\p{L}\p{N}]{1,3}/u.exec(textAfter(page, to))?.[0]),
    splitsPhrase:
      /^ ?[\p{L}\p{N}]/u.test(textAfter(page, to)) || /[\p{L}\p{N}] ?$/u.test(textBefore(page, from).slice(-3)),
    usuallyAfterWords: model && (model.cues["is=after words"] ?? 0),
    usuallyBeforeWords: model && (model.cues["is=before words"] ?? 0),
    usuallyBeforeProse: model && (model.cues["is=before prose"] ?? 0),
  };
};

/** The markup within it, as when it runs on. */
export const innerMarkup: Evidence = ({ value: { occurrence, scope } }) => {
  const { page } = scope;
  const tags = occurrence.attribute ? [] : [...tokensIn(page, occurrence)].filter((token) => !page.isText(token));
  const blocks = tags.filter((token) => page.isBlock(token)).length;
  return {
    blocksWithin: Math.min(blocks, 6),
    inlineTagsWithin: Math.min(tags.length - blocks, 6),
    endsInOtherFlow: blocks > 0 && !inSameFlow(page, occurrence.from, occurrence.to - 1),
  };
};
