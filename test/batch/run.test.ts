import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { Parser } from "n3";
import { describe, expect, test } from "vitest";
import { OntomarkError, runBatch } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { serve } from "../support/server.ts";

const title = { name: "Title", key: "title", property: "urn:test:title", children: [] };
const talk = { name: "Talk", key: "talk", class: "urn:test:Talk", children: [title] };

/** Takes the whole of a page as its title. */
function extract(source) {
  const text = String(source.bytes);
  if (text === "refuse") throw new OntomarkError("refused", "is refused.");
  if (text === "crash") throw new TypeError("oops");
  const item = { element: title, text, span: { start: 0, end: text.length }, children: [] };
  return { source, root: { element: talk, children: [item] }, warnings: [] };
}

const contents = (...segments) => readFileSync(join(...segments), "utf8");
const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));

describe("one output", () => {
  test("has a JSON line for every input, in order, whatever went wrong", async () => {
    const folder = scratchFolder({ "1.html": "A", "2.html": "refuse", "3.html": "crash", "4.html": "B" });
    const output = new PassThrough();
    const written = text(output);
    const summary = await runBatch([folder, join(folder, "5.html")], extract, { format: "jsonl", output });
    output.end();
    const lines = (await written)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines.map(({ record, error }) => record?.title ?? error.code)).toEqual([
      "A",
      "refused",
      "internal-error",
      "B",
      "not-found",
    ]);
    expect(lines[1].error.message).toBe(`${folder}/2.html: is refused.`);
    expect(summary).toEqual({ succeeded: 2, failed: 3 });
  });

  test.each([
    ["out.nq", "N-Quads"],
    ["out.data", "Turtle"],
  ])("named %s is whole %s, over many writes", async (name, format) => {
    const titles = Array.from({ length: 30 }, (_, index) => `${index}${"é".repeat(9000)}`);
    const folder = scratchFolder(Object.fromEntries(titles.map((text, index) => [`${index}.html`, text])));
    await runBatch([folder], extract, { output: join(folder, name) });
    const quads = new Parser({ format }).parse(contents(folder, name));
    expect(
      quads.filter(({ predicate }) => predicate.value === title.property).map(({ object }) => object.value),
    ).toEqual(titles);
  });

  test("is kept when every input fails, or the run does", async () => {
    const folder = scratchFolder({ "a.html": "refuse", "b.html": "B", "out.jsonl": "old" });
    const output = join(folder, "out.jsonl");
    await runBatch([join(folder, "a.html")], extract, { output });
    const onResult = () => expect.fail("stopped");
    await expect(runBatch([join(folder, "b.html")], extract, { output, onResult })).rejects.toThrow("stopped");
    expect(contents(output)).toBe("old");
    expect(readdirSync(folder)).toEqual(["a.html", "b.html", "out.jsonl"]);
  });

  test("is made for failures alone only if the format records them", async () => {
    const folder = scratchFolder({ "a.html": "refuse" });
    for (const name of ["out.jsonl", "out.ttl"]) await runBatch([folder], extract, { output: join(folder, name) });
    expect(readdirSync(folder)).toEqual([".out.jsonl.ontomark-failures", "a.html", "out.jsonl"]);
  });

  test.each(["site/a.html", "link", "rules.json"])("never replaces %s", async (name) => {
    const folder = scratchFolder({ "site/a.html": "A", "rules.json": "A" });
    symlinkSync("site/a.html", join(folder, "link"));
    const options = { format: "turtle", output: join(folder, name), protect: [join(folder, "rules.json")] };
    await expect(runBatch([join(folder, "site")], extract, options)).rejects.toMatchObject({
      code: "overwrites-input",
    });
    expect(contents(folder, name)).toBe("A");
  });
});

describe("a file for each document", () => {
  const markUp = (folder, inputs, output) =>
    runBatch(
      inputs.map((input) => join(folder, input)),
      extract,
      { format: "rdfa", output: join(folder, output) },
    );

  test("repeats the subfolders, and gives no two the same name", async () => {
    const folder = scratchFolder({
      "a/x.htm": "First",
      "a/X.html": "Second",
      "b/x.html": "Third",
      "b/y.html": "refuse",
    });
    await markUp(folder, ["a", "b"], "out");
    expect(filesIn(join(folder, "out")).sort()).toEqual(["a/X-2.html", "a/x.html", "b/x.html"]);
    expect(contents(folder, "out/a/X-2.html")).toContain("Second");
  });

  test("keeps the pages of the web inside the folder", async () => {
    const { origin, port } = await serve({ "/a/?id=../../1": "A", "/a.html": "B" });
    const output = scratchFolder();
    await runBatch([`${origin}/a/?id=../../1`, `${origin}/a.html`], extract, { format: "rdfa", output, delay: 0 });
    expect(filesIn(output).sort()).toEqual([`127.0.0.1-${port}-a-id-1.html`, `127.0.0.1-${port}-a.html`]);
  });

  test("does not read its own output", async () => {
    const folder = scratchFolder({ "a.html": "A", "out/.keep": "" });
    expect(await markUp(folder, ["."], "out")).toEqual({ succeeded: 1, failed: 0 });
  });

  test.each(["site", "site/sub", "linked"])("is refused in %s, where it could replace an input", async (output) => {
    const folder = scratchFolder({ "site/a.html": "A", "site/sub/a.html": "B", "linked/.keep": "" });
    symlinkSync("../site/a.html", join(folder, "linked/a.html"));
    await expect(markUp(folder, ["site"], output)).rejects.toMatchObject({ code: "overwrites-input" });
    expect([contents(folder, "site/a.html"), contents(folder, "site/sub/a.html")]).toEqual(["A", "B"]);
  });

  test("may be one file only for one document", async () => {
    const folder = scratchFolder({ "site/a.html": "First", "site/b.html": "Second" });
    await expect(markUp(folder, ["site"], "out.html")).rejects.toThrow("Name a folder");
    expect(existsSync(join(folder, "out.html"))).toBe(false);
    await markUp(folder, ["site/b.html"], "out.html");
    expect(contents(folder, "out.html")).toContain("Second");
  });
});
