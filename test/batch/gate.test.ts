import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Gate } from "../../src/index.ts";

test("work goes through in order, as far as its weights fit", async () => {
  const gate = new Gate(10);
  const running = new Map();
  for (const [name, weight] of Object.entries({ first: 8, second: 6, light: 1, huge: 50 })) {
    gate.pass((lighten) => new Promise((finish) => running.set(name, { lighten, finish })), weight);
  }
  const started = () => nextTurn().then(() => [...running.keys()]);
  expect(await started()).toEqual(["first"]);
  running.get("first").lighten(3);
  expect(await started()).toEqual(["first", "second", "light"]);
  running.get("first").finish();
  running.get("second").finish();
  expect(await started()).not.toContain("huge");
  running.get("light").finish();
  expect(await started()).toContain("huge");
});
