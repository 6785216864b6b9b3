import { attached, evenSample, groupBy, mean } from "../../collections.ts";
import type { Scope } from "../propose/rules/values.ts";
import type { Wildcards } from "../rules/language/wildcards.ts";
import { isQuoted } from "../rules/profile.ts";
import { segmentsIn } from "./segments.ts";
import type { SlotScorer, TargetElement } from "./slot-scorer.ts";
import { distinctSlots, repeatedSlots, singleSlots, type TemplateSlot } from "./slots.ts";
import {
  intoItems,
  type SubstringRule,
  substringRulesFor,
  substringsOf,
  textWithPositions,
  unquoted,
} from "./substrings.ts";
import { contextOf, cuesOfKind, printedBefore, type ScopedOccurrence, textOf } from "./value-model.ts";

export interface RankedSlot {
  readonly slot: TemplateSlot;
  readonly score: number;
}

const TEXTS_SCORED = 24;
const TEXTS_PROBED = 3;
const LONGLIST = 120;
const SHORTLIST = 16;
/** For taking a part of a text, where the old values were whole texts. */
const SUBSTRING_PENALTY = 2;
/** For taking the template's texts, such as labels that change places, where the old values varied. */
const TEMPLATE_PENALTY = 3;
const TEMPLATE_SHARE = 0.6;
const VARIED = 0.6;
/** Content shows what kind of text a slot holds. Past this score it counts for less, and context picks among look-alikes. */
const CONVINCING = 3;
const EXCESS_WEIGHT = 0.4;
const FALLBACK_WEIGHT = 0.05;
const LONGEST_SPLIT_TEXT = 300;
/** A slot with a lower `frequencyScore` is not considered. */
const LEAST_FREQUENCY_SCORE = -5;

/** The slots that may hold an element's values, the likeliest first. */
export function candidatesFor(
  target: TargetElement,
  scopes: readonly Scope[],
  wildcards: Wildcards,
  repeats = Boolean(target.element.list),
): RankedSlot[] {
  const scorer = target.scorer!;
  const wholes = new Set(wholeSlots(target, scopes, repeats));
  const rules = substringRulesFor(scorer, wildcards);
  const substrings = plainSlots(target, scopes, repeats).flatMap((slot) => substringSlots(rules, slot, scopes, scorer));
  const wasSubstring = scorer.valueModel.cues["is=before words"] || scorer.valueModel.cues["is=after words"];
  const byTexts = distinctSlots(
    [...substrings, ...wholes].filter(
      (slot) => frequencyScore(target, slot) > LEAST_FREQUENCY_SCORE && hasLikelyLength(scorer, slot, scopes),
    ),
  ).map((slot) => ({
    slot,
    score: contentScore(target, slot, scopes) - (wasSubstring || wholes.has(slot) ? 0 : SUBSTRING_PENALTY),
  }));
  const inContext = ({ slot, score }: RankedSlot, sampled: number): number =>
    score + scorer.contextScore(contextOf(evenSample(occurrencesIn(slot, scopes), sampled)));
  const probed = topScoring(byTexts, LONGLIST).map((ranked) => ({ ranked, score: inContext(ranked, TEXTS_PROBED) }));
  const scored = topScoring(probed, SHORTLIST).map(({ ranked }) => {
    const score = inContext(ranked, TEXTS_SCORED);
    // A redesign may keep none of the old context, so good content alone keeps a common element's slot in the running.
    const isConvincing = ranked.score > 0 && target.presence > 0.5;
    return { slot: ranked.slot, score: isConvincing ? Math.max(score, FALLBACK_WEIGHT * score) : score };
  });
  return topScoring(scored, SHORTLIST);
}

/** The slots that are filled about as often as the element was, and in attributes if it was. */
function plainSlots(target: TargetElement, scopes: readonly Scope[], repeats: boolean): TemplateSlot[] {
  const inAttribute = cuesOfKind(target.scorer!.valueModel, "attribute").length > 0;
  return (repeats ? repeatedSlots(scopes) : singleSlots(scopes)).filter(
    (slot) =>
      Boolean(slot.flat()[0]!.attribute) === inAttribute && frequencyScore(target, slot) > LEAST_FREQUENCY_SCORE,
  );
}

/** Those slots without their quotation marks and, for a list, each text divided into items. */
function wholeSlots(target: TargetElement, scopes: readonly Scope[], repeats: boolean): TemplateSlot[] {
  const bare = plainSlots(target, scopes, repeats).map((slot) =>
    !target.scorer!.profile.quoted && isInQuotes(slot, scopes) ? substringSlot(unquoted, slot, scopes) : slot,
  );
  return [
    ...bare,
    ...(target.element.list ? singleSlots(scopes).map((slot) => substringSlot(intoItems, slot, scopes)) : []),
  ];
}

export function topScoring<T extends { readonly score: number }>(items: readonly T[], count: number): T[] {
  return items.toSorted((a, b) => b.score - a.score).slice(0, count);
}

export function slotScore(target: TargetElement, slot: TemplateSlot, scopes: readonly Scope[]): number {
  return contentScore(target, slot, scopes) + target.scorer!.contextScore(contextOf(occurrencesIn(slot, scopes)));
}

function contentScore(target: TargetElement, slot: TemplateSlot, scopes: readonly Scope[]): number {
  const texts = evenSample(occurrencesIn(slot, scopes), TEXTS_SCORED).map(textOf);
  const isVaried = target.scorer!.valueModel.variety > VARIED;
  const template = isVaried ? mean(texts.map((text) => Number(templateTexts(scopes).has(text)))) : 0;
  const score = target.scorer!.contentScore(texts);
  return (
    Math.min(score, CONVINCING + EXCESS_WEIGHT * (score - CONVINCING)) +
    frequencyScore(target, slot) -
    TEMPLATE_PENALTY * template
  );
}

/** The runs of text that most scopes have, wherever they stand in each. */
const templateTexts = attached((scopes: readonly Scope[]): Set<string> => {
  const texts = scopes.flatMap((scope) => [
    ...new Set(
      segmentsIn(scope).flatMap(({ kind, occurrence }) =>
        kind.startsWith("run") ? textOf({ scope, occurrence }) : [],
      ),
    ),
  ]);
  const fewest = Math.max(3, TEMPLATE_SHARE * scopes.length);
  return new Set([...groupBy(texts, (text) => text)].flatMap(([text, { length }]) => (length >= fewest ? text : [])));
});

/** How well a slot matches an element in the share of scopes that it fills and the number of its texts in each. */
export function frequencyScore({ presence, items }: TargetElement, slot: readonly (readonly unknown[])[]): number {
  const lengths = slot.map(({ length }) => length).filter(Boolean);
  if (lengths.length === 0) return Number.NEGATIVE_INFINITY;
  const share = lengths.length / slot.length;
  const excess = Math.max(0, share - presence - 0.2);
  return -6 * Math.max(0, presence - share) - 1.5 * excess - 2.5 * Math.abs(mean(lengths.map(Math.log)) - items);
}

export function occurrencesIn(slot: TemplateSlot, scopes: readonly Scope[]): ScopedOccurrence[] {
  return slot.flatMap((occurrences, index) => occurrences.map((occurrence) => ({ scope: scopes[index]!, occurrence })));
}

function substringSlot(rule: SubstringRule, slot: TemplateSlot, scopes: readonly Scope[]): TemplateSlot {
  return slot.map((occurrences, index) => occurrences.flatMap((one) => substringsOf(rule, scopes[index]!.page, one)));
}

/** Tries each rule on a few texts, and applies to the whole slot those that give new substrings of a likely length. */
function substringSlots(
  rules: readonly SubstringRule[],
  slot: TemplateSlot,
  scopes: readonly Scope[],
  scorer: SlotScorer,
): TemplateSlot[] {
  const probes = evenSample(occurrencesIn(slot, scopes), TEXTS_PROBED).map(
    ({ scope, occurrence }) => textWithPositions(scope.page, occurrence).text,
  );
  const isTemplate = probes.length > 2 && new Set(probes).size === 1 && scorer.valueModel.variety > 0.5;
  if (isTemplate || probes.every(({ length }) => length === 0 || length > LONGEST_SPLIT_TEXT)) return [];
  const tried = new Set([probes.map(({ length }) => `0,${length}`).join(";")]);
  return rules.flatMap((rule) => {
    const substrings = probes.map((text) => (text.length > LONGEST_SPLIT_TEXT ? [] : rule(text)));
    const likely = substrings.flat().filter(([from, to]) => scorer.admitsLength(to - from));
    if (2 * likely.length <= probes.length || tried.has(substrings.join(";"))) return [];
    tried.add(substrings.join(";"));
    return [substringSlot(rule, slot, scopes)];
  });
}

function isInQuotes(slot: TemplateSlot, scopes: readonly Scope[]): boolean {
  const probes = evenSample(occurrencesIn(slot, scopes), TEXTS_PROBED);
  return probes.some(({ scope, occurrence }) => isQuoted(textWithPositions(scope.page, occurrence).text));
}

function hasLikelyLength(scorer: SlotScorer, slot: TemplateSlot, scopes: readonly Scope[]): boolean {
  return evenSample(occurrencesIn(slot, scopes), TEXTS_PROBED).some((located) =>
    scorer.admitsLength(lengthOf(located)),
  );
}

/** Avoids building the text, which may be most of the page. */
function lengthOf(located: ScopedOccurrence): number {
  const { page } = located.scope;
  const { from, to } = located.occurrence;
  const [first, last] = [page.tokenAt(from), page.tokenBefore(to)];
  return first === last ? textOf(located).length : printedBefore(page)[last + 1]! - printedBefore(page)[first]!;
}
