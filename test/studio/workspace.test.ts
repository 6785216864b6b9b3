import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { failureOf, form } from "../server/support.ts";
import { fixture, ontomark, scratchFolder } from "../support/cli.ts";
import { serveStudio } from "./support.ts";

const BIRDS = "pages/bird-song.html";
const PAPER = "papers/counting-birds.pdf";

async function open({ example = true, workspace = scratchFolder() } = {}) {
  const studio = await serveStudio(workspace);
  if (example) await studio.call("example");
  return {
    ...studio,
    workspace,
    read: (name) => readFileSync(join(workspace, name), "utf8"),
    label: (page, record) => studio.call("label", { page, labels: record && { record, complete: false }, visible: [] }),
    download: async (request) =>
      Buffer.from(await (await (await studio.post("download", request)).formData()).get("file").arrayBuffer()),
  };
}

test("without the launch's token, nothing is fetched, written or read", async () => {
  const workspace = join(scratchFolder(), "work");
  const studio = await serveStudio(workspace);
  for (const route of ["fetch", "publish", "example", "overview"]) {
    for (const headers of [{}, { "Ontomark-Studio": "guess" }]) {
      expect(await failureOf(studio.fetch(`/studio/api/${route}`, { method: "POST", headers, body: "{}" }))).toEqual([
        403,
        "not-the-studio",
      ]);
    }
  }
  expect(await (await studio.fetch("/")).text()).not.toContain(studio.entrance.split("=")[1]);
  expect(existsSync(workspace)).toBe(false);
});

test("the command line learns the same rules, and a new launch takes up the work", async () => {
  const studio = await open();
  await studio.label(BIRDS, { title: "Counting Birds by Ear", speaker: [{ name: "Noor Haddadin" }] });
  await studio.settled();
  const learn = ["learn", "examples.jsonl", "--ontology", "talk", "--unlabelled", "pages", "--output", "-"];
  expect((await ontomark(learn, { cwd: studio.workspace })).stdout).toBe(studio.read("rules.json"));
  await studio.stop();
  const again = await open({ example: false, workspace: studio.workspace });
  expect((await again.settled()).labelled).toEqual([BIRDS]);
  const { rows } = await again.call("table", { words: "knitting", limit: 10 });
  expect(rows.map(({ cells }) => cells["speaker.name"].values)).toEqual([["Sigrid Maalouf"]]);
});

test("a field that is labelled later is not taken for absent from the pages labelled before", async () => {
  const studio = await open();
  const first = () => JSON.parse(studio.read("examples.jsonl").split("\n")[0]).record;
  await studio.label(BIRDS, { title: "Counting Birds by Ear" });
  await studio.label("pages/recipes.html", { title: "Recipes as Programs", date: "Tuesday, 3 June 2025" });
  expect(first()).toEqual({ title: "Counting Birds by Ear", date: "Wednesday, 16 April 2025" });
  expect((await studio.settled()).unchecked).toEqual([BIRDS]);
  await studio.label("pages/recipes.html", { title: "Recipes as Programs" });
  expect(first()).toEqual({ title: "Counting Birds by Ear" });
});

test("labels that cannot be learned are kept and explained, and stale rules are not published", async () => {
  const studio = await open();
  await studio.label(BIRDS, { title: "Counting Birds by Ear" });
  await studio.settled();
  await studio.label(BIRDS, { title: "Counting Sheep" });
  expect((await studio.settled()).problem).toContain('"Counting Sheep" is not in the text');
  expect(await failureOf(studio.post("publish"))).toEqual([400, "not-learned"]);
});

test("a fetched page keeps its address and its charset, on the command line too", async () => {
  const site = createServer((request, response) => {
    response.writeHead(request.url === "/robots.txt" ? 404 : 200, { "Content-Type": "text/html; charset=koi8-r" });
    response.end(Buffer.from("<h1>\xf0\xd2\xc9\xd7\xc5\xd4</h1><p>Text</p>", "latin1"));
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  const url = `http://127.0.0.1:${site.address().port}/talk?id=1`;
  const studio = await open({ example: false });
  expect(await failureOf(studio.post("fetch", { urls: [fixture("talks/pages")] }))).toEqual([400, "bad-url"]);
  expect(await studio.call("fetch", { urls: [url] })).toEqual({ succeeded: 1, replaced: 0, failures: [] });
  await studio.label((await studio.settled()).pages[0], { title: "Привет" });
  const quads = String(await studio.download({ format: "nquads" }));
  expect(quads).toContain(`"Привет" <${url}>`);
  const extract = ["extract", "pages", "--rules", "rules.json", "--addresses", "addresses.json", "--format", "nquads"];
  expect((await ontomark(extract, { cwd: studio.workspace })).stdout).toBe(quads);
});

test("files stay inside the workspace, and one that is replaced is kept with its labels", async () => {
  const studio = await open({ example: false });
  const send = (name, content) => studio.call("documents", form([encodeURIComponent(name), content, "file"]));
  await send("../../.up/a.html", "<h1>Old</h1>");
  expect((await studio.settled()).pages).toEqual(["pages/up/a.html"]);
  expect(await failureOf(studio.post("preview", { page: "pages/../workspace.json", plain: true }))).toEqual([
    404,
    "unknown-resource",
  ]);
  expect(await failureOf(studio.post("classes", { ontology: fixture("ontologies/library.ttl") }))).toEqual([
    400,
    "no-such-ontology",
  ]);
  await studio.label("pages/up/a.html", { title: "Old" });
  expect((await send("up/a.html", "<h1>New</h1>")).replaced).toBe(1);
  expect(studio.read("pages/up/a.html")).toBe("<h1>New</h1>");
  expect(studio.read(JSON.parse(studio.read("examples.jsonl")).page)).toBe("<h1>Old</h1>");
  const { archive } = await studio.call("start-over");
  expect(readdirSync(archive)).toEqual(expect.arrayContaining(["pages", "examples.jsonl"]));
  expect((await studio.settled()).pages).toEqual([]);
});

test("two papers of one name are both kept, and one that comes twice is kept once", async () => {
  const studio = await open({ example: false });
  for (const name of ["counting-birds", "ieee-conference", "ieee-conference"])
    await studio.call("documents", form(["fulltext.pdf", readFileSync(fixture(`papers/${name}.pdf`)), "file"]));
  expect((await studio.settled()).papers.toSorted()).toEqual(["papers/fulltext-2.pdf", "papers/fulltext.pdf"]);
});

test("a labelled page that is deleted by hand stops no lesson, and keeps its labels", async () => {
  const studio = await open();
  await studio.label(BIRDS, { title: "Counting Birds by Ear" });
  await studio.settled();
  rmSync(join(studio.workspace, BIRDS));
  await studio.call("reload");
  await studio.label("pages/recipes.html", { title: "Recipes as Programs" });
  const { problem, warnings } = await studio.settled();
  expect(problem).toBeUndefined();
  expect(warnings[0]).toContain(`${BIRDS} is not in the workspace`);
  expect(String(await studio.download({ format: "csv", only: "pages" }))).toContain("Agreement among Clocks");
  expect(studio.read("examples.jsonl")).toContain("Counting Birds by Ear");
});

test("a download names documents by their paths in the workspace", async () => {
  const studio = await open();
  await studio.label(BIRDS, { title: "Counting Birds by Ear" });
  writeFileSync(join(studio.workspace, "pages/empty.html"), "");
  await studio.call("reload");
  await studio.settled();
  for (const format of ["csv", "jsonl"]) {
    const text = String(await studio.download({ format, only: "pages" }));
    expect(text).toContain(BIRDS);
    expect(text).not.toContain(studio.workspace);
  }
});

test("a page that is edited by hand is read again", async () => {
  const studio = await open();
  const page = "pages/recipes.html";
  const titles = async () => {
    await studio.call("reload");
    await studio.settled();
    const { rows } = await studio.call("table", { pages: [page], limit: 1 });
    return [rows[0].cells.title.values[0], (await studio.call("reading", { page })).found[0].text];
  };
  await studio.label(BIRDS, { title: "Counting Birds by Ear" });
  expect(await titles()).toEqual(["Recipes as Programs", "Recipes as Programs"]);
  writeFileSync(join(studio.workspace, page), studio.read(page).replaceAll("Recipes as", "Sonnets as"));
  expect(await titles()).toEqual(["Sonnets as Programs", "Sonnets as Programs"]);
});

test("a long list is shown a part at a time, and reviewed whole", async () => {
  const rows = Array.from({ length: 450 }, (_, index) => `<li><b>Tool ${index + 1}</b> in stock</li>`);
  const workspace = scratchFolder({ "pages/a.html": `<h1>Shop</h1><ul>${rows.join("")}</ul>` });
  const studio = await open({ example: false, workspace });
  const page = "pages/a.html";
  await studio.call("subject", { class: "Item", many: true, fields: [] });
  await studio.label(page, { Item: [{ name: "Tool 1" }, { name: "Tool 2" }] });
  await studio.settled();
  const { found, omitted } = await studio.call("reading", { page, skip: 400 });
  expect([found.length, omitted, found[0].parts[0].text]).toEqual([50, 400, "Tool 401"]);
  expect((await studio.call("table", { limit: 1 })).total).toBe(450);
});

test("a row that lacks what all the labelled ones have is in doubt, until a label says that it may", async () => {
  const page = (name, price) => `<h1>${name}</h1><p>In stock</p>${price ? `<b class="price">${price}</b>` : ""}<hr>`;
  const tools = { a: page("Saw", "$9"), b: page("Axe", "$30"), c: page("Awl"), d: page("Rake"), e: page("Hoe") };
  const files = Object.entries(tools).map(([name, html]) => [`pages/${name}.html`, html]);
  const studio = await open({ example: false, workspace: scratchFolder(Object.fromEntries(files)) });
  const missed = async () => {
    await studio.settled();
    const { rows } = await studio.call("table", { limit: 10 });
    return rows.filter(({ cells }) => cells.price?.values.length === 0).map(({ cells }) => cells.name.values[0]);
  };
  await studio.label("pages/a.html", { name: "Saw", price: "$9" });
  expect(await missed()).toEqual(["Awl", "Rake", "Hoe"]);
  await studio.label("pages/c.html", { name: "Awl" });
  expect(await missed()).toEqual([]);
});

test("schema.org and an uploaded ontology give classes and fields", async () => {
  const studio = await open({ example: false });
  expect((await studio.call("classes", { ontology: "schema" })).classes).toContain("Recipe");
  const [ontology] = await studio.call(
    "ontologies",
    form(["talk.ttl", readFileSync(fixture("../ontologies/talk.ttl")), "file"]),
  );
  await studio.call("subject", {
    ontology,
    class: (await studio.call("classes", { ontology })).main,
    many: false,
    fields: [],
  });
  expect((await studio.call("field", { path: [] })).parts).toContainEqual(
    expect.objectContaining({ key: "speaker", repeats: true, list: true }),
  );
});

test("a paper's corrections win, its citations follow them, and its TrueViz comes with it", async () => {
  const studio = await open();
  const { record } = await studio.call("paper", { paper: PAPER });
  const [first, second] = record.references.map(({ text }) => text);
  const correction = {
    header: {
      title: "Hearing Birds",
      doi: "",
      authors: [{ family: "Byron", affiliations: [0] }],
      affiliations: ["University of London, UK"],
    },
    references: [
      { printed: first, removed: true },
      { printed: second, fields: { year: "1843" } },
    ],
  };
  await studio.call("correct", { paper: PAPER, correction });
  const read = JSON.parse(String(await studio.download({ format: "jsonl" })).split("\n")[0]).record;
  expect(read).toMatchObject({
    title: "Hearing Birds",
    authors: [{ family: "Byron", affiliations: ["University of London, UK"] }],
  });
  expect(read.doi).toBeUndefined();
  expect(read.references).toHaveLength(record.references.length - 1);
  expect(read.references[0]).toMatchObject({ text: second, year: "1843" });
  expect(read.body[0].paragraphs[0].citations.find(({ text }) => text === "[2]").references).toEqual(["1"]);
  expect(String(await studio.download({ format: "ris", only: "papers", cited: true }))).toContain("PY  - 1843");
  expect(Object.keys(unzipSync(await studio.download({ format: "trueviz" })))).toEqual([
    "counting-birds.cxml",
    "ieee-conference.cxml",
  ]);
  expect(await failureOf(studio.post("correct", { paper: PAPER, correction: { header: { titel: "" } } }))).toEqual([
    400,
    "bad-correction",
  ]);
});

test("a workspace of a later release is refused", async () => {
  const studio = await open({ example: false, workspace: scratchFolder({ "workspace.json": '{"version": 2}' }) });
  expect(await failureOf(studio.post("overview"))).toEqual([400, "newer-version"]);
});
