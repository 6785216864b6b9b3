import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bytesSource } from "../../src/annotation/source.ts";
import { meanAccuracy } from "../../src/evaluation/accuracy.ts";
import { ExampleScorer } from "../../src/evaluation/score.ts";
import { exampleSet } from "../../src/examples/build.ts";
import { label, read, talk } from "../examples/support.ts";

const setOf = (record, complete, options) => exampleSet([{ source: bytesSource(""), record, complete }], options);

function scoreSet(set, found, options = {}) {
  const scorer = new ExampleScorer(set);
  scorer.add(set.examples[0], setOf(found, false, options).examples[0].root);
  return scorer.accuracy;
}

const score = (wanted, found, complete = true) => scoreSet(setOf(wanted, complete), found);
const counts = ({ right, wrong, missed, unjudged }) => [right, wrong, missed, unjudged];

describe("scoring", () => {
  it("counts by element, and passes over elements that no example has", () => {
    const { overall, elements } = score({ a: "1", b: "2", c: "3" }, { a: "1", b: "x", d: "4" });
    expect(Object.values(elements).map(counts)).toEqual([
      [1, 0, 0, 0],
      [0, 1, 1, 0],
      [0, 0, 1, 0],
    ]);
    expect(overall).toMatchObject({ precision: 50, recall: 100 / 3, f1: 40 });
    expect(elements.c.precision).toBeNull();
  });

  it("counts a value as wrong where only other examples have that element", () => {
    const set = exampleSet([{ a: "1" }, { b: "2" }].map((record) => ({ source: bytesSource(""), record })));
    expect(counts(scoreSet(set, { a: "1", b: "2" }).elements.b)).toEqual([0, 1, 0, 0]);
  });

  it("does not judge a whole of which the example gives only the parts", () => {
    const ada = { "@text": "Ada, Turin", name: "Ada" };
    const { elements } = score({ who: [ada, { name: "Wen" }] }, { who: [ada, { "@text": "Wen, Lund", name: "Wen" }] });
    expect(counts(elements.who)).toEqual([1, 0, 0, 0]);
  });

  it("pairs records by agreement, so that a value in the wrong record is wrong", () => {
    const wanted = {
      row: [
        { a: "1", b: "p", c: "x" },
        { a: "2", b: "q", c: "y" },
      ],
    };
    const { elements } = score(wanted, {
      row: [
        { a: "2", b: "q", c: "x" },
        { a: "1", b: "p", c: "y" },
      ],
    });
    expect(counts(elements["row.a"])).toEqual([2, 0, 0, 0]);
    expect(counts(elements["row.c"])).toEqual([0, 2, 2, 0]);
  });

  it.each([
    [["a", "b", "c", "d"], false, [2, 0, 0, 2]],
    [["a", "b", "c", "d"], true, [2, 2, 0, 0]],
    [["head", "a", "x", "b", "c"], false, [2, 2, 0, 1]],
    [["a", "B", "c"], false, [1, 1, 1, 1]],
    [["x", "y", "z"], false, [0, 2, 2, 1]],
  ])("judges %j against a and b (complete: %s)", (found, complete, expected) => {
    expect(counts(score({ tag: ["a", "b"] }, { tag: found }, complete).overall)).toEqual(expected);
  });

  it("takes any mention of a value that is labelled in place", async () => {
    const times = `${label("Talk:BeginTime", "3 <b>pm</b>")} ${label("Talk:BeginTime", "15:00")}`;
    const html = label("Talk", `${times} ${label("Talk:Speaker", "Ada")} ${label("Talk:Speaker", "Ada")}`);
    for (const options of [talk, {}]) {
      const { overall } = scoreSet(await read({ "x.html": html }, options), { beginTime: "3 pm", speaker: ["Ada"] });
      expect(counts(overall)).toEqual([2, 0, 0, 0]);
    }
  });

  it("scores a page of many against a page of one", () => {
    const { overall } = scoreSet(setOf({ title: "T" }, true, talk), { talks: [{ title: "T" }] }, talk);
    expect(counts(overall)).toEqual([1, 0, 0, 0]);
  });

  it("pairs a long list that lost its start and shares most of its values", () => {
    const row = Array.from({ length: 20000 }, (_, index) => ({ id: `${index}`, kind: "same", day: `${index % 7}` }));
    expect(counts(score({ row }, { row: row.slice(100) }).overall)).toEqual([59700, 0, 300, 0]);
  });

  it("finds nothing wrong with a list in another order, and accounts for every value", () => {
    const letter = fc.constantFrom("a", "b", "c");
    const rows = fc.array(fc.record({ x: letter, y: letter }), { minLength: 1, maxLength: 9 });
    fc.assert(
      fc.property(rows, rows, (row, others) => {
        expect(score({ row }, { row: row.toReversed() }).overall.f1).toBe(100);
        const { right, wrong, missed } = score({ row }, { row: others }).overall;
        expect([right + missed, right + wrong]).toEqual([2 * row.length, 2 * others.length]);
      }),
    );
  });

  it("weighs sites equally", () => {
    const sites = [score({ a: ["1", "2", "3"] }, { a: ["1", "2", "3"] }), score({ b: "1" }, { b: "2" })];
    expect(meanAccuracy(sites).overall).toMatchObject({ recall: 50, right: 3, missed: 1 });
  });
});
