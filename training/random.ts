import { createHash } from "node:crypto";

/** The seeded choices of one page. They do not depend on how many pages are made. */
export class Random {
  readonly #seed: string;
  readonly #page: number;
  #draws = 0;

  constructor(seed: number | string, page: number) {
    this.#seed = `${seed}/${page}`;
    this.#page = page;
  }

  /** Both ends are included. */
  int(least: number, most: number): number {
    const bits = createHash("sha256")
      .update(`${this.#seed}/${this.#draws++}`)
      .digest()
      .readUInt32BE();
    return least + (bits % (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.int(0, 999) < probability * 1000;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)]!;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.int(0, rest.length - 1), 1)[0]!);
  }

  /** Some of the items, none twice. */
  some<T>(items: readonly T[], least: number, most: number): T[] {
    return this.shuffle(items).slice(0, this.int(least, most));
  }

  list<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.int(least, most) }, (_, index) => make(index));
  }

  /** Markup repeated a varying number of times. */
  repeat(least: number, most: number, markup: () => string): string {
    return this.list(least, most, markup).join("\n");
  }

  /** The value or nothing, by chance alone: for the items of a list, and for what is no field. */
  maybe<T>(value: T, probability = 0.6): T | undefined {
    return this.chance(probability) ? value : undefined;
  }

  /** An optional field of a page. The first page has it and the second does not, so that three examples are fair. */
  optional<T>(value: T, probability = 0.6): T | undefined {
    return this.maybe(value, [1, 0][this.#page] ?? probability);
  }

  /** A choice that the examples must show: the first pages take the options in turn. */
  variant<T>(options: readonly T[]): T {
    return options[this.#page] ?? this.pick(options);
  }

  /** Letters and digits such as a build tool or a database makes. */
  hash(): string {
    return this.pick([..."abcdefgh"]) + this.int(36 ** 4, 36 ** 5 - 1).toString(36);
  }
}
