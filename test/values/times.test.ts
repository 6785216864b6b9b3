import { expect, it } from "vitest";
import { checkTimezone } from "../../src/values/index.ts";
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
  ["9:00 tonight", "21:00"],
  ["9 de la noche", "21:00"],
  ["de 9 a 11 de la noche", "21:00"],
  ["4 h de l'après-midi", "16:00"],
  ["8 uur 's avonds", "20:00"],
  ["abends um 8 Uhr", "20:00"],
  ["2:00 ночи", "02:00"],
  ["晚上12点", "00:00"],
  ["Evening lecture, 9:00", undefined],
  ["Night 2", undefined],
  ["10:00 Room P", "10:00"],
  ["Viertel vor 16 Uhr", undefined],
  ["4点一刻", undefined],
  ["16 Uhr vor Ort", "16:00"],
  ["16 Uhr c.t.", "16:15"],
  ["16:15 c.t.", "16:15"],
  ["16u30", "16:30"],
  ["16 Uhr 30", "16:30"],
  ["kl. 16", "16:00"],
  ["10-12 noon", "10:00"],
  ["4 pm UTC–5", "16:00-05:00"],
  ["10:00 UTC-11:00 UTC", "10:00Z"],
  ["Tue Mar 5 04:00:00 GMT 2019", "04:00Z"],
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
  ["14:00:00-05:00", "15:00:00-05:00", "14:00-05:00", "15:00-05:00"],
  ["09:00:00-10:30:00", "09:00:00-10:30:00", "09:00", "10:30"],
  ["abends 7-9 Uhr", "abends 7-9 Uhr", "19:00", "21:00"],
  ["上午11:00-下午1:00", "上午11:00-下午1:00", "11:00", "13:00"],
  ["11", "12 am", undefined, undefined],
  ["11 am", "12:30 am", "11:00", undefined],
  ["10", "12 midnight", "22:00", "00:00"],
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
  ["5 July 2019", "4pm est", "Europe/Madrid", "16:00"],
  ["5 July 2019", "4 pm WIT", "Europe/Madrid", "16:00"],
  ["5 July 2019", "23:59 AoE", "Europe/Madrid", "23:59"],
  ["5 July 2019", "16:00 МСК", "Europe/Moscow", "16:00+03:00"],
  ["5 July 2019", "4 pm (New York)", "Europe/Madrid", "16:00"],
  ["5 July 2019", "4 pm Irish time", "Europe/Madrid", "16:00"],
  ["5 July 2019", "16:00, heure de Paris", "Europe/Madrid", "16:00+02:00"],
  ["5 July 2019", "4 pm local time", "Europe/Madrid", "16:00+02:00"],
  ["6 July 2019", "SAT 4 pm", "Europe/Madrid", "16:00+02:00"],
])("places %s, %s in %s", (date, beginTime, timezone, iso) => {
  expect(short(typed(TALK, { date, beginTime }, { timezone }).values.beginTime)).toBe(iso);
});

it("never misreads a time as Intl writes it on a 12-hour clock", () => {
  const locales = "en es ca pt fr it ro de nl sv da nb fi pl cs hr tr el ru uk ja zh ko".split(" ");
  const misread = locales.flatMap((locale) =>
    [undefined, "long"].flatMap((dayPeriod) => {
      const format = new Intl.DateTimeFormat(locale, {
        hour: "numeric",
        minute: "2-digit",
        hourCycle: "h12",
        dayPeriod,
        timeZone: "UTC",
      });
      return Array.from({ length: 23 }, (_, at) => new Date(Date.UTC(2019, 2, 5, at + 1, 30))).flatMap((time) => {
        const beginTime = format.format(time).replace(/\s/g, " ");
        const read = short(typed(TALK, { beginTime }).values.beginTime);
        return read && read !== time.toISOString().slice(11, 16) ? `${locale} ${beginTime}: ${read}` : [];
      });
    }),
  );
  expect(misread).toEqual([]);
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
