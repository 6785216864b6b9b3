import { addTo, countWhile, evenSample } from "../../collections.ts";
import type { Range } from "../../page/page.ts";
import { type Finding, flattened } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";

const MOST_PEERS = 12;
/** Values may nest, so the nearest by its start need not be the one that reaches farthest. */
const NEIGHBOURS = 4;

interface PlacedValue {
  readonly path: string;
  readonly finding: Finding;
  readonly from: number;
}

/** The values that were found on a page, by their place and by their element. */
export class PageValues {
  private readonly placed: PlacedValue[] = [];
  private readonly byPath = new Map<string, ExtractedValue[]>();

  constructor(findings: readonly Finding[]) {
    for (const [path, finding] of flattened(findings)) {
      const { value } = finding;
      if (value) addTo(this.byPath, path, value);
      if (value && !value.occurrence.attribute) this.placed.push({ path, finding, from: value.occurrence.from });
    }
    this.placed.sort((a, b) => a.from - b.from);
    for (const [path, values] of this.byPath) this.byPath.set(path, evenSample(values, MOST_PEERS));
  }

  add(path: string, finding: Finding): void {
    const { from } = finding.value!.occurrence;
    this.placed.splice(this.countBefore(from), 0, { path, finding, from });
  }

  /** Some of an element's values. */
  sampleOf(path: string): readonly ExtractedValue[] {
    return this.byPath.get(path) ?? [];
  }

  /** The values that overlap a range, except the finding's own and those of the elements that hold it or are its parts. */
  overlapping({ from, to }: Range, path: string, own: Finding): [path: string, range: Range][] {
    const first = Math.max(0, this.countBefore(from) - NEIGHBOURS);
    const near = this.placed.slice(first, Math.min(first + 4 * NEIGHBOURS, this.countBefore(to)));
    return near.flatMap(({ path: other, finding }): [string, Range][] => {
      const range = finding.value?.occurrence;
      const isKin = finding === own || other.startsWith(`${path}.`) || path.startsWith(`${other}.`);
      return range && !isKin && range.from < to && range.to > from ? [[other, range]] : [];
    });
  }

  private countBefore(position: number): number {
    return countWhile(this.placed.length, (at) => this.placed[at]!.from < position);
  }
}
