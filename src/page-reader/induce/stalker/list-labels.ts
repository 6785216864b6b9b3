import type { Item } from "../../../annotation/annotation.ts";
import { best, mean } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import type { Occurrence } from "../../context/edges.ts";
import { labelledText, occurrencesOf } from "../../context/occurrences.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { type CandidateOccurrence, rankOccurrences } from "./alignment.ts";
import { contextSimilarity, type OccurrenceContext, overlap } from "./context.ts";
import type { InductionTask } from "./task.ts";

/** A labelled scope, with the items that it is said to hold. */
export interface ListExample {
  readonly scope: Scope;
  readonly labels: readonly Item[];
  readonly complete: boolean;
  readonly pruning: boolean;
}

/** A labelled item, located on the page by its key: its most distinctive text. */
export interface PlacedItem {
  readonly label: Item;
  readonly key: Occurrence;
  /** For each of its texts, the occurrences between the neighbouring items' keys, the nearest first. */
  readonly fields: readonly (readonly Occurrence[])[];
}

export interface PlacedList extends ListExample {
  readonly items: readonly PlacedItem[];
}

const MOST_REFERENCES = 6;
const OUT_OF_ORDER = 5;

/** The labels in an item that have a text, by their paths. Of an inner list only the first item counts. */
function textsOf(label: Item, prefix = "", texts = new Map<string, Item>()): Map<string, Item> {
  if ((label.text || label.span) && !texts.has(prefix)) texts.set(prefix, label);
  for (const part of label.children) textsOf(part, `${prefix}.${part.element.key}`, texts);
  return texts;
}

/** For each item, the text that best tells it from the others. */
export function keyFinder(examples: readonly ListExample[]): (label: Item) => Item | undefined {
  const spellings = new Map<string, Set<string>>();
  for (const { scope, labels } of examples) {
    for (const [path, part] of labels.flatMap((label) => [...textsOf(label)])) {
      spellings.set(path, (spellings.get(path) ?? new Set<string>()).add(labelledText(scope.page, part) ?? ""));
    }
  }
  const scores = new Map<string, number>();
  for (const [path, texts] of spellings) {
    const length = mean([...texts].map((text) => (/^https?:/.test(text) ? 3 : text.length)));
    const distinctiveness = length > 150 ? 0.6 : Math.min(1, length / 10);
    scores.set(path, (texts.size * distinctiveness) / (1 + 0.05 * path.split(".").length));
  }
  return (label) => best(textsOf(label), ([path]) => scores.get(path) ?? 0)?.[1];
}

/** The likely placements of a list's labels, the best first. Keys should be in page order and in similar contexts. */
export function placements(task: InductionTask, examples: readonly ListExample[]): PlacedList[][] {
  const keyOf = keyFinder(examples);
  const keys = examples.flatMap(({ labels }) => labels.map((label) => keyOf(label)?.element));
  const usual = best(new Set(keys), (element) => keys.filter((other) => other === element).length);
  const options = examples.map(({ scope, labels }) =>
    labels.flatMap((label) => {
      // An item that lacks the usual key is left unplaced: its other texts may stand anywhere.
      const key = keyOf(label);
      const occurrences = key && key.element === usual ? occurrencesOf(scope.page, key, scope.cursor) : [];
      return occurrences.length > 0 ? [{ label, candidates: rankOccurrences(task, { scope, occurrences }) }] : [];
    }),
  );
  const references = best(options, ({ length }) => length)?.[0]?.candidates.slice(0, MOST_REFERENCES) ?? [];
  const found = references.map(({ context }) => {
    const paths = options.map((items, index) =>
      likeliestPath(
        examples[index]!.scope.page,
        items.map(({ candidates }) => candidates),
        context,
      ),
    );
    return {
      paths,
      score: mean(paths.filter(({ keys }) => keys.length > 0).map(({ score, keys }) => score / keys.length)),
    };
  });
  const distinct = new Map(
    found.map((one) => [one.paths.flatMap(({ keys }) => keys.map(({ from }) => from)).join(), one]),
  );
  return [...distinct.values()]
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [top]) => score > top!.score - 1.5)
    .map(({ paths }) =>
      examples.map((example, index) =>
        placed(
          example,
          options[index]!.map(({ label }) => label),
          paths[index]!.keys,
        ),
      ),
    );
}

interface KeySequence {
  readonly keys: readonly Occurrence[];
  readonly score: number;
}

function likeliestPath(
  page: Page,
  items: readonly (readonly CandidateOccurrence[])[],
  reference: OccurrenceContext,
): KeySequence {
  interface KeyLink {
    readonly key: Occurrence;
    readonly score: number;
    readonly previous?: KeyLink;
  }
  const step = (link: KeyLink, { from }: Occurrence): number =>
    link.score -
    (from < link.key.to ? OUT_OF_ORDER : 0) -
    0.45 * Math.log2(2 + Math.abs(page.tokenAt(from) - page.tokenAt(link.key.from)));
  let links: KeyLink[] = [];
  for (const candidates of items) {
    const earlier = links;
    links = candidates.map(({ occurrence: key, context, score }) => {
      const previous = best(earlier, (link) => step(link, key));
      if (!previous) return { key, score: score + contextSimilarity(reference, context) };
      return {
        key,
        previous,
        score: step(previous, key) + 0.5 * score + 4 * overlap(reference.path, context.path) - 2,
      };
    });
  }
  const last = best(links, ({ score }) => score);
  const keys: Occurrence[] = [];
  for (let link = last; link; link = link.previous) keys.push(link.key);
  return { keys: keys.reverse(), score: last?.score ?? 0 };
}

export function placed(example: ListExample, labels: readonly Item[], keys: readonly Occurrence[]): PlacedList {
  const { page, cursor } = example.scope;
  const inOrder = labels.map((label, index) => ({ label, key: keys[index]! })).sort((a, b) => a.key.from - b.key.from);
  const items = inOrder.map(({ label, key }, index) => {
    const room = {
      from: Math.min(key.from, inOrder[index - 1]?.key.to ?? cursor.from),
      to: Math.max(key.to, inOrder[index + 1]?.key.from ?? cursor.to),
    };
    const distance = ({ from }: Range): number =>
      Math.abs(page.tokenAt(from) - page.tokenAt(key.from)) + (from === key.from ? 0 : from < key.from ? 0.6 : 0.5);
    const fields = [...textsOf(label).values()].map((part) =>
      occurrencesOf(page, part, room).sort((a, b) => distance(a) - distance(b)),
    );
    return { label, key, fields: fields.filter(({ length }) => length > 0) };
  });
  return { ...example, items };
}

/** From an item's first text to its last. */
export function boundingRangeOf({ key, fields }: PlacedItem): Range {
  const nearest = [key, ...fields.map(([first]) => first!)];
  return { from: Math.min(...nearest.map(({ from }) => from)), to: Math.max(...nearest.map(({ to }) => to)) };
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

/** For each labelled item, the index of the range that holds it and no other, or -1. Both are in page order. */
export function matchItems(items: readonly PlacedItem[], ranges: readonly Range[]): number[] {
  let at = 0;
  const holders = items.map(({ key }) => {
    while (at < ranges.length && ranges[at]!.to <= key.from) at++;
    return at < ranges.length && contains(ranges[at]!, key) ? at : -1;
  });
  return holders.map((holder, index) => (holder === holders[index - 1] || holder === holders[index + 1] ? -1 : holder));
}

/** The share of the items' texts that their ranges hold. */
export function completenessOf(items: readonly PlacedItem[], ranges: readonly (Range | undefined)[]): number {
  const held = items.flatMap(({ fields }, index) => {
    const range = ranges[index];
    return fields.map((field) => Number(range !== undefined && field.some((one) => contains(range, one))));
  });
  return mean(held);
}
