import { expect, it } from "vitest";
import { kMeans } from "../../src/learning/kmeans.ts";

const line = (...places) => places.map((place) => [place, 0]);

it("moves poor seeds to the clusters", () => {
  expect(kMeans(line(0, 1, 2, 10, 11, 12), line(0, 1))).toEqual([0, 0, 0, 1, 1, 1]);
});

it("copes with a cluster that stays empty, and with no points", () => {
  expect(kMeans(line(1, 1, 1), line(0, 50))).toEqual([0, 0, 0]);
  expect(kMeans([], line(0, 1))).toEqual([]);
});
