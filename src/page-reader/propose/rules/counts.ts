import { type Finding, flattened, isFound } from "./findings.ts";
import type { ExtractedValue } from "./values.ts";

export interface ElementCounts {
  /** The share of its parents that have the element. */
  readonly presence: number;
  readonly parents: number;
  /** How many times each of those has it. */
  readonly lengths: readonly number[];
  readonly values: readonly ExtractedValue[];
}

/** How often each element is found, given the findings on each page. */
export function countElements(pages: readonly (readonly Finding[])[]): Map<string, ElementCounts> {
  const found = new Map<string, { all: number; lengths: number[]; values: ExtractedValue[] }>();
  const count = (findings: readonly Finding[], prefix: string): void => {
    const seen = new Set<string>();
    for (const { key, value } of findings.filter(isFound)) {
      const tally = found.get(prefix + key) ?? { all: 0, lengths: [], values: [] };
      found.set(prefix + key, tally);
      tally.all++;
      tally.lengths.push(seen.has(key) ? tally.lengths.pop()! + 1 : 1);
      if (value) tally.values.push(value);
      seen.add(key);
    }
  };
  for (const findings of pages) {
    count(findings, "");
    for (const [path, { parts }] of flattened(findings)) count(parts, `${path}.`);
  }
  return new Map(
    [...found].map(([path, { lengths, values }]) => {
      const parents = path.includes(".")
        ? (found.get(path.slice(0, path.lastIndexOf(".")))?.all ?? pages.length)
        : pages.length;
      return [path, { presence: lengths.length / parents, parents, lengths, values }];
    }),
  );
}
