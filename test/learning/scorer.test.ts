import fc from "fast-check";
import { expect, it } from "vitest";
import { firstFeatureRow } from "../../src/learning/crf/lattice.ts";
import { FeatureScorer, WEIGHT_UNIT } from "../../src/learning/crf/scorer.ts";

const LABELS = Array.from({ length: 11 }, (_, label) => label);
const weight = fc.oneof(fc.integer({ min: -900, max: 900 }), fc.constantFrom(-32768, 32767, -20000, 20000));
const row = fc
  .subarray(LABELS, { minLength: 1 })
  .chain((labels) => fc.tuple(...labels.map((label) => fc.record({ label: fc.constant(label), weight }))));

it("sums rows of any fullness exactly, however large their weights", () => {
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 30 }), (rows) => {
      const starts = Array(firstFeatureRow(LABELS.length) + 1).fill(0);
      for (const { length } of rows) starts.push(starts.at(-1) + length);
      const all = rows.flat();
      const features = Int32Array.from(rows, (_, at) => at + 1);
      const scorer = new FeatureScorer(
        features,
        {
          labelCount: LABELS.length,
          starts: Int32Array.from(starts),
          labels: Uint8Array.from(all, (one) => one.label),
        },
        Int16Array.from(all, (one) => one.weight),
      );
      const scores = new Float64Array(LABELS.length);
      scorer.addScores({ features, ends: Int32Array.of(rows.length) }, scores);
      const sumFor = (label) => all.reduce((sum, one) => sum + (one.label === label ? one.weight : 0), 0);
      expect([...scores]).toEqual(LABELS.map((label) => sumFor(label) * WEIGHT_UNIT));
    }),
  );
});
