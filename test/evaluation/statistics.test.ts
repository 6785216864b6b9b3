import { describe, expect, it } from "vitest";
import { estimate } from "../../src/evaluation/statistics.ts";
import { seededRandom, shuffled } from "../../src/learning/random.ts";

describe("intervals", () => {
  it.each([
    [2, 12.706],
    [3, 4.303],
    [5, 2.776],
    [10, 2.262],
    [101, 1.984],
  ])("of %i samples reach %f standard errors", (count, t) => {
    // One sample of `count` among zeros has a mean of 1 and a standard error of 1.
    const { mean, margin } = estimate([count, ...Array(count - 1).fill(0)]);
    expect(mean).toBe(1);
    expect(margin).toBeCloseTo(t, 3);
  });

  it("leave out undefined samples", () => {
    expect(estimate([null, 4])).toEqual({ mean: 4, margin: null });
    expect(estimate([null])).toBeNull();
  });
});

describe("seeded shuffling", () => {
  it("repeats with its seed", () => {
    const order = (seed) => shuffled([..."abcdefgh"], seededRandom(seed));
    expect(order(1)).toEqual(order(1));
    expect(order(1)).not.toEqual(order(2));
  });

  it("gives every order about as often", () => {
    const random = seededRandom(1);
    const orders = Array.from({ length: 6000 }, () => shuffled([..."abc"], random).join(""));
    for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
      expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(100);
    }
  });
});
