import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/text/decode.ts";
import { scratchFolder } from "../support/cli.ts";
import { redirectTo, serve } from "../support/server.ts";
import { outcomes, read } from "./support.ts";

const readPaths = async ({ origin }, paths, options) =>
  outcomes(
    await read(
      paths.map((path) => origin + path),
      options,
    ),
    origin,
  );
const urlset = (...urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`;
const index = (...urls) =>
  `<sitemapindex>${urls.map((url) => `<sitemap><loc>${url}</loc></sitemap>`).join("")}</sitemapindex>`;

describe("URLs", () => {
  test("a page has its response's charset, the graph that was named, and links from where it ended up", async () => {
    const koi8 = (response) =>
      response.writeHead(200, { "content-type": 'text/html; charset="KOI8-R"' }).end(Buffer.from([0xc4, 0xc1]));
    const { origin } = await serve({ "/old?a|b": redirectTo("/new/"), "/new/": koi8 });
    const [page] = await read([`${origin}/old?a|b#top`]);
    expect(decodeText(page.bytes, page.charset)).toBe("да");
    expect(page).toMatchObject({ iri: `${origin}/old?a%7Cb`, url: `${origin}/new/` });
  });

  test("a login in the address is sent, and shown nowhere", async () => {
    const server = await serve({ "/a": "a" });
    const sources = await read(["/a", "/gone"].map((path) => `http://ada:s%40cret@127.0.0.1:${server.port}${path}`));
    expect(server.requests[1].headers.authorization).toBe(`Basic ${btoa("ada:s@cret")}`);
    expect(outcomes(sources, server.origin)).toEqual(["/a", "/gone http-status"]);
    expect(JSON.stringify(sources)).not.toContain("cret");
  });

  test("robots.txt is read once and obeyed, also after a redirect", async () => {
    const robots = "User-agent: *\nDisallow: /\n\nUser-agent: ontomark\nDisallow: /private";
    const server = await serve({ "/robots.txt": robots, "/a": "a", "/b": redirectTo("/private"), "/private": "p" });
    expect(await readPaths(server, ["/private", "/a", "/b"])).toEqual([
      "/private robots-disallowed",
      "/a",
      "/b robots-disallowed",
    ]);
    expect(server.paths()).toEqual(["/robots.txt", "/a", "/b"]);
    expect(await readPaths(server, ["/private"], { ignoreRobots: true })).toEqual(["/private"]);
  });

  test("a robots.txt that cannot be reached allows nothing", async () => {
    const server = await serve({ "/robots.txt": (response) => response.writeHead(500).end(), "/a": "a" });
    expect(await readPaths(server, ["/a"])).toEqual(["/a http-status"]);
    expect(server.paths()).not.toContain("/a");
  });

  test.each([
    ["the delay", "", 0.15],
    ["Crawl-delay", "User-agent: *\nCrawl-delay: 0.15", 0],
  ])("%s keeps requests apart", async (_, robots, delay) => {
    const server = await serve({ "/robots.txt": robots, "/a": "a" });
    const start = performance.now();
    await readPaths(server, ["/a", "/a", "/a"], { delay });
    expect(server.requests.at(-1).time - start).toBeGreaterThan(290);
  });

  test("a host that asks for a long rest gets it", async () => {
    const server = await serve({
      "/a": (response) => response.writeHead(429, { "retry-after": 3600 }).end(),
      "/b": "b",
    });
    expect(await readPaths(server, ["/a", "/b"])).toEqual(["/a http-status", "/b rate-limited"]);
  });
});

describe("sitemaps", () => {
  test("an index leads to each page once, through gzip and past cycles and gaps", async () => {
    const server = await serve({
      "/index.xml": index("$ORIGIN/one.xml", "$ORIGIN/index.xml", "$ORIGIN/a.html", "$ORIGIN/two.xml.gz"),
      "/one.xml": urlset("$ORIGIN/1", "$ORIGIN/gone", "$ORIGIN/2"),
      "/two.xml.gz": gzipSync(urlset("/2", "/3")),
      ...Object.fromEntries(["/1", "/2", "/3", "/a.html"].map((path) => [path, "<p>A talk</p>"])),
    });
    expect(await readPaths(server, ["/index.xml"])).toEqual([
      "/1",
      "/gone http-status",
      "/2",
      "/a.html bad-sitemap",
      "/3",
    ]);
  });

  test("one leads only to its own host, and never to a file", async () => {
    const other = await serve({ "/x": "x" });
    const server = await serve({ "/s.xml": urlset(`${other.origin}/x`, "file:///a.html", "$ORIGIN/1"), "/1": "1" });
    expect(await readPaths(server, ["/s.xml"])).toEqual([
      `${other.origin}/x other-host`,
      "file:///a.html bad-url",
      "/1",
    ]);
    expect(other.requests).toEqual([]);
  });

  test("a local one is followed only when it is named, and only to its first host", async () => {
    const [server, other] = [await serve({ "/1": "1" }), await serve({})];
    const folder = scratchFolder({ "sitemap.xml": urlset(`${server.origin}/1`, `${other.origin}/x`), "a.html": "a" });
    expect(outcomes(await read([folder, `${folder}/*`]), folder)).toEqual(["/a.html", "/a.html"]);
    expect(server.requests).toEqual([]);
    expect(outcomes(await read([join(folder, "sitemap.xml")]), server.origin)).toEqual([
      "/1",
      `${other.origin}/x other-host`,
    ]);
  });

  test("one that is empty or breaks off is reported", async () => {
    const server = await serve({ "/none.xml": urlset(), "/cut.xml": urlset("$ORIGIN/1").slice(0, -9), "/1": "1" });
    expect(await readPaths(server, ["/none.xml", "/cut.xml"])).toEqual([
      "/none.xml bad-sitemap",
      "/1",
      "/cut.xml bad-sitemap",
    ]);
  });
});
