import { best, evenSample, mean, sum } from "../../collections.ts";
import type { Occurrence } from "../context/edges.ts";
import { within } from "../propose/rules/findings.ts";
import type { Scope } from "../propose/rules/values.ts";
import type { Wildcards } from "../rules/language/wildcards.ts";
import { candidatesFor, frequencyScore, occurrencesIn, type RankedSlot, topScoring } from "./candidates.ts";
import { itemsAround } from "./items.ts";
import type { TargetElement } from "./slot-scorer.ts";
import { distinctSlots, type TemplateSlot } from "./slots.ts";
import { textOf } from "./value-model.ts";

/** One occurrence of an element. One that only groups its parts has no text of its own. */
export interface AssignedItem {
  readonly target: TargetElement;
  readonly occurrence?: Occurrence;
  readonly parts: readonly AssignedItem[];
}

/** An element assigned to a slot: its occurrences in each scope. */
export interface Assignment {
  readonly target: TargetElement;
  readonly instances: readonly (readonly AssignedItem[])[];
  readonly score: number;
}

/** An element with no assignment above this score is lost. */
const LEAST_SCORE = -0.5;
const ASSIGNMENTS_KEPT = 12;
const KEY_SLOTS = 5;
const ITEMS_READ = 30;
/** Below this mean logarithm of its length, a list mostly has one item. */
const SHORT_LIST = 0.4;

/** Assigns elements to the slots of an unknown template, from the top of the ontology down. */
export class SlotAssigner {
  constructor(
    private readonly wildcards: Wildcards,
    private readonly overlaps: readonly (readonly string[])[],
  ) {}

  /** The best assignment of each element that has one, such that no two claim the same text. */
  assign(
    elements: readonly TargetElement[],
    scopes: readonly Scope[],
    proposed: readonly Assignment[] = [],
  ): Assignment[] {
    const assignments = [...proposed, ...elements.flatMap((target) => this.assignmentsOf(target, scopes))]
      .filter(({ score }) => score > LEAST_SCORE)
      .sort((a, b) => b.score - a.score);
    const clashes = new Map(assignments.map((assignment) => [assignment, new Map<Assignment, boolean>()]));
    const clash = (a: Assignment, b: Assignment): boolean => {
      if (!clashes.get(a)!.has(b)) clashes.get(a)!.set(b, a.target === b.target || this.shareText(a, b, scopes));
      return clashes.get(a)!.get(b)!;
    };
    const completed = (first: Assignment): Assignment[] => {
      const chosen = [first];
      for (const one of assignments) if (!chosen.some((other) => clash(one, other))) chosen.push(one);
      return chosen;
    };
    // Greedy choice is restarted from each element's two best, since one bad first choice can displace two elements.
    const firsts = elements.flatMap((target) => assignments.filter((one) => one.target === target).slice(0, 2));
    return best(firsts.map(completed), (chosen) => sum(chosen.map(({ score }) => score - LEAST_SCORE))) ?? [];
  }

  private assignmentsOf(target: TargetElement, scopes: readonly Scope[]): Assignment[] {
    if (target.scorer) {
      return candidatesFor(target, scopes, this.wildcards)
        .slice(0, ASSIGNMENTS_KEPT)
        .map((candidate) => this.assignTexts(target, scopes, candidate));
    }
    const whole = (): Assignment =>
      this.assignItems(
        target,
        scopes,
        scopes.map(({ cursor }) => [cursor]),
      );
    if (target.items < SHORT_LIST) return [whole()];
    const keys = target.parts
      .filter(({ scorer, element, presence }) => scorer && !element.list && presence > 0.7)
      .map((part) => ({ ...part, items: target.items, presence: target.presence }))
      .flatMap((key) =>
        candidatesFor(key, scopes, this.wildcards, true)
          .filter(({ slot }) => slot.some(({ length }) => length > 1))
          .slice(0, 2),
      );
    const listings = topScoring(keys, KEY_SLOTS).flatMap(({ slot }) => itemsAround(slot, scopes));
    return listings.length > 0
      ? distinctSlots(listings).map((items) => this.assignItems(target, scopes, items))
      : [whole()];
  }

  private assignTexts(target: TargetElement, scopes: readonly Scope[], { slot, score }: RankedSlot): Assignment {
    const located = occurrencesIn(slot, scopes);
    const inner = located.map(({ scope, occurrence }) => within(scope, occurrence));
    const parts = target.parts.length > 0 ? this.assign(target.parts, inner) : [];
    let index = 0;
    const instances = slot.map((occurrences) =>
      occurrences.map((occurrence) => ({ target, occurrence, parts: instancesAt(parts, index++) })),
    );
    return { target, instances, score: score + sum(parts.map((part) => part.score)) };
  }

  /** Assigns the parts within the first items of each scope. */
  private assignItems(target: TargetElement, scopes: readonly Scope[], items: TemplateSlot): Assignment {
    const first = items.map((ranges) => ranges.slice(0, Math.max(5, Math.ceil(ITEMS_READ / scopes.length))));
    const inner = occurrencesIn(first, scopes).map(({ scope, occurrence }) => within(scope, occurrence));
    const isDivided = target.items >= SHORT_LIST;
    const wanted = target.parts.map((part) =>
      isDivided ? part : { ...part, presence: part.presence * target.presence },
    );
    const parts = this.assign(wanted, inner);
    let index = 0;
    const instances = first.map((ranges) =>
      ranges.map(() => ({ target, parts: instancesAt(parts, index++) })).filter(({ parts }) => parts.length > 0),
    );
    const score = sum(parts.map((part) => part.score)) + (isDivided ? parts.length * frequencyScore(target, items) : 0);
    return { target, instances, score };
  }

  private shareText(a: Assignment, b: Assignment, scopes: readonly Scope[]): boolean {
    const shared = evenSample([...scopes.entries()], ITEMS_READ).flatMap(([index, scope]) => {
      const [ones, others] = [a, b].map(({ instances }) => instances[index]!.flatMap(withTexts).slice(0, ITEMS_READ));
      if (ones!.length === 0 || others!.length === 0) return [];
      return [Number(ones!.some((one) => others!.some((other) => this.collide(one, other, scope))))];
    });
    return mean(shared) > 0.5;
  }

  private collide(a: Required<AssignedItem>, b: Required<AssignedItem>, scope: Scope): boolean {
    const paths = [a.target.path, b.target.path];
    if (this.overlaps.some((pair) => paths.every((path) => pair.includes(path)))) return false;
    const [one, other] = [a.occurrence, b.occurrence];
    if (one.from < other.to && other.from < one.to) return one.attribute === other.attribute;
    return (
      one.to - one.from === other.to - other.from &&
      textOf({ scope, occurrence: one }) === textOf({ scope, occurrence: other })
    );
  }
}

export function instancesAt(assignments: readonly Assignment[], index: number): AssignedItem[] {
  return assignments.flatMap(({ instances }) => instances[index]!);
}

export function withTexts(instance: AssignedItem): Required<AssignedItem>[] {
  const { occurrence, parts } = instance;
  return [...(occurrence ? [{ ...instance, occurrence }] : []), ...parts.flatMap(withTexts)];
}
