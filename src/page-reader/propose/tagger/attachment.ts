import { best, countWhile } from "../../../collections.ts";
import type { Mention, MentionTree } from "./mentions.ts";
import type { PageText, WordSpan } from "./page-text.ts";

interface ItemSpan extends WordSpan {
  readonly item: number;
}

/** A part further than this many words from every mention of its item belongs to none. */
const FURTHEST = 80;

/** Attaches each mention of a part to the item that contains it or is next to it. Returns the parts of each item. */
export function attachParts(
  pageText: PageText,
  items: readonly { readonly mentions: readonly WordSpan[] }[],
  parts: readonly MentionTree[],
): MentionTree[][] {
  const itemSpans = items
    .flatMap(({ mentions }, item) => mentions.map(({ first, end }) => ({ first, end, item })))
    .sort((a, b) => a.first - b.first);
  const attach = ({ key, own, parts: inner }: MentionTree): MentionTree[] => {
    const attached = items.map((): Mention[] => []);
    const precedes = own !== undefined && itemSpans[0] !== undefined && precedesItems(own, itemSpans);
    for (const mention of own ?? []) attached[itemIndexOf(pageText, mention, itemSpans, precedes) ?? -1]?.push(mention);
    const below = inner.map(attach);
    return attached.map((ofItem, at) => ({ key, own: own && ofItem, parts: below.map((part) => part[at]!) }));
  };
  const byPart = parts.map(attach);
  return items.map((_, at) => byPart.map((part) => part[at]!));
}

/** Whether a part tends to come before its item's main value, as a date does before a title. */
function precedesItems(mentions: readonly Mention[], itemSpans: readonly ItemSpan[]): boolean {
  const weight = (wanted: (mention: Mention) => boolean): number =>
    best(mentions.filter(wanted), ({ probability }) => probability)?.probability ?? 0;
  const [start, end] = [itemSpans[0]!.first, itemSpans.at(-1)!.end];
  return (
    weight((one) => one.end <= start && start - one.end < FURTHEST) >
    weight((one) => one.first >= end && one.first - end < FURTHEST)
  );
}

function itemIndexOf(
  pageText: PageText,
  mention: Mention,
  itemSpans: readonly ItemSpan[],
  precedes: boolean,
): number | undefined {
  const next = countWhile(itemSpans.length, (at) => itemSpans[at]!.first <= mention.first);
  const [before, after] = [itemSpans[next - 1], itemSpans[next]];
  if (before && mention.first < before.end) return before.item;
  const near = [
    before && mention.first - before.end < FURTHEST && before,
    after && after.first - mention.end < FURTHEST && after,
  ];
  const candidates = (precedes ? near.reverse() : near).filter((itemSpan): itemSpan is ItemSpan => Boolean(itemSpan));
  return best(candidates, (itemSpan) => sharedDepth(pageText, itemSpan, mention))?.item;
}

/** The number of common ancestors. */
function sharedDepth({ page, words }: PageText, one: WordSpan, other: WordSpan): number {
  const around = new Set(page.ancestors(words[one.first]!.token));
  return page.ancestors(words[other.first]!.token).filter((element) => around.has(element)).length;
}
