import type { Item, Span } from "../annotation/annotation.ts";
import { groupBy } from "../collections.ts";
import type { ElementBuilder } from "./element-builder.ts";
import { resolveLabels } from "./label-paths.ts";
import type { InlineLabel } from "./labels.ts";

interface ResolvedLabel {
  readonly builder: ElementBuilder;
  readonly path: readonly ElementBuilder[];
  readonly span: Span;
}

/** The labels that make one item: its own, if it has one, and those of its parts. */
interface LabelGroup {
  readonly span?: Span;
  readonly parts: ResolvedLabel[];
}

/**
 * The items of the root class that a page's labels describe: one, unless the class itself is labelled several times.
 */
export function itemsOfLabels(labels: readonly InlineLabel[], root: ElementBuilder): Item[] {
  const labelled = [...resolveLabels(labels, root)]
    .map(([{ span }, builder]) => ({ builder, path: builder.path, span }))
    .filter(({ span }) => span.end > span.start);
  const hasParents = labelled.some(({ builder }) => builder === root);
  const groups = hasParents ? groupByParents(labelled, root) : [{ parts: labelled }];
  return groups.map((group) => toItem(group, root, 0));
}

function toItem({ span, parts }: LabelGroup, builder: ElementBuilder, depth: number): Item {
  const children = [...groupBy(parts, ({ path }) => path[depth]!)].flatMap(([child, labelled]) => {
    const hasParents = labelled.some((label) => label.builder === child);
    const groups = hasParents ? groupByParents(labelled, child) : groupByRepeats(labelled, child);
    const isList = child.element.maximum !== 1 && (groups.length > 1 || (child.fromOntology && !!child.element.class));
    if (isList) child.element.list = true;
    return groups.map((group) => toItem(group, child, depth + 1));
  });
  return { element: builder.element, ...(span && { span }), children };
}

/** Gives each part to the parent label that encloses it, or else to an adjacent one. */
function groupByParents(labelled: readonly ResolvedLabel[], builder: ElementBuilder): LabelGroup[] {
  const groups: Required<LabelGroup>[] = [];
  const outside: OutsideLabel[] = [];
  for (const label of labelled) {
    const last = groups.at(-1);
    if (label.builder === builder) groups.push({ span: label.span, parts: [] });
    else if (last && label.span.end <= last.span.end) last.parts.push(label);
    else outside.push({ label, parentsBefore: groups.length });
  }
  for (const alike of groupBy(outside, ({ label }) => label.builder).values()) {
    alike.forEach(({ label }, index) => {
      groups[parentIndexOf(index, alike, groups.length)]!.parts.push(label);
    });
  }
  for (const { parts } of groups) parts.sort((a, b) => a.span.start - b.span.start || a.path.length - b.path.length);
  return groups;
}

interface OutsideLabel {
  readonly label: ResolvedLabel;
  readonly parentsBefore: number;
}

/** Equal numbers pair off in order. Otherwise the first label shows whether they precede their parents or follow. */
function parentIndexOf(index: number, outside: readonly OutsideLabel[], parents: number): number {
  if (outside.length === parents) return index;
  const { parentsBefore } = outside[index]!;
  return outside[0]!.parentsBefore === 0 ? Math.min(parentsBefore, parents - 1) : parentsBefore - 1;
}

/** With no label for the parent, a repeated part starts the next item. */
function groupByRepeats(labelled: readonly ResolvedLabel[], builder: ElementBuilder): LabelGroup[] {
  if (builder.element.maximum === 1) return [{ parts: [...labelled] }];
  const groups: LabelGroup[] = [{ parts: [] }];
  const seen = new Set<ElementBuilder>();
  for (const label of labelled) {
    const continuesList =
      seen.size > 1 && groups.at(-1)!.parts.at(-1)!.builder === label.builder && label.builder.element.maximum !== 1;
    if (seen.has(label.builder) && !continuesList) {
      groups.push({ parts: [] });
      seen.clear();
    }
    seen.add(label.builder);
    groups.at(-1)!.parts.push(label);
  }
  return groups;
}
