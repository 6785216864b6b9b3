import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ontomark, scratchFolder } from "../support/cli.ts";
import { failureOf, form, PAGES, RULES, RULES_FOLDER, serve, serveAll } from "./support.ts";

const server = await serveAll(["--rules", RULES_FOLDER]);
const [page, otherPage] = PAGES.map((path) => readFileSync(path));
const rules = readFileSync(RULES, "utf8");
const post = (query, body, headers = {}) => server.fetch(`/api/extract?${query}`, { method: "POST", body, headers });
const lines = async (response) => (await response.text()).trim().split("\n").map(JSON.parse);

test.each([
  ["turtle", "text/turtle", "", []],
  ["jsonld", "application/ld+json", "&vocabulary=schema", ["--vocabulary", "schema"]],
  ["nquads", "application/n-quads", "&provenance&timezone=Asia/Tokyo", ["--provenance", "--timezone", "Asia/Tokyo"]],
  ["jsonl", "application/jsonl", "", []],
  ["csv", "text/csv", "", []],
  ["rdfa", "text/html", "", []],
])("%s is what the command line writes, by name or by Accept", async (format, type, query, flags) => {
  const { stdout } = await ontomark(["extract", "-", "--rules", RULES, "--format", format, ...flags], { input: page });
  const named = await post(`rules=talks&format=${format}${query}`, page);
  const negotiated = await post(`rules=talks${query}`, page, { accept: `image/png, ${type};q=0.5` });
  expect(named.headers.get("content-type")).toContain(type);
  expect(stdout).toContain("Counting Birds by Ear");
  expect([await named.text(), await negotiated.text()]).toEqual([stdout, stdout]);
});

test("a form brings its own rules, parameters and many documents", async () => {
  const body = form(
    ["rules", rules, "r.json"],
    ["format", "jsonl"],
    ["input", page, "é.html"],
    ["input", otherPage, "b"],
  );
  const results = await lines(await post("", body));
  expect(results.map(({ page, record }) => [page, record.title])).toEqual([
    ["é.html", "Counting Birds by Ear"],
    ["b", "Agreement among Clocks That Drift"],
  ]);
});

test("a document that fails costs no other, and is told of", async () => {
  const response = await post("", form(["rules", "talks"], ["input", "", "é.html"], ["input", page, "b.html"]));
  expect(response.status).toBe(207);
  expect(await response.text()).toContain("Counting Birds by Ear");
  expect(JSON.parse(response.headers.get("ontomark-failures"))).toEqual({
    count: 1,
    first: [{ code: "empty-document", message: expect.stringMatching(/^é\.html: is empty/) }],
  });
});

test("warnings come in a header", async () => {
  const response = await post("rules=talks", page.toString().replaceAll("16 April", "31 April"));
  expect(JSON.parse(response.headers.get("ontomark-warnings")).first[0].code).toBe("impossible-date");
});

test("the charset of the request decodes the page", async () => {
  const body = Buffer.from(page.toString("latin1").replaceAll("Birds", "\xcf\xf2\xe8\xf6"), "latin1");
  const [{ record }] = await lines(
    await post("rules=talks&format=jsonl", body, { "content-type": "text/html; charset=windows-1251" }),
  );
  expect(record.title).toBe("Counting Птиц by Ear");
});

test("a url names the graph", async () => {
  const response = await post("rules=talks&format=nquads&url=https://me:secret@example.org/talks/1", page);
  expect(await response.text()).toMatch(
    /^<https:\/\/example.org\/talks\/1#talk> .* <https:\/\/example.org\/talks\/1> \./,
  );
});

test("a marked-up page cannot run its scripts as the server", async () => {
  const { headers } = await post("rules=talks&format=rdfa", page);
  expect(headers.get("content-security-policy")).toMatch(/default-src 'none'.*sandbox/);
});

test.each([
  ["rules=talks&format=pdf", 400, "unknown-format"],
  ["rules=talks&year=25", 400, "bad-request"],
  ["rules=talks&provenance=maybe", 400, "bad-request"],
  ["rules=talks&output=/tmp/x", 400, "bad-request"],
  ["rules=talks&url=file:///a.html", 400, "bad-url"],
  ["rules=seminars", 400, "unknown-rules"],
])("%s is refused", async (query, status, code) => {
  expect(await failureOf(post(query, page))).toEqual([status, code]);
});

test("bad bodies are refused", async () => {
  const multipart = (boundary) => ({ "content-type": `multipart/form-data${boundary}` });
  const cut = '--x\r\nContent-Disposition: form-data; name="input"\r\n\r\n<p>';
  expect(await failureOf(post("rules=talks", ""))).toEqual([422, "empty-document"]);
  expect(await failureOf(post("", form(["rules", "{ oops", "r.json"], ["input", page, "a"])))).toEqual([
    400,
    "bad-rules",
  ]);
  expect(await failureOf(post("rules=talks", form(["file", page, "a"])))).toEqual([400, "bad-request"]);
  expect(await failureOf(post("rules=talks", cut, multipart("; boundary=x")))).toEqual([400, "bad-request"]);
  expect(await failureOf(post("rules=talks", "", multipart("; boundary=x")))).toEqual([400, "bad-request"]);
  expect(await failureOf(post("rules=talks", cut, multipart("")))).toEqual([400, "bad-request"]);
  expect(await failureOf(post("rules=talks", page, { accept: "image/png" }))).toEqual([406, "not-acceptable"]);
  expect(await failureOf(server.fetch("/api/extract"))).toEqual([405, "wrong-method"]);
  expect(server.log()).not.toContain("report");
});

test("only rules in the folder can be named, and an edit shows at once", async () => {
  const root = scratchFolder({ "open/talks.json": rules, "secret.json": rules });
  symlinkSync(join(root, "secret.json"), join(root, "open/link.json"));
  const own = await serve(["--rules", join(root, "open")]);
  const use = (name) =>
    own.fetch(`/api/extract?${new URLSearchParams({ rules: name })}`, { method: "POST", body: page });
  expect(await (await own.fetch("/api/rules")).json()).toEqual({ rules: ["talks"] });
  for (const name of ["../secret", join(root, "secret.json"), "link", "talks\0"]) {
    expect(await failureOf(use(name))).toEqual([400, "unknown-rules"]);
  }
  expect((await use("talks")).status).toBe(200);
  writeFileSync(join(root, "open/talks.json"), "[]");
  const { error } = await (await use("talks")).json();
  expect(error.code).toBe("bad-rules");
  expect(error.message).not.toContain(root);
});

test("requests queue, and an upload past the limit is refused", async () => {
  const own = await serve(["--rules", RULES_FOLDER, "--upload-megabytes", "1", "--jobs", "1"]);
  const send = (body) => own.fetch("/api/extract?rules=talks", { method: "POST", body, duplex: "half" });
  const padded = Buffer.concat([page, Buffer.alloc(900_000, " ")]);
  const answers = await Promise.all(Array.from({ length: 20 }, async () => (await send(padded)).text()));
  expect(answers.filter((answer) => answer.includes("Counting Birds by Ear"))).toHaveLength(20);
  expect(await failureOf(send(Buffer.concat([padded, padded])))).toEqual([413, "too-large"]);
  expect(await failureOf(send(new Blob([padded, padded]).stream()))).toEqual([413, "too-large"]);
});

test("a talk needs no rules", async () => {
  const [{ record }] = await lines(await post("ontology=talk&format=jsonl", page));
  expect(record.title).toBe("Counting Birds by Ear");
});

test("a page that could take the whole server's memory is refused", async () => {
  const response = await post("rules=talks", "<p>x".repeat(2 ** 21 + 1));
  expect([response.status, await response.text()]).toEqual([413, expect.stringContaining("8 MB")]);
});
