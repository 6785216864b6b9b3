import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { annotate, only, pageOf, talkElement, typed, write } from "./support.ts";

const element = only(talkElement, { title: {}, date: {}, speaker: [{ name: {}, email: [{}] }] });
const date = typed("5 March 2019", "2019-03-05", "date");
const failure = { source: { name: "c.pdf" }, error: { code: "no-text-layer", message: "It is a scan." } };
const rows = async (element, records, options = {}) =>
  Papa.parse(
    await write("csv", [failure, ...records.map((record) => annotate(element, record))], { element, ...options }),
    {
      header: true,
      delimiter: ",",
      newline: "\n",
      skipEmptyLines: true,
    },
  ).data;

it("writes a JSON line for every input", async () => {
  const lines = (await write("jsonl", [annotate(element, { title: "Owls", date }), failure])).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { page: "talk.html", record: { title: "Owls", date: "5 March 2019" }, iso: { date: "2019-03-05" }, warnings: [] },
    { page: "c.pdf", error: failure.error },
  ]);
});

describe("CSV", () => {
  it("has a row for each record, with blanks kept and lists lined up", async () => {
    const speaker = [{ name: "Bo" }, { name: "Åsa", email: ["a@example.org", "b@example.org"] }];
    const blank = {
      page: "talk.html",
      title: "",
      date: "",
      "iso.date": "",
      "speaker.@text": "",
      "speaker.name": "",
      "speaker.email": "",
    };
    expect(await rows(element, [{ date, speaker }, {}])).toEqual([
      {
        ...blank,
        date: "5 March 2019",
        "iso.date": "2019-03-05",
        "speaker.name": "Bo\nÅsa",
        "speaker.email": "\na@example.org; b@example.org",
      },
      blank,
    ]);
  });

  it("has a row for each item of a page's main list", async () => {
    const found = await rows(pageOf(element), [{ talk: [{ title: { $text: "A", $confidence: 0.5 } }, { date }] }], {
      provenance: true,
    });
    expect(found.map((row) => [row["talk.title"], row["confidence.talk.title"], row["iso.talk.date"]])).toEqual([
      ["A", "0.5", ""],
      ["", "", "2019-03-05"],
    ]);
  });

  it("keeps formulas as text, and numbers as numbers", async () => {
    const found = await rows(
      element,
      ["=1+1", "@SUM(A1)", "-2+3", "+A1", "-2.5"].map((title) => ({ title })),
    );
    expect(found.map(({ title }) => title)).toEqual(["'=1+1", "'@SUM(A1)", "'-2+3", "'+A1", "-2.5"]);
  });

  it("carries any text", async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: fc.constantFrom(...'a",;\r\n\t é') }), async (title) => {
        expect((await rows(element, [{ title }]))[0].title).toBe(title);
      }),
    );
  });

  it("says that it needs rules", async () => {
    await expect(write("csv", [])).rejects.toThrow("--rules");
  });
});
