import { best, evenSample, mean, sum } from "../../collections.ts";
import type { Occurrence } from "../context/edges.ts";
import { within } from "../propose/rules/findings.ts";
import type { Scope } from "../propose/rules/values.ts";
import type { Wildcards } from "../rules/language/wildcards.ts";
import { candidatesFor, placesOf, type RankedSlot, shareMerit, topOf } from "./candidates.ts";
import { itemsAround } from "./items.ts";
import { textOf } from "./portrait.ts";
import { distinctSlots, type Slot } from "./slots.ts";
import type { Sought } from "./sought.ts";

/** One occurrence of an element. One that only groups its parts has no text of its own. */
export interface Guess {
  readonly sought: Sought;
  readonly occurrence?: Occurrence;
  readonly parts: readonly Guess[];
}

/** Where an element may be: its occurrences in each scope. */
export interface Reading {
  readonly sought: Sought;
  readonly guesses: readonly (readonly Guess[])[];
  readonly merit: number;
}

/** An element with no reading of this merit is not found again. */
const LEAST_MERIT = -0.5;
const READINGS_KEPT = 12;
const KEY_SLOTS = 5;
const ITEMS_READ = 30;
/** Below this mean logarithm of its length, a list mostly has one item. */
const SHORT_LIST = 0.4;

/** Finds elements in pages that no rule is known for, from the top of the ontology down. */
export class Reader {
  constructor(
    private readonly wildcards: Wildcards,
    private readonly overlaps: readonly (readonly string[])[],
  ) {}

  /** The best reading of each element that has one, such that no two claim the same text. */
  read(elements: readonly Sought[], scopes: readonly Scope[], proposed: readonly Reading[] = []): Reading[] {
    const readings = [...proposed, ...elements.flatMap((sought) => this.readingsOf(sought, scopes))]
      .filter(({ merit }) => merit > LEAST_MERIT)
      .sort((a, b) => b.merit - a.merit);
    const clashes = new Map(readings.map((reading) => [reading, new Map<Reading, boolean>()]));
    const clash = (a: Reading, b: Reading): boolean => {
      if (!clashes.get(a)!.has(b)) clashes.get(a)!.set(b, a.sought === b.sought || this.shareText(a, b, scopes));
      return clashes.get(a)!.get(b)!;
    };
    const completed = (first: Reading): Reading[] => {
      const chosen = [first];
      for (const one of readings) if (!chosen.some((other) => clash(one, other))) chosen.push(one);
      return chosen;
    };
    // Each element's first choices get a turn at going first, since one greedy choice can cost two elements their own.
    const firsts = elements.flatMap((sought) => readings.filter((one) => one.sought === sought).slice(0, 2));
    return best(firsts.map(completed), (chosen) => sum(chosen.map(({ merit }) => merit - LEAST_MERIT))) ?? [];
  }

  private readingsOf(sought: Sought, scopes: readonly Scope[]): Reading[] {
    if (sought.likes) {
      return candidatesFor(sought, scopes, this.wildcards)
        .slice(0, READINGS_KEPT)
        .map((candidate) => this.readTexts(sought, scopes, candidate));
    }
    const whole = (): Reading =>
      this.readItems(
        sought,
        scopes,
        scopes.map(({ cursor }) => [cursor]),
      );
    if (sought.items < SHORT_LIST) return [whole()];
    const keys = sought.parts
      .filter(({ likes, element, presence }) => likes && !element.list && presence > 0.7)
      .map((part) => ({ ...part, items: sought.items, presence: sought.presence }))
      .flatMap((key) =>
        candidatesFor(key, scopes, this.wildcards, true)
          .filter(({ slot }) => slot.some(({ length }) => length > 1))
          .slice(0, 2),
      );
    const listings = topOf(keys, KEY_SLOTS).flatMap(({ slot }) => itemsAround(slot, scopes));
    return listings.length > 0
      ? distinctSlots(listings).map((items) => this.readItems(sought, scopes, items))
      : [whole()];
  }

  private readTexts(sought: Sought, scopes: readonly Scope[], { slot, merit }: RankedSlot): Reading {
    const places = placesOf(slot, scopes);
    const inner = places.map(({ scope, occurrence }) => within(scope, occurrence));
    const parts = sought.parts.length > 0 ? this.read(sought.parts, inner) : [];
    let index = 0;
    const guesses = slot.map((occurrences) =>
      occurrences.map((occurrence) => ({ sought, occurrence, parts: guessesAt(parts, index++) })),
    );
    return { sought, guesses, merit: merit + sum(parts.map((part) => part.merit)) };
  }

  /** Reads the parts in the first items of each scope. */
  private readItems(sought: Sought, scopes: readonly Scope[], items: Slot): Reading {
    const first = items.map((ranges) => ranges.slice(0, Math.max(5, Math.ceil(ITEMS_READ / scopes.length))));
    const inner = placesOf(first, scopes).map(({ scope, occurrence }) => within(scope, occurrence));
    const isDivided = sought.items >= SHORT_LIST;
    const wanted = sought.parts.map((part) =>
      isDivided ? part : { ...part, presence: part.presence * sought.presence },
    );
    const parts = this.read(wanted, inner);
    let index = 0;
    const guesses = first.map((ranges) =>
      ranges.map(() => ({ sought, parts: guessesAt(parts, index++) })).filter(({ parts }) => parts.length > 0),
    );
    const merit = sum(parts.map((part) => part.merit)) + (isDivided ? parts.length * shareMerit(sought, items) : 0);
    return { sought, guesses, merit };
  }

  private shareText(a: Reading, b: Reading, scopes: readonly Scope[]): boolean {
    const shared = evenSample([...scopes.entries()], ITEMS_READ).flatMap(([index, scope]) => {
      const [ones, others] = [a, b].map(({ guesses }) => guesses[index]!.flatMap(withTexts).slice(0, ITEMS_READ));
      if (ones!.length === 0 || others!.length === 0) return [];
      return [Number(ones!.some((one) => others!.some((other) => this.collide(one, other, scope))))];
    });
    return mean(shared) > 0.5;
  }

  private collide(a: Required<Guess>, b: Required<Guess>, scope: Scope): boolean {
    const paths = [a.sought.path, b.sought.path];
    if (this.overlaps.some((pair) => paths.every((path) => pair.includes(path)))) return false;
    const [one, other] = [a.occurrence, b.occurrence];
    if (one.from < other.to && other.from < one.to) return one.attribute === other.attribute;
    return (
      one.to - one.from === other.to - other.from &&
      textOf({ scope, occurrence: one }) === textOf({ scope, occurrence: other })
    );
  }
}

export function guessesAt(readings: readonly Reading[], index: number): Guess[] {
  return readings.flatMap(({ guesses }) => guesses[index]!);
}

export function withTexts(guess: Guess): Required<Guess>[] {
  const { occurrence, parts } = guess;
  return [...(occurrence ? [{ ...guess, occurrence }] : []), ...parts.flatMap(withTexts)];
}
