import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ontomark } from "../support/cli.ts";
import { site } from "./batches.ts";

const EXAMPLES = `${JSON.stringify({ page: "../site/0.html", record: { title: "Talk number 0" } })}\n`;
const FILES = { "labels/examples.jsonl": EXAMPLES, "me.json": '{"version": 1, "interests": ["birds"]}' };

test.each([
  ["learn labels/examples.jsonl --output", "labels/examples.jsonl"],
  ["learn labels --output", "labels/examples.jsonl"],
  ["learn labels --unlabelled site --output", "site/1.html"],
  ["repair site --rules rules.json --output", "site/1.html"],
  ["evaluate labels/examples.jsonl --chart", "labels/examples.jsonl"],
  ["search --store store --profile me.json --output", "me.json"],
])("%s does not write over %s", async (command, input) => {
  const cwd = site(2, FILES);
  const before = readFileSync(join(cwd, input));
  const { status, stderr } = await ontomark([...command.split(" "), `./${input}`], { cwd });
  expect([status, readFileSync(join(cwd, input))]).toEqual([2, before]);
  expect(stderr).toContain("is one of the inputs");
});

test.each(["check", "suggest"])("%s has the --verbose that its message names", async (command) => {
  const missing = Array.from({ length: 22 }, (_, at) => `missing-${at}.html`);
  const run = (...more) => ontomark([command, ...missing, "--rules", "rules.json", ...more], { cwd: site(0) });
  expect((await run()).stderr).toContain("2 more of the failure (not-found). To see them all, use --verbose.");
  expect((await run("--verbose")).stderr).toContain("missing-21.html");
});
