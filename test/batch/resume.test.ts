import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openStore, select } from "../../src/index.ts";
import { ontomark, projectRoot } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { page, RULES, site, startOntomark, titles, titlesIn, until } from "./batches.ts";

const COUNT = 60;
const ALL = [...titles(COUNT), "Last"];

/** Runs a batch whose last page never comes, and ends it once it has kept some results. */
async function interrupted(options, journal, signal = "SIGKILL") {
  let hangs = true;
  const { origin } = await serve({ "/last": (response) => hangs || response.end(page("Last")) });
  const cwd = site(COUNT);
  const args = ["extract", "site", `${origin}/last`, "-r", "rules.json", "--delay", "0", "--jobs", "1", ...options];
  const path = join(cwd, journal);
  const kept = () => (existsSync(path) ? readFileSync(path, "utf8").split('{"report":').length - 1 : 0);
  const run = startOntomark(args, cwd);
  await until(() => kept() >= 32);
  await run.kill(signal);
  hangs = false;
  const again = async (...more) => {
    const { stderr, stdout, status } = await ontomark([...args, ...more], { cwd });
    expect(status, stderr).toBe(0);
    return { stdout, reused: Number(/Took (\d+)/.exec(stderr)?.[1] ?? 0) };
  };
  return { cwd, path, kept: kept(), again, written: () => titlesIn(readFileSync(join(cwd, "out.jsonl"), "utf8")) };
}

const toFile = (signal) => interrupted(["-o", "out.jsonl"], ".out.jsonl.ontomark-journal", signal);

test.each(["SIGINT", "SIGKILL"])("after %s, the same call does only the rest, and tidies up", async (signal) => {
  const { cwd, kept, again, written } = await toFile(signal);
  expect(existsSync(join(cwd, "out.jsonl"))).toBe(false);
  expect((await again()).reused).toBe(kept);
  expect(written()).toEqual(ALL);
  expect(readdirSync(cwd)).toEqual(["out.jsonl", "rules.json", "site"]);
  expect((await again()).reused).toBe(0);
});

test("a changed or new page is read, and a damaged entry is redone", async () => {
  const { cwd, path, kept, again, written } = await toFile();
  writeFileSync(join(cwd, "site/0.html"), page("Talk number X"));
  writeFileSync(join(cwd, "site/0a.html"), page("New"));
  writeFileSync(path, readFileSync(path, "utf8").replace("Talk number 5", "Talk number 9"));
  appendFileSync(path, '["torn');
  expect((await again()).reused).toBe(kept - 2);
  expect(written()).toEqual(["Talk number X", "New", ...ALL.slice(1)]);
});

test.each([
  ["other rules", [], RULES.replace("0.9", "0.8")],
  ["another option", ["--year", "2001"], RULES],
  ["--fresh", ["--fresh"], RULES],
])("nothing is reused with %s", async (_, options, rules) => {
  const { cwd, again, written } = await toFile();
  writeFileSync(join(cwd, "rules.json"), rules);
  expect((await again(...options)).reused).toBe(0);
  expect(written()).toEqual(ALL);
});

test("a folder of files resumes with no second copies", async () => {
  const { cwd, kept, again } = await interrupted(["-f", "rdfa", "-o", "out"], "out/.ontomark-journal");
  expect((await again()).reused).toBe(kept);
  expect(readdirSync(join(cwd, "out"))).toHaveLength(COUNT + 1);
  expect(readFileSync(join(cwd, "out/3.html"), "utf8")).toMatch(/property=.*Talk number 3/);
});

test("a file that a kill left half written in a folder is removed", async () => {
  const cwd = site(2, { "out/0.html": "" });
  const leave = `import { PendingFile } from ${JSON.stringify(join(projectRoot, "src/files.ts"))}; new PendingFile(process.argv[1])`;
  execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", leave, join(cwd, "out/1.html")]);
  expect(readdirSync(join(cwd, "out"))).toContainEqual(expect.stringMatching(/\.part$/));
  await ontomark(["extract", "site", "-r", "rules.json", "-f", "rdfa", "-o", "out"], { cwd });
  expect(readdirSync(join(cwd, "out"))).toEqual(["0.html", "1.html"]);
});

test("a store resumes with each document once", async () => {
  const { cwd, kept, again } = await interrupted(["--store", "store"], "store/.ontomark-journal");
  expect((await again()).reused).toBe(kept);
  const rows = await select(
    await openStore(join(cwd, "store")),
    "SELECT ?title { GRAPH ?g { ?s ?p ?title FILTER(STRENDS(STR(?p), 'title')) } }",
  );
  expect(rows.map(({ title }) => title.value).sort()).toEqual(ALL.toSorted());
});

test("standard output resumes from a journal that is named", async () => {
  const { kept, again } = await interrupted(["-f", "jsonl", "--journal", "kept"], "kept");
  const { stdout, reused } = await again();
  expect([titlesIn(stdout), reused]).toEqual([ALL, kept]);
});

test("a journal that is cut in its last entry gives the others", async () => {
  const { path, kept, again, written } = await toFile();
  truncateSync(path, statSync(path).size - 3);
  expect((await again()).reused).toBe(kept - 1);
  expect(written()).toEqual(ALL);
});

test("another release's journal is replaced", async () => {
  const { path, again, written } = await toFile();
  writeFileSync(path, '{"format":"ontomark-journal","version":1}\n["key",{}]\n');
  expect((await again()).reused).toBe(0);
  expect(written()).toEqual(ALL);
});

test("another file is never taken for a journal", async () => {
  const cwd = site(1);
  const { stderr, status } = await ontomark(["extract", "site", "-r", "rules.json", "--journal", "rules.json"], {
    cwd,
  });
  expect([status, readFileSync(join(cwd, "rules.json"), "utf8")]).toEqual([2, RULES]);
  expect(stderr).toContain("is not a journal");
});
