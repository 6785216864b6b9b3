import fc from "fast-check";
import { expect, it } from "vitest";
import { applyTypes } from "../../src/values/index.ts";
import { element, itemOf, TALK, typed } from "./support.ts";

const date = (text, others = [], options = {}) =>
  typed(TALK, { date: text }, { others: others.map((date) => ({ date })), ...options });

it.each([
  ["August 10,2007", "2007-08-10"],
  ["March1, 2011", "2011-03-01"],
  ["Tuesday, 4th of Dec. 2018", "2018-12-04"],
  ["7-Oct-94", "1994-10-07"],
  ["5 May '19", "2019-05-05"],
  ["Dec '18", "2018-12"],
  ["20190305", "2019-03-05"],
  ["March, 5 2019", "2019-03-05"],
  ["17/4-2019", "2019-04-17"],
  ["Tuesday evening, 5 March 2019", "2019-03-05"],
  ["mar. 5 iun. 2018", "2018-06-05"],
  ["5 Şub 2019", "2019-02-05"],
  ["5 лист. 2019 р.", "2019-11-05"],
  ["5. listopada 2019 r.", "2019-11-05"],
  ["Di., 5. März 2019", "2019-03-05"],
  ["mar. 5 nov. 2019", "2019-11-05"],
  ["terça-feira, 5 de março de 2019", "2019-03-05"],
  ["1º de maio de 2019", "2019-05-01"],
  ["5 MAYIS 2019", "2019-05-05"],
  ["２０１９年３月５日（火）", "2019-03-05"],
  ["3月5日", "--03-05"],
  ["2019. 3. 5.", "2019-03-05"],
  ["2019-03-05T23:00:00-05:00", "2019-03-05"],
  ["04/17/2018", "2018-04-17"],
  ["17.4.2018", "2018-04-17"],
  ["05/05/2018", "2018-05-05"],
  ["Tue 03/05/2019", "2019-03-05"],
  ["03-18", "--03-18"],
  ["February 29", "--02-29"],
  [": June 2010", "2010-06"],
  ["Posted on 5 March 2019 at 3-4pm", "2019-03-05"],
])("reads %s", (text, iso) => {
  expect(date(text).values.date).toBe(iso);
});

it.each([
  ["February 30, 2019", "impossible-date"],
  ["29/02/2019", "impossible-date"],
  ["Monday, 5 March 2019", "impossible-date"],
  ["03/05/2019", "ambiguous-date"],
  ["5-7 March 2019", "unreadable-value"],
  ["March 5-7, 2019", "unreadable-value"],
  ["March/April 2019", "unreadable-value"],
  ["5 March or 6 March", "unreadable-value"],
  ["before 5 March 2019", "unreadable-value"],
  ["nach dem 5. März 2019", "unreadable-value"],
  ["天保3年5月1日", "unreadable-value"],
  ["TBA", "unreadable-value"],
  ["32 March 2019", "unreadable-value"],
])("leaves %s untyped", (text, code) => {
  expect(date(text)).toMatchObject({ item: { children: [{ children: [] }] }, codes: [code] });
  expect(date(text).values).toEqual({});
});

it("reads what Intl writes in each language", () => {
  const locales = "en-US en-GB es ca pt fr it ro de nl sv da nb fi pl cs hr tr el ru uk ja zh ko".split(" ");
  const formats = locales.flatMap((locale) =>
    ["long", "full"].map((dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" })),
  );
  fc.assert(
    fc.property(fc.date({ min: new Date("1900"), max: new Date("2099"), noInvalidDate: true }), (day) => {
      for (const format of formats) {
        const page = itemOf(TALK, { date: format.format(day) });
        applyTypes(page, {});
        expect(page.children[0].value?.lexical, format.format(day)).toBe(day.toISOString().slice(0, 10));
      }
    }),
  );
});

it.each([
  ["03/05/2019", ["17/04/2018"], "2019-05-03"],
  ["03/05/2019", ["04/17/2018"], "2019-03-05"],
  ["03/05/2019", ["17/04/2018", "04/17/2018"], undefined],
  ["03/05/2019", ["17 April 2018", "2018-04-17"], undefined],
  ["03/05/19", ["17/04/19", "21/06/19"], "2019-05-03"],
  ["19-03-05", ["19-04-17", "19-06-21"], "2019-03-05"],
  ["03-05", ["03-18"], "--03-05"],
])("reads %s beside %j as %s", (text, others, iso) => {
  expect(date(text, others).values.date).toBe(iso);
});

it("takes the order from another element, and warns at once where none shows it", () => {
  const job = element("job", undefined, [element("posted"), element("closes")]);
  expect(typed(job, { posted: "03/05/2019", closes: "30/05/2019" }).values.posted).toBe("2019-05-03");
  expect(typed(job, { posted: "03/05/2019" }).inferred.warnings).toMatchObject([
    { code: "ambiguous-date", element: "posted" },
  ]);
});

it("supplies a missing year only where the day fits it", () => {
  expect(date("December 4", [], { year: 2018 }).values.date).toBe("2018-12-04");
  expect(date("4 Dec 2017", [], { year: 2018 }).values.date).toBe("2017-12-04");
  expect(date("February 29", [], { year: 2018 })).toMatchObject({ values: { date: "--02-29" }, codes: ["wrong-year"] });
  expect(date("Monday, December 4", [], { year: 2018 })).toMatchObject({
    values: { date: "--12-04" },
    codes: ["wrong-year"],
  });
});

it("warns once for a whole list", () => {
  const page = element("page", undefined, [TALK]);
  const { warnings } = typed(page, { talk: Array(50).fill({ date: "TBA" }) });
  expect(warnings).toMatchObject([{ element: "talk.date", message: expect.stringContaining('"TBA" (and 49 more)') }]);
});
