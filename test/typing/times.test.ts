import { expect, it } from "vitest";
import { checkTimezone } from "../../src/annotation/typing/index.ts";
import { element, TALK, typed } from "./support.ts";

const site = (times) => times.map((beginTime) => ({ beginTime }));
const short = (lexical) => lexical?.replace(/^(\d\d:\d\d):00/, "$1");

it.each([
  ["4.00 pm", "16:00"],
  ["04.00 p.m.", "16:00"],
  ["4PM", "16:00"],
  ["200PM", "14:00"],
  ["12 am", "00:00"],
  ["12:30 p.m", "12:30"],
  ["noon", "12:00"],
  ["12 midnight", "00:00"],
  ["meio-dia", "12:00"],
  ["19:00:30", "19:00:30"],
  ["9h05", "09:05"],
  ["7 Uhr", "07:00"],
  ["8 Uhr abends", "20:00"],
  ["1400", "14:00"],
  ["24:00", "00:00"],
  ["午後3時半", "15:30"],
  ["下午3:00", "15:00"],
  ["7:30p", "19:30"],
  ["3-4pm", "15:00"],
  ["11-1 pm", "11:00"],
  ["de 15:00 a 16:00", "15:00"],
  ["7-9 Uhr", "07:00"],
  ["Tuesday at 4pm (sharp)", "16:00"],
  ["16:00 UTC", "16:00Z"],
  ["4 pm GMT+5:30", "16:00+05:30"],
  ["2019-03-05T09:00:00-05:00", "09:00-05:00"],
  ["2019-03-05T04:00", "04:00"],
  ["25:00", undefined],
  ["14:00 am", undefined],
  ["quarter to 4 pm", undefined],
  ["3 pm or 4 pm", undefined],
  ["7:30", undefined],
  ["9:00 tonight", undefined],
])("reads %s as %s", (beginTime, iso) => {
  expect(short(typed(TALK, { beginTime }).values.beginTime)).toBe(iso);
});

it.each([
  ["4.00", ["2.30 p.m.", "11.00 a.m."], "16:00"],
  ["11.30", ["2.30 p.m."], "11:30"],
  ["3:30", ["12:00", "10:30"], "15:30"],
  ["4.00", ["4.00 a.m.", "4.00 pm", "11 am"], "16:00"],
  ["7:30", ["8 pm", "7 pm"], "19:30"],
  ["9:00", ["8 pm", "7 pm"], undefined],
  ["8:30", ["8 am", "2 pm"], "08:30"],
  ["8:30", ["8 am", "8 pm"], undefined],
  ["7:30", ["14:00", "19:00"], "07:30"],
  ["4:10", ["5:10", "14:10", "23:10"], "04:10"],
])("reads %s on a site with %j as %s", (beginTime, others, iso) => {
  expect(short(typed(TALK, { beginTime }, { others: site(others) }).values.beginTime)).toBe(iso);
});

it.each([
  ["3:00", "4:30 pm", "15:00", "16:30"],
  ["11:30", "1", "11:30", "13:00"],
  ["9", "5 pm", "09:00", "17:00"],
  ["9:00", "10:30 pm", "21:00", "22:30"],
  ["7 pm", "9", "19:00", "21:00"],
  ["10 pm", "12", "22:00", "00:00"],
  ["9:00", "22:00", "09:00", "22:00"],
  ["22:00", "2:00", "22:00", "02:00"],
  ["9 am", "10 pm", "09:00", "22:00"],
  ["3-4pm", "3-4pm", "15:00", "16:00"],
  ["4.00 a.m.", "5.00 p.m.", undefined, "17:00"],
  ["7:00", "9:00", undefined, undefined],
])("reads %s to %s", (beginTime, endTime, begin, end) => {
  const { values } = typed(TALK, { beginTime, endTime });
  expect([short(values.beginTime), short(values.endTime)]).toEqual([begin, end]);
});

it.each([
  ["5 March 2019", "16:00", "Europe/Madrid", "16:00+01:00"],
  ["5 July 2019", "16:00", "Europe/Madrid", "16:00+02:00"],
  ["5 July 2019", "16:00", "-03:30", "16:00-03:30"],
  ["5 March 2019", "16:00", "Europe/London", "16:00Z"],
  ["5 March", "16:00", "Europe/Madrid", "16:00"],
  ["31 March 2019", "02:30", "Europe/Madrid", "02:30"],
  ["27 October 2019", "02:30", "Europe/Madrid", "02:30"],
  ["31 March 2019", "03:30", "Europe/Madrid", "03:30+02:00"],
  ["5 July 2019", "4 pm EST", "America/New_York", "16:00-04:00"],
  ["5 July 2019", "4 pm PDT", "America/New_York", "16:00"],
  ["5 July 2019", "16:00 UTC", "America/New_York", "16:00Z"],
])("places %s, %s in %s", (date, beginTime, timezone, iso) => {
  expect(short(typed(TALK, { date, beginTime }, { timezone }).values.beginTime)).toBe(iso);
});

it("gives an end after midnight the offset of the next day", () => {
  const { values } = typed(
    TALK,
    { date: "30 March 2019", beginTime: "22:00", endTime: "04:00" },
    { timezone: "Europe/Madrid" },
  );
  expect(values).toMatchObject({ beginTime: "22:00:00+01:00", endTime: "04:00:00+02:00" });
});

it("takes a talk's day from the list that it is in", () => {
  const day = element("day", undefined, [element("date", "date"), TALK]);
  const { values } = typed(day, { date: "5 July 2019", talk: { beginTime: "16:00" } }, { timezone: "Europe/Madrid" });
  expect(values["talk.beginTime"]).toBe("16:00:00+02:00");
});

it("completes the end of an event from its start", () => {
  const event = element("event", undefined, [element("startDate", "dateTime"), element("endDate", "dateTime")]);
  expect(typed(event, { startDate: "5 March 2019, 10:00", endDate: "1 am" }).values).toEqual({
    startDate: "2019-03-05T22:00:00",
    endDate: "2019-03-06T01:00:00",
  });
});

it.each(["Mars/Olympus", "BST", "+15:00", ""])("refuses the time zone %j", (name) => {
  expect(() => checkTimezone(name)).toThrow(/Give an IANA name/);
});
