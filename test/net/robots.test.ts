import fc from "fast-check";
import { expect, test } from "vitest";
import { Robots } from "../../src/net/robots.ts";
import { outcomes, read } from "../batch/support.ts";
import { serve } from "../support/server.ts";

const allows = (text, path) => new Robots(text, "Ontomark").allows(new URL(`https://example.org${path}`));

test.each([
  ["/a?item[id]=", "/a?item[id]=3", false],
  ["/a?item[id]=", "/a?item%5bid%5D=3", false],
  ["/a|b", "/a|b", false],
  ["/a%7cb", "/a|b", false],
  ["/%7Eada", "/~ada", false],
  ["/~ada", "/%7eada", false],
  ["/ツ", "/%e3%83%84", false],
  ["/a b", "/a%20b", false],
  ["/100%", "/100%25", false],
  ["/a?to=https://b", "/a?to=https%3A%2F%2Fb", false],
  ["/a/b", "/a%2Fb", true],
  ["/a-%2A.html", "/a-*.html", false],
  ["/a-%2A.html", "/a-b.html", true],
  ["/a-%24", "/a-$", false],
  ["/a$b", "/a$b", false],
  ["/*.pdf$", "/a.pdf.pdf", false],
  ["/*.pdf$", "/a.pdf?b", true],
  ["/*?", "/a?", false],
  ["/A", "/a", true],
  ["", "/a", true],
  ["/", "/robots.txt", true],
  ["/a # why", "/a", false],
  ["/a\nAllow: /a", "/a", true],
  ["/~ab\nAllow: /%7Ea", "/~abc", false],
  [`/${"*a".repeat(200)}b`, `/${"a".repeat(2000)}`, true],
])("rule %#: after Disallow, a path is allowed or not as RFC 9309 says", (rule, path, allowed) => {
  expect(allows(`User-agent: *\nDisallow: ${rule}`, path)).toBe(allowed);
});

test.each([
  ["User-agent: ontomark\nSitemap: /s.xml\nUser-agent: b\nDisallow: /a", false],
  ["User-agent: *\rCrawl-delay: 1\r\rUser-agent: b\rDisallow: /a", false],
  ["User-agent: ONTOMARK/1.0\nDisallow: /a\nUser-agent: ontomark\nDisallow: /b", false],
  ["User-agent: ontomark\nDisallow:\nUser-agent: *\nDisallow: /", true],
  ["User-agent: *\nDisallow: /\nUser-agent: ontomark", true],
  ["Disallow: /\nUser-agent: ontomark-news\nDisallow: /", true],
])("groups: %j", (text, allowed) => {
  expect(allows(text, "/a")).toBe(allowed);
});

test("wildcards match as a regular expression would", () => {
  const word = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const property = fc.property(word("a", "b", "*"), fc.constantFrom("", "$"), word("a", "b"), (rule, end, path) => {
    const matches = new RegExp(`^${rule.replaceAll("*", ".*")}${end}`).test(path);
    expect(allows(`User-agent: *\nDisallow: /${rule}${end}`, `/${path}`)).toBe(!matches);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a long file with a byte order mark is obeyed to its end", async () => {
  const { origin } = await serve({ "/robots.txt": `\ufeffUser-agent: *\n${"#\n".repeat(300_000)}Disallow: /a` });
  expect(outcomes(await read([`${origin}/a`]), origin)).toEqual(["/a robots-disallowed"]);
});
