import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { parseAtomFeed } from "feedsmith";
import ICAL from "ical.js";
import { describe, expect, test } from "vitest";
import { renderSearch } from "../../src/index.ts";
import { atomFeed } from "../../src/output/feed/atom.ts";
import { uuidOf } from "../../src/output/feed/feed.ts";
import { calendarFeed } from "../../src/output/feed/icalendar.ts";
import { fixture, ontomark, scratchFolder } from "../support/cli.ts";
import { events, storeOf } from "./support.ts";

function readCalendar(text) {
  return new ICAL.Component(ICAL.parse(text))
    .getAllSubcomponents("vevent")
    .map((event) => Object.fromEntries(event.getAllProperties().map((one) => [one.name, String(one.getFirstValue())])));
}

const FEED = { title: "a;b\nc", identity: "feed", updated: new Date(0) };
const entryOf = (text) => ({
  id: "urn:x:1",
  kind: "talk",
  title: text,
  place: text,
  date: "2027-03-01",
  people: [{ name: text }],
  hosts: [],
  topics: [text],
  url: `https://example.org/${text}`,
});
const awkward = fc
  .array(fc.constantFrom(...'\\;,:"<&\n é😀n'.match(/./gsu), "]]>", "&amp;", "END:VEVENT", "x".repeat(35)), {
    size: "medium",
  })
  .map((parts) => `a${parts.join("")}z`);

describe("a calendar", () => {
  test.each([
    ["2027-03-01T10:00", undefined, "2027-03-01T10:00:00", undefined],
    ["2027-03-01T00:30+01:00", "2027-03-01T01:30+01:00", "2027-02-28T23:30:00Z", "2027-03-01T00:30:00Z"],
    ["2027-03-01T10:00", "11:00:00-05:00", "2027-03-01T15:00:00Z", "2027-03-01T16:00:00Z"],
    ["2027-12-31T23:00", "01:00:00", "2027-12-31T23:00:00", "2028-01-01T01:00:00"],
    ["2027-03-01T10:00", "09:00:00", "2027-03-01T10:00:00", undefined],
    ["2027-03-01", "2027-03-03", "2027-03-01", "2027-03-04"],
  ])("has a talk from %s to %s at the right time", async (start, end, ...expected) => {
    const { text } = await renderSearch(await storeOf({ title: "Birds", start, end }), "ics", {});
    expect(readCalendar(text).map(({ dtstart, dtend }) => [dtstart, dtend])).toEqual([expected]);
  });

  test("keeps floating times on a machine in another zone, in an hour that its clocks skip", async () => {
    const { location } = await storeOf(
      { title: "Birds", start: "2027-03-14T02:30" },
      { title: "B", start: "2027-03-01" },
    );
    const { stdout } = await ontomark(["search", "-f", "ics", "-s", location], { env: { TZ: "America/Los_Angeles" } });
    expect(readCalendar(stdout).map(({ dtstart }) => dtstart)).toEqual(["2027-03-14T02:30:00", "2027-03-01"]);
  });

  test("reports and leaves out a talk with no year", async () => {
    const { text, warnings } = await renderSearch(await storeOf({ title: "Birds", start: "--03-01" }), "ics", {});
    expect(readCalendar(text)).toEqual([]);
    expect(warnings).toEqual([{ code: "undated-talk", message: expect.stringMatching(/"Birds".*no year/) }]);
  });

  test("keeps a talk's UID when it is renamed and moved", async () => {
    const store = await storeOf({ title: "TBA", start: "2027-03-01" });
    const [before] = readCalendar((await renderSearch(store, "ics", {})).text);
    await store.publish([events(0, [{ title: "Birds", start: "2027-04-01" }])]);
    expect(readCalendar((await renderSearch(store, "ics", {})).text)).toMatchObject([
      { uid: before.uid, summary: "Birds" },
    ]);
  });

  test("makes UIDs as Python's uuid5 does", () => {
    expect(uuidOf("https://example.org/#talk")).toBe("f34dba6f-0b98-5d49-aa24-fe40686c228e");
  });

  test("holds any text, in short lines", () => {
    const check = (value) => {
      const { text } = calendarFeed([entryOf(value)], FEED);
      expect(readCalendar(text)).toMatchObject([
        { summary: value, location: value, description: value, categories: value },
      ]);
      expect(text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]/.test(line))).toEqual([]);
    };
    fc.assert(fc.property(awkward, check));
  });

  test("from extract is the one from a search of the same pages", async () => {
    const folder = scratchFolder();
    const extract = ["extract", fixture("talks/pages"), "-r", "rules/talks.json", "--timezone", "Europe/London"];
    await ontomark([...extract, "--store", join(folder, "store")]);
    await ontomark(["search", "--store", join(folder, "store"), "--output", join(folder, "talks.ics")]);
    const byUid = (text) => Object.fromEntries(readCalendar(text).map(({ uid, dtstamp: _, ...event }) => [uid, event]));
    const extracted = byUid((await ontomark([...extract, "--format", "ics"])).stdout);
    expect(byUid(readFileSync(join(folder, "talks.ics"), "utf8"))).toEqual(extracted);
    const starts = Object.fromEntries(Object.values(extracted).map(({ summary, dtstart }) => [summary, dtstart]));
    expect(starts).toMatchObject({
      "Counting Birds by Ear": "2025-04-16T15:00:00Z",
      "Flood Warnings from Sparse Gauges": "2025-12-02T14:00:00Z",
    });
  });

  test("from extract needs no ontology, but a year", async () => {
    const record = { title: "Birds", date: "5 March", speaker: "Ida Berg" };
    const cwd = scratchFolder({
      "a.html": "<h1>Birds</h1><p>Date: <b>5 March</b></p><i>Ida Berg</i>",
      "examples.jsonl": JSON.stringify({ page: "a.html", record }),
    });
    await ontomark(["learn", "examples.jsonl", "-o", "rules.json"], { cwd });
    const extract = (...flags) => ontomark(["extract", "a.html", "-r", "rules.json", "-f", "ics", ...flags], { cwd });
    const [without, dated] = await Promise.all([extract(), extract("--year", "2027")]);
    expect(readCalendar(without.stdout)).toEqual([]);
    expect(without.stderr).toContain('a.html: "Birds" is left out of the calendar: its date has no year');
    expect(readCalendar(dated.stdout)).toMatchObject([{ summary: "Birds", dtstart: "2027-03-05" }]);
  });
});

describe("an Atom feed", () => {
  test("has what readers need, and is the same until the store changes", async () => {
    const store = await storeOf({ title: "Birds", start: "2027-03-01T10:00+01:00", speakers: ["Ida Berg"] });
    const read = async () =>
      (await renderSearch(store, "atom", { words: "bird" }, { url: "https://example.org/f" })).text;
    expect(parseAtomFeed(await read())).toMatchObject({
      id: expect.stringMatching(/^urn:uuid:/),
      title: { value: "Talks and papers: bird" },
      links: [{ rel: "self", href: "https://example.org/f" }],
      entries: [
        {
          id: `urn:uuid:${uuidOf("https://example.org/0#talk")}`,
          title: { value: "Birds" },
          summary: { value: "2027-03-01 10:00 UTC+01:00 · Ida Berg" },
          authors: [{ name: "Ida Berg" }],
          links: [{ href: "https://example.org/0" }],
        },
      ],
    });
    expect(await read()).toBe(await read());
  });

  test("holds any text", () => {
    const check = (value) => {
      const { entries } = parseAtomFeed(atomFeed([entryOf(value)], FEED).text);
      expect(entries).toMatchObject([{ title: { value }, authors: [{ name: value }] }]);
    };
    fc.assert(fc.property(awkward, check));
  });
});
