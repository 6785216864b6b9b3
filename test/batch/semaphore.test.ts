import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Semaphore } from "../../src/index.ts";

test("work goes through in order, as far as its weights fit", async () => {
  const semaphore = new Semaphore(10);
  const running = new Map();
  for (const [name, weight] of Object.entries({ first: 8, second: 6, light: 1, huge: 50 })) {
    semaphore.run((reduce) => new Promise((finish) => running.set(name, { reduce, finish })), weight);
  }
  const started = () => nextTurn().then(() => [...running.keys()]);
  expect(await started()).toEqual(["first"]);
  running.get("first").reduce(3);
  expect(await started()).toEqual(["first", "second", "light"]);
  running.get("first").finish();
  running.get("second").finish();
  expect(await started()).not.toContain("huge");
  running.get("light").finish();
  expect(await started()).toContain("huge");
});
