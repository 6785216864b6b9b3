import { groupBy } from "../../collections.ts";
import type { Reference } from "../../scholarly/record.ts";
import type { CitationTarget } from "../references/citing-notes.ts";

const LONGEST_RANGE = 60;

/** Resolves the labels in citations to references. */
export class ReferenceLabels {
  /** Labels such as `Knu84`. */
  readonly hasKeys: boolean;
  readonly #byLabel: Map<string, CitationTarget[]>;
  /** A few entries at the end of a list may have been missed. A number far beyond it is no citation. */
  readonly #highest: number;

  constructor(targets: readonly CitationTarget[]) {
    this.#byLabel = groupBy(targets, ({ label }) => label.replaceAll(" ", ""));
    this.hasKeys = targets.filter(({ label }) => /\p{L}{2}|\p{Lu}/u.test(label)).length > targets.length / 2;
    this.#highest = 1.2 * targets.reduce((top, { label }) => Math.max(top, Number(label) || 0), 0) + 5;
  }

  /** For a list of numbers and ranges on a page. It gives none for an interval or a measure. */
  numbered(list: string, page: number): number[] {
    const numbers: string[] = [];
    for (const [, from, to = from] of list.matchAll(/(\d+)[a-z]?(?:\]? ?[–—−-]+ ?\[?(\d+))?/g)) {
      const [first, last] = [Number(from), Number(to)];
      if (from!.startsWith("0") || last < first || last - first > LONGEST_RANGE || last > this.#highest) return [];
      for (let number = first; number <= last; number++) numbers.push(String(number));
    }
    return this.keyed(numbers, page);
  }

  /** Where each chapter counts from 1 again, a label means the next entry that bears it. */
  keyed(labels: readonly string[], page: number): number[] {
    const cited = labels.flatMap((label) => {
      const bearers = this.#byLabel.get(label) ?? [];
      return (bearers.find((target) => target.page >= page) ?? bearers.at(-1))?.references ?? [];
    });
    return [...new Set(cited)];
  }
}

/** The entries of a list, each with all the works under its label. A list with few labels is cited by position. */
export function listedTargets(references: readonly Reference[]): CitationTarget[] {
  const isLabelled = references.filter(({ label }) => label).length > references.length / 2;
  const targets: (CitationTarget & { references: number[] })[] = [];
  for (const [place, reference] of references.entries()) {
    const label = isLabelled ? reference.label : String(place + 1);
    const page = reference.origin?.boxes?.[0]?.page ?? Number.POSITIVE_INFINITY;
    const last = targets.at(-1);
    if (last && last.label === label && last.page === page) last.references.push(place);
    else if (label) targets.push({ label, page, references: [place] });
  }
  return targets;
}
