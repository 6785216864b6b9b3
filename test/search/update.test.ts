import fc from "fast-check";
import { expect, test } from "vitest";
import { buildSearchIndex } from "../../src/search/build.ts";
import { updateSearchIndex } from "../../src/search/update.ts";

const mention = fc.record({
  title: fc.constantFrom("Cut Elimination", "Cut Elimination Again", "TBA", "Birds of the North Sea", undefined),
  abstract: fc.constantFrom("On birds.", "A proof of the cuts.", undefined),
  date: fc.constantFrom("2027-03-01", "2027-03-08", "--03-01", undefined),
  beginTime: fc.constantFrom("10:00:00", "10:00:00+01:00", "14:00:00", undefined),
  place: fc.constantFrom("Room 12", "Room 14", undefined),
  people: fc.subarray([{ name: "Åsa Lind" }, { name: "A. Lind" }, { name: "Tom Berg" }], { maxLength: 2 }),
});

const entriesOf = (document, mentions) =>
  mentions.map((one, index) => ({
    id: `${document}#${index}`,
    kind: "talk",
    ...one,
    hosts: [],
    topics: [],
    documents: [document],
  }));

test("a search index that follows any changes is the one that a whole build gives", () => {
  const change = fc.tuple(fc.constantFrom(..."abcdef"), fc.array(mention, { maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(change, { minLength: 6, maxLength: 12 }), (changes) => {
      const documents = new Map();
      let searchIndex = buildSearchIndex([]);
      for (const [name, mentions] of changes) {
        documents.set(name, entriesOf(name, mentions));
        searchIndex = updateSearchIndex(searchIndex, new Set([name]), documents.get(name));
      }
      expect(searchIndex).toEqual(buildSearchIndex([...documents.values()].flat()));
    }),
  );
});

test("a change at the end of a long chain of shared speakers is followed too", () => {
  const speaker = (number) => ({ name: `Ann${"e".repeat(number)}` });
  const talk = (number) => ({
    title: `Birds and bees of the ${"x".repeat(number + 1)}y`,
    date: "2027-03-01",
    people: [speaker(number), speaker(number + 1)],
  });
  const chain = Array.from({ length: 60 }, (_, number) => entriesOf(`page${100 + number}`, [talk(number)])).flat();
  const updated = updateSearchIndex(buildSearchIndex(chain.slice(0, -1)), new Set(), chain.slice(-1));
  expect(updated).toEqual(buildSearchIndex(chain));
});
