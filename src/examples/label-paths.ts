import { lowerCamelCase } from "../ontology/names.ts";
import { foldName } from "../text/words.ts";
import type { Label } from "./labels.ts";
import type { Slot } from "./slot.ts";

/** The class that labels are written for: the one name that they all start from, if there is one. */
export function labelledClass(labels: readonly Label[]): string | undefined {
  const partNames = new Set(labels.flatMap(({ names }) => names.slice(1).map(foldName)));
  const tops = labels.filter(({ enclosing, names }) => !enclosing && !partNames.has(foldName(names[0]!)));
  const hasParts = labels.some(({ enclosing, names }) => enclosing || names.length > 1);
  const names = new Set(tops.map(({ names }) => foldName(names[0]!)));
  return names.size === 1 && hasParts ? tops[0]!.names[0] : undefined;
}

/** The slot of each label, whether its path is full (`Talk:Location:City`) or short (`Location:City`, `City`). */
export function resolveLabels(labels: readonly Label[], root: Slot): Map<Label, Slot> {
  const slots = new Map<Label, Slot>();
  for (const label of labels) {
    const around = (label.enclosing && slots.get(label.enclosing)) ?? root;
    const [start, names] = startOfPath(label.names, around, root);
    const descend = (slot: Slot, name: string): Slot =>
      slot.child(slot.fromOntology ? name : lowerCamelCase(name), label.position);
    slots.set(label, names.reduce(descend, start));
  }
  return slots;
}

function startOfPath(names: readonly string[], around: Slot, root: Slot): [Slot, readonly string[]] {
  const [first = "", ...rest] = names;
  const isNamed = (slot: Slot): boolean => foldName(slot.element.name) === foldName(first);
  if (isNamed(root)) return [root, rest];
  const named = rest.length > 0 ? around.path.findLast(isNamed) : undefined;
  if (named) return [named, rest];
  const inward = [root, ...around.path];
  const candidates = rest.length > 0 ? inward : inward.reverse();
  return [candidates.find((slot) => slot.allows(first)) ?? (rest.length > 0 ? root : around), names];
}
