import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "cheerio";
import { describe, expect, it } from "vitest";
import { foldsOf, partitionsOf } from "../../src/evaluation/splits.ts";
import { readExamples } from "../../src/examples/read.ts";
import { learn } from "../../src/page-reader/induce/learn.ts";
import { serialiseRules } from "../../src/page-reader/rules-file/rules-file.ts";
import { jsonLines } from "../examples/support.ts";
import { ontomark, scratchFolder } from "../support/cli.ts";

const TITLES = ["Tide tables", "Seed banks", "Night buses", "Proof repair", "Lost letters", "Fair queues"];
const pages = Object.fromEntries(
  TITLES.map((title, index) => [`${index}.html`, `<h1>${title}</h1><p>Room: <b>${index + 11}</b></p><p>Welcome</p>`]),
);
const lines = TITLES.map((title, index) => ({ page: `${index}.html`, record: { title, room: `${index + 11}` } }));
const site = (files = {}) => scratchFolder({ ...pages, "all.jsonl": jsonLines(...lines), ...files });

describe("splits", () => {
  const examples = Array.from({ length: 11 }, (_, index) => index);

  it("test each example in one fold, and never train on it there", () => {
    const folds = foldsOf(examples, 4, 1);
    expect(folds.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual(examples);
    for (const { training, test } of folds) expect([...training, ...test].sort((a, b) => a - b)).toEqual(examples);
  });

  it("partition into equal sets that share nothing", () => {
    const partitions = partitionsOf(examples, 10, 1);
    for (const { training, pruning, test } of partitions) {
      expect([training.length, pruning.length, test.length]).toEqual([3, 3, 3]);
      expect(new Set([...training, ...pruning, ...test]).size).toBe(9);
    }
    expect(new Set(partitions.map((split) => JSON.stringify(split))).size).toBe(10);
  });
});

describe("ontomark evaluate", () => {
  it("scores rules by element", async () => {
    const { rules } = learn(await readExamples([join(site(), "all.jsonl")]));
    const test = "page,title,room\n0.html,Tide tables,11\n1.html,Welcome,12";
    const cwd = site({ "rules.json": serialiseRules(rules), "test.csv": test });
    const { stdout } = await ontomark(["evaluate", "test.csv", "--rules", "rules.json"], { cwd });
    expect(stdout.split("\n")).toEqual([
      "element   precision   recall      F1   right   wrong   missed",
      "title          50.0     50.0    50.0       1       1        1",
      "room          100.0    100.0   100.0       2       0        0",
      "all            75.0     75.0    75.0       3       1        1",
      "",
    ]);
  });

  it("cross-validates sites apart", async () => {
    const cwd = site({ "some.jsonl": jsonLines(...lines.slice(0, 3)) });
    const { stdout } = await ontomark(["evaluate", "all.jsonl", "some.jsonl", "--sites", "-f", "json"], { cwd });
    expect(JSON.parse(stdout)).toMatchObject({
      overall: { f1: 100, right: 18 },
      sites: { "all.jsonl": { overall: { right: 12 } }, "some.jsonl": { overall: { right: 6 } } },
    });
  });

  it("runs the six systems, and draws them", async () => {
    const cwd = site();
    const call = ["evaluate", "all.jsonl", "--ablation", "--partitions", "3", "--chart", "chart.svg", "-f", "json"];
    const { systems } = JSON.parse((await ontomark(call, { cwd })).stdout);
    expect(systems.map(({ system }) => system).join()).toBe("basic,refinements,window,wildcards,scores,full");
    expect(systems.at(-1).elements.room.recall).toEqual({ mean: 100, margin: 0 });
    const chart = load(readFileSync(join(cwd, "chart.svg"), "utf8"), { xml: true });
    expect(chart("g rect")).toHaveLength(12);
    expect(chart("g text").last().text()).toBe("100.0 ± 0.0");
  });

  it.each([
    [["one.jsonl"], /one\.jsonl: cross-validation needs at least 2 examples/],
    [["all.jsonl", "--ablation", "--rules", "rules.json"], /cannot be used with/],
  ])("refuses %j", async (call, message) => {
    const result = await ontomark(["evaluate", ...call], { cwd: site({ "one.jsonl": jsonLines(lines[0]) }) });
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});
