import { load } from "cheerio";
import fc from "fast-check";
import { Parser } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { bytesSource } from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";

const pageOf = (html, name = "page.html") => new Page(bytesSource(html, name));
const printed = (html, name) => {
  const page = pageOf(html, name);
  return page.print(page.whole);
};

/** The names of the elements around a word, outermost first. */
function pathTo(html, word) {
  const page = pageOf(html);
  return page
    .ancestors(page.tokenAt(html.indexOf(word)))
    .map((element) => page.tag(element).name)
    .reverse()
    .join(" ");
}

describe("printed text", () => {
  it.each([
    ["<p>a<b>b</b>c</p><p>d</p>", "abc d"],
    ["a <i> </i> b<br>c", "a b c"],
    ["&nbsp;x&nbsp;&amp;\u200b y&#160;<b>z</b>", "x & y z"],
    ["a<script>if (b<c) '</p>'</script><style>p{}</style>d", "a d"],
    ["a<svg><svg/><svg><title>t</title></svg>x</svg>b<svg/>c", "a b c"],
    ["a<!-- <p>b --> c<!doctype x><?pi?>", "a c"],
    ["1 < 2 <3 and $(M, < ,x)$", "1 < 2 <3 and $(M, < ,x)$"],
    ['<a title="a>b" x=\'c>\'>d</a><a href=x"y>e</a>', "de"],
    ["<TITLE>a <b> c</TITLE>", "a <b> c"],
    ["a<p class='unfinished", "a"],
  ])("of %s", (html, text) => expect(printed(html)).toBe(text));

  it("keeps brackets and ampersands in plain text", () => {
    expect(printed("From: <a@b.org>\r\n\r\nR&amp;D", "mail.txt")).toBe("From: <a@b.org> R&amp;D");
  });
});

describe("the tree", () => {
  it.each([
    ["<ul><li>a<li>word</ul>", "ul li"],
    ["<table><tr><td>a<td><p>b<tr><td>word</table>", "table tr td"],
    ["<dl><dt>a<dd><p>b<dt>word</dl>", "dl dt"],
    ["<p>a<div>word</div>", "div"],
    ["<div><table><tr><td></div>word</table></div>", "div table tr td"],
    ["<b><p>a</b>word</p>", "b p"],
    ["<div><span>a</div>word", ""],
    ["<p><ada@example.org>word", "p other"],
  ])("of %s", (html, path) => expect(pathTo(html, "word")).toBe(path));

  it("stays shallow when nothing is closed", () => {
    expect(pathTo(`${"<font>x".repeat(5000)}word`, "word").split(" ")).toHaveLength(512);
  });
});

const words = fc.constantFrom(
  "a",
  "é",
  "😀",
  " ",
  "\n  ",
  "&amp;",
  "&lt;",
  "&#x1F600;",
  "&nbsp;",
  "&copy",
  "&x;",
  "1 < 2",
);
const text = fc.array(words, { maxLength: 6 }).map((parts) => parts.join(""));
const value = fc.constantFrom("", "=x", '="a > b"', "='&amp; \"'", " = y");
const attributes = fc.array(fc.tuple(fc.constantFrom("id", "CLASS", "data-x"), value), { maxLength: 3 });
const tag = fc
  .tuple(fc.constantFrom("b", "span", "DIV", "section"), attributes)
  .map(([name, pairs]) => [`<${name}${pairs.map(([key, rest]) => ` ${key}${rest}`).join("")}>`, `</${name}>`]);
const { markup } = fc.letrec((tie) => ({
  markup: fc
    .array(fc.oneof({ depthSize: "small" }, text, fc.constant("<!-- <b> -->"), tie("element")), { maxLength: 4 })
    .map((parts) => parts.join("")),
  element: fc.tuple(tag, tie("markup")).map(([[open, close], inner]) => open + inner + close),
}));

describe("any page", () => {
  it("has the tags and attributes that htmlparser2 finds", () => {
    fc.assert(
      fc.property(markup, (html) => {
        const expected = [];
        new Parser({ onopentag: (name, found) => expected.push([name, found]) }).end(html);
        const page = pageOf(html);
        const opening = [...Array(page.tokens.count).keys()].filter((token) => page.isOpening(token));
        const attributesOf = (token) =>
          Object.fromEntries([...page.attributes(token)].map(([name, { value }]) => [name, value]));
        expect(opening.map((token) => [page.tag(token).name, attributesOf(token)])).toEqual(expected);
      }),
    );
  });

  it("prints the characters that cheerio does", () => {
    const squeezed = (string) => string.replace(/\s/g, "");
    fc.assert(
      fc.property(markup, (html) => {
        expect(squeezed(printed(html))).toBe(squeezed(load(html).text()));
      }),
    );
  });

  it("maps each word to the source that prints it, and back", () => {
    fc.assert(
      fc.property(text, (written) => {
        const page = pageOf(`<p>x ${written} y</p>`);
        for (const { 0: word, index } of page.text(1).matchAll(/\S+/g)) {
          const range = { from: 3 + index, to: 3 + index + word.length };
          const { start, end } = page.offsetsOf(range);
          expect(load(page.source.slice(start, end)).text()).toBe(word);
          expect(page.rangeOf({ start, end })).toEqual(range);
        }
      }),
    );
  });

  it("gives tokens in order, whatever the bytes", () => {
    const pieces = fc.constantFrom(
      "<",
      ">",
      "</",
      "<!--",
      "-->",
      "<a",
      "<script",
      "<svg",
      "<td",
      "=",
      '"',
      " ",
      "x",
      "&nbsp;",
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
        const { tokens, source } = pageOf(parts.join(""));
        const offsets = [...Array(tokens.count).keys()].flatMap((token) => [tokens.starts[token], tokens.ends[token]]);
        expect([...offsets, source.length]).toEqual([...offsets, source.length].sort((a, b) => a - b));
      }),
      { numRuns: 1000 },
    );
  });
});
