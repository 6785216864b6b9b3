import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/learning/random.ts";
import { Confusion } from "../../src/learning/svm/confusion.ts";
import { LinearSvm } from "../../src/learning/svm/linear.ts";
import { bestClass, Svm } from "../../src/learning/svm/machine.ts";
import { searchClassifier } from "../../src/learning/svm/search.ts";
import { lacksProgram, scratchFolder } from "../support/cli.ts";

function points(count, labelOf, seed = 1) {
  const random = seededRandom(seed);
  const vectors = Array.from({ length: count }, () =>
    Float32Array.from({ length: 7 }, (_, at) => (at > 1 && random() < 0.5 ? 0 : random())),
  );
  return { vectors, labels: vectors.map((vector) => labelOf(vector, random)) };
}

const noisyRing = ([x, y], random) => Number(Math.hypot(x - 0.3, y - 0.3) + 0.2 * random() > 0.55);
const bands = ([x]) => Math.floor(x * 3);
const chessboard = ([x, y]) => Number(x > 0.5 !== y > 0.5);
const accuracy = (model, { vectors, labels }) =>
  vectors.filter((vector, at) => bestClass(model.margins(vector)) === labels[at]).length / labels.length;

describe.skipIf(lacksProgram("svm-train"))("against LIBSVM", () => {
  const asText = ({ vectors, labels }) =>
    vectors
      .map((vector, at) => `${labels[at]} ${[...vector].map((value, i) => `${i + 1}:${value}`).join(" ")}\n`)
      .join("");

  function libsvm(training, unseen, flags) {
    const cwd = scratchFolder({ training: asText(training), unseen: asText(unseen) });
    execFileSync("svm-train", ["-q", ...flags.split(" "), "training", "model"], { cwd });
    execFileSync("svm-predict", ["-q", "unseen", "model", "said"], { cwd });
    const model = readFileSync(join(cwd, "model"), "utf8");
    const field = (name) => Number(new RegExp(`^${name} (\\S+)`, "m").exec(model)[1]);
    const said = readFileSync(join(cwd, "said"), "utf8").trim().split("\n").map(Number);
    return { supports: field("total_sv"), bias: field("label") === 0 ? -field("rho") : field("rho"), said };
  }

  describe.each([
    ["-t 0", { type: "linear" }],
    ["-t 1 -d 3 -g 0.5 -r 1", { type: "polynomial", degree: 3, gamma: 0.5 }],
    ["-t 2 -g 2", { type: "rbf", gamma: 2 }],
  ])("%s", (flags, kernel) => {
    test("finds the same boundary, with weighted classes", () => {
      const [training, unseen] = [points(300, noisyRing), points(300, noisyRing, 2)];
      const theirs = libsvm(training, unseen, `${flags} -c 4 -w1 2`);
      const ours = Svm.train(training.vectors, training.labels, { kernel, penalty: 4 }, [1, 2]);
      expect(Math.abs(ours.supports.count - theirs.supports)).toBeLessThanOrEqual(1);
      expect(ours.boundaries[0].bias).toBeCloseTo(theirs.bias, 1);
      expect(unseen.vectors.map((vector) => bestClass(ours.margins(vector)))).toEqual(theirs.said);
    });

    test("agrees on three classes", () => {
      const [training, unseen] = [points(300, bands), points(300, bands, 2)];
      const { said } = libsvm(training, unseen, `${flags} -c 4`);
      const ours = Svm.train(training.vectors, training.labels, { kernel, penalty: 4 });
      expect(accuracy(ours, { ...unseen, labels: said })).toBeGreaterThan(0.99);
    });
  });
});

test("a class with no samples is never the answer", () => {
  const training = points(100, ([x]) => (x > 0.5 ? 2 : 0));
  const svm = Svm.train(training.vectors, training.labels, { kernel: { type: "rbf", gamma: 1 }, penalty: 8 });
  expect(new Set(training.vectors.map((vector) => bestClass(svm.margins(vector))))).toEqual(new Set([0, 2]));
});

test("the linear machine separates what a plane separates", () => {
  const plane = ([x, y]) => Number(x + 2 * y > 1.4);
  const { vectors, labels } = points(2000, plane);
  expect(accuracy(LinearSvm.train(vectors, labels, [10, 10], seededRandom(1)), points(500, plane, 2))).toBeGreaterThan(
    0.98,
  );
});

describe("the grid search", () => {
  const budget = { kernelSamples: 400, kernelValues: 1000, sureMargin: 1, folds: 3 };
  const { vectors, labels } = points(500, chessboard);
  const samples = { vectors: vectors.map((vector) => vector.map((value) => 3 * value)), labels, classes: 2 };
  const search = (changes = {}, groups = labels.map((_, at) => `group ${at % 7}`)) =>
    searchClassifier({ ...samples, groups }, { ...budget, ...changes }, seededRandom(1));

  test("takes a kernel where no plane will do, and the same one for the same seed", () => {
    const { chosen, classifier } = search();
    expect(chosen.parameters.kernel.type).not.toBe("linear");
    expect(chosen.confusion.mean.recall).toBeGreaterThan(0.8);
    expect(search().classifier).toEqual(classifier);
  });

  test("keeps to the budget for prediction", () => {
    expect(search({ kernelValues: 0 }).classifier.machine).toBeUndefined();
  });

  test("never scores a group with a machine that saw it", () => {
    expect(search({}, labels.map(String)).chosen.confusion.mean.recall).toBeLessThan(0.1);
  });
});

test("mean precision and recall count each class that occurs once", () => {
  const confusion = new Confusion(3);
  for (const said of [0, 0, 0, 1]) confusion.add(0, said);
  confusion.add(1, 1);
  expect(confusion.mean).toEqual({ precision: 0.75, recall: 0.875, support: 5 });
});
