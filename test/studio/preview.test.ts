import { load } from "cheerio";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesSource } from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { previewOf } from "../../src/page/preview.ts";
import { marksOfRecord, recordOfMarks } from "../../src/workspace/records.ts";

const PIECES = [
  ..."p b a pre table tr td title textarea svg math noscript script style iframe om-text"
    .split(" ")
    .flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...[
    '<a href="javascript:go()" onclick="go()">',
    "<img src=x.png srcset=y.png>",
    '<meta http-equiv="refresh" content="0">',
    "<link rel=preconnect href=x>",
  ],
  ...["<!--", "-->", "<", '"', "&lt;script&gt;", "&nbsp;", "&amp", " ", "\r\n", "word", "é\u200b"],
];

test("whatever the markup, a preview has every run of text in its place, and nothing that runs or loads", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: "max" }), fc.boolean(), (pieces, plain) => {
      const page = new Page(bytesSource(pieces.join(""), "a.html"));
      const $ = load(previewOf(page, plain));
      const shown = $("om-text")
        .toArray()
        .map((run) => [
          Number(run.attribs["data-at"]),
          $(run)
            .text()
            .replace(/[\s\u200b]+/g, " "),
        ]);
      const runs = Array.from({ length: page.tokens.count }, (_, token) => token).filter((token) => page.isText(token));
      expect(shown.sort((a, b) => a[0] - b[0])).toEqual(runs.map((token) => [page.start(token), page.text(token)]));
      expect($("script, iframe, link, meta[http-equiv=refresh], [href], [src], [srcset], [onclick]").length).toBe(0);
    }),
  );
});

test("a record survives being edited as marks", () => {
  const text = fc.string({ minLength: 1 });
  const { record } = fc.letrec((tie) => ({
    item: fc.oneof(
      { maxDepth: 2 },
      text,
      fc.tuple(tie("record"), fc.option(text)).map(([parts, whole]) => (whole ? { ...parts, "@text": whole } : parts)),
    ),
    record: fc.dictionary(
      fc.constantFrom("a", "b", "c"),
      fc.oneof(tie("item"), fc.array(tie("item"), { minLength: 1, maxLength: 2 })),
      { minKeys: 1 },
    ),
  }));
  fc.assert(
    fc.property(
      record,
      (given) => void expect(Object.entries(recordOfMarks(marksOfRecord(given)))).toEqual(Object.entries(given)),
    ),
  );
});
