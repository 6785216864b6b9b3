import { describe, expect, it } from "vitest";
import { exampleSet, learn, PAPER_SYSTEMS, toRecord, Wrapper } from "../../src/index.ts";
import { sourceOf, wrapperFor } from "../support/learning.ts";

const { basic, refinements, window, wildcards, scores } = PAPER_SYSTEMS;
const example = (html, x) => ({ html, record: { x } });
const rulesFor = ({ parts: [{ value }] }, side) => value[side].map(({ rule }) => rule);

describe("basic STALKER", () => {
  it("finds a start forwards and an end backwards", () => {
    const pages = ["Ada Byron", "Kurt", "Emmy A. Noether"].map((name) =>
      example(`<p>Talk</p><p>by <b>${name}</b> today</p>`, name),
    );
    const { rules, read } = wrapperFor(pages, { techniques: basic });
    expect([rulesFor(rules, "start"), rulesFor(rules, "end")]).toEqual([["SkipTo(<b>)"], ["SkipToEnd() BackTo(</b>)"]]);
    expect(read("<p>Lecture by <b>Alan M. Turing</b></p>")).toEqual({ x: "Alan M. Turing" });
  });

  it("refines a rule that fires too early", () => {
    const page = (junk, name) => `<p><b>${junk}</b></p><p>Host <b>${name}</b></p>`;
    const { read } = wrapperFor([example(page("Ann", "Bob"), "Bob"), example(page("Cy", "Di"), "Di")], {
      techniques: { ...basic, minimumRefinements: 1 },
    });
    expect(read(page("Eve", "Flo"))).toEqual({ x: "Flo" });
  });

  it("covers unlike pages with one rule after another", () => {
    const [bold, italic] = [
      (name) => `<p>One <b>${name}</b> Two</p>`,
      (name) => `<div><u>Three</u> Four <i>${name}</i> <u>Five</u></div>`,
    ];
    const pages = [
      example(bold("Ann"), "Ann"),
      example(italic("Bob"), "Bob"),
      example(bold("Cy"), "Cy"),
      example(italic("Di"), "Di"),
    ];
    const { rules, read } = wrapperFor(pages, { techniques: basic });
    expect(rulesFor(rules, "start")).toHaveLength(2);
    expect([read(bold("Eve")), read(italic("Flo"))]).toEqual([{ x: "Eve" }, { x: "Flo" }]);
  });
});

describe("each refinement", () => {
  it("minimum refinements go on past a rule that fits one page by its data", () => {
    const page = (first, name) => `<p>${first} and <i>${first}</i> <b>Who</b> <i>${name}</i></p>`;
    const pages = [
      example(page("x", "George"), "George"),
      example(page("y", "Mary"), "Mary"),
      example(page("z", "ann"), "ann"),
    ];
    expect(wrapperFor(pages, { techniques: basic }).read(page("Zed", "Paul"))).not.toEqual({ x: "Paul" });
    expect(wrapperFor(pages, { techniques: refinements }).read(page("Zed", "Paul"))).toEqual({ x: "Paul" });
  });

  it("the window keeps landmarks near the boundary", () => {
    const page = (name) => `<p>1 <b>no</b> faraway ${"1 ".repeat(15)}<b>${name}</b> 1 <b>no</b></p>`;
    const pages = [example(page("ann"), "ann"), example(page("bob"), "bob")];
    const withTerm = (techniques) => rulesFor(wrapperFor(pages, { techniques }).rules, "start").join();
    expect(withTerm({ ...basic, minimumRefinements: 3 })).toMatch(/faraway|SkipTo\(<\/b>\)|<b>\) SkipTo/);
    expect(withTerm({ ...window, minimumRefinements: 3 })).not.toMatch(/faraway|<\/b>/);
  });

  it("a domain wildcard is exactly as general as a month", () => {
    const pages = [example("<p>Monday May Day</p>", "May"), example("<p>On Some Fine June Fair Opens</p>", "June")];
    const other = "<p>Tuesday Late October Rain</p>";
    expect(wrapperFor(pages, { techniques: basic }).read(other)).not.toEqual({ x: "October" });
    expect(wrapperFor(pages, { techniques: { ...wildcards, scores: true } }).read(other)).toEqual({ x: "October" });
  });

  it("the pruning set decides between the forward and the backward rule", () => {
    const page = (before, name) => `<p>${before}<b>${name}</b></p>`;
    const pages = [page("", "Ann"), page("", "Bob"), page("<b>New</b>", "Cy")].map((html, index) => ({
      source: sourceOf(html),
      record: { x: ["Ann", "Bob", "Cy"][index] },
    }));
    const { element, examples } = exampleSet(pages);
    const read = (pruning) => {
      const { rules } = learn({ element, examples: examples.slice(0, 2) }, { techniques: scores, pruning });
      return toRecord(new Wrapper(rules).extract(sourceOf(page("<b>Hot</b>", "Di"))).root);
    };
    expect(read([])).not.toEqual({ x: "Di" });
    expect(read(examples.slice(2))).toEqual({ x: "Di" });
  });
});
