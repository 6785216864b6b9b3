import { readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ontomark, scratchFolder } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { page, site, titles, titlesIn } from "./batches.ts";
import { outcomes, read } from "./support.ts";

const zip = (files, level = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])), { level }),
  );

async function readArchive(name, bytes, options) {
  const folder = scratchFolder({ [name]: bytes });
  const sources = await read([join(folder, name)], options);
  return { sources, names: outcomes(sources, `${folder}/`) };
}

/** Makes every entry claim another unpacked size. */
function declaring(size, archive) {
  for (let at = archive.indexOf("PK\x01\x02"); at >= 0; at = archive.indexOf("PK\x01\x02", at + 1)) {
    archive.writeUInt32LE(size, at + 24);
  }
  return archive;
}

describe("a ZIP archive", () => {
  test("is read as a folder would be", async () => {
    const files = [
      "b.html",
      "b_files/frame.html",
      "2019/Gödel.pdf",
      "logo.png",
      "__MACOSX/b.html",
      ".git/HEAD",
      "README",
    ];
    const archive = zip(Object.fromEntries(files.map((name) => [name, name])));
    const { sources, names } = await readArchive("site.zip", archive, { base: "https://example.org/talks/" });
    expect(names).toEqual(["site.zip/b.html", "site.zip/2019/Gödel.pdf"]);
    expect(sources[1]).toMatchObject({
      iri: "https://example.org/talks/2019/G%C3%B6del.pdf",
      bytes: Buffer.from(files[2]),
    });
  });

  test("comes from the web or standard input too", async () => {
    const archive = zip(Object.fromEntries(titles(30).map((title) => [`${title}.html`, page(title)])));
    const { origin } = await serve({ "/site.zip": archive });
    const args = ["extract", "-", `${origin}/site.zip`, "-r", "rules.json", "-f", "jsonl", "--delay", "0"];
    const { stdout } = await ontomark(args, { cwd: site(0), input: archive });
    expect(titlesIn(stdout)).toEqual([...titles(30), ...titles(30)]);
  });

  test("writes nothing outside the output folder", async () => {
    const cwd = site(0, {
      "in/site.zip": zip({ "../../up.html": page("A"), "/root.html": page("B"), "a/b.html": page("C") }),
    });
    const { stderr } = await ontomark(["extract", "in/site.zip", "-r", "rules.json", "-f", "rdfa", "-o", "out"], {
      cwd,
    });
    expect(stderr.match(/leads out of its archive/g)).toHaveLength(2);
    expect(readdirSync(cwd, { recursive: true }).filter((name) => name.endsWith(".html"))).toEqual(["out/a/b.html"]);
  });

  test("loses only the member that is damaged", async () => {
    const archive = zip({ "a.html": "first", "b.html": "second" }, 0);
    archive.write("F", archive.indexOf("first"));
    expect((await readArchive("a.zip", archive)).names).toEqual(["a.zip/a.html bad-archive", "a.zip/b.html"]);
  });

  test("is opened three deep, and no further", async () => {
    const nested = [3, 2, 1].reduce(
      (inner, depth) => zip({ [`${depth}.html`]: "x", "in.zip": inner }),
      zip({ "4.html": "x" }),
    );
    expect((await readArchive("a.zip", nested)).names).toEqual([
      "a.zip/1.html",
      "a.zip/in.zip/2.html",
      "a.zip/in.zip/in.zip/3.html",
      "a.zip/in.zip/in.zip/in.zip archive-too-deep",
    ]);
  });

  const two = () => zip({ "a.html": "x".repeat(999), "b.html": "x".repeat(999) });
  test.each([
    ["unpacks to too much", declaring(2e8, two()), ["a.zip archive-bomb"]],
    ["has members that are too large", declaring(3e8, two()), ["a.zip/a.html too-large", "a.zip/b.html too-large"]],
    ["lies about its sizes", declaring(10, two()), ["a.zip/a.html bad-archive", "a.zip/b.html bad-archive"]],
    ["is cut short", two().subarray(0, 60), ["a.zip bad-archive"]],
    ["holds no document", zip({ "logo.png": "x" }), ["a.zip empty-archive"]],
  ])("is refused if it %s", async (_, archive, expected) => {
    expect((await readArchive("a.zip", archive)).names).toEqual(expected);
  });
});

function record(type, url, block, headers = "") {
  const head = `WARC/1.1\r\nWARC-Type: ${type}\r\nWARC-Target-URI: ${url}\r\n${headers}`;
  const bytes = Buffer.from(block);
  return Buffer.concat([Buffer.from(`${head}Content-Length: ${bytes.length}\r\n\r\n`), bytes, Buffer.from("\r\n\r\n")]);
}

function response(url, body, headers = "Content-Type: text/html", status = "200 OK") {
  return record(
    "response",
    url,
    Buffer.concat([Buffer.from(`HTTP/1.1 ${status}\r\n${headers}\r\n\r\n`), Buffer.from(body)]),
  );
}

describe("a WARC file", () => {
  const records = [
    record("warcinfo", "", "software: none"),
    record("request", "https://example.org/a", "GET /a HTTP/1.1\r\n\r\n"),
    response(
      "<https://example.org/a>",
      Buffer.from("\xcf\xf0\xe8", "latin1"),
      "Content-Type: text/html; charset=windows-1251",
    ),
    response("https://example.org/robots.txt", "User-agent: *", "Content-Type: text/plain"),
    response("https://example.org/logo", "x", "Content-Type: image/png"),
    response("https://example.org/gone", "x", "Content-Type: text/html", "404 Not Found"),
    record("resource", "https://example.org/b.pdf", "%PDF-", "Content-Type: application/pdf\r\n"),
  ];

  test.each([
    ["crawl.warc", Buffer.concat(records)],
    ["crawl.warc.gz", Buffer.concat(records.map((one) => gzipSync(one)))],
    ["whole.warc.gz", gzipSync(Buffer.concat(records))],
    ["crawl.wacz", zip({ "archive/data.warc.gz": gzipSync(Buffer.concat(records)) })],
  ])("%s gives the documents that were fetched, with their addresses and charsets", async (name, bytes) => {
    const { sources, names } = await readArchive(name, bytes, { base: "https://other.example/" });
    expect(names).toEqual(["https://example.org/a", "https://example.org/b.pdf"]);
    expect(sources[0]).toMatchObject({ iri: names[0], url: names[0], charset: "windows-1251" });
  });

  test("gives back any body, however it was sent", async () => {
    const codings = { identity: (bytes) => bytes, gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync };
    const sent = fc.record({
      body: fc.uint8Array({ minLength: 1 }),
      coding: fc.constantFrom(...Object.keys(codings)),
      chunked: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(sent, { minLength: 1 }), async (all) => {
      const responses = all.map(({ body, coding, chunked }, index) => {
        const bytes = Buffer.from(codings[coding](body));
        const chunks = [`${bytes.length.toString(16)}\r\n`, bytes, "\r\n0\r\n\r\n"].map((part) => Buffer.from(part));
        const headers = `Content-Type: text/html\r\nContent-Encoding: ${coding}${chunked ? "\r\nTransfer-Encoding: chunked" : ""}`;
        return response(`https://example.org/${index}`, chunked ? Buffer.concat(chunks) : bytes, headers);
      });
      const { sources } = await readArchive("a.warc", Buffer.concat(responses));
      expect(sources.map(({ bytes }) => bytes)).toEqual(all.map(({ body }) => Buffer.from(body)));
    });
    await fc.assert(property, { numRuns: 25 });
  });

  test.each([
    ["a.warc", (one) => one],
    ["a.warc.gz", gzipSync],
  ])("%s keeps what comes before a cut, and tells of the cut, wherever it is", async (name, pack) => {
    const [first, second] = ["a", "b"].map((path) =>
      pack(response(`https://example.org/${path}`, `${page(path)}\n\nend`)),
    );
    for (let length = 1; length < second.length - 4; length += 7) {
      const { names } = await readArchive(name, Buffer.concat([first, second.subarray(0, length)]));
      if (length === 1 && name.endsWith("gz")) continue;
      expect([names[0], names.at(-1)], `${length}`).toEqual(["https://example.org/a", `${name} bad-archive`]);
    }
  });

  const at = (day) => `WARC-Date: 2024-01-0${day}T00:00:00Z\r\n`;
  const HEAD = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n";
  const capture = (path, day, body, more = "", type = "response") =>
    record(type, `https://example.org/${path}`, HEAD + body, at(day) + more);
  const crawl = async (files) => {
    const folder = scratchFolder(Object.fromEntries(files.map((all, index) => [`${index}.warc`, Buffer.concat(all)])));
    const sources = await read([join(folder, "*.warc")]);
    return outcomes(sources, "https://example.org/").map((name, index) =>
      `${name} ${sources[index].bytes ?? ""}`.trim(),
    );
  };

  test("gives the newest capture of an address, wherever it lies", async () => {
    const [older, newer] = [capture("a", 1, "old"), capture("a", 2, "new")];
    for (const files of [[[older, newer]], [[newer, older]], [[newer], [older]], [[older], [newer]]]) {
      expect(await crawl(files)).toEqual(["a new"]);
    }
    const { sources } = await readArchive("a.wacz", zip({ "archive/1.warc": newer, "archive/2.warc": older }));
    expect(sources.map(({ bytes }) => String(bytes))).toEqual(["new"]);
  });

  test("takes a revisit for a capture of what it repeats", async () => {
    const digest = (text) => `WARC-Payload-Digest: sha1:${text}\r\n`;
    const revisit = (path, text) => capture(path, 3, "", digest(text), "revisit");
    const earlier = [capture("a", 1, "one", digest("ONE")), capture("a", 2, "two", digest("TWO"))];
    const later = [revisit("a", "ONE"), revisit("b", "TWO"), revisit("c", "THREE")];
    expect(await crawl([earlier, later])).toEqual(["a one", "b two", "c missing-capture"]);
  });

  test("joins segments from several files, and tells of a missing one", async () => {
    const first = capture("a", 1, "one ", "WARC-Record-ID: <urn:a>\r\nWARC-Segment-Number: 1\r\n");
    const [second, third] = ["2", "3\r\nWARC-Segment-Total-Length: 50"].map((number) => {
      const fields = `WARC-Segment-Origin-ID: <urn:a>\r\nWARC-Segment-Number: ${number}\r\n`;
      return record("continuation", "https://example.org/a", number[0], fields);
    });
    expect(await crawl([[first], [second], [third]])).toEqual(["a one 23"]);
    expect(await crawl([[third], [first, second]])).toEqual(["a one 23"]);
    expect(await crawl([[first], [third]])).toEqual(["a truncated"]);
  });

  test("may have UTF-8 addresses, and bare line feeds", async () => {
    const block = "HTTP/1.1 200 OK\nContent-Type: text/html\n\none\r\n\r\ntwo";
    const warc = `WARC/1.1\nWARC-Type: response\nWARC-Target-URI: https://example.org/é\nContent-Length: ${block.length}\n\n${block}\n\n`;
    const { sources } = await readArchive("a.warc", warc);
    expect(sources).toMatchObject([{ iri: "https://example.org/%C3%A9", bytes: Buffer.from("one\r\n\r\ntwo") }]);
  });

  test.each([
    ["Content-Length: 9", "<p>"],
    ["Transfer-Encoding: chunked", "9\r\n<p>"],
    ["Transfer-Encoding: chunked", "3\r\n<p>\r\n"],
    ["Content-Encoding: gzip", gzipSync(page("A")).subarray(0, -12)],
  ])("fails a body that breaks off, with %s", async (header, body) => {
    expect(await crawl([[response("https://example.org/a", body, header)]])).toEqual(["a truncated"]);
  });

  test("is refused if it is a bomb, or something else", async () => {
    const filler = gzipSync(response("https://example.org/logo", Buffer.alloc(2 ** 24), "Content-Type: image/png"));
    expect((await readArchive("a.warc.gz", Buffer.concat(Array(20).fill(filler)))).names).toEqual([
      "a.warc.gz archive-bomb",
    ]);
    expect((await readArchive("a.warc", page("A"))).names).toEqual(["a.warc bad-archive"]);
    expect((await readArchive("a.warc.gz", gzipSync(`WARC/1.1${"x".repeat(2 ** 24)}`))).names).toEqual([
      "a.warc.gz bad-archive",
    ]);
  });
});
