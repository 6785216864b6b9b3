import { distance } from "fastest-levenshtein";
import { AccuracyCounter } from "../../src/evaluation/accuracy.ts";
import { foldText } from "../../src/paper/zones/text.ts";
import { rounded } from "../support.ts";

export type Values = string | undefined | readonly (string | undefined)[];

export interface MatchOptions {
  /** How alike two values must be, by edit distance. Default: 1, the same. */
  readonly similarity?: number;
  /** Other values that are right in place of a wanted one, and do no harm beside it. */
  readonly accepted?: Values;
}

/** Counts found values against wanted ones, by their letters and digits. */
export class Scorecard {
  readonly #tally: AccuracyCounter;

  constructor(fields: readonly string[]) {
    this.#tally = new AccuracyCounter(fields);
  }

  compare(field: string, wanted: Values, found: Values, { similarity = 1, accepted }: MatchOptions = {}): void {
    const [open, others] = [forms(wanted), forms(accepted)];
    for (const value of forms(found)) {
      const isAlike = (other: string): boolean =>
        other === value || distance(other, value) <= (1 - similarity) * Math.max(other.length, value.length);
      const place = open.findIndex(isAlike);
      if (place < 0 && !others.some(isAlike)) this.#tally.count(field, "wrong");
      else if (open.splice(Math.max(place, 0), 1).length > 0) this.#tally.count(field, "right");
    }
    for (const _ of open) this.#tally.count(field, "missed");
  }

  print(title: string): void {
    const { elements, overall } = this.#tally.accuracy;
    const rows = Object.entries({ ...elements, all: overall }).map(
      ([field, { precision, recall, f1, right, missed }]) => [
        field,
        {
          wanted: right + missed,
          precision: rounded(precision ?? 0),
          recall: rounded(recall ?? 0),
          f1: rounded(f1 ?? 0),
        },
      ],
    );
    console.log(title);
    console.table(Object.fromEntries(rows));
  }
}

function forms(values: Values): string[] {
  return [values]
    .flat()
    .map((value) => foldText(value ?? ""))
    .filter(Boolean);
}
