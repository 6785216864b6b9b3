import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { bytesSource, expandPaths, fileSource, readInputs } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { outcomes, read } from "./support.ts";

const folderOf = (...names) => scratchFolder(Object.fromEntries(names.map((name) => [name, name])));
const readIn = (folder, inputs, options) =>
  read(
    inputs.map((input) => join(folder, input)),
    options,
  );
const namesIn = async (folder, ...inputs) => outcomes(await readIn(folder, inputs), `${folder}/`);

describe("folders", () => {
  test("give their documents in natural order", async () => {
    const documents = ["2.html", "10.HTM", "a/1706.03762", "a/z.txt", "B.pdf", "talk.php?id=3", "talk_files/t.html"];
    const rest = [
      ".hidden.html",
      ".git/a.html",
      "style.css?v=1",
      "logo.png",
      "2_files/frame.html",
      "README",
      "x.jsonl",
    ];
    expect(await namesIn(folderOf(...rest, ...documents.toReversed()), ".")).toEqual(documents);
  });

  test("follow links without going round, and report a broken one", async () => {
    const folder = folderOf("site/a.html", "elsewhere/b.html");
    symlinkSync(".", join(folder, "site/loop"));
    symlinkSync("../elsewhere", join(folder, "site/more"));
    symlinkSync("gone", join(folder, "site/z.html"));
    expect(await namesIn(folder, "site")).toEqual(["site/a.html", "site/more/b.html", "site/z.html not-found"]);
  });

  test("are read as they are asked for", async () => {
    const folder = folderOf("a.html", "b.html");
    const sources = readInputs([folder])[Symbol.asyncIterator]();
    await sources.next();
    writeFileSync(join(folder, "b.html"), "later");
    expect(String((await sources.next()).value.bytes)).toBe("later");
  });
});

test.each([
  ["*.html", ["9.html", "10.html", "[draft].html"]],
  ["**/*.html", ["9.html", "10.html", "[draft].html", "sub/c.html"]],
  ["s*", ["sub/c.html"]],
  ["sub/**", ["sub/c.html"]],
  ["*/*.{md,rst}", ["sub/d.md"]],
  ["[draft].html", ["[draft].html"]],
  ["sub/d.md", ["sub/d.md"]],
  ["*.pdf", ["*.pdf not-found"]],
  ["gone.html", ["gone.html not-found"]],
  ["pictures", ["pictures empty-folder"]],
])("%s stands for %j", async (input, expected) => {
  const folder = folderOf(
    "10.html",
    "9.html",
    "9_files/f.html",
    "[draft].html",
    "sub/c.html",
    "sub/d.md",
    "pictures/p.png",
  );
  expect(await namesIn(folder, input)).toEqual(expected);
});

test("a file past the limit is refused, and costs no other", async () => {
  const folder = folderOf("a.html", "b.html");
  truncateSync(join(folder, "a.html"), 257 * 2 ** 20);
  expect(await namesIn(folder, ".")).toEqual(["a.html too-large", "b.html"]);
});

test("expandPaths picks by extension, and throws for an input with no files", async () => {
  const folder = folderOf("a.html", "b.JSONL");
  expect(await expandPaths([folder], [".jsonl"])).toEqual([join(folder, "b.JSONL")]);
  await expect(expandPaths([folder], [".csv"])).rejects.toMatchObject({ code: "empty-folder" });
});

describe("graphs", () => {
  test("a file's is named by its place, opaquely, and an upload's by its content", () => {
    const folder = scratchFolder({ "a.html": "same", "b.html": "same" });
    const { iri } = fileSource(join(folder, "a.html"));
    expect(iri).toMatch(/^urn:ontomark:document:[\da-f]{32}$/);
    expect(fileSource(relative(".", join(folder, "a.html"))).iri).toBe(iri);
    expect(fileSource(join(folder, "b.html")).iri).not.toBe(iri);
    expect(bytesSource("same", "a").iri).toBe(bytesSource(Buffer.from("same"), "b").iri);
    expect(bytesSource("same").iri).not.toBe(bytesSource("other").iri);
  });

  test.each([
    [["a"], "/talks/", ["/talks/1%20%23%3F%25%C3%A9.html", "/talks/x.html"]],
    [["a"], "/talks", ["/talks/1%20%23%3F%25%C3%A9.html", "/talks/x.html"]],
    [["b"], "/talks/index.html", ["/talks/c/x.html"]],
    [["a/x.html", "b"], "/", ["/a/x.html", "/b/c/x.html"]],
    [["b/**/*.html"], "", ["/c/x.html"]],
    [["a/x.html"], "/talks/", ["/talks/x.html"]],
    [["a/x.html"], "/talk.php?id=3", ["/talk.php?id=3"]],
  ])("%j saved from %j are %j", async (inputs, path, expected) => {
    const folder = folderOf("a/1 #?%é.html", "a/x.html", "b/c/x.html");
    const sources = await readIn(folder, inputs, { base: `https://example.org${path}` });
    expect(sources.map(({ iri }) => iri)).toEqual(expected.map((path) => `https://example.org${path}`));
    expect(sources.map(({ url }) => url)).toEqual(sources.map(({ iri }) => iri));
  });

  test("a base that is no web address makes the call wrong", () => {
    expect(() => readInputs(["a.html"], { base: "example.org" })).toThrow("example.org: is not a web address");
  });
});
