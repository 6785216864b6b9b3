import { expect, it } from "vitest";
import { toRecord } from "../../src/annotation/record.ts";
import { applyTypes, fillableParts } from "../../src/values/index.ts";
import { element, TALK, typed, valuesOf } from "./support.ts";

const parts = (...keys) => keys.map((key) => element(key));
const calendar = {
  ...element("beginTime", undefined, [
    element("date", undefined, parts("day", "month", "year")),
    element("time", undefined, parts("hour", "minute")),
  ]),
  class: "urn:test:Calendar",
};

it("derives parts for the triples and not for the record, once", () => {
  const { item, values, inferred } = typed(TALK, { date: "5 March 2019", beginTime: "4.30 pm" });
  expect(values).toEqual({
    date: "2019-03-05",
    "date.year": "2019",
    "date.month": "3",
    "date.day": "5",
    "date.dayOfWeek": "Tuesday",
    beginTime: "16:30:00",
    "beginTime.hour": "16",
    "beginTime.minute": "30",
  });
  expect(toRecord(item.children[0])).toEqual({});
  const before = structuredClone(item);
  applyTypes(item, inferred.conventions);
  expect(item).toEqual(before);
});

it("types labelled parts by their whole", () => {
  const { values, item } = typed(TALK, {
    date: { "@text": "March 5", month: "March", year: "2019" },
    beginTime: { "@text": "4 pm", hour: "4" },
  });
  expect(values).toMatchObject({ date: "2019-03-05", "date.month": "3", "beginTime.hour": "16" });
  expect(toRecord(item.children[1])).toEqual({ hour: "4" });
});

it("types a whole by its parts, unless they are too few", () => {
  const { values } = typed(TALK, {
    date: { day: "5th", month: "Mar.", year: "2019" },
    beginTime: { hour: "4", minute: "30" },
  });
  expect(values).toMatchObject({ date: "2019-03-05", beginTime: "16:30:00", "beginTime.hour": "16" });
  expect(typed(TALK, { date: { month: "March" }, beginTime: { hour: "16" } }).values).toEqual({
    "date.month": "3",
    "beginTime.hour": "16",
  });
  expect(typed(TALK, { date: { day: "30", month: "2" } }).codes).toEqual(["impossible-date"]);
});

it("fills parts that lie a level down", () => {
  const talk = element("talk", undefined, [calendar]);
  expect(typed(talk, { beginTime: "4 pm" }).values).toEqual({
    beginTime: "16:00:00",
    "beginTime.time": "16:00:00",
    "beginTime.time.hour": "16",
    "beginTime.time.minute": "0",
  });
  expect(typed(talk, { beginTime: { date: "5 March 2019", time: "4 pm" } }).values).toMatchObject({
    beginTime: "2019-03-05T16:00:00",
    "beginTime.date.month": "3",
    "beginTime.time.hour": "16",
  });
});

it("writes a part in its own datatype, and keeps a value that is set", () => {
  const root = element("thing", undefined, [
    element("date", "date", [element("month", "gMonth"), element("day", "gDay")]),
  ]);
  const { item, values } = typed(root, { date: "5 March" });
  expect(values).toEqual({ date: "--03-05", "date.month": "--03", "date.day": "---05" });
  item.children[0].text = "6 March";
  applyTypes(item, {});
  expect(valuesOf(item)).toEqual(values);
});

it("copies the fillable parts of a cyclic element, and finds none in what only has a date", () => {
  const time = element("beginTime", "time");
  time.children.push(element("hour", undefined, [time]), element("next", undefined, [time]));
  expect(fillableParts(time)).toEqual([element("hour")]);
  expect(fillableParts(calendar)).toEqual(calendar.children);
  expect(fillableParts(TALK)).toEqual([]);
  expect(fillableParts(element("cites", undefined, parts("year", "month")))).toEqual([]);
});
