import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { extractAll, openStore, publishFiles, removeDocuments, select } from "../../src/index.ts";
import { fixture, ontomark, projectRoot, scratchFolder } from "../support/cli.ts";
import { redirectTo, serve } from "../support/server.ts";
import { mockStore } from "./mock-store.ts";
import { graph, newFolder, newStore, quadsIn, valuesIn } from "./support.ts";

const rules = join(projectRoot, "test/stored/0.1.0/rules.json");
const template = readFileSync(fixture("talks/pages/knitting.html"), "utf8");
const page = (title) => template.replace(/<h1>.*?<\/h1>/s, `<h1>${title}</h1>`);
const paper = readFileSync(fixture("papers/counting-birds.pdf"));
const stamped = Buffer.concat([paper, Buffer.from("\n% downloaded again\n")]);

const column = async (store, sparql) => (await select(store, sparql)).map(({ x }) => x.value).sort();
const titlesIn = (store) => column(store, "SELECT ?x { GRAPH ?g { [] talk:title ?x } }");

async function workspace(location, files) {
  const folder = scratchFolder(files);
  const options = { store: location, outbox: scratchFolder() };
  const at = (name) => join(folder, name);
  const store = await openStore(location, { ...options, create: true });
  const extract = (...names) => extractAll(names.map(at), { ...options, rules, workers: 1 });
  const remove = (...names) => removeDocuments(names.map(at), options);
  const read = (...names) => extractAll(names.map(at), { ...options, workers: 1 });
  return { at, store, options, extract, read, remove, titles: () => titlesIn(store) };
}

describe.each([
  ["the embedded store", async () => newFolder()],
  ["an outside store", async () => (await mockStore()).url],
])("%s", (_, locate) => {
  const open = async (files) => workspace(await locate(), files);

  it.each([[[["a", "b"]]], [[["a"], ["b"]]]])(
    "holds copies once, and loses neither, after the runs %j",
    async (runs) => {
      const { at, store, extract, remove, titles } = await open({ "a/1.html": page("One"), "b/1.html": page("One") });
      for (const run of runs) await extract(...run);
      expect([await titles(), (await store.documents()).length]).toEqual([["One"], 1]);
      writeFileSync(at("a/1.html"), page("Two"));
      await extract("a");
      expect(await titles()).toEqual(["One", "Two"]);
      writeFileSync(at("a/1.html"), page("One"));
      await extract("a");
      await remove("b");
      expect(await titles()).toEqual(["One"]);
      await remove("a");
      expect(await quadsIn(store)).toEqual([]);
    },
  );

  it("follows a renamed folder, and then an edit", async () => {
    const { at, extract, titles } = await open({ "a/1.html": page("One"), "a/2.html": page("Two") });
    await extract("a");
    renameSync(at("a"), at("b"));
    await extract("b");
    expect(await titles()).toEqual(["One", "Two"]);
    writeFileSync(at("b/1.html"), page("Three"));
    await extract("b");
    expect(await titles()).toEqual(["Three", "Two"]);
  });

  it("follows a file that is edited while its folder is renamed", async () => {
    const { at, extract, titles } = await open({ "a/1.html": page("One"), "a/2.html": page("Two") });
    await extract("a");
    renameSync(at("a"), at("b"));
    writeFileSync(at("b/1.html"), page("Three"));
    await extract("b");
    expect(await titles()).toEqual(["Three", "Two"]);
  });

  it("keeps a deleted folder's documents when a new folder has files of the same names", async () => {
    const { at, extract, titles } = await open({ "a/1.html": page("One") });
    await extract("a");
    rmSync(at("a"), { recursive: true });
    mkdirSync(at("b"));
    writeFileSync(at("b/1.html"), page("Two"));
    await extract("b");
    expect(await titles()).toEqual(["One", "Two"]);
  });

  it("follows a file that is copied, deleted and then edited", async () => {
    const { at, extract, titles } = await open({ "a.html": page("One"), "b.html": page("One") });
    await extract("a.html", "b.html");
    rmSync(at("a.html"));
    writeFileSync(at("b.html"), page("Two"));
    await extract("b.html");
    expect(await titles()).toEqual(["Two"]);
  });

  it("holds copies once when they are written at the same time", async () => {
    const names = ["a.html", "b.html", "c.html"];
    const { extract, titles } = await open(Object.fromEntries(names.map((name) => [name, page("One")])));
    await Promise.all(names.map((name) => extract(name)));
    expect(await titles()).toEqual(["One"]);
  });

  it("takes a link for the file that it leads to now", async () => {
    const { at, extract, remove, titles } = await open({ "1.html": page("One"), "2.html": page("Two") });
    for (const target of ["1.html", "2.html"]) {
      rmSync(at("link.html"), { force: true });
      symlinkSync(target, at("link.html"));
      await extract("link.html");
    }
    writeFileSync(at("2.html"), page("Three"));
    await extract("link.html", "2.html");
    expect(await titles()).toEqual(["Three"]);
    await remove("link.html");
    expect(await titles()).toEqual([]);
  });

  it("lets one file describe a DOI, and keeps the other as a version of it", async () => {
    const { store, read, remove } = await open({ "a.pdf": paper, "b.pdf": stamped });
    const parts = "SELECT ?x { ?paper a paper:Paper; dcterms:creator|paper:reference|paper:section ?x }";
    await read("b.pdf");
    const alone = await quadsIn(store);
    await remove("b.pdf");
    await read("a.pdf");
    const first = await column(store, parts);
    await read("b.pdf");
    expect(await column(store, parts)).toEqual(first);
    expect(await column(store, "SELECT ?x { [] dcterms:isVersionOf []; dcterms:creator ?x }")).toHaveLength(3);
    await remove("a.pdf");
    expect(await quadsIn(store)).toEqual(alone);
  });

  it("follows the members of a renamed archive, and removes them when it is gone", async () => {
    const { at, extract, remove, titles } = await open({ "a.zip": zipSync({ "x/1.html": Buffer.from(page("One")) }) });
    await extract("a.zip");
    renameSync(at("a.zip"), at("b.zip"));
    await extract("b.zip");
    expect(await titles()).toEqual(["One"]);
    rmSync(at("b.zip"));
    await remove("b.zip");
    expect(await titles()).toEqual([]);
  });

  it.each([
    ["a", ["Kept"]],
    ["a/*.html", ["Deep", "Kept", "Short"]],
    ["a/**/*.html", ["Kept", "Short"]],
  ])("removes %s after its files are deleted", async (named, left) => {
    const files = { "a/1.html": "One", "a/2.htm": "Short", "a/b/1.html": "Deep", "ab/1.html": "Kept" };
    const { at, extract, remove, titles } = await open(
      Object.fromEntries(Object.entries(files).map(([name, title]) => [name, page(title)])),
    );
    await extract("a", "ab");
    rmSync(at("a"), { recursive: true });
    expect(await remove(named)).toMatchObject({ documents: 4 - left.length, failed: 0 });
    expect(await titles()).toEqual(left);
  });
});

it("gives a DOI to a new file once an outside store has been emptied", async () => {
  const mock = await mockStore();
  const { store, read } = await workspace(mock.url, { "a.pdf": paper, "b.pdf": stamped });
  await read("a.pdf");
  mock.quads.update("DROP ALL");
  await read("b.pdf");
  expect(await column(store, "SELECT ?x { ?x a paper:Paper }")).toHaveLength(1);
});

it("knows an outside store's files by any of its endpoints", async () => {
  const mock = await mockStore({
    query: "/talks/query",
    update: "/talks/update",
    graphs: "/talks/data",
    headers: { "fuseki-request-id": "1" },
  });
  const { at, options, extract, titles } = await workspace(mock.url, { "a/1.html": page("One") });
  await extract("a");
  rmSync(at("a"), { recursive: true });
  expect(await removeDocuments([at("a")], { ...options, store: `${mock.origin}/talks/data` })).toMatchObject({
    documents: 1,
  });
  expect(await titles()).toEqual([]);
});

it.each(["<(cat $page)", "/dev/stdin < $page", "<(cat $page) --base https://example.org/"])(
  "keeps each document that is read from %s",
  async (input) => {
    const { at, store, titles } = await workspace(newFolder(), { "a.html": page("One"), "b.html": page("Two") });
    const script = `for page in a.html b.html; do "$0" "$1" extract ${input} --rules "$2" --store "$3"; done`;
    const args = [process.execPath, join(projectRoot, "dist/cli.js"), rules, store.location];
    execFileSync("bash", ["-c", script, ...args], { cwd: at("."), stdio: "ignore" });
    expect(await titles()).toEqual(["One", "Two"]);
  },
);

it("keeps the messages of a mailbox that starts afresh, until the mailbox is removed", async () => {
  const message = (id) =>
    `From a@example.org Mon Jan  5 10:00:00 2026\nFrom: a@example.org\nMessage-ID: <${id}@example.org>\nSubject: Seminar\n\nTitle: On ${id}\nSpeaker: Ida Berg\nDate: 5 March 2026\nTime: 16:00\n\n`;
  const { at, store, options, remove } = await workspace(newFolder(), { "mail/box.mbox": "" });
  symlinkSync("mail", at("spool"));
  for (const ids of [
    ["owls", "bats"],
    ["moths", "voles"],
  ]) {
    writeFileSync(at("mail/box.mbox"), ids.map(message).join(""));
    await extractAll([at("spool/box.mbox")], { ...options, ontology: "talk" });
  }
  expect(await store.documents()).toHaveLength(4);
  await remove("mail");
  expect(await store.documents()).toEqual([]);
});

it("removes a page by any spelling of its URL", async () => {
  const paths = ["/?item[id]=3", "/a|b c/é?100%#top", "/x/../{y}^"];
  const requested = paths.map((path) => new URL(path, "http://host")).map(({ pathname, search }) => pathname + search);
  const { origin } = await serve(Object.fromEntries(requested.map((path) => [path, page("One")])));
  const store = await newStore();
  for (const path of paths) {
    await extractAll([origin + path], { rules, store: store.location, delay: 0 });
    expect(await removeDocuments([origin + path], { store: store.location })).toMatchObject({ documents: 1 });
    expect(await store.documents()).toEqual([]);
  }
});

describe("relative IRIs", () => {
  const syntaxes = [
    ["ttl", (name) => `<#me> <urn:x:value> "${name}" .`],
    ["jsonld", (name) => JSON.stringify({ "@id": "#me", "urn:x:value": name })],
    [
      "rdf",
      (name) => `<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="urn:x:">
        <r:Description r:about="#me"><value>${name}</value></r:Description></r:RDF>`,
    ],
  ];
  const subjectsIn = (store) => column(store, "SELECT DISTINCT ?x { ?x <urn:x:value> [] }");

  it.each(syntaxes)("are a file's own in %s", async (extension, text) => {
    const store = await newStore();
    const folder = scratchFolder({ [`a/card.${extension}`]: text("a"), [`b/card.${extension}`]: text("b") });
    await publishFiles([folder], { store: store.location });
    for (const name of "cd") await ontomark(["publish", "-", "--store", store.location], { input: text(name) });
    expect(await subjectsIn(store)).toHaveLength(4);
  });

  it.each(syntaxes)("resolve against the URL that answered in %s", async (_, text) => {
    const { origin } = await serve({ "/old": redirectTo("/new"), "/new": text("a") });
    const store = await newStore();
    await publishFiles([`${origin}/old`], { store: store.location });
    expect(await subjectsIn(store)).toEqual([`${origin}/new#me`]);
  });
});

describe("a copy of a store", () => {
  it("still knows its files and their copies", async () => {
    const { at, store, extract } = await workspace(newFolder(), { "a.html": page("One"), "b.html": page("One") });
    await extract("a.html", "b.html");
    const copy = await newStore();
    await publishFiles([store.location], { store: copy.location });
    expect(await quadsIn(copy)).toEqual(await quadsIn(store));
    await removeDocuments([at("a.html")], { store: copy.location });
    expect(await titlesIn(copy)).toEqual(["One"]);
  });

  const edit = (change) => (file) => writeFileSync(file, change(readFileSync(file, "utf8")));

  it.each([
    ["a changed graph", edit((text) => text.replace('"2"', '"x"')), ["1", "3", "4", "5"]],
    ["a lengthened graph", edit((text) => text.replace('"2"', '"xyz"')), ["1", "3", "4", "5"]],
    ["a file cut short", edit((text) => text.slice(0, -5)), ["1", "2", "3", "5"]],
    ["bytes after a file", (file) => appendFileSync(file, "x"), ["1", "2", "3", "4", "5"]],
    ["a broken first line", edit((text) => text.replace("[[", "[?")), ["1", "5"]],
    ["a missing file", rmSync, ["1", "5"]],
  ])("has all that is sound after %s", async (_, damage, values) => {
    const [store, copy] = [await newStore(), await newStore()];
    for (const batch of [[1], [2, 3, 4], [5]]) await store.publish(batch.map((n) => graph(n, n)));
    damage(join(store.location, "000000000002.change.nq"));
    const { status, stderr } = await ontomark(["publish", store.location, "--store", copy.location]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("is damaged")]);
    expect(await valuesIn(copy)).toEqual(values);
  });
});

describe("a store of release 0.2.0", () => {
  const nameIn020 = (path) => `urn:ontomark:document:${hash("sha256", `path\0${path}`).slice(0, 32)}`;

  it("opens whole, and has its graphs replaced, even those named through a link", async () => {
    const location = newFolder();
    cpSync(join(projectRoot, "test/stored/0.2.0/store-of-files"), location, { recursive: true });
    const { at, store, extract, titles } = await workspace(location, { "a.html": page("One"), "b.html": page("Two") });
    const [before, stored] = [await titles(), await store.documents()];
    expect(before).toHaveLength(2);
    symlinkSync("b.html", at("link.html"));
    // That release named these files by where they lay, which differs here.
    await store.publish(["a.html", "link.html"].map((name) => ({ ...graph(name, 1), name: nameIn020(at(name)) })));
    await extract("a.html", "link.html");
    expect(await titles()).toEqual([...before, "One", "Two"].sort());
    expect(await store.documents()).toHaveLength(stored.length + 2);
    expect(JSON.parse(readFileSync(join(location, "ontomark-store.json"), "utf8")).version).toBe(2);
  });
});
