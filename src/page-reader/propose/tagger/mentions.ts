import type { WordSpan } from "./page-text.ts";

/** Words that may be a value. */
export interface Mention extends WordSpan {
  readonly probability: number;
}

/** The mentions of an element and of its parts, within the page or within one item. */
export interface MentionTree {
  readonly key: string;
  readonly own?: readonly Mention[];
  readonly parts: readonly MentionTree[];
}

type MentionMapper = (key: string, own: readonly Mention[]) => readonly Mention[];

export function mapMentions(parts: readonly MentionTree[], map: MentionMapper): MentionTree[] {
  return parts.map(({ key, own, parts: inner }) => ({
    key,
    own: own && map(key, own),
    parts: mapMentions(inner, map),
  }));
}

export function mentionsOf(parts: readonly MentionTree[], wanted: (key: string) => boolean): Mention[] {
  return parts.flatMap(({ key, own = [], parts: inner }) => [
    ...(wanted(key) ? own : []),
    ...mentionsOf(inner, wanted),
  ]);
}

/** Keeps the likelier of any two that overlap, and returns them in page order. */
export function withoutOverlaps<T extends Mention>(mentions: readonly T[]): T[] {
  const taken = new Set<number>();
  const kept = mentions
    .toSorted((a, b) => b.probability - a.probability)
    .filter(({ first, end }) => {
      for (let at = first; at < end; at++) if (taken.has(at)) return false;
      for (let at = first; at < end; at++) taken.add(at);
      return true;
    });
  return kept.sort((a, b) => a.first - b.first);
}
