import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bytesSource } from "../../src/annotation/source.ts";
import { exampleSet } from "../../src/examples/build.ts";
import { csvWriter } from "../../src/output/csv.ts";
import { read, records, talk } from "./support.ts";

const recordsOf = async (csv, options, page = "") => records(await read({ "x.csv": csv, "a.html": page }, options));

function written(record, options) {
  const { element, examples } = exampleSet([{ source: bytesSource("", "a.html"), record }], options);
  const writer = csvWriter({ element, provenance: true });
  return writer.header + writer.render({ ...examples[0], warnings: [] });
}

describe("examples as CSV", () => {
  it.each([
    ["WAHR", true],
    ["x", true],
    ["FAUX", false],
    ["", false],
  ])("reads a complete column that says %j", async (cell, complete) => {
    expect((await read({ "x.csv": `page;title;complete\na.html;Café;${cell}` })).examples[0].complete).toBe(complete);
  });

  it.each([
    ["commas", 'page,title,date\na.html,"Café, late",4 May\n'],
    ["semicolons and Windows-1252", Buffer.from("page;title;date\r\na.html;Café, late;4 May\r\n", "latin1")],
    ["tabs and UTF-16", Buffer.from("\ufeffPAGE\tTitle\tDATE\r\na.html\tCafé, late\t4 May", "utf16le")],
    ["titles and gaps", 'sep=,\nOur talks; spring,,\n\n,title , Page,date,\n,,,\n,"Café,\nlate",a.html,4 May,\n,,,\n'],
  ])("reads %s", async (_, csv) => {
    expect(await recordsOf(csv, talk)).toEqual([{ title: "Café, late", date: "4 May" }]);
  });

  it("makes a list of a page's rows", async () => {
    const csv =
      "page,title,speaker.name,speaker.affiliation\na.html,T,Ada,UCL\n,,Tom,\nb.html,U,Eve,\nb.html,U,Kim,MIT";
    const expected = [
      { title: "T", speaker: [{ name: "Ada", affiliation: "UCL" }, { name: "Tom" }] },
      { title: "U", speaker: [{ name: "Eve" }, { name: "Kim", affiliation: "MIT" }] },
    ];
    expect(await recordsOf(csv, talk)).toEqual(expected);
    expect(await recordsOf(csv)).toEqual(expected);
  });

  it("takes rows for records where their plain columns change", async () => {
    const csv = "page,title,date\na.html,T,1 May\na.html,U,2 May\nb.html,V,";
    const lists = [
      [
        { title: "T", date: "1 May" },
        { title: "U", date: "2 May" },
      ],
      [{ title: "V" }],
    ];
    expect(await recordsOf(csv, talk)).toEqual(lists.map((talk) => ({ talk })));
    expect(await recordsOf(csv)).toEqual(lists.map((item) => ({ item })));
  });

  it("reads a list within a list from rows", async () => {
    const csv = "page,talk.title,talk.speaker.name\na.html,T,Ada\na.html,T,Tom\na.html,U,Eve";
    expect(await recordsOf(csv, talk)).toEqual([
      {
        talk: [
          { title: "T", speaker: [{ name: "Ada" }, { name: "Tom" }] },
          { title: "U", speaker: [{ name: "Eve" }] },
        ],
      },
    ]);
  });

  it("splits at semicolons only where the page does not print them", async () => {
    const csv = "page,tags,motto,No. of pages,complete\na.html,red; blue,come; see,3,TRUE";
    const set = await read({ "x.csv": csv, "a.html": "<i>red</i>, <i>blue</i><p>come;\nsee" });
    expect(records(set)).toEqual([{ tags: ["red", "blue"], motto: "come; see", "No. of pages": "3" }]);
    expect(set.examples[0].complete).toBe(true);
  });

  it.each([
    { title: "=1+1", date: "4 May", speaker: [{ name: "Ada" }, { name: "Tom", email: ["t@x", "u@x"] }] },
    { talk: [{ title: "T", topic: ["a", "b"], speaker: [{ name: "Ada" }, { name: "Tom" }] }, { title: "U" }] },
  ])("reads back what extraction writes for %j", async (record) => {
    expect(await recordsOf(written(record, talk), talk, "t@x u@x")).toEqual([record]);
  });

  it("reads back any text", async () => {
    const text = fc.stringMatching(/^[=a"-][a,;"' |é]{0,6}[b,"]$/).filter((value) => !value.includes("  "));
    await fc.assert(
      fc.asyncProperty(text, text, async (title, abstract) => {
        expect(await recordsOf(written({ title, abstract }, talk), talk)).toEqual([{ title, abstract }]);
      }),
      { numRuns: 40 },
    );
  });

  it.each([
    ["file,title\na.html,T", /x\.csv:1: there is no row of headings/],
    ['page,title\na.html,"T\nU"\nb.html,V, W', /:4: column 3 holds "W" and has no heading/],
    ['page,title\na.html,T\nb.html,"U', /:3: a quoted cell does not end/],
    ["page,title\n,T", /:2: this row names no page/],
    ["page,titel\na.html,T", /:2: .*Did you mean "title"/],
  ])("refuses %j", async (csv, message) => {
    await expect(recordsOf(csv, talk)).rejects.toThrow(message);
  });
});
