import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fixture, ontomark, scratchFolder } from "../support/cli.ts";

const LIST = [
  "Müller N, Lindqvist PA. Tidal rhythms in shore crabs. J Mar Ecol. 2011;14(3):211-219.",
  "Haddad, Rana. A History of Barter. London: Routledge, 2004.",
];
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const titlesOf = (result) => linesOf(result).map(({ record }) => record.title);
const TITLES = ["Tidal rhythms in shore crabs", "A History of Barter"];
const parse = (input, ...options) => ontomark(["parse", "references", ...options], { input });

describe("ontomark parse", () => {
  it("writes a line for each string, however the file was saved", async () => {
    const cwd = scratchFolder({ "list.txt": Buffer.from(`\ufeff${LIST[0]}\r\n\r\n${LIST[1]}\r\n`, "utf16le") });
    expect(linesOf(await ontomark(["parse", "references", "list.txt"], { cwd }))).toMatchObject([
      { page: "list.txt:1", record: { authors: [{ given: "N", family: "Müller" }, {}], issue: "3" } },
      { page: "list.txt:3", record: { publisher: "Routledge" } },
    ]);
  });

  it("fails a string that a byte of another encoding has spoilt, and no other", async () => {
    const lines = [Buffer.from(`${LIST[0]}\n`.repeat(5)), Buffer.from(LIST[0], "latin1")];
    const cwd = scratchFolder({ "list.txt": Buffer.concat(lines) });
    const results = linesOf(await ontomark(["parse", "references", "list.txt"], { cwd }));
    expect(results.map(({ record, error }) => error?.code ?? record.authors[0].family)).toEqual([
      ...Array(5).fill("Müller"),
      "bad-encoding",
    ]);
  });

  it.each([
    ["bibtex", /(?<=^@\w+\{).*(?=,)/gm],
    ["csl-json", /(?<="id":")[^"]+/g],
  ])("gives a repeated reference a key of its own in %s", async (format, keys) => {
    const { stdout } = await parse([LIST[0], LIST[1], LIST[0], LIST[0]].join("\n"), "--format", format);
    const [first, , ...again] = stdout.match(keys);
    expect(again).toEqual([`${first}-2`, `${first}-3`]);
  });

  it("refuses an empty list, and keeps the earlier output", async () => {
    const cwd = scratchFolder({ "list.txt": " \n", "list.bib": "kept" });
    const { status, stderr } = await ontomark(["parse", "references", "list.txt", "--output", "list.bib"], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining("is empty")]);
    expect(readFileSync(join(cwd, "list.bib"), "utf8")).toBe("kept");
  });

  it.each([
    ["bibtex", /@article\{[\s\S]*@book\{/],
    ["ris", /TY {2}- JOUR[\s\S]*TY {2}- BOOK/],
    ["csl-json", /"article-journal"[\s\S]*"book"/],
    ["turtle", /dcterms:title "A History of Barter"/],
    ["csv", /A History of Barter/],
  ])("writes %s", async (format, pattern) => {
    expect((await parse(LIST.join("\n"), "--format", format)).stdout).toMatch(pattern);
  });

  it("reads past a terminal's colours", async () => {
    const coloured = LIST.join("\n").replace(/Müller|Barter/g, "\x1b[01;31m\x1b[K$&\x1b[m\x1b[K");
    expect(linesOf(await parse(coloured))).toEqual(linesOf(await parse(LIST.join("\n"))));
  });

  it("parses affiliations", async () => {
    const result = await ontomark(["parse", "affiliations"], { input: "Kyoto University, Kyoto, Japan" });
    expect(linesOf(result)[0].record).toMatchObject({ institution: ["Kyoto University"], country: ["Japan"] });
  });

  it.each([
    ["numbers", LIST.map((text, at) => `${at + 1}. ${text.replace(" in ", "\nin ")}`).join("\n")],
    ["indents", LIST.map((text) => text.replace("rhythms", "rhy-\n   thms")).join("\n")],
    [
      "numbers, before small letters",
      LIST.map((text, at) => `${at + 1}. van ${text.replace(" in ", "\nin ")}`).join("\n"),
    ],
    ["numbers, and not by remarks", LIST.map((text, at) => `[${at + 1}] ${text}\n[Online]`).join("\n")],
    ["bullets", LIST.map((text) => `• ${text.replace(" in ", "\nin ")}`).join("\n")],
    ["indents, in an indented list", LIST.map((text) => `  ${text.replace(" in ", "\n     in ")}`).join("\n")],
    ["blank lines", LIST.map((text) => text.replace(" of ", "\nof ")).join("\n\n")],
  ])("joins wrapped strings by their %s", async (_, input) => {
    expect(titlesOf(await parse(input, "--wrapped"))).toEqual(TITLES);
  });

  it("refuses an endless line and keeps the others", async () => {
    const result = await parse(`${"word ".repeat(30_000)}\n${LIST[1]}`);
    expect(result.status).toBe(1);
    expect(linesOf(result)).toMatchObject([{ error: { code: "too-large" } }, { record: { year: "2004" } }]);
  });

  it.each([
    [["references", "missing.txt"], "no such file"],
    [["references", fixture("papers/acm.pdf")], "ontomark extract"],
    [["references", "--format", "rdfa"], "is for whole documents"],
    [["affiliations", "--format", "bibtex"], "cannot hold an affiliation"],
    [["references", "--models", "missing"], "missing"],
  ])("explains what is wrong with %s", async (args, message) => {
    const { status, stderr } = await ontomark(["parse", ...args], { input: LIST[0] });
    expect(status).not.toBe(0);
    expect(stderr).toContain(message);
  });
});

describe("ontomark train on strings", () => {
  const houseStyle = (at) => [
    [`${1990 + at}`, "date"],
    [" | ", null],
    [["Tides", "Cold Seas", "Night Walks"][at % 3], "journal"],
    [" | ", null],
    [`${9 * at + 3}`, "pages"],
    [" | ", null],
    [`${at + 40}`, "volume"],
  ];
  const jsonLines = (strings) => strings.map((segments) => JSON.stringify({ segments })).join("\n");

  it("learns a new style from a few strings, and keeps the old ones", { timeout: 60_000 }, async () => {
    const cwd = scratchFolder({ "own.jsonl": jsonLines([0, 1, 2, 3, 4, 5].map(houseStyle)) });
    expect((await ontomark(["train", "own.jsonl", "-o", "models"], { cwd })).stdout).toContain("learnt from 6 strings");
    const input = ["2003 | Rock Pools | 17 | 52", ...LIST].join("\n");
    const wanted = { year: "2003", source: "Rock Pools", pages: "17", volume: "52" };
    expect(linesOf(await parse(input))[0].record).not.toMatchObject(wanted);
    const result = await parse(input, "--models", join(cwd, "models"));
    expect(linesOf(result)[0].record).toMatchObject(wanted);
    expect(titlesOf(result).slice(1)).toEqual(TITLES);
  });

  it("learns from the references of a PDF with its JATS", { timeout: 60_000 }, async () => {
    const output = scratchFolder();
    const paper = ["pdf", "xml"].map((extension) => fixture(`papers/lncs.${extension}`));
    const { stdout } = await ontomark(["train", ...paper, "--only", "strings", "-o", output]);
    expect(stdout).toMatch(/references.json: learnt from [1-9]/);
    expect(JSON.parse(readFileSync(join(output, "names.json"), "utf8"))).toMatchObject({ version: 1, kind: "names" });
    expect(existsSync(join(output, "zones.json"))).toBe(false);
  });

  it("names the line of a label that it does not know", async () => {
    const cwd = scratchFolder({ "own.jsonl": jsonLines([houseStyle(0), [["Tides", "magazine"]]]) });
    const { stderr } = await ontomark(["train", "own.jsonl", "-o", "models"], { cwd });
    expect(stderr).toContain('own.jsonl:2: the label "magazine"');
  });
});
