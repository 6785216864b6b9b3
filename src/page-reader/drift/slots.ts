import { attached } from "../../collections.ts";
import type { Occurrence } from "../context/edges.ts";
import { signatureOf } from "../context/surroundings.ts";
import type { Scope } from "../propose/rules/values.ts";
import { type PageSegment, segmentsIn } from "./segments.ts";

/** A position in the site's template: for each scope, the texts that fill it. */
export type TemplateSlot = readonly (readonly Occurrence[])[];

const MOST_ORDINALS = 10;
const GROUP_LEVELS = 4;

/** Slots with at most one text to a scope: the n-th of all or on a path, the last, or the first after a label. */
export const singleSlots = attached((scopes: readonly Scope[]): TemplateSlot[] =>
  slotsBy(scopes, (segments, fill) => {
    const seen = new Map<string, number>();
    const last = new Map<string, PageSegment>();
    const fillNth = (key: string, most: number, segment: PageSegment): void => {
      const ordinal = seen.get(key) ?? 0;
      seen.set(key, ordinal + 1);
      if (ordinal < most) fill(`${ordinal} ${key}`, segment);
    };
    for (const segment of segments) {
      fillNth(segment.path, MOST_ORDINALS, segment);
      fillNth(segment.kind.split(" ")[0]!, MOST_ORDINALS, segment);
      if (segment.bare) fillNth(`bare ${segment.path}`, 2, segment);
      if (segment.label) fillNth(`${segment.kind} after ${segment.label}`, 2, segment);
      last.set(segment.path, segment);
    }
    for (const [path, segment] of last) fill(`last ${path}`, segment);
  }),
);

/** Slots with any number of texts to a scope: all on a path, or those of them in one element that follows a label. */
export const repeatedSlots = attached((scopes: readonly Scope[]): TemplateSlot[] =>
  slotsBy(scopes, (segments, fill, { page }) => {
    const groups = new Map<string, number>();
    const labels = new Map<string, string>();
    const fillFirstGroup = (key: string, group: number, segment: PageSegment): void => {
      if (!groups.has(key)) groups.set(key, group);
      if (groups.get(key) === group) fill(key, segment);
    };
    for (const segment of segments) {
      const { path, holder, label } = segment;
      fill(path, segment);
      if (segment.bare) fill(`bare ${path}`, segment);
      if (label) fill(`${path} after ${label}`, segment);
      for (const [level, group] of [holder, ...page.ancestors(holder)].slice(0, GROUP_LEVELS + 1).entries()) {
        if (level > 0) fillFirstGroup(`${segment.kind} in ${signatureOf(page, group)}`, group, segment);
        const member = `${group} ${level} ${path}`;
        if (!labels.has(member)) labels.set(member, label);
        fillFirstGroup(`${level} ${path}`, group, segment);
        fillFirstGroup(`${level} ${path} under ${labels.get(member)}`, group, segment);
      }
    }
  }),
);

type SlotFiller = (
  segments: readonly PageSegment[],
  fill: (key: string, segment: PageSegment) => void,
  scope: Scope,
) => void;

function slotsBy(scopes: readonly Scope[], filler: SlotFiller): TemplateSlot[] {
  const slots = new Map<string, Occurrence[][]>();
  for (const [index, scope] of scopes.entries()) {
    const fill = (key: string, { occurrence }: PageSegment): void => {
      if (!slots.has(key)) slots.set(key, []);
      const slot = slots.get(key)!;
      slot[index] ??= [];
      slot[index].push(occurrence);
    };
    filler(segmentsIn(scope), fill, scope);
  }
  const fewest = Math.min(2, scopes.length);
  const shared = [...slots.values()].filter((slot) => slot.filter(Boolean).length >= fewest);
  return distinctSlots(shared.map((slot) => scopes.map((_, index) => slot[index] ?? [])));
}

export function distinctSlots(slots: readonly TemplateSlot[]): TemplateSlot[] {
  const keyOf = (slot: TemplateSlot): string =>
    slot.map((texts) => texts.map(({ from, to, attribute = "" }) => `${from}-${to}${attribute}`).join()).join(";");
  return [...new Map(slots.map((slot) => [keyOf(slot), slot])).values()];
}
