export interface ClassScore {
  readonly precision: number;
  readonly recall: number;
  readonly support: number;
}

/** Counts predicted classes against actual ones. Rates run from 0 to 1. */
export class Confusion {
  readonly #counts: { right: number; predicted: number; actual: number }[];

  constructor(classes: number) {
    this.#counts = Array.from({ length: classes }, () => ({ right: 0, predicted: 0, actual: 0 }));
  }

  add(actual: number, predicted: number): void {
    this.#counts[actual]!.actual++;
    this.#counts[predicted]!.predicted++;
    if (actual === predicted) this.#counts[predicted]!.right++;
  }

  get byClass(): ClassScore[] {
    return this.#counts.map(({ right, predicted, actual }) => ({
      precision: right / (predicted || 1),
      recall: right / (actual || 1),
      support: actual,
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
