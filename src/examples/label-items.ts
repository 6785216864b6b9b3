import type { Item, Span } from "../annotation/annotation.ts";
import { groupBy } from "../collections.ts";
import { resolveLabels } from "./label-paths.ts";
import type { Label } from "./labels.ts";
import type { Slot } from "./slot.ts";

interface Labelled {
  readonly slot: Slot;
  readonly path: readonly Slot[];
  readonly span: Span;
}

/** The labels that make one item: its own, if it has one, and those of its parts. */
interface Group {
  readonly span?: Span;
  readonly parts: Labelled[];
}

/** The items of the root class that a page's labels describe: one, unless the page labels several as wholes. */
export function itemsOfLabels(labels: readonly Label[], root: Slot): Item[] {
  const labelled = [...resolveLabels(labels, root)]
    .map(([{ span }, slot]) => ({ slot, path: slot.path, span }))
    .filter(({ span }) => span.end > span.start);
  const hasWholes = labelled.some(({ slot }) => slot === root);
  const groups = hasWholes ? groupByWholes(labelled, root) : [{ parts: labelled }];
  return groups.map((group) => toItem(group, root, 0));
}

function toItem({ span, parts }: Group, slot: Slot, depth: number): Item {
  const children = [...groupBy(parts, ({ path }) => path[depth]!)].flatMap(([child, labelled]) => {
    const hasWholes = labelled.some((label) => label.slot === child);
    const groups = hasWholes ? groupByWholes(labelled, child) : groupByRepeats(labelled, child);
    const isList = child.element.maximum !== 1 && (groups.length > 1 || (child.fromOntology && !!child.element.class));
    if (isList) child.element.list = true;
    return groups.map((group) => toItem(group, child, depth + 1));
  });
  return { element: slot.element, ...(span && { span }), children };
}

/** Gives each part to the whole that holds it. One that stands outside them all joins a whole beside it. */
function groupByWholes(labelled: readonly Labelled[], slot: Slot): Group[] {
  const groups: Required<Group>[] = [];
  const strays: Stray[] = [];
  for (const label of labelled) {
    const last = groups.at(-1);
    if (label.slot === slot) groups.push({ span: label.span, parts: [] });
    else if (last && label.span.end <= last.span.end) last.parts.push(label);
    else strays.push({ label, wholesBefore: groups.length });
  }
  for (const alike of groupBy(strays, ({ label }) => label.slot).values()) {
    alike.forEach(({ label }, index) => {
      groups[ownerOf(index, alike, groups.length)]!.parts.push(label);
    });
  }
  for (const { parts } of groups) parts.sort((a, b) => a.span.start - b.span.start || a.path.length - b.path.length);
  return groups;
}

interface Stray {
  readonly label: Labelled;
  readonly wholesBefore: number;
}

/** As many strays as wholes pair off in order. Otherwise the first shows whether they lead their wholes or follow. */
function ownerOf(index: number, strays: readonly Stray[], wholes: number): number {
  if (strays.length === wholes) return index;
  const { wholesBefore } = strays[index]!;
  return strays[0]!.wholesBefore === 0 ? Math.min(wholesBefore, wholes - 1) : wholesBefore - 1;
}

/** With no whole labelled, a part that comes round again starts the next item. */
function groupByRepeats(labelled: readonly Labelled[], slot: Slot): Group[] {
  if (slot.element.maximum === 1) return [{ parts: [...labelled] }];
  const groups: Group[] = [{ parts: [] }];
  const seen = new Set<Slot>();
  for (const label of labelled) {
    const continuesList =
      seen.size > 1 && groups.at(-1)!.parts.at(-1)!.slot === label.slot && label.slot.element.maximum !== 1;
    if (seen.has(label.slot) && !continuesList) {
      groups.push({ parts: [] });
      seen.clear();
    }
    seen.add(label.slot);
    groups.at(-1)!.parts.push(label);
  }
  return groups;
}
