import { expect, test } from "vitest";
import { search } from "../../src/index.ts";
import { events, storeOf, storeOfGraphs } from "./support.ts";

const TALK = { title: "Cut Elimination, Part 1", start: "2027-03-01T10:00", place: "Room 12", speakers: ["Åsa Lind"] };
const count = async (...talks) => (await search(await storeOf(...talks), {})).total;

test.each([
  ["another spelling", { title: "cut-elimination (part 1)", speakers: ["Prof. A. Lind"], place: "R012" }],
  ["a longer title", { title: "Logic Seminar: Cut Elimination, Part 1" }],
  ["no title yet", { title: "TBA" }],
  ["no year", { start: "--03-01" }],
  ["no time", { start: "2027-03-01" }],
  ["no speaker", { speakers: [] }],
  ["only a time and a room", { start: "10:00:00", speakers: [] }],
])("a second announcement with %s is the same talk", async (_, changes) => {
  expect(await count(TALK, { ...TALK, ...changes })).toBe(1);
});

test.each([
  ["another title and speaker at the same time", { title: "Birds", speakers: ["Tom Berg"] }],
  ["another title by the same speaker", { title: "Birds" }],
  ["another part", { title: "Cut Elimination, Part 2", start: "2027-03-01" }],
  ["another day", { start: "2027-03-08T10:00" }],
  ["another year", { start: "2028-03-01T10:00" }],
  ["another time", { start: "2027-03-01T14:00" }],
  ["another speaker", { speakers: ["Tom Lind"] }],
  ["another room", { place: "Room 14" }],
])("one with %s stays apart", async (_, changes) => {
  expect(await count(TALK, { ...TALK, ...changes })).toBe(2);
});

test("a common title does not join the sessions of two conferences", async () => {
  const lunch = { title: "Lunch", start: "2027-03-01T12:00" };
  expect(await count({ ...lunch, place: "Foyer" }, { ...lunch, place: "Garden" }, lunch)).toBe(3);
});

test("one instant in two time zones is one talk, even across midnight", async () => {
  expect(await count({ ...TALK, start: "2027-03-01T20:00-05:00" }, { ...TALK, start: "2027-03-02T02:00+01:00" })).toBe(
    1,
  );
});

test("a vague announcement that could be either of two talks joins neither", async () => {
  expect(await count({ ...TALK, start: undefined }, TALK, { ...TALK, start: "2027-03-08T10:00" })).toBe(3);
});

test("a timetable's repeated session stays repeated", async () => {
  const session = { ...TALK, start: "10:00:00" };
  expect((await search(await storeOfGraphs([events("timetable", [session, session], true)]), {})).total).toBe(2);
});

test("a merged talk has the best of both, and the identity of its own page", async () => {
  const listed = { ...TALK, start: "2027-03-01T10:00+01:00", end: "2027-03-01T11:00+01:00" };
  const own = { ...TALK, abstract: "On proofs.", start: "--03-01", place: undefined };
  const { hits } = await search(await storeOfGraphs([events("a", [listed], true), events("z", [own])]), {});
  expect(hits).toMatchObject([
    {
      id: "https://example.org/z#talk",
      abstract: "On proofs.",
      date: "2027-03-01",
      beginTime: "10:00:00+01:00",
      endTime: "11:00:00+01:00",
      place: "Room 12",
      documents: ["https://example.org/z", "https://example.org/a"],
    },
  ]);
});
