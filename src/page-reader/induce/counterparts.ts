import { attached, groupBy, sum } from "../../collections.ts";
import { hasLetter } from "../../text/words.ts";
import { labelForm, openingLabel } from "../context/labels.ts";
import { holds, signatureOf, textBefore } from "../context/surroundings.ts";
import { within } from "../propose/rules/findings.ts";
import type { Scope } from "../propose/rules/values.ts";
import type { PositiveExample } from "./stalker/task.ts";

/** A run of text, as two scopes of one template are aligned by it. */
interface AlignedRun {
  readonly token: number;
  /** The label that it opens with, or else all its words. */
  readonly key: string;
  readonly opensWithLabel: boolean;
}

const LEVELS = 3;
const LONGEST_KEY = 80;
/** Between two anchors that are further apart than this many runs, a position says little. */
const WIDEST_GAP = 16;
const SEPARATOR = /[:：] ?|[,;，、] | ?[(（[]| [-–—|/·•] /g;

const runsOf = attached(({ page, cursor }: Scope): AlignedRun[] => {
  const runs: AlignedRun[] = [];
  for (let token = page.tokenAt(cursor.from); page.start(token) < cursor.to; token++) {
    const text = page.isText(token) ? page.text(token).slice(0, LONGEST_KEY) : "";
    const label = openingLabel(text);
    if (hasLetter(text) || /\d/.test(text))
      runs.push({ token, key: label ?? labelForm(text), opensWithLabel: !!label });
  }
  return runs;
});

/** The index of each run whose key no other run of the scope has. */
const uniqueKeysOf = attached((scope: Scope): Map<string, number> => {
  const groups = groupBy([...runsOf(scope).entries()], ([, { key }]) => key);
  return new Map([...groups].flatMap(([key, runs]) => (runs.length === 1 ? [[key, runs[0]![0]]] : [])));
});

function indexOfValue({ scope, target }: PositiveExample): number {
  const own = scope.page.tokenAt(target.from);
  return runsOf(scope).findIndex(({ token }) => token === own);
}

function pathOf({ page }: Scope, run: AlignedRun | undefined): string {
  const holders = run ? page.ancestors(run.token).slice(0, LEVELS) : [];
  return holders.map((element) => signatureOf(page, element)).join(" ");
}

/**
 * Finds what takes a known value's place in another scope, by aligning the two on the texts that they share. What
 * stands beside the value where it is known is another field, and never takes its place.
 */
export class Counterparts {
  /** How many of the known scopes have each key, apart from the keys of the values and their labels. */
  private readonly otherKeys = new Map<string, number>();

  constructor(known: readonly PositiveExample[]) {
    for (const { scope } of known) {
      for (const key of new Set(runsOf(scope).map((run) => run.key)))
        this.otherKeys.set(key, (this.otherKeys.get(key) ?? 0) + 1);
    }
    for (const one of known) {
      const [runs, index] = [runsOf(one.scope), indexOfValue(one)];
      for (const run of runs.slice(Math.max(0, index - (runs[index]?.opensWithLabel ? 0 : 1)), index + 1))
        this.otherKeys.delete(run.key);
    }
  }

  /** Where the value would start in the scope. */
  startIn(scope: Scope, known: PositiveExample): number | undefined {
    const run = this.runIn(scope, known);
    if (!run) return undefined;
    const { page } = known.scope;
    const own = page.tokenAt(known.target.from);
    const offset = offsetAfter(
      page.text(own).slice(0, known.target.from - page.start(own)),
      scope.page.text(run.token),
    );
    return offset === undefined ? undefined : scope.page.start(run.token) + offset;
  }

  /** Whether a text starts its run or follows a colon, and has no label of another field. */
  hasNewLead(one: PositiveExample): boolean {
    const run = runsOf(one.scope)[indexOfValue(one)];
    const lead = textBefore(one.scope.page, one.target.from);
    return !!run && /(^|[:：]) ?$/.test(lead) && !this.isOtherField(one.scope, run, 1);
  }

  private runIn(scope: Scope, known: PositiveExample): AlignedRun | undefined {
    const [runs, others, index] = [runsOf(known.scope), runsOf(scope), indexOfValue(known)];
    if (index < 0) return undefined;
    const twinOf = ({ key }: AlignedRun): number | undefined =>
      uniqueKeysOf(known.scope).has(key) ? uniqueKeysOf(scope).get(key) : undefined;
    const before = runs.findLastIndex((run, at) => at < index && twinOf(run) !== undefined);
    const after = runs.findIndex((run, at) => at > index && twinOf(run) !== undefined);
    const gap = runs.slice(before + 1, after < 0 ? undefined : after);
    const otherGap = others.slice(before < 0 ? 0 : twinOf(runs[before]!)! + 1, runs[after] && twinOf(runs[after]));
    if (Math.max(gap.length, otherGap.length) > WIDEST_GAP) return undefined;
    const path = pathOf(known.scope, runs[index]);
    const alike = (one: Scope, some: readonly AlignedRun[]): AlignedRun[] =>
      some.filter((run) => pathOf(one, run) === path && !this.isOtherField(one, run, 2));
    const [own, candidates] = [alike(known.scope, gap), alike(scope, otherGap)];
    const run = own.length === candidates.length ? candidates[own.indexOf(runs[index]!)] : undefined;
    if (!run || this.isOtherField(scope, run, 1)) return undefined;
    const followsAlike = pathOf(scope, others[others.indexOf(run) - 1]) === pathOf(known.scope, runs[index - 1]);
    return followsAlike || run.opensWithLabel ? run : undefined;
  }

  /** Whether a run is template, or has a label that at least `fewest` known scopes have beside the value. */
  private isOtherField(scope: Scope, run: AlignedRun, fewest: number): boolean {
    if (run.opensWithLabel) return this.otherKeys.has(run.key);
    const previous = runsOf(scope)[runsOf(scope).indexOf(run) - 1];
    const countOf = (one?: AlignedRun): number => (one && this.otherKeys.get(one.key)) ?? 0;
    return countOf(run) > 1 || countOf(previous) >= fewest;
  }
}

/** The scope as it would be if it lacked the value and its label, which is where a rule would take a neighbour. */
export function withoutValue(known: PositiveExample): Scope[] {
  const { page, cursor } = known.scope;
  const [runs, index] = [runsOf(known.scope), indexOfValue(known)];
  if (!page.isHtml || index < 0) return [];
  const first = runs[textBefore(page, known.target.from) ? index : Math.max(0, index - 1)]!.token;
  const removed = runs.filter(({ token }) => token >= first && page.start(token) < known.target.to);
  const kept = runs.filter((run) => !removed.includes(run));
  const holdsNoOther = (element: number): boolean =>
    page.start(element) > cursor.from &&
    !kept.some(({ token }) => holds(page, element, { from: page.start(token), to: page.end(token) }));
  const tokens = new Set(removed.map(({ token }) => page.ancestors(token).findLast(holdsNoOther) ?? token));
  const edits = [...tokens].map((token) => ({
    ...(page.isText(token) ? { start: page.start(token), end: page.tokens.ends[token]! } : page.outer(token)),
    parts: [],
  }));
  const to = cursor.to - sum(edits.map(({ start, end }) => Math.min(end, cursor.to) - start));
  return [within({ page: page.edited(edits) }, { from: cursor.from, to })];
}

/** Where a value starts in a text, if in another it follows `lead`: after as many separators, or else as many words. */
function offsetAfter(lead: string, text: string): number | undefined {
  if (!/[\p{L}\p{N}]/u.test(lead)) return text.startsWith(lead) ? lead.length : undefined;
  const endsOf = (pattern: RegExp, words: string): number[] =>
    Array.from(words.matchAll(pattern), ({ index, 0: { length } }) => index + length);
  const pattern = endsOf(SEPARATOR, lead).at(-1) === lead.length ? SEPARATOR : / /g;
  const ends = endsOf(pattern, lead);
  const offset = ends.at(-1) === lead.length ? endsOf(pattern, text)[ends.length - 1] : undefined;
  if (offset === undefined) return undefined;
  const endsInColon = (words: string): boolean => /[:：] ?$/.test(words);
  const wordsOf = (words: string): string[] => words.replace(/\d+/g, "0").split(" ");
  const differing = wordsOf(text.slice(0, offset)).filter((word, at) => word !== wordsOf(lead)[at]);
  const isAlike =
    pattern === SEPARATOR ? endsInColon(lead) === endsInColon(text.slice(0, offset)) : differing.length <= 1;
  return isAlike ? offset : undefined;
}
