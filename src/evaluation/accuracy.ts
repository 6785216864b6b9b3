import { mean } from "./statistics.ts";

export interface OutcomeCounts {
  right: number;
  wrong: number;
  missed: number;
  /** Values found past the last labelled item of a list, where the truth is unknown. */
  unjudged: number;
}

/** Percentages. Each is null where there is nothing to divide by. */
export interface Rates {
  readonly precision: number | null;
  readonly recall: number | null;
  readonly f1: number | null;
}

export type Figures = Rates & Readonly<OutcomeCounts>;

export interface Accuracy {
  readonly overall: Figures;
  /** By path of keys, such as `speaker.name`. */
  readonly elements: Readonly<Record<string, Figures>>;
}

const OUTCOMES = ["right", "wrong", "missed", "unjudged"] as const;
const noCounts = (): OutcomeCounts => ({ right: 0, wrong: 0, missed: 0, unjudged: 0 });

/** Counts values by element. An element that it was not given is not scored. */
export class AccuracyCounter {
  readonly #counts: Map<string, OutcomeCounts>;

  constructor(paths: readonly string[]) {
    this.#counts = new Map(paths.map((path) => [path, noCounts()]));
  }

  count(path: string, outcome: keyof OutcomeCounts): void {
    const counts = this.#counts.get(path);
    if (counts) counts[outcome]++;
  }

  get accuracy(): Accuracy {
    const elements = [...this.#counts].map(([path, counts]) => [path, withRates(counts)]);
    return { overall: withRates(sum([...this.#counts.values()])), elements: Object.fromEntries(elements) };
  }
}

/** Counts are summed and rates averaged, so that a large site weighs no more than a small one. */
export function meanAccuracy(sites: readonly Accuracy[]): Accuracy {
  const paths = new Set(sites.flatMap(({ elements }) => Object.keys(elements)));
  const figuresOf = (path: string): Figures[] =>
    sites.filter(({ elements }) => Object.hasOwn(elements, path)).map(({ elements }) => elements[path]!);
  return {
    overall: meanFigures(sites.map(({ overall }) => overall)),
    elements: Object.fromEntries([...paths].map((path) => [path, meanFigures(figuresOf(path))])),
  };
}

function meanFigures(figures: readonly Figures[]): Figures {
  const meanOf = (rate: keyof Rates): number | null => mean(figures.map((row) => row[rate]));
  return { precision: meanOf("precision"), recall: meanOf("recall"), f1: meanOf("f1"), ...sum(figures) };
}

function sum(rows: readonly OutcomeCounts[]): OutcomeCounts {
  const total = noCounts();
  for (const row of rows) for (const outcome of OUTCOMES) total[outcome] += row[outcome];
  return total;
}

function withRates(counts: OutcomeCounts): Figures {
  const { right, wrong, missed } = counts;
  const percent = (part: number, whole: number): number | null => (whole > 0 ? (100 * part) / whole : null);
  return {
    precision: percent(right, right + wrong),
    recall: percent(right, right + missed),
    f1: percent(2 * right, 2 * right + wrong + missed),
    ...counts,
  };
}
