import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bytesSource, parseRules, serialiseRules, toRecord, Wrapper } from "../../src/index.ts";
import {
  quote,
  splitSteps,
  splitTerms,
  unquote,
  writeStep,
  writeTag,
} from "../../src/page-reader/rules/language/notation.ts";

function rulesOf(start, end, wildcards = {}) {
  const value = {
    start: [{ rule: start, score: 1 }],
    end: [{ rule: end, score: 1 }],
    profile: { length: [2, 9], digits: [0, 1] },
  };
  const element = { name: "Page", key: "page", children: [{ name: "X", key: "x", children: [] }] };
  return { version: 2, parts: [{ key: "x", value }], overlaps: [], conventions: {}, wildcards, element };
}

const PAGE = `<h1>On <i>types</i></h1><table><tr><th>Speakers:<td class="who big">Ada Byron, Turin, Italy
  <tr><th>Room<td><tr><th>When<td>Mon 5 March 2019, 3-4pm<br>Tea at 2.30</table><a href="/a?b&amp;c">Slides</a>`;
const find = (start, end, wildcards) =>
  toRecord(
    new Wrapper(parseRules(JSON.stringify(rulesOf(start, end, wildcards)))).extract(bytesSource(PAGE, "a.html")).root,
  ).x;

describe("a rule written by hand", () => {
  it.each([
    ["SkipTo(<h1>)", "SkipUntil(</h1>)", "On types"],
    ["SkipUntil(<i>)", "SkipToEnd() BackTo(</i>)", "types"],
    ["SkipTo(<td> INITIAL_CAP_WORD)", "SkipUntil(SYMBOL)", "Byron"],
    ["SkipInto(<td class=who>) SkipTo(',')*2", "Within(LINE) SkipToEnd()", "Italy"],
    ["SkipInto(<td>) SkipToEnd() BackUntil(',')*2", "Within(TEXT) StopAt(',') SkipToEnd()", "Turin"],
    ["SkipTo(^'speaker'$) Within(<tr>)", "Take(WORD)*2", "Ada Byron"],
    ["SkipTo(^'When'$) Within(<tr>) SkipUntil(DATE)", "Take(DATE)", "5 March 2019"],
    ["SkipUntil(MONTH)", "SkipTo(YEAR)", "March 2019"],
    ["SkipUntil(<a>) BackInto(<td>)", "SkipUntil(BLOCK)", "Mon 5 March 2019, 3-4pm"],
    ["SkipTo(^'Slides'$) Within(<a>) Read(href)", "", "/a?b&c"],
    ["SkipTo(^'Room'$) Within(<tr>)", "Within(LINE) SkipToEnd()", undefined],
    ["SkipTo(^'Byron'$)", "Take(WORD)", undefined],
    ["SkipTo('Tur')", "Take(WORD)", undefined],
  ])("%s … %s", (start, end, expected) => expect(find(start, end)).toBe(expected));

  it("may use wildcards of its own", () => {
    expect(find("SkipUntil(COUNTRY)", "Take(COUNTRY)", { COUNTRY: ["France", "italy"] })).toBe("Italy");
    expect(find("SkipUntil(DOTTED)", "Take(DOTTED)", { DOTTED: { pattern: "\\d\\.\\d+" } })).toBe("2.30");
  });
});

describe("a broken rules file", () => {
  const good = rulesOf("SkipTo(<b>)", "");
  it.each([
    ['{\n "version": 1,,', /r\.json:2:15: This is not valid JSON/],
    ["[]", /r\.json: This is not a rules file/],
    [{ ...good, version: 3 }, /version 3.*Upgrade/],
    [{ ...good, parts: [{ key: "x", value: { start: "?" } }] }, /At parts\.0\.value\.start/],
    [{ ...good, parts: [{ key: "y" }] }, /rules for y/],
    [rulesOf("SkipTo(<b>", ""), /rules for x: Expected a step/],
    [rulesOf("Jump(<b>)", ""), /Jump\(<b>\) is no step/],
    [rulesOf("", "Take(COLOUR)"), /COLOUR is no tag, quoted text or known wildcard/],
    [rulesOf("", "", { ROOM: { pattern: "(" } }), /wildcard ROOM/],
    [rulesOf("", "", { ROOM: { pattern: "x*" } }), /matches an empty text/],
  ])("is refused with its place and cause: %#", (rules, message) => {
    expect(() => parseRules(typeof rules === "string" ? rules : JSON.stringify(rules), "r.json")).toThrow(message);
  });
});

describe("the notation", () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."a '\"()<>*$^\\é"), minLength: 1 });

  it("keeps any text as text", () => {
    fc.assert(
      fc.property(awkward, awkward, fc.integer({ min: 1, max: 99 }), (text, value, times) => {
        const terms = [writeTag("td", "class", value), "^", quote(text), "$"];
        const [step, last] = splitSteps(`${writeStep("SkipTo", terms.join(" "), times)} SkipToEnd()`);
        expect([step.times, splitTerms(step.argument), last.name]).toEqual([times, terms, "SkipToEnd"]);
        expect(unquote(terms[2])).toBe(text);
      }),
    );
  });

  it("survives the rules file", () => {
    fc.assert(
      fc.property(awkward, (text) => {
        const rules = rulesOf(writeStep("SkipTo", quote(text)), "SkipToEnd()", { OWN: [`a${text}`] });
        expect(parseRules(serialiseRules(rules))).toEqual(rules);
      }),
    );
  });
});
