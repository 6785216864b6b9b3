import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, ontomark, projectRoot, scratchFolder } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { HANGING_PAGE, page, site, startOntomark, titles, titlesIn, until } from "./batches.ts";

const EXTRACT = ["extract", "--rules", "rules.json", "--format", "jsonl"];

test("several threads keep the order of the inputs", async () => {
  const { stdout, status } = await ontomark([...EXTRACT, "site", "--jobs", "3"], { cwd: site(700) });
  expect([titlesIn(stdout), status]).toEqual([titles(700), 0]);
});

test("threads write what one thread alone writes", async () => {
  const rules = join(projectRoot, "rules/talks.json");
  const args = [
    "extract",
    fixture("talks/pages"),
    "-r",
    rules,
    "-f",
    "nquads",
    "--provenance",
    "--base",
    "https://example.org/",
  ];
  const small = await ontomark(args);
  const withPaper = await ontomark([...args, fixture("talks/pages/gone.pdf"), "--jobs", "2"]);
  expect(small.stdout).toContain("<https://example.org/");
  expect(withPaper.stdout).toBe(small.stdout);
});

test.each([
  ["a small batch", 3],
  ["a large batch", 40],
])("a page that hangs in %s is stopped, and costs no other", async (_, count) => {
  const cwd = site(count, { "site/1.html": HANGING_PAGE });
  const { stdout, stderr, status } = await ontomark([...EXTRACT, "site", "--extract-seconds", "2"], { cwd });
  expect(titlesIn(stdout)).toEqual(titles(count).with(1, "time-limit"));
  expect(stderr).toContain("site/1.html: The work took longer than the limit of 2 s");
  expect(status).toBe(1);
});

test("a page that needs too much memory is stopped, and costs no other", async () => {
  const cwd = site(3, { "site/1.html": page("Big") + "<p>a b</p>".repeat(4e6) });
  const { stdout } = await ontomark([...EXTRACT, "site", "--memory-megabytes", "64"], { cwd });
  expect(titlesIn(stdout)).toEqual(titles(3).with(1, "memory-limit"));
});

test.each([
  ["Big", page("Big"), 60],
  ["time-limit", HANGING_PAGE, 1],
])("a very large page has the same limits, and gives %s", async (expected, html, seconds) => {
  const cwd = site(0, { "big.html": html + "<p>a b</p>".repeat(6e4) });
  const limits = ["--memory-megabytes", "128", "--extract-seconds", `${seconds}`];
  expect(titlesIn((await ontomark([...EXTRACT, "big.html", ...limits], { cwd })).stdout)).toEqual([expected]);
});

test("progress tells how many are done, how fast, and how long is left", async () => {
  const { origin } = await serve({ "/slow": () => {} });
  const run = startOntomark([...EXTRACT, "site", `${origin}/slow`, "--progress"], site(100));
  await until(() => /\d+ of 101, [\d.]+ a second, \d+ s left/.test(run.stderr));
  expect(titlesIn(run.stdout).slice(0, 16)).toEqual(titles(16));
});

test("CSV has ISO columns for dates that no ontology declares", async () => {
  const days = ["4 March 2019", "11 May 2020", "23 June 2021"];
  const cwd = scratchFolder({
    ...Object.fromEntries(days.map((day, index) => [`${index}.html`, page(day)])),
    "examples.jsonl": days.map((when, index) => JSON.stringify({ page: `${index}.html`, record: { when } })).join("\n"),
  });
  await ontomark(["learn", "examples.jsonl", "-o", "rules.json"], { cwd });
  const { stdout } = await ontomark(["extract", "0.html", "-r", "rules.json", "-f", "csv"], { cwd });
  expect(stdout.trim().split(/\r?\n/)).toEqual(["page,when,iso.when", "0.html,4 March 2019,2019-03-04"]);
});

test("labelled text is saved as text, and a labelled page as a page", async () => {
  const cwd = site(1, { "site/note.txt": "Title: On types\n" });
  await ontomark(["extract", "site", "-r", "rules.json", "-f", "inline", "-o", "out"], { cwd });
  expect(readdirSync(join(cwd, "out"))).toEqual(["0.html", "note.txt"]);
  expect(readFileSync(join(cwd, "out/note.txt"), "utf8")).toContain("On types");
});
