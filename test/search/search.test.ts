import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bytesSource, OntomarkError, parseSearchOptions, search } from "../../src/index.ts";
import { paperAnnotation } from "../../src/scholarly/to-annotation.ts";
import { decodeGraph } from "../../src/store/graphs/encode.ts";
import { graphMaker } from "../../src/store/graphs/result.ts";
import { fixture, ontomark, scratchFolder } from "../support/cli.ts";
import { events, storeOf, storeOfGraphs, titles } from "./support.ts";

const TALKS = [
  { title: "Modal Logics", start: "2027-03-01T10:00", place: "Room 1, Göteborg", speakers: ["Dr. Åsa Lind"] },
  { title: "Proofs", abstract: "Logic that is modal.", start: "2027-03-02T16:00", place: "Online" },
  { title: "C++ for Birds", start: "2027-04-03", end: "2027-04-05", speakers: ["Tom Lind", "Asa Berg"] },
  { title: "機械学習の基礎", start: "--03-01" },
];

const asOutside = (store) => ({
  location: `outside ${store.location}`,
  revision: async () => undefined,
  query: (sparql) => store.query(sparql),
});

describe("a search", () => {
  test.each([
    [{ words: "modal logic" }, ["Modal Logics", "Proofs"]],
    [{ words: '"modal logic"' }, ["Modal Logics"]],
    [{ words: '"that is"' }, ["Proofs"]],
    [{ words: '"proofs logic"' }, []],
    [{ words: '"modal the logic"' }, []],
    [{ words: "the PROOF" }, ["Proofs"]],
    [{ words: "c++" }, ["C++ for Birds"]],
    [{ words: "学習" }, ["機械学習の基礎"]],
    [{ words: "modal birds" }, []],
    [{ words: "?!" }, []],
    [{ place: "goteborg" }, ["Modal Logics"]],
    [{ person: "Lind" }, ["C++ for Birds", "Modal Logics"]],
    [{ person: "Lind, Asa" }, ["Modal Logics"]],
    [{ person: "T. Lind" }, ["C++ for Birds"]],
    [{ from: "2027-03-02" }, ["Proofs", "C++ for Birds"]],
    [{ from: "2027-04-04", to: "2027-04-04" }, ["C++ for Birds"]],
    [{ to: "2027-03" }, ["Proofs", "Modal Logics"]],
    [{ kind: "paper" }, []],
    [{ sort: "earliest", offset: 1, limit: 2 }, ["Proofs", "C++ for Birds"]],
    [{ sort: "latest" }, ["C++ for Birds", "Proofs", "Modal Logics", "機械学習の基礎"]],
  ])("for %j", async (options, expected) => {
    expect(titles(await search(await storeOf(...TALKS), options))).toEqual(expected);
  });

  test("counts the talks that a range of days cannot place", async () => {
    const { warnings } = await search(await storeOf(...TALKS), { from: "2027" });
    expect(warnings).toEqual([{ code: "undated", message: expect.stringContaining(": 1.") }]);
  });

  test("counts days from today", async () => {
    const inDays = (days) => ({
      title: `In ${days}`,
      start: new Date(Date.now() + days * 864e5).toJSON().slice(0, 10),
    });
    const store = await storeOf(...[-3, 3, 12].map(inDays));
    expect(titles(await search(store, { from: "today", to: "+7d" }))).toEqual(["In 3"]);
  });

  test("sees each change to the store", async () => {
    const store = await storeOf({ title: "First" });
    expect(titles(await search(store, {}))).toEqual(["First"]);
    await store.publish([events(0, [{ title: "Second" }])]);
    expect(titles(await search(store, {}))).toEqual(["Second"]);
    await store.remove(["https://example.org/0"]);
    expect(await search(store, { words: "second" })).toEqual({ total: 0, hits: [], warnings: [] });
  });

  test("reads a store that answers only SPARQL, beyond one page of rows", async () => {
    const many = Array.from({ length: 500 }, (_, index) => ({ title: `Talk ${index}` }));
    const store = await storeOfGraphs([events("list", many, true), events("own", [TALKS[0]])]);
    expect(await search(asOutside(store), { limit: 5000 })).toEqual(await search(store, { limit: 5000 }));
  });

  test.each(["ontology", "schema"])(
    "keeps the order of authors in an outside store, in %s terms",
    async (vocabulary) => {
      const authors = [..."KLMNOPQRSTUV"].map((initial) => ({ given: "Ida", family: `${initial}erg` }));
      const toGraph = await graphMaker({ vocabulary });
      const store = await storeOfGraphs([
        decodeGraph(toGraph(paperAnnotation(bytesSource("a"), { title: "Birds", authors }))),
      ]);
      const { hits } = await search(asOutside(store), {});
      expect(hits[0].people.map(({ name }) => name)).toEqual(authors.map(({ family }) => `Ida ${family}`));
    },
  );

  test.each(["ontology", "schema"])(
    "finds a paper in the %s terms, and not those that it cites",
    async (vocabulary) => {
      const record = {
        title: "Counting Birds",
        authors: [{ given: "Ida", family: "Berg" }],
        year: "2021",
        journal: "Field Notes",
        doi: "10.1234/birds",
        references: [{ text: "Birds of old", title: "Birds of old", doi: "10.1234/old" }],
      };
      const toGraph = await graphMaker({ vocabulary });
      const store = await storeOfGraphs(
        ["a", "b"].map((copy) => decodeGraph(toGraph(paperAnnotation(bytesSource(copy), record)))),
      );
      const { hits } = await search(store, { words: "bird", person: "Ida Berg", from: "2021-06" });
      expect(hits).toMatchObject([{ kind: "paper", title: "Counting Birds", date: "2021", doi: "10.1234/birds" }]);
      expect(hits[0].documents).toHaveLength(2);
      expect((await search(store, { words: "old" })).total).toBe(0);
    },
  );
});

describe("a profile", () => {
  const found = async (profile, talks = TALKS) =>
    titles(await search(await storeOf(...talks), { profile: { version: 1, ...profile }, sort: "earliest" }));

  test("ranks by weight, and says what matched", async () => {
    const interests = [{ topic: "birds", weight: 5 }, "modal logic", { topic: "proofs", weight: -9 }];
    const { hits } = await search(await storeOf(...TALKS), { profile: { version: 1, interests, people: ["A. Lind"] } });
    expect(hits.map(({ title, matched }) => [title, matched])).toEqual([
      ["C++ for Birds", ["birds"]],
      ["Modal Logics", ["modal logic", "A. Lind"]],
      ["機械学習の基礎", []],
      ["Proofs", ["modal logic"]],
    ]);
  });

  test("may be plain words", async () => {
    const { profile } = await parseSearchOptions({ profile: "modal logic\r\n\r\nbirds; proofs," });
    expect(profile).toEqual({ version: 1, interests: ["modal logic", "birds", "proofs"] });
  });

  test.each([
    [{ places: ["Göteborg"] }, "Proofs"],
    [{ available: [{ from: "09:00", to: "16:30" }] }, "Proofs"],
    [{ available: [{ days: ["Tuesday", "sat"] }] }, "Modal Logics"],
    [{ busy: [{ from: "2027-03-01T10:30", to: "2027-03-02T16:00" }] }, "Modal Logics"],
    [{ busy: [{ from: "2027-03-02" }] }, "Proofs"],
    [{ busy: [{ from: "2027-04-03", to: "2027-04-05" }] }, "C++ for Birds"],
  ])("%j leaves out only %s", async (profile, left) => {
    expect(await found(profile)).toEqual(TALKS.map(({ title }) => title).filter((title) => title !== left));
  });

  test("reads a talk's time on the person's clock, in winter and summer", async () => {
    const talks = [
      { title: "Winter", start: "2027-01-15T10:00:00-05:00" },
      { title: "Spring", start: "2027-03-20T10:00:00-04:00" },
      { title: "Summer", start: "2027-07-15T10:00:00-04:00" },
    ];
    const available = [{ from: "16:00", to: "17:00" }];
    expect(await found({ available, timezone: "Europe/Paris" }, talks)).toEqual(["Winter", "Summer"]);
    expect(await found({ available: [{ from: "10:00", to: "11:00" }] }, talks)).toHaveLength(3);
  });
});

describe("options", () => {
  test("may be the strings of a query", async () => {
    expect(await parseSearchOptions({ limit: "5", place: "", to: " 7d" })).toEqual({ limit: 5, to: "7d" });
  });

  test.each([
    [{ from: "5/3/2027" }, "from: Give a date"],
    [{ to: "2027-02-30" }, "to: Give a date"],
    [{ from: "2028", to: "2027" }, "is after"],
    [{ limit: "many" }, "limit: Give a whole number"],
    [{ speaker: "Lind" }, '"speaker"'],
    [{ profile: '{"version": 2}' }, '"version": 1'],
    [{ profile: "{interests}" }, "not JSON"],
    [{ profile: { version: 1, timezone: "Paris" } }, "not a time zone"],
    [{ profile: { version: 1, available: [{ from: "17:00", to: "09:00" }] } }, "profile.available.0"],
  ])("%j are refused", async (options, message) => {
    await expect(parseSearchOptions(options)).rejects.toThrow(message);
  });

  test("of any shape give a result or a clear error", async () => {
    const store = await storeOf(...TALKS);
    const key = fc.constantFrom("words", "from", "to", "place", "person", "interests", "profile", "limit");
    const check = (options) =>
      search(store, options).then(
        ({ total }) => total <= TALKS.length,
        (error) => error instanceof OntomarkError,
      );
    await fc.assert(fc.asyncProperty(fc.dictionary(key, fc.oneof(fc.string(), fc.jsonValue()), { maxKeys: 2 }), check));
  });
});

describe("ontomark search", () => {
  test("finds the same in our terms and in schema.org's", async () => {
    const folder = scratchFolder({ "me.txt": "database\nglaciers\n" });
    const [ours, theirs] = await Promise.all(
      ["ontology", "schema"].map(async (vocabulary) => {
        const store = ["--store", join(folder, vocabulary)];
        await ontomark([
          "extract",
          fixture("talks/pages"),
          "-r",
          "rules/talks.json",
          "--vocabulary",
          vocabulary,
          ...store,
        ]);
        return (await ontomark(["search", "--profile", join(folder, "me.txt"), "-f", "json", ...store])).stdout;
      }),
    );
    expect(JSON.parse(ours).total).toBe(10);
    expect(JSON.parse(ours).hits[0]).toMatchObject({
      title: "How Should a Database Forget?",
      date: "2025-09-24",
      beginTime: "16:00:00",
      matched: ["database"],
    });
    expect(JSON.parse(theirs)).toEqual(JSON.parse(ours));
  });

  test("writes a table in which no text drives the terminal", async () => {
    const { location } = await storeOf({ ...TALKS[0], title: "Modal\u001b[2J" }, TALKS[1]);
    expect(await ontomark(["search", "modal", "-n", "1", "-s", location])).toEqual({
      status: 0,
      stdout:
        "When              Title      Who           Where\n2027-03-01 10:00  Modal [2J  Dr. Åsa Lind  Room 1, Göteborg\n",
      stderr: "ontomark: 1 of 2 shown. For more, use --limit or --offset.\n",
    });
  });

  test("saves the index of a large store, and trusts it only while it is whole and current", async () => {
    const many = Array.from({ length: 1000 }, (_, index) => ({ title: `Talk ${index}` }));
    const store = await storeOfGraphs([events("list", many, true)]);
    const index = join(store.location, ".search-index");
    const total = async () =>
      JSON.parse((await ontomark(["search", "talk", "-f", "json", "-s", store.location])).stdout).total;
    await search(store, {});
    expect(existsSync(index)).toBe(false);
    expect([await total(), existsSync(index), await total()]).toEqual([1000, true, 1000]);
    await store.publish([events("new", [{ title: "One more talk" }])]);
    expect(await total()).toBe(1001);
    writeFileSync(index, "damaged");
    expect(await total()).toBe(1001);
    await store.remove(["https://example.org/list"]);
    expect(existsSync(index)).toBe(false);
    expect(await total()).toBe(1);
  });
});
