export interface ClassScore {
  readonly precision: number;
  readonly recall: number;
  readonly support: number;
}

/** Counts what a classifier said against what was true. Rates run from 0 to 1. */
export class Confusion {
  readonly #counts: { right: number; said: number; wanted: number }[];

  constructor(classes: number) {
    this.#counts = Array.from({ length: classes }, () => ({ right: 0, said: 0, wanted: 0 }));
  }

  add(wanted: number, said: number): void {
    this.#counts[wanted]!.wanted++;
    this.#counts[said]!.said++;
    if (wanted === said) this.#counts[said]!.right++;
  }

  get byClass(): ClassScore[] {
    return this.#counts.map(({ right, said, wanted }) => ({
      precision: right / (said || 1),
      recall: right / (wanted || 1),
      support: wanted,
    }));
  }

  /** The mean over the classes that occur, each counting the same. */
  get mean(): ClassScore {
    const scores = this.byClass.filter(({ support }) => support > 0);
    const sum = (key: keyof ClassScore): number => scores.reduce((total, score) => total + score[key], 0);
    const classes = scores.length || 1;
    return { precision: sum("precision") / classes, recall: sum("recall") / classes, support: sum("support") };
  }
}
