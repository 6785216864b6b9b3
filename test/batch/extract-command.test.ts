import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Parser } from "n3";
import { beforeAll, expect, test } from "vitest";
import { ontomark, projectRoot, scratchFolder } from "../support/cli.ts";
import { serve } from "../support/server.ts";

const page = (title) => `<html><body><h1>Seminar</h1><p>Title: <b>${title}</b></p><p>All welcome</p></body></html>`;
const lines = (output) =>
  output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
let rules = "";

beforeAll(async () => {
  const cwd = mkdtempSync(join(tmpdir(), "ontomark-"));
  const examples = ["Why PA?", "Sets and classes", "Proof search"].map((title, index) => {
    writeFileSync(join(cwd, `${index}.html`), page(title));
    return JSON.stringify({ page: `${index}.html`, record: { title } });
  });
  writeFileSync(join(cwd, "examples.jsonl"), examples.join("\n"));
  rules = join(cwd, "rules.json");
  const learned = await ontomark(["learn", "examples.jsonl", "--output", rules], { cwd });
  expect(learned.status, learned.stderr).toBe(0);
  return () => rmSync(cwd, { recursive: true });
});

const extract = (args, options) => ontomark(["extract", "--rules", rules, ...args], options);
const start = (args, cwd) =>
  spawn(process.execPath, [join(projectRoot, "dist/cli.js"), "extract", "--rules", rules, ...args], { cwd });

test("writes Turtle to standard output, and nothing else", async () => {
  const { status, stdout, stderr } = await extract(["-", "--base", "https://example.org/7"], {
    input: page("On types"),
  });
  const objects = new Parser({ format: "Turtle" }).parse(stdout).map(({ object }) => object.value);
  expect(objects).toEqual(expect.arrayContaining(["On types", "https://example.org/7"]));
  expect([status, stderr]).toEqual([0, ""]);
});

test("gives a line for every input, and exit 1 if one failed", async () => {
  const { origin } = await serve({ "/talk": page("From afar") });
  const cwd = scratchFolder({
    "1.html": Buffer.from(`\ufeff${page("Café logic")}`, "utf16le"),
    "2.pdf": "%PDF-1.4\n",
    "3.html": Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)),
    "4.html": "",
  });
  const { status, stdout, stderr } = await extract([".", "gone.html", `${origin}/talk`, "-f", "jsonl", "-j", "2"], {
    cwd,
  });
  expect(lines(stdout).map(({ page, record, error }) => [page, error?.code ?? record.title])).toEqual([
    ["1.html", "Café logic"],
    ["2.pdf", "truncated-pdf"],
    ["3.html", "not-text"],
    ["4.html", "empty-document"],
    ["gone.html", "not-found"],
    [`${origin}/talk`, "From afar"],
  ]);
  expect(stderr).toContain("ontomark: 2.pdf: is cut off");
  expect(stderr).toContain("4 of 6 inputs failed");
  expect(status).toBe(1);
});

test("counts failures past the first few, unless asked for them all", async () => {
  const missing = Array.from({ length: 50 }, (_, index) => `gone-${index}.html`);
  const { stderr } = await extract(missing);
  expect(stderr.match(/no such file/g)).toHaveLength(20);
  expect(stderr).toContain("30 more");
  expect((await extract([...missing, "--verbose"])).stderr.match(/no such file/g)).toHaveLength(50);
});

test.each([
  [["--rules", "a.html"], "a.html"],
  [["--format", "yaml"], 'no format "yaml"'],
  [["--timezone", "Mars/Olympus"], "Mars/Olympus"],
  [["--year", "19"], "from 1000 to 9999"],
  [["--base", "example.org"], "not a web address"],
  [["--output", "gone/out.ttl"], "no such folder"],
  [["--output", "a.html"], "is one of the inputs"],
  [["-", "-"], "only once"],
])("%j is a wrong call that changes nothing", async (args, message) => {
  const cwd = scratchFolder({ "a.html": page("On types"), "out.ttl": "old" });
  const { status, stderr } = await extract(["a.html", "--output", "out.ttl", ...args], { cwd });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(2);
  expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual([page("On types"), "old"]);
});

test("ends quietly when its reader has gone", async () => {
  const child = start(["a.html"], scratchFolder({ "a.html": page("On types") }));
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([status, stderr]).toEqual([0, ""]);
});

test("leaves the old output, and no other file, when it is interrupted", async () => {
  const { origin } = await serve({ "/slow": () => child.kill("SIGINT") });
  const cwd = scratchFolder({ "a.html": page("On types"), "out.ttl": "old" });
  const child = start(["a.html", `${origin}/slow`, "--output", "out.ttl"], cwd);
  expect((await once(child, "close"))[0]).toBe(130);
  expect(readdirSync(cwd)).toEqual(["a.html", "out.ttl"]);
  expect(readFileSync(join(cwd, "out.ttl"), "utf8")).toBe("old");
});
