import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  bytesSource,
  checkDrift,
  exampleSet,
  learn,
  parseRules,
  repairRules,
  serialiseRules,
  toRecord,
  Wrapper,
} from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { areCoreferent } from "../../src/page-reader/propose/tagger/coreference.ts";
import { pageTextOf, rangeOf, wordSpanOf } from "../../src/page-reader/propose/tagger/page-text.ts";
import { phrasesIn } from "../../src/page-reader/propose/tagger/phrases.ts";
import { rejectInvalidTagged } from "../../src/page-reader/propose/tagger/validation.ts";
import { rejectionWarning } from "../../src/page-reader/rejections.ts";
import { TEXT_KINDS } from "../../src/text/kinds.ts";
import { Random } from "../../training/random.ts";
import { clock12, paragraph, person, room, slot } from "../../training/words.ts";

/** A notice with no template: its sentences vary in wording and order, and name other people and rooms too. */
function notice(number: number) {
  const random = new Random("notices", number);
  const [speaker, place, time] = [person(random), room(random), clock12(slot(random)[0])];
  const sentences = random.shuffle([
    random.pick([`${speaker} will speak.`, `Our guest is ${speaker}.`, `We welcome ${speaker} this week.`]),
    random.pick([`We meet in ${place}.`, `Come to ${place} for it.`, `${place} is booked for the talk.`]),
    random.pick([`Write to ${person(random)} about lunch.`, `${person(random)} has the keys.`]),
    random.pick([`Coats go in ${room(random)}.`, `Avoid ${room(random)} today.`, ""]),
    random.pick([`Ask ${speaker} anything.`, ""]),
    paragraph(random),
  ]);
  const source = bytesSource(`Time: ${time}\n\n${sentences.join(" ")}\n`, `${number}.txt`);
  return { source, record: { time, speaker: [speaker], place } };
}

const notices = (first: number, count: number) => Array.from({ length: count }, (_, at) => notice(first + at));

describe("learning from free text", () => {
  const { rules, report } = learn(exampleSet(notices(0, 45)));

  it("gives a tagger to the elements that rules miss, and to no others", () => {
    expect(rules.prose.parts.map(({ key }) => key)).toEqual(["speaker", "place"]);
    expect(report.find(({ path }) => path === "speaker").rules.at(-1)[0]).toBe("tagger");
  });

  it("reads new notices from the saved file, with one value for several mentions", () => {
    const wrapper = new Wrapper(parseRules(serialiseRules(rules)));
    const fresh = notices(100, 20);
    const isRight = ({ source, record }) =>
      JSON.stringify(toRecord(wrapper.extract(source).root)) === JSON.stringify(record);
    expect(fresh.filter(isRight).length).toBeGreaterThanOrEqual(18);
  });

  it("says where each value stands", () => {
    const { source, record } = notice(200);
    const { span, confidence } = new Wrapper(rules)
      .extract(source)
      .root.children.find(({ element }) => element.key === "place");
    expect(source.bytes.toString().slice(span.start, span.end)).toBe(record.place);
    expect(confidence).toBeGreaterThan(0.5);
  });

  describe("when the notices change", () => {
    const saved = parseRules(serialiseRules(rules));
    const sources = notices(300, 20).map(({ source }) => source);
    const timesAlone = sources.map(({ bytes, name }) =>
      bytesSource(`${bytes.toString().split("\n")[0]}\n\nAll welcome.\n`, name),
    );

    it("is noticed only where the tagger fails", () => {
      expect(checkDrift(saved, sources).drifted).toBe(false);
      const { elements } = checkDrift(saved, timesAlone);
      expect(elements.map(({ path }) => path).sort()).toEqual(["place", "speaker"]);
      expect(elements[0].evidence.at(-1).message).toMatch(/^is not found by the tagger 20 of 20 times \(0 of 30 /);
    });

    it("is not passed off as repaired", () => {
      expect(repairRules(saved, timesAlone).lost.toSorted()).toEqual(["place", "speaker"]);
    });
  });

  it("refuses a file whose weights are damaged", () => {
    const damaged = serialiseRules(rules).replace(/"weights": ?"/, '"weights":"AAAAAAAA');
    expect(() => parseRules(damaged, "rules.json")).toThrow(/rules\.json: holds a damaged model/);
  });

  it("chooses by the pruning set, where there is one", () => {
    const { element, examples } = exampleSet(notices(0, 40));
    const learned = learn({ element, examples: examples.slice(0, 25) }, { pruning: examples.slice(25) });
    expect(learned.rules.prose.parts.map(({ key }) => key)).toContain("place");
  });

  it("trains no tagger on a few examples", () => {
    expect(learn(exampleSet(notices(0, 3))).rules.prose).toBeUndefined();
  });
});

it.each([
  ["Room 4", 0.5, [], 1],
  ["Room 4", 0.15, ["Room 4"], 0],
  ["Room 5", 0.5, ["Room 5"], 1],
  ["Venue:", 0, [], 2],
])("validates a tagger's %s beside a rejected Room 4, at a trust of %d", (text, trust, kept, warnings) => {
  const { root } = exampleSet([{ source: bytesSource("-"), record: { place: text } }]).examples[0];
  const ofRules = [rejectionWarning("place", "Room 4", "it is out of its usual place")];
  expect(rejectInvalidTagged(root, { parts: [{ key: "place", trust }] }, ofRules, true)).toHaveLength(warnings);
  expect(root.children.map((item) => item.text)).toEqual(kept);
});

it.each([
  ["Dr. Noor Haddadin", "NOOR HADDADIN", true],
  ["Professor Haddadin", "Noor Haddadin", true],
  ["J. Okonedo", "Jonathan K. Okonedo", true],
  ["Miriam Okonedo", "Jonah Okonedo", false],
  ["Maria Okonedo", "Martin Okonedo", false],
  ["Dave Okonedo", "David Okonedo", true],
  ["3:30 PM", "3.30 p.m.", true],
  ["Noon", "12:00 PM", true],
  ["3:30 am", "3:30 pm", false],
  ["Room 12", "Room 14", false],
])("whether %s and %s are coreferent", (one, other, expected) => {
  expect(areCoreferent(one, other)).toBe(expected);
  expect(areCoreferent(other, one)).toBe(expected);
});

it("finds the same phrases wherever a rule last left a shared pattern", () => {
  const pageText = pageTextOf(new Page(bytesSource("Room 214 is booked", "a.txt")));
  TEXT_KINDS.PLACE().lastIndex = 9;
  expect(phrasesIn(pageText, pageText.lines[0], ["PLACE"])).toEqual([{ kind: "PLACE", first: 0, end: 2 }]);
});

it("reads any page as words that lie where they say, each in one line", () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 8 }),
    fc.constantFrom("<p>", "<b>", "</b>", "\n", "\t", "&amp;", ": "),
  );
  fc.assert(
    fc.property(fc.array(piece), fc.constantFrom("a.html", "a.txt"), (pieces, name) => {
      const pageText = pageTextOf(new Page(bytesSource(pieces.join(""), name)));
      expect(pageText.lines.map(({ first }) => first)).toEqual(
        [0, ...pageText.lines.map(({ end }) => end)].slice(0, -1),
      );
      pageText.words.forEach(({ text }, first) => {
        const range = rangeOf(pageText, { first, end: first + 1 });
        expect(pageText.page.print(range)).toBe(text);
        expect(wordSpanOf(pageText, range)).toEqual({ first, end: first + 1 });
      });
    }),
  );
});
