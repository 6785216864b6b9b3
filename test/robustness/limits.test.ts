import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bytesSource, parseRules } from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { Language } from "../../src/page-reader/rules/language/language.ts";
import { parseJats } from "../../src/paper/training/jats.ts";
import { parseRdf } from "../../src/rdf/read/parse.ts";
import { RDF } from "../../src/rdf/vocabulary.ts";

const nested = (open, core, close) => open.repeat(6000) + core + close.repeat(6000);

it.each([
  ["rules", () => parseRules(`{"version": 1, "parts": ${nested('[{"key": "a", "parts":', "[]", "}]")}}`, "a")],
  ["JATS", () => parseJats(`<article><front>${nested("<sec>", "", "</sec>")}</front></article>`, "a")],
  ["JSON-LD", () => parseRdf(nested('{"urn:a":', "1", "}"), "a")],
  ["RDF/XML", () => parseRdf(`<r:RDF xmlns:r="${RDF}">${nested("<r:Seq><r:li>", "", "</r:li></r:Seq>")}</r:RDF>`, "a")],
])("endless nesting in %s is refused", async (_, read) => {
  await expect(async () => read()).rejects.toThrow(/^a.*: .*nests/);
});

it("a landmark far ahead is found from every place before it, in any order, and from none after it", () => {
  const rows = "<li>one more row</li>".repeat(4000);
  const page = new Page(bytesSource(`${rows}<p>Date: May</p>${rows}<p>Date: June</p>${rows}`, "a.html"));
  const landmark = new Language().landmark("^'Date'$");
  const place = fc.noBias(fc.nat(page.source.length));
  fc.assert(
    fc.property(place, fc.constantFrom(page.source.length, 1.5 * rows.length), (at, to) => {
      const expected = page.source.slice(0, to).indexOf("Date", at);
      expect(landmark.next(page, at, { from: 0, to })?.from ?? -1).toBe(expected);
    }),
  );
});

describe("in a long run of text", () => {
  const language = new Language();
  const date = "14 December 2018";

  it("a landmark is found whole, however far ahead or back it is", () => {
    for (const distance of [0, 240, 245, 250, 490, 970, 980, 990, 3990, 7990]) {
      const [before, after] = [`${".".repeat(distance)} `, ` ${".".repeat(distance)}`];
      const page = new Page(bytesSource(`${"so on ".repeat(2000)}${before}${date}${after}`, "a.txt"));
      for (const landmark of ["DATE", `'${date}'`].map((notation) => language.landmark(notation))) {
        expect(page.print(landmark.next(page, 12_000, page.whole))).toBe(date);
        expect(page.print(landmark.previous(page, page.whole.to, page.whole))).toBe(date);
      }
    }
  });
});
