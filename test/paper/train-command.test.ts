import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readTrueViz } from "../../src/paper/layout/trueviz.ts";
import { fixture, ontomark, scratchFolder } from "../support/cli.ts";
import { ABSTRACT, article, TITLE } from "../support/papers.ts";
import { pdf } from "../support/pdf.ts";

const pair = (name) => ({
  [`papers/${name}.pdf`]: readFileSync(fixture("papers", `${name}.pdf`)),
  [`papers/${name}.xml`]: readFileSync(fixture("papers", `${name}.xml`)),
});
const train = (cwd, ...args) => ontomark(["train", "--only", "zones", ...args], { cwd });
const lines = (stdout) => stdout.trim().split("\n").map(JSON.parse);
const zonesOf = (xml) => readTrueViz(xml).pages.flatMap(({ zones }) => zones);
const textOf = (zones, label) =>
  zones
    .flatMap((zone) => ((zone.label ?? zone.category) === label ? zone.lines.map(({ text }) => text) : []))
    .join(" ");

test("pairs give ground truth, a report and models, the same for the same seed", async () => {
  const cwd = scratchFolder({ ...pair("counting-birds"), ...pair("acm"), ...pair("revtex") });
  const [first] = await Promise.all([
    train(cwd, "papers", "--from-scratch", "-o", "one", "--trueviz", "truth"),
    train(cwd, "papers", "--from-scratch", "-o", "two"),
  ]);
  expect(first.status).toBe(0);
  expect(first.stdout).toMatch(
    /Learnt from 3 papers in 3 layouts[\s\S]*rbf, C 8[\s\S]*Metadata labels: cross-validated/,
  );
  expect(readFileSync(join(cwd, "one/zones.json"), "utf8")).toBe(readFileSync(join(cwd, "two/zones.json"), "utf8"));

  expect(readdirSync(join(cwd, "truth"))).toEqual(["acm.cxml", "counting-birds.cxml", "revtex.cxml"]);
  const zones = zonesOf(readFileSync(join(cwd, "truth/counting-birds.cxml"), "utf8"));
  expect(textOf(zones, "title")).toBe("Counting Birds by Ear: Population Estimates from Unlabelled Dawn Choruses");
  expect(textOf(zones, "affiliation")).toContain("Fenmoor Field Station");
  expect(textOf(zones, "references")).toMatch(/^References \[1\]/i);

  const { stdout } = await ontomark(["extract", "papers/counting-birds.pdf", "--models", "one", "-f", "jsonl"], {
    cwd,
  });
  expect(lines(stdout)[0].record.title).toMatch(/^Counting Birds/);
});

test("labels that are corrected in TrueViz change what extract says", async () => {
  const cwd = scratchFolder({ "a.pdf": pdf(article()) });
  const label = async (...args) => (await ontomark(["extract", "a.pdf", "-f", "trueviz", ...args], { cwd })).stdout;
  const bundled = await label();
  expect(textOf(zonesOf(bundled), "editor")).toContain("Mary Somerville");
  for (let copy = 0; copy < 12; copy++)
    writeFileSync(join(cwd, `${copy}.cxml`), bundled.replaceAll('"EDITOR"', '"DATES"'));
  expect((await train(cwd, "*.cxml", "-o", "models")).status).toBe(0);
  const zones = zonesOf(await label("--models", "models"));
  expect(textOf(zones, "dates")).toContain("Mary Somerville");
  expect(textOf(zones, "title")).toBe(TITLE);
});

test("header values are training data too, and a held-out paper is scored but not learnt from", async () => {
  const record = { title: TITLE, abstract: ABSTRACT.join(" "), authors: [{ given: "Ada", family: "Byron" }] };
  const taught = JSON.stringify({ page: "a.pdf", record });
  const heldOut = JSON.stringify({ page: "papers/acm.pdf", fold: "test" });
  const cwd = scratchFolder({
    ...pair("acm"),
    "a.pdf": pdf(article()),
    "one.jsonl": taught,
    "both.jsonl": `${taught}\n${heldOut}`,
  });
  const [alone, both] = await Promise.all([
    train(cwd, "one.jsonl", "-o", "one"),
    train(cwd, "both.jsonl", "papers", "-o", "both"),
  ]);
  expect(alone.stdout).not.toContain("held out");
  expect(both.stdout).toMatch(/Held out 1 paper[\s\S]*Zone categories: held out/);
  expect(readFileSync(join(cwd, "one/zones.json"), "utf8")).toBe(readFileSync(join(cwd, "both/zones.json"), "utf8"));
});

test("a paper that cannot be used is named, and costs no other", async () => {
  const other = pdf(article());
  const cwd = scratchFolder({
    ...pair("acm"),
    "papers/lone.pdf": other,
    "papers/wrong.pdf": other,
    "papers/wrong.xml": pair("ams")["papers/ams.xml"],
  });
  const { status, stdout, stderr } = await train(cwd, "papers", "-o", "models");
  expect([status, stdout.slice(0, 19)]).toEqual([1, "Learnt from 1 paper"]);
  expect(stderr).toMatch(/lone\.pdf: has no JATS[\s\S]*wrong\.pdf: shows neither the title/);
});

test.each([
  [{ "a.jsonl": '{"page": "a.pdf", "record": {"authors": ["Ada Byron"]}}' }, 'a.jsonl:1: its "record.authors.0"'],
  [{ "a.pdf": pdf(article()) }, "There is no paper to learn from"],
])("train refuses wrong input", async (files, message) => {
  const { status, stderr } = await train(scratchFolder(files), ".", "-o", "models");
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test.each([
  [{ "models/notes.txt": "" }, "holds no models"],
  [{ "models/zones.json": '{"format": "ontomark-zones", "ver' }, "is damaged"],
  [{ "models/zones.json": '{"format": "ontomark-zones", "version": 2}' }, "was made by a later Ontomark"],
])("extract refuses bad models", async (files, message) => {
  const cwd = scratchFolder({ ...files, "a.pdf": pdf(article()) });
  const { status, stderr } = await ontomark(["extract", "a.pdf", "--models", "models"], { cwd });
  expect([status > 0, stderr]).toEqual([true, expect.stringContaining(message)]);
});

test("PDFs and pages share a batch, and each bad one has its own error", async () => {
  const cwd = scratchFolder({ "1.pdf": pdf(article()), "2": pdf(article()), "3.pdf": "<html><p>Log in</p></html>" });
  const page = fixture("talks/pages/bird-song.html");
  const outcomes = async (...args) =>
    lines((await ontomark(["extract", ".", page, "-f", "jsonl", ...args], { cwd })).stdout).map(
      ({ record, error }) => error?.code ?? Object.hasOwn(record, "authors"),
    );
  expect(await outcomes("--rules", fixture("../rules/talks.json"))).toEqual([true, true, "html-not-pdf", false]);
  expect(await outcomes()).toEqual([true, true, "html-not-pdf", "no-rules"]);
});
