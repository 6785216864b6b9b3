import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Crf, observe, trainCrf } from "../../src/learning/crf/index.ts";
import { Likelihood } from "../../src/learning/crf/likelihood.ts";
import { minimise } from "../../src/learning/lbfgs.ts";
import { seededRandom } from "../../src/learning/random.ts";

const position = fc.record({ features: fc.subarray([..."pqrst"]), label: fc.constantFrom(..."ABC") });
const sequence = fc
  .tuple(fc.array(position, { minLength: 1, maxLength: 6 }), fc.constantFrom(1, 0.5, 3))
  .map(([positions, weight]) => ({
    ...observe(positions.map(({ features }) => features)),
    labels: positions.map(({ label }) => label),
    weight,
  }));
const corpus = fc.array(sequence, { minLength: 1, maxLength: 5 });

const words = (text) => observe(text.split(" ").map((word) => [word]));
/** An `x` takes its label from the word that opened the run, which only the transitions can know. */
const runs = [
  { ...words("a x x"), labels: [..."AAA"] },
  { ...words("b x x"), labels: [..."BBB"] },
];
const decoded = (crf, text) => Array.from(crf.decode(words(text)), (label) => crf.labels[label]).join("");

describe("the CRF", () => {
  it("has a gradient that agrees with finite differences", () => {
    fc.assert(
      fc.property(corpus, fc.integer(), fc.boolean(), (sequences, seed, seenTransitionsOnly) => {
        const likelihood = new Likelihood(sequences, { seenTransitionsOnly, margin: seed & 1 });
        const random = seededRandom(seed);
        const weights = likelihood.observed.map(() => 4 * random() - 2);
        const [gradient, unused] = [weights.slice(), weights.slice()];
        likelihood.evaluate(weights, gradient);
        gradient.forEach((slope, at) => {
          const [above, below] = [1e-5, -1e-5].map((by) =>
            likelihood.evaluate(weights.with(at, weights[at] + by), unused),
          );
          expect(slope).toBeCloseTo((above - below) / 2e-5, 5);
        });
      }),
      { numRuns: 30 },
    );
  });

  it("carries a label along by its transitions", () => {
    const crf = trainCrf(runs);
    expect([decoded(crf, "a x x x"), decoded(crf, "b x x x")]).toEqual(["AAAA", "BBBB"]);
  });

  it("gives marginals that are the frequencies in its training data", () => {
    const sequences = ["AB", "AB", "AB", "BB"].map((labels) => ({ ...words("p q"), labels: [...labels] }));
    const crf = trainCrf(sequences, { l2: 1e-4, tolerance: 1e-9 });
    expect([...crf.marginals(words("p q"))]).toEqual([0.75, 0.25, 0, 1].map((share) => expect.closeTo(share, 2)));
    expect(crf.tag(words("p q")).probabilities[0]).toBeCloseTo(0.75, 2);
  });

  it("labels sequences that are empty, unknown or long", () => {
    const crf = trainCrf(runs, { seenTransitionsOnly: true });
    expect(crf.tag(observe([])).path).toHaveLength(0);
    const { probabilities } = crf.tag(words("a new b word ".repeat(2000).trim()));
    expect(probabilities.every((probability) => probability > 0 && probability < 1)).toBe(true);
  });

  it("drops useless features under L1", () => {
    const size = (l1) => trainCrf(runs, { l1 }).toJSON().features.length;
    expect(size(1)).toBeLessThan(size(0));
  });

  it("learns a new label on top of a base model, and keeps what that knew", () => {
    const crf = trainCrf([{ ...words("c x x"), labels: [..."CCC"] }], { base: trainCrf(runs, { l2: 0.01 }), l2: 0.3 });
    expect(["a", "b", "c"].map((word) => decoded(crf, word))).toEqual(["A", "B", "C"]);
  });

  it("is the same after a trip through JSON", () => {
    fc.assert(
      fc.property(corpus, sequence, (sequences, other) => {
        const crf = trainCrf(sequences, { iterations: 8, l1: 0.05 });
        expect(Crf.fromJSON(JSON.parse(JSON.stringify(crf))).tag(other)).toEqual(crf.tag(other));
      }),
      { numRuns: 30 },
    );
  });

  it("refuses a damaged model and one from a later release", () => {
    const stored = trainCrf(runs).toJSON();
    expect(() => Crf.fromJSON({ ...stored, weights: "AAAA" }, "m.json")).toThrow("m.json: holds a damaged model");
    expect(() => Crf.fromJSON(null)).toThrow("damaged");
    expect(() => Crf.fromJSON({ ...stored, version: 2 })).toThrow("later release");
  });
});

describe("minimise", () => {
  it("finds the floor of Rosenbrock's valley", () => {
    const point = Float64Array.of(-1.2, 1);
    const valley = ([x, y], gradient) => {
      gradient.set([-2 * (1 - x) - 400 * x * (y - x * x), 200 * (y - x * x)]);
      return (1 - x) ** 2 + 100 * (y - x * x) ** 2;
    };
    minimise(valley, point, { iterations: 1000, tolerance: 0 });
    expect([...point]).toEqual([expect.closeTo(1, 4), expect.closeTo(1, 4)]);
  });

  it("shrinks by the L1 term, to exactly zero", () => {
    const centre = [3, -2, 0.4];
    const point = Float64Array.of(-1, 1, 1);
    const bowl = (at, gradient) => {
      gradient.set(centre.map((value, axis) => at[axis] - value));
      return gradient.reduce((sum, slope) => sum + slope ** 2 / 2, 0);
    };
    minimise(bowl, point, { l1: 0.5, tolerance: 0 });
    expect([...point]).toEqual([expect.closeTo(2.5, 5), expect.closeTo(-1.5, 5), 0]);
  });
});
