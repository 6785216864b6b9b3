import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { load } from "cheerio";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bytesSource } from "../../src/annotation/source.ts";
import { parseLabels } from "../../src/examples/labels.ts";
import { paperAnnotation } from "../../src/scholarly/to-annotation.ts";
import { decodeText } from "../../src/text/decode.ts";
import { annotate, graphOf, pageOf, talkElement, triplesOf, write, writeBytes } from "./support.ts";

const LABELS = /<<\/?Talk[:\w]*>>/g;
const ADDED = /<script type="application.*?<\/script>|<(link|meta) about=[^>]*>|<span about=[^>]*>|<\/span>/g;
const page = (title, charset = "") =>
  `<html><head>${charset && `<meta charset="${charset}">`}</head>\r\n<p>${title}: ${title.at(-1)}Bo Li</p>\r\n`;
const legacy = (charset) => [
  charset,
  "表示の話",
  Buffer.from(createMultibyteEncoder(charset)(page("表示の話", charset))),
  "latin1",
];

describe.each([
  ["UTF-8 with a BOM", "Café 😀 é", Buffer.from(`\ufeff${page("Café 😀 é")}`), "latin1"],
  ["windows-1252", "“Café”", Buffer.from(page("\x93Caf\xe9\x94"), "latin1"), "latin1"],
  ["UTF-16LE", "Café 😀 é", Buffer.from(`\ufeff${page("Café 😀 é")}`, "utf16le"), "utf16le"],
  ["UTF-16BE", "Café 😀 é", Buffer.from(`\ufeff${page("Café 😀 é")}`, "utf16le").swap16(), undefined],
  ["broken UTF-8", "Caf\ufffd", Buffer.from(page("Caf\xe9", "utf-8"), "latin1"), "latin1"],
  legacy("shift_jis"),
  legacy("gb18030"),
])("a page in %s", (_, title, bytes, raw) => {
  const talk = annotate(talkElement, { title, speaker: { name: "Bo Li" } }, { page: bytes });

  it.each([
    ["inline", LABELS],
    ["rdfa", ADDED],
    ["embedded", ADDED],
  ])("keeps its bytes as %s", async (format, added) => {
    const marked = await writeBytes(format, talk);
    expect(decodeText(marked).replace(added, "")).toBe(decodeText(bytes));
    if (raw) expect(Buffer.from(marked.toString(raw).replace(added, ""), raw)).toEqual(bytes);
  });

  it("is marked in the right places", async () => {
    expect(await write("inline", talk)).toContain(`<<Talk:Title>>${title}<</Talk:Title>>`);
    for (const format of ["rdfa", "embedded"]) expect(await graphOf(format, talk)).toEqual(await triplesOf(talk));
  });
});

describe("inline", () => {
  it("labels with full paths, and puts a label around each talk of a list", async () => {
    const date = "1 May";
    const talk = [
      { date, title: "Owls", speaker: { $text: "Bo Li", name: "Bo Li" } },
      { date, title: "Bats" },
    ];
    expect(
      await write("inline", annotate(pageOf(talkElement), { talk }, { page: "1 May: Owls by Bo Li; Bats." })),
    ).toBe(
      "<<Talk>><<Talk:Date>>1 May<</Talk:Date>>: <<Talk:Title>>Owls<</Talk:Title>> by <<Talk:Speaker>><<Talk:Speaker:Name>>Bo Li" +
        "<</Talk:Speaker:Name>><</Talk:Speaker>><</Talk>>; <<Talk>><<Talk:Title>>Bats<</Talk:Title>><</Talk>>.",
    );
  });

  it("switches modes around a label in ISO-2022-JP", async () => {
    const source = {
      page: Buffer.concat([createMultibyteEncoder("iso-2022-jp")("題は表示の話 "), Buffer.from([0xff])]),
      charset: "iso-2022-jp",
    };
    const marked = await writeBytes("inline", annotate(talkElement, { title: "表示の話" }, source));
    expect(decodeText(marked, source.charset)).toBe(
      "題は<<Talk>><<Talk:Title>>表示の話<</Talk:Title>><</Talk>> \ufffd",
    );
  });

  it("writes a label's name in the page's encoding, or says that it cannot", async () => {
    const labelled = (name) => annotate({ ...talkElement, name }, { $text: "é" }, { page: Buffer.from([0xe9]) });
    expect((await writeBytes("inline", labelled("Föredrag"))).toString("latin1")).toBe("<<Föredrag>>é<</Föredrag>>");
    await expect(write("inline", labelled("講演"))).rejects.toThrow(/talk.html: .*windows-1252/);
  });
});

describe("any spans in any markup", () => {
  const pieces = [
    "<p>",
    "</p>",
    "<b>",
    "</b>",
    "<br>",
    "word ",
    "é",
    "&amp;",
    "&#233;",
    "\r\n",
    '<a href="x y">',
    "</a>",
    "<title>t u</title>",
    "<textarea>v w</textarea>",
    "<!-- c -->",
    "<script>a<b</script>",
    "<select><option>o p</select>",
    "<table> <tr><td>q r</table>",
    "<svg><text>s</text></svg>",
  ];
  const frames = [
    ["", ""],
    ['<!DOCTYPE html><html lang="de"><head></head><body>', "</body></html>"],
    ["<body>", "<!-- cut"],
    ["", "<textarea>cut"],
    ["", '<a href="cut'],
  ];
  const talks = fc
    .record({
      body: fc.array(fc.constantFrom(...pieces), { minLength: 1 }),
      frame: fc.constantFrom(...frames),
      ends: fc.array(fc.tuple(fc.nat(), fc.nat(12)), { minLength: 1 }),
    })
    .map(({ body, frame: [before, after], ends }) => {
      const html = before + body.join("") + after;
      const topic = ends.map(([at, length], index) => {
        const start = at % html.length;
        return { $text: `Topic ${index}`, $span: { start, end: Math.min(html.length, start + length) } };
      });
      return annotate(talkElement, { title: "Nowhere", topic }, { page: html });
    });

  /** The tree that a browser builds, without what was added. */
  function tree(html) {
    const $ = load(html);
    $("meta[about], link[about], script[type]").remove();
    for (const span of $("span[about]").toArray().reverse()) $(span).replaceWith($(span).contents());
    return $.html();
  }

  it.each(["rdfa", "embedded"])("give the same graph and the same page as %s", async (format) => {
    await fc.assert(
      fc.asyncProperty(talks, async (talk) => {
        expect(await graphOf(format, talk)).toEqual(await triplesOf(talk));
        expect(tree(await write(format, talk))).toBe(tree(talk.source.bytes.toString()));
      }),
      { numRuns: 200 },
    );
  });

  it("give labels that can be read again", async () => {
    await fc.assert(
      fc.asyncProperty(talks, async (talk) => {
        const { source } = parseLabels({ ...talk.source, bytes: await writeBytes("inline", talk) });
        expect(source.bytes).toEqual(talk.source.bytes);
      }),
    );
  });
});

it("marks a value where it stands with RDFa", async () => {
  const $ = load(await write("rdfa", annotate(talkElement, { title: "Owls" }, { page: "<h1>Talk: Owls</h1>" })));
  expect($('h1 [property="urn:ontomark:talk#title"]').text()).toBe("Owls");
});

it.each(["rdfa", "embedded"])("shows plain text as a page with %s", async (format) => {
  const text = "\nFrom: <bo@example.org>\nOwls & bats\n";
  const talk = annotate(talkElement, { title: "Owls & bats" }, { page: text, name: "talk.txt" });
  expect(load(await write(format, talk))("pre").text()).toBe(text);
  expect(await graphOf(format, talk)).toEqual(await triplesOf(talk));
});

it("refuses to mark up a PDF", async () => {
  const paper = paperAnnotation(bytesSource("\r\n%PDF-1.7"), { title: "Owls" });
  await expect(write("rdfa", paper)).rejects.toThrow(/PDF/);
});
