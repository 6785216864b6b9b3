import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  bytesSource,
  checkDrift,
  exampleSet,
  learn,
  parseRules,
  readRules,
  repairRules,
  serialiseRules,
  toRecord,
  Wrapper,
} from "../../src/index.ts";
import { notices, PERSONAL, STAFF_DESIGNS, staffPages } from "../support/people.ts";

const sourceOf = ({ name, text }) => bytesSource(text, name);
const stored = (name) => join(import.meta.dirname, "../stored/0.2.0", name);
const leaksOf = (rules) => serialiseRules(rules).match(PERSONAL) ?? [];
const recordsOf = (rules, pages) => pages.map((page) => toRecord(new Wrapper(rules).extract(sourceOf(page)).root));

function rulesFor(labelled, unlabelled = []) {
  const examples = labelled.map((page) => ({ source: sourceOf(page), record: page.record }));
  return learn(exampleSet(examples), { unlabelled: unlabelled.map(sourceOf) }).rules;
}

describe("a rules file names nobody", () => {
  describe.each(Object.entries(STAFF_DESIGNS))("on the %s design", (_, design) => {
    it.each([
      [1, 0],
      [3, 0],
      [3, 6],
    ])("from %i examples and %i other pages", (examples, others) =>
      expect(leaksOf(rulesFor(staffPages(0, examples, design), staffPages(examples, others, design)))).toEqual([]),
    );
  });

  it("with a tagger", () => {
    const rules = rulesFor(notices(0, 15));
    expect([rules.prose.parts.length, leaksOf(rules)]).toEqual([1, []]);
  });

  it("has the same digests for the same pages, and others for other pages", () => {
    const [first, again, other] = [0, 0, 1].map((from) => rulesFor(staffPages(from, 3)));
    expect(serialiseRules(again)).toBe(serialiseRules(first));
    expect(other.habits.memory.pages[0].record.name).not.toBe(first.habits.memory.pages[1].record.name);
  });
});

describe.each([
  ["new rules", () => rulesFor(staffPages(0, 3), staffPages(3, 7))],
  ["rules of release 0.2.0", () => readRules(stored("staff-rules.json"))],
])("%s", (_, open) => {
  const rules = open();

  it("read new pages, and find no change in them", () => {
    const pages = staffPages(20, 6);
    expect(recordsOf(rules, pages)).toEqual(pages.map(({ record }) => record));
    const repair = repairRules(rules, pages.map(sourceOf));
    expect([repair.drift.drifted, leaksOf(repair.rules)]).toEqual([false, []]);
  });

  it("quote a remembered value from the page in hand", () => {
    const [page] = staffPages(0, 1);
    const text = page.text.replace(/<p class=tel>Phone: <i>(.*?)<\/i><\/p>/, "<q>$1</q>");
    const { elements } = checkDrift(rules, [sourceOf({ ...page, text })]);
    expect(elements).toMatchObject([
      { path: "phone", evidence: [{ message: expect.stringContaining(page.record.phone) }] },
    ]);
  });

  it.each([
    ["recalled", 0],
    ["inferred", 20],
  ])("are repaired into rules that name nobody: %s", (outcome, from) => {
    const repair = repairRules(rules, staffPages(from, 8, STAFF_DESIGNS.second).map(sourceOf));
    const later = staffPages(40, 4, STAFF_DESIGNS.second);
    expect(recordsOf(repair.rules, later)).toEqual(later.map(({ record }) => record));
    expect([...new Set(repair.changes.map((change) => change.outcome))]).toEqual([outcome]);
    expect(leaksOf(repair.rules)).toEqual([]);
  });
});

it("a tagger of release 0.2.0 reads as it did, and is saved without its words", () => {
  expect(readFileSync(stored("tagger-rules.json"), "utf8")).toMatch(/vantongeren/);
  const rules = readRules(stored("tagger-rules.json"));
  const wrapper = new Wrapper(parseRules(serialiseRules(rules)));
  const values = notices(50, 8).map((page) =>
    wrapper.extract(sourceOf(page)).root.children.map(({ text, confidence }) => [text, confidence]),
  );
  expect(values).toEqual(JSON.parse(readFileSync(stored("tagger-values.json"), "utf8")));
  expect(leaksOf(rules)).toEqual([]);
});
