import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openWriter } from "../../src/output/formats.ts";
import { lacksProgram } from "../support/cli.ts";
import { annotate, DOCUMENT, graphOf, pageOf, READERS, talkElement, triplesOf, typed, write } from "./support.ts";

const STREAMS = ["turtle", "ntriples", "nquads", "trig", "rdfxml", "jsonld"];
const SYNTAXES = [...STREAMS, "rdfa", "embedded"];
const HAZARDS = [
  "</script>",
  "<!--<script>",
  "]]>",
  '"""',
  "\\u0041",
  "&amp;",
  "\0",
  "\x1b",
  "\x85",
  "\r\n",
  "\t",
  " ",
  "\u2028",
  "\uffff",
  "\ud800",
  "😀",
  "é",
];
const text = fc
  .string({
    unit: fc.oneof(fc.constantFrom(...HAZARDS), fc.string({ unit: "grapheme-ascii", maxLength: 3 })),
    minLength: 1,
  })
  .filter(Boolean);

const talk = annotate(
  talkElement,
  {
    title: { $text: "On types", $confidence: 0.9, $foundBy: "SkipTo(<h1>)" },
    date: typed("5 March 2019", "2019-03-05", "date"),
    beginTime: typed("2 pm", "14:00:00+01:00", "time", { hour: typed("14", "14", "integer", { $derived: true }) }),
    location: { $text: "Room 4, Lund", city: "Lund" },
    speaker: [{ name: "Åsa Berg", homepage: typed("a b", "https://example.org/a b?x=1&y=%", "anyURI") }, "Bo Li"],
  },
  { page: '<html lang="sv"><head></head><h1>On types</h1>5 March 2019, 2 pm<p>Room 4, Lund<p>Åsa Berg, Bo Li' },
);
const failure = { source: { name: "c.pdf" }, error: { code: "no-text-layer", message: "It is a scan." } };

const leaf = (property, more = {}) => ({ name: "Part", key: property, property, children: [], ...more });
const thing = (...children) => ({ name: "Thing", key: "thing", class: "http://example.org/terms#Thing", children });

describe.skipIf(lacksProgram("rapper"))("every RDF syntax", () => {
  async function expectAgreement(results, options = {}, formats = SYNTAXES) {
    const expected = await triplesOf(results, options);
    for (const format of formats) expect(await graphOf(format, results, options), format).toEqual(expected);
    return expected;
  }

  it.each([{}, { vocabulary: "schema" }, { provenance: true }, { vocabulary: "schema", provenance: true }])(
    "gives the same graph with %o",
    async (options) => expect((await expectAgreement(talk, options)).length).toBeGreaterThan(20),
  );

  it("agrees on any text and any link", async () => {
    const element = thing(leaf("http://example.org/terms#text"), leaf("http://example.org/terms#link"));
    await fc.assert(
      fc.asyncProperty(fc.array(text, { minLength: 1 }), text, async (texts, address) => {
        const record = {
          "http://example.org/terms#text": texts,
          "http://example.org/terms#link": typed("link", `https://example.org/?${address}`, "anyURI"),
        };
        await expectAgreement(annotate(element, record, { page: `<p>${texts[0].replace(/\W/g, "")}</p>` }));
      }),
      { numRuns: 25 },
    );
  });

  it("keeps markup as text, and replaces only what XML or HTML cannot carry", async () => {
    const graph = await expectAgreement(annotate(talkElement, { title: "</script>]]>\r\n\t😀|\0\x1b\x85\ud800" }));
    expect(graph).toContain(`<#talk> talk:title ${JSON.stringify("</script>]]>\r\n\t😀|\ufffd\ufffd\ufffd\ufffd")}`);
  });

  it("keeps apart terms that share a local name, and values of mixed kinds", async () => {
    const names = [
      "http://example.org/terms#name",
      "http://other.example/name",
      "http://other.example/Thing",
      "http://other.example/größe",
      "http://other.example/constructor",
      "http://other.example/a%20b",
    ];
    const values = [typed("1", "1", "integer"), "one", typed("a", "https://example.org/a", "anyURI")];
    const record = Object.fromEntries(names.map((name, index) => [name, index % 2 ? values : values.toReversed()]));
    expect(await expectAgreement(annotate(thing(...names.map((name) => leaf(name))), record))).toHaveLength(20);
  });

  it("joins documents, passing over failures and empty results", async () => {
    const many = annotate(
      pageOf(talkElement),
      { talk: [{ title: "A" }, { title: "B" }] },
      { iri: "urn:ontomark:document:1" },
    );
    await expectAgreement([failure, talk, annotate(talkElement, {}), many, failure], {}, STREAMS);
    expect(await expectAgreement([failure], {}, STREAMS)).toEqual([]);
  });

  it.each(["nquads", "trig"])("%s names the graph by the document", async (format) => {
    const names = READERS[format](await write(format, talk)).map(({ graph }) => graph.value);
    expect(new Set(names)).toEqual(new Set([DOCUMENT]));
  });

  it("daml has ITTALKS's terms and shapes", async () => {
    const record = {
      title: "Owls",
      date: typed("31 Dec", "2019-12-31", "date"),
      beginTime: typed("11 pm", "23:00:00", "time", { hour: typed("23", "23", "integer") }),
      endTime: typed("1 am", "01:00:00", "time"),
      location: { room: "4" },
    };
    const graph = (await graphOf("daml", annotate(talkElement, record))).map((line) =>
      line.replaceAll("http://daml.umbc.edu/ontologies/", ""),
    );
    expect(graph).toEqual(
      expect.arrayContaining([
        "<#talk> rdf:type <talk-ont#Talk>",
        '<#talk> <talk-ont#Title> "Owls"',
        "<#talk> <talk-ont#BeginTime> <#talk/BeginTime>",
        "<#talk/BeginTime> rdf:type <calendar-ont#Calendar>",
        "<#talk/BeginTime> <calendar-ont#Time> <#talk/BeginTime/Time>",
        '<#talk/BeginTime/Time> <calendar-ont#Hour> "23"^^xsd:integer',
        "<#talk/BeginTime/Date> <calendar-ont#DayOfWeek> <calendar-ont#Tuesday>",
        '<#talk/EndTime/Date> <calendar-ont#Year> "2020"^^xsd:integer',
        "<#talk/location> rdf:type <place-ont#Place>",
        '<#talk/location> talk:room "4"',
      ]),
    );
  });
});

it("names a property that RDF/XML cannot hold", async () => {
  const property = "http://example.org/123";
  await expect(write("rdfxml", annotate(thing(leaf(property)), { [property]: "x" }))).rejects.toThrow(property);
});

it("lists the formats when asked for an unknown one", async () => {
  await expect(openWriter("turtel")).rejects.toThrow(/"turtel".*turtle, ntriples/);
});
