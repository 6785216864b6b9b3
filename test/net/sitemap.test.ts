import { gzipSync } from "node:zlib";
import { escapeUTF8 } from "entities";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSitemap } from "../../src/net/sitemap.ts";

const parse = (content) => parseSitemap(Buffer.from(content), "sitemap.xml");

test("any list of addresses is read back", () => {
  fc.assert(
    fc.property(fc.array(fc.webUrl({ withQueryParameters: true })), fc.boolean(), (urls, zipped) => {
      const entries = urls.map((url) => `<url><loc>\n ${escapeUTF8(url)} </loc><priority>1</priority></url>`);
      const xml = `<?xml version="1.0"?><!-- made today --><urlset>${entries.join("")}</urlset>`;
      expect(parse(zipped ? gzipSync(xml) : xml)).toEqual({ index: false, locations: urls, truncated: false });
    }),
  );
});

test("prefixes and CDATA are read, and images are not pages", () => {
  const image = "<image:image><image:loc>http://a.test/i.png</image:loc></image:image>";
  const xml = `<s:urlset><s:url><s:loc><![CDATA[http://a.test/?a&b]]></s:loc>${image}</s:url></s:urlset>`;
  expect(parse(xml).locations).toEqual(["http://a.test/?a&b"]);
});

test("a location that is cut short is left out", () => {
  const xml = "<urlset><url><loc>http://a.test/1</loc></url><url><loc>http://a.test/2";
  expect(parse(xml)).toMatchObject({ locations: ["http://a.test/1"], truncated: true });
});

test.each(["", "plain text", "<html><urlset></urlset></html>"])("%j is no sitemap", (text) => {
  expect(parse(text)).toBeUndefined();
});

test("gzip that is damaged or too large is refused", () => {
  expect(() => parse(gzipSync("<urlset></urlset>").subarray(0, 15))).toThrow("damaged gzip");
  expect(() => parse(gzipSync(Buffer.alloc(51 * 2 ** 20), { level: 1 }))).toThrow("limit of 50 MB");
});
