import { evenSample, mean } from "../../collections.ts";
import type { Scope } from "../propose/rules/values.ts";
import type { Wildcards } from "../rules/language/wildcards.ts";
import { isQuoted } from "../rules/profile.ts";
import { applyCut, type Cut, cutsFor, intoItems, spelledOut, unquoted } from "./cuts.ts";
import { cuesOfKind, type Place, printedBefore, settingOf, textOf } from "./portrait.ts";
import { distinctSlots, repeatedSlots, type Slot, singleSlots } from "./slots.ts";
import type { Likes, Sought } from "./sought.ts";

export interface RankedSlot {
  readonly slot: Slot;
  readonly merit: number;
}

const TEXTS_JUDGED = 24;
const TEXTS_PROBED = 3;
const LONG_LIST = 120;
const SHORTLIST = 16;
/** What it costs to cut a value out of a text, where the old values filled theirs. */
const NEW_CUT = 1;
const LAST_RESORT = 0.05;
const LONGEST_CUT = 300;
/** A slot whose share of scopes or number of items is this far off is not looked at. */
const HOPELESS = -5;

/** The slots that may hold an element's values, the likeliest first. */
export function candidatesFor(
  sought: Sought,
  scopes: readonly Scope[],
  wildcards: Wildcards,
  repeats = Boolean(sought.element.list),
): RankedSlot[] {
  const likes = sought.likes!;
  const wholes = new Set(wholeSlots(sought, scopes, repeats));
  const cuts = cutsFor(likes, wildcards);
  const pieces = plainSlots(sought, scopes, repeats).flatMap((slot) => cutSlots(cuts, slot, scopes, likes));
  const wasCut = likes.portrait.cues["is=before words"] || likes.portrait.cues["is=after words"];
  const byTexts = distinctSlots(
    [...pieces, ...wholes].filter(
      (slot) => shareMerit(sought, slot) > HOPELESS && hasLikelyLength(likes, slot, scopes),
    ),
  ).map((slot) => ({ slot, merit: meritOfTexts(sought, slot, scopes) - (wasCut || wholes.has(slot) ? 0 : NEW_CUT) }));
  const inSetting = ({ slot, merit }: RankedSlot, sampled: number): number =>
    merit + likes.meritOfSetting(settingOf(evenSample(placesOf(slot, scopes), sampled)));
  const probed = topOf(byTexts, LONG_LIST).map((ranked) => ({ ranked, merit: inSetting(ranked, TEXTS_PROBED) }));
  const judged = topOf(probed, SHORTLIST).map(({ ranked }) => {
    const merit = inSetting(ranked, TEXTS_JUDGED);
    // Convincing values of a usual element are a last resort in any setting, as a redesign may keep none of the old.
    const isConvincing = ranked.merit > 0 && sought.presence > 0.5;
    return { slot: ranked.slot, merit: isConvincing ? Math.max(merit, LAST_RESORT * merit) : merit };
  });
  return topOf(judged, SHORTLIST);
}

/** The slots that are filled about as often as the element was, and in attributes if it was. */
function plainSlots(sought: Sought, scopes: readonly Scope[], repeats: boolean): Slot[] {
  const inAttribute = cuesOfKind(sought.likes!.portrait, "attribute").length > 0;
  return (repeats ? repeatedSlots(scopes) : singleSlots(scopes)).filter(
    (slot) => Boolean(slot.flat()[0]!.attribute) === inAttribute && shareMerit(sought, slot) > HOPELESS,
  );
}

/** Those slots without their quotation marks and, for a list, each text divided into items. */
function wholeSlots(sought: Sought, scopes: readonly Scope[], repeats: boolean): Slot[] {
  const bare = plainSlots(sought, scopes, repeats).map((slot) =>
    !sought.likes!.profile.quoted && isInQuotes(slot, scopes) ? cutSlot(unquoted, slot, scopes) : slot,
  );
  return [...bare, ...(sought.element.list ? singleSlots(scopes).map((slot) => cutSlot(intoItems, slot, scopes)) : [])];
}

export function topOf<T extends { readonly merit: number }>(items: readonly T[], count: number): T[] {
  return items.toSorted((a, b) => b.merit - a.merit).slice(0, count);
}

export function meritOf(sought: Sought, slot: Slot, scopes: readonly Scope[]): number {
  return meritOfTexts(sought, slot, scopes) + sought.likes!.meritOfSetting(settingOf(placesOf(slot, scopes)));
}

function meritOfTexts(sought: Sought, slot: Slot, scopes: readonly Scope[]): number {
  const texts = evenSample(placesOf(slot, scopes), TEXTS_JUDGED).map(textOf);
  return sought.likes!.meritOfTexts(texts) + shareMerit(sought, slot);
}

/** How well the share of scopes that a slot is filled in, and the number of its texts in each, suit an element. */
export function shareMerit({ presence, items }: Sought, slot: readonly (readonly unknown[])[]): number {
  const lengths = slot.map(({ length }) => length).filter(Boolean);
  if (lengths.length === 0) return Number.NEGATIVE_INFINITY;
  const share = lengths.length / slot.length;
  const excess = Math.max(0, share - presence - 0.2);
  return -6 * Math.max(0, presence - share) - 1.5 * excess - 2.5 * Math.abs(mean(lengths.map(Math.log)) - items);
}

export function placesOf(slot: Slot, scopes: readonly Scope[]): Place[] {
  return slot.flatMap((occurrences, index) => occurrences.map((occurrence) => ({ scope: scopes[index]!, occurrence })));
}

function cutSlot(cut: Cut, slot: Slot, scopes: readonly Scope[]): Slot {
  return slot.map((occurrences, index) => occurrences.flatMap((one) => applyCut(cut, scopes[index]!.page, one)));
}

/** Tries the cuts on a few texts, and makes on all of them those that give something new of a likely length. */
function cutSlots(cuts: readonly Cut[], slot: Slot, scopes: readonly Scope[], likes: Likes): Slot[] {
  const probes = evenSample(placesOf(slot, scopes), TEXTS_PROBED).map(
    ({ scope, occurrence }) => spelledOut(scope.page, occurrence).text,
  );
  const isTemplate = probes.length > 2 && new Set(probes).size === 1 && likes.portrait.variety > 0.5;
  if (isTemplate || probes.every(({ length }) => length === 0 || length > LONGEST_CUT)) return [];
  const tried = new Set([probes.map(({ length }) => `0,${length}`).join(";")]);
  return cuts.flatMap((cut) => {
    const pieces = probes.map((text) => (text.length > LONGEST_CUT ? [] : cut(text)));
    const likely = pieces.flat().filter(([from, to]) => likes.admitsLength(to - from));
    if (2 * likely.length <= probes.length || tried.has(pieces.join(";"))) return [];
    tried.add(pieces.join(";"));
    return [cutSlot(cut, slot, scopes)];
  });
}

function isInQuotes(slot: Slot, scopes: readonly Scope[]): boolean {
  const probes = evenSample(placesOf(slot, scopes), TEXTS_PROBED);
  return probes.some(({ scope, occurrence }) => isQuoted(spelledOut(scope.page, occurrence).text));
}

function hasLikelyLength(likes: Likes, slot: Slot, scopes: readonly Scope[]): boolean {
  return evenSample(placesOf(slot, scopes), TEXTS_PROBED).some((place) => likes.admitsLength(lengthOf(place)));
}

/** Counted without printing it, as it may be most of the page. */
function lengthOf(place: Place): number {
  const { page } = place.scope;
  const { from, to } = place.occurrence;
  const [first, last] = [page.tokenAt(from), page.tokenBefore(to)];
  return first === last ? textOf(place).length : printedBefore(page)[last + 1]! - printedBefore(page)[first]!;
}
