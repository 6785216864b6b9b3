import { lowerCamelCase } from "../ontology/names.ts";
import { foldName } from "../text/words.ts";
import type { ElementBuilder } from "./element-builder.ts";
import type { InlineLabel } from "./labels.ts";

/** The class that labels are written for: the one name that they all start from, if there is one. */
export function labelledClass(labels: readonly InlineLabel[]): string | undefined {
  const partNames = new Set(labels.flatMap(({ names }) => names.slice(1).map(foldName)));
  const tops = labels.filter(({ enclosing, names }) => !enclosing && !partNames.has(foldName(names[0]!)));
  const hasParts = labels.some(({ enclosing, names }) => enclosing || names.length > 1);
  const names = new Set(tops.map(({ names }) => foldName(names[0]!)));
  return names.size === 1 && hasParts ? tops[0]!.names[0] : undefined;
}

/** The element of each label, whether its path is full (`Talk:Location:City`) or short (`Location:City`, `City`). */
export function resolveLabels(labels: readonly InlineLabel[], root: ElementBuilder): Map<InlineLabel, ElementBuilder> {
  const builders = new Map<InlineLabel, ElementBuilder>();
  for (const label of labels) {
    const around = (label.enclosing && builders.get(label.enclosing)) ?? root;
    const [start, names] = startOfPath(label.names, around, root);
    const descend = (builder: ElementBuilder, name: string): ElementBuilder =>
      builder.child(builder.fromOntology ? name : lowerCamelCase(name), label.position);
    builders.set(label, names.reduce(descend, start));
  }
  return builders;
}

function startOfPath(
  names: readonly string[],
  around: ElementBuilder,
  root: ElementBuilder,
): [ElementBuilder, readonly string[]] {
  const [first = "", ...rest] = names;
  const isNamed = (builder: ElementBuilder): boolean => foldName(builder.element.name) === foldName(first);
  if (isNamed(root)) return [root, rest];
  const named = rest.length > 0 ? around.path.findLast(isNamed) : undefined;
  if (named) return [named, rest];
  const inward = [root, ...around.path];
  const candidates = rest.length > 0 ? inward : inward.reverse();
  return [candidates.find((builder) => builder.allows(first)) ?? (rest.length > 0 ? root : around), names];
}
