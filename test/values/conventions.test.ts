import fc from "fast-check";
import { expect, it } from "vitest";
import { localName } from "../../src/rdf/vocabulary.ts";
import { conventionsSchema } from "../../src/values/conventions-schema.ts";
import { element, TALK, typed } from "./support.ts";

/** The first text's value, as `lexical datatype`. */
function first(key, [text, ...others], datatype?) {
  const root = element("thing", undefined, [element(key, datatype)]);
  const { value } = typed(root, { [key]: text }, { others: others.map((other) => ({ [key]: other })) }).item
    .children[0];
  return value && `${value.lexical} ${localName(value.datatype)}`;
}

it.each([
  ["published", ["5 March 2019", "TBA", "June 2010"], "2019-03-05 date"],
  ["posted", ["2019-03-05 16:00"], "2019-03-05T16:00:00 dateTime"],
  ["posted", ["2019-03-05 4:00:00"], "2019-03-05T04:00:00 dateTime"],
  ["doors", ["7 pm", "8:30"], "19:00:00 time"],
  ["start", ["10:30", "11:00"], "10:30:00 time"],
  ["date", ["03-18"], "--03-18 gMonthDay"],
  ["votes", ["6,589,817", "12,400"], "6589817 integer"],
  ["votes", ["12.400", "1.200.000"], "12400 integer"],
  ["rating", ["4.30", "4.15"], "4.30 decimal"],
  ["weight", ["1,250", "0,5"], "1.250 decimal"],
  ["numberOfPages", ["320"], "320 integer"],
  ["price", ["12.30", "15.00"], "12.30 decimal"],
])("infers the type of %s from %j", (key, texts, value) => {
  expect(first(key, texts)).toBe(value);
});

it.each([
  ["postalCode", ["2100", "8000"]],
  ["area", ["15213", "90210"]],
  ["area", ["186", "00186"]],
  ["isbn13", ["9780316125581"]],
  ["contact", ["412 268 123", "412 268 456"]],
  ["contact", ["4122681234", "18002681234"]],
  ["jobId", ["17", "203"]],
  ["title", ["1984"]],
  ["track", ["3:45", "4:12"]],
  ["runningTime", ["1:30", "2:15"]],
  ["film", ["2h30", "1h45"]],
  ["score", ["3/5", "4/5"]],
  ["season", ["2011-12"]],
  ["release", ["1.2.10"]],
  ["title", ["Born on 4 July"]],
  ["price", ["$53,310"]],
  ["price", ["34,299"]],
])("keeps %s as text with %j", (key, texts) => {
  expect(first(key, texts)).toBeUndefined();
});

it.each([
  ["decimal", "12,50 €", "12.50"],
  ["decimal", "$1,234.50", "1234.50"],
  ["double", "−1 234,5", "-1234.5"],
  ["integer", "1,234", "1234"],
  ["integer", "320 pages", "320"],
  ["boolean", "Yes", "true"],
  ["gYear", "(2019)", "2019"],
  ["duration", "1h 30min", "PT1H30M"],
  ["decimal", "1,234"],
  ["integer", "4.5"],
  ["integer", "3 million", "3000000"],
  ["integer", "5k", "5000"],
  ["integer", "3 duizend", "3000"],
  ["decimal", "50 cents"],
  ["integer", "12 centres", "12"],
  ["decimal", "-$5.00", "-5.00"],
  ["positiveInteger", "0"],
  ["byte", "200"],
  ["decimal", "10 - 12"],
  ["boolean", "maybe"],
  ["string", "5 March 2019"],
])("reads a declared %s from %s", (datatype, text, lexical) => {
  expect(first("value", [text], datatype)).toBe(lexical && `${lexical} ${datatype}`);
});

it("infers conventions that survive a rules file, whatever the text", () => {
  const piece = fc.constantFrom(..."0 1 7 12 13 24 31 2019 : . , - / pm am h May noon Z + to 月 日".split(" "), " ");
  const text = fc.array(piece, { minLength: 1, maxLength: 7 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(fc.record({ date: text, beginTime: text, endTime: text }), (record) => {
      const { inferred, values } = typed(TALK, record, { year: 2019, timezone: "Europe/Madrid" });
      expect(conventionsSchema.parse(JSON.parse(JSON.stringify(inferred.conventions)))).toEqual(inferred.conventions);
      expect(values.date ?? "--01-01").toMatch(/^(\d{4}|-)-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?$/);
      for (const time of [values.beginTime, values.endTime]) {
        expect(time ?? "00:00:00").toMatch(/^([01]\d|2[0-3])(:[0-5]\d){2}(Z|[-+]\d\d:\d\d)?$/);
      }
    }),
    { numRuns: 1000 },
  );
});
