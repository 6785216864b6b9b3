import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, ontomark, scratchFolder } from "../support/cli.ts";
import { demo } from "./support.ts";

const PDF = fixture("papers", "counting-birds.pdf");

test("a folder gets a file for each paper, and a page among them fails alone", { timeout: 30_000 }, async () => {
  const output = scratchFolder();
  const inputs = [PDF, fixture("talks", "pages", "bird-song.html")];
  const options = ["--rules", "rules/talks.json", "--format", "tei", "--sentences", "--output", output];
  const { status, stderr } = await ontomark(["extract", ...inputs, ...options]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/bird-song.html: The tei format is for papers/);
  expect(readdirSync(output)).toEqual(["papers"]);
  const tei = readFileSync(join(output, "papers", "counting-birds.tei.xml"), "utf8");
  expect(tei).toContain("<s>Cheap microphones now record more dawn choruses than anyone can listen to.</s>");
});

test("--cited writes a paper's references, in the format that the output's name gives", {
  timeout: 30_000,
}, async () => {
  const output = join(scratchFolder(), "cited.csl.json");
  expect((await ontomark(["extract", PDF, "--cited", "--output", output])).status).toBe(0);
  const dois = JSON.parse(readFileSync(output, "utf8")).map(({ DOI }) => DOI);
  expect(dois).toEqual(demo.references.map(({ doi }) => doi));
});

test("a paper and its copy share no key", { timeout: 30_000 }, async () => {
  const copy = join(scratchFolder({ "copy.pdf": readFileSync(PDF) }), "copy.pdf");
  const { stdout } = await ontomark(["extract", PDF, copy, "--cited", "--format", "bibtex"]);
  expect(new Set(stdout.match(/(?<=^@\w+\{).*/gm)).size).toBe(2 * demo.references.length);
});
