import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { extractAll } from "../../src/index.ts";
import { ontomark, projectRoot } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { page, site } from "./batches.ts";
import { outcomes, read } from "./support.ts";

test("closed standard output and error cost the store nothing", async () => {
  const cwd = site(40, { "site/3.html": "" });
  const args = [join(projectRoot, "dist/cli.js"), "extract", "site", "-r", "rules.json", "-s", "store", "-f", "jsonl"];
  const child = spawn(process.execPath, args, { cwd });
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "close")).toEqual([1, null]);
  const query = "SELECT DISTINCT ?g { GRAPH ?g { ?s ?p ?o } }";
  const { stdout } = await ontomark(["query", "--store", "store", query, "-f", "csv"], { cwd });
  expect(stdout.match(/urn:ontomark:document/g)).toHaveLength(39);
});

function nightly(extension, options = {}) {
  const cwd = site(4);
  const output = join(cwd, `out.${extension}`);
  return {
    run: () => extractAll([join(cwd, "site")], { rules: join(cwd, "rules.json"), output, ...options }),
    save: (name, content) => writeFileSync(join(cwd, "site", name), content),
    remove: (name) => rmSync(join(cwd, "site", name)),
    text: (file = output) => readFileSync(file, "utf8"),
  };
}

const FILES = ["jsonl", "csv", "ttl", "nq", "jsonld", "rdf"];

test.each([...FILES.map((name) => [name, {}]), ...FILES.map((name) => [name, { base: "https://example.org/" }])])(
  "a failure costs out.%s no result, and the run none of its own (%j)",
  async (extension, options) => {
    const { run, save, text } = nightly(extension, options);
    await run();
    const before = text();
    save("1.html", "");
    save("9.html", page("New talk"));
    for (const _ of ["once", "again"]) {
      const { partialOutput } = await run();
      expect(text()).toBe(before);
      expect(text(partialOutput)).toContain("New talk");
    }
  },
);

test.each(FILES)("a page that always fails does not keep out.%s from being refreshed", async (extension) => {
  const { run, save, remove, text } = nightly(extension);
  await run();
  save("bad.html", "");
  save("0.html", page("Renamed"));
  expect(await run()).toEqual({ succeeded: 4, failed: 1 });
  expect(text()).toContain("Renamed");
  remove("0.html");
  expect(await run()).toEqual({ succeeded: 3, failed: 1 });
  expect(text()).not.toContain("Renamed");
});

test("in a folder, a failed document's file is not given to its namesake", async () => {
  const cwd = site(0, { "site/a.htm": page("First"), "site/a.html": page("Second") });
  const run = () => ontomark(["extract", "site", "-r", "rules.json", "-f", "rdfa", "-o", "out"], { cwd });
  await run();
  writeFileSync(join(cwd, "site/a.htm"), "");
  await run();
  expect(readFileSync(join(cwd, "out/a.html"), "utf8")).toContain("First");
  expect(existsSync(join(cwd, "out/a-2.html"))).toBe(true);
});

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["deflate", deflateRawSync],
  ["br", brotliCompressSync],
  ["gzip, br", (text) => brotliCompressSync(gzipSync(text))],
])("a response in %s is read whole or fails", async (coding, pack) => {
  const body = pack(page("Why PA?"));
  const send = (bytes) => (response) => response.writeHead(200, { "content-encoding": coding }).end(bytes);
  const { origin } = await serve({ "/whole": send(body), "/cut": send(body.subarray(0, -12)) });
  const sources = await read([`${origin}/whole`, `${origin}/cut`]);
  expect(outcomes(sources, origin)).toEqual(["/whole", "/cut truncated"]);
  expect(String(sources[0].bytes)).toBe(page("Why PA?"));
});

test.each(["Transfer-Encoding: chunked\r\n\r\n3\r\n<p>\r\n", "Content-Length: 9\r\n\r\n<p>"])(
  "a response that breaks off fails: %j",
  async (rest) => {
    const cut = (connection) => (response) =>
      response.socket.end(`HTTP/1.1 200 OK\r\nConnection: ${connection}\r\n${rest}`);
    const { origin } = await serve({ "/a": cut("close"), "/b": cut("keep-alive") });
    expect(outcomes(await read([`${origin}/a`, `${origin}/b`]), origin)).toEqual(["/a network", "/b network"]);
  },
);
