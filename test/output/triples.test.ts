import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { annotate, DOCUMENT, pageOf, talkElement, triplesOf, typed, write } from "./support.ts";

const subjectsOf = (graph, predicate) => graph.filter((line) => line.includes(` ${predicate} `));
const field = (key, more = {}) => ({ name: key, key, property: `urn:x:${key}`, children: [], ...more });
const thing = (key, children, more = {}) => field(key, { class: "urn:x:Thing", children, ...more });
const listed = async (talk) => subjectsOf(await triplesOf(annotate(pageOf(talkElement), { talk })), "talk:title");

describe("triples", () => {
  it("types literals, labels resources and names the document", async () => {
    const date = typed("5 March 2019", "2019-03-05", "date", { month: typed("March", "3", "integer"), day: "fifth" });
    expect(await triplesOf(annotate(talkElement, { title: "On types", date, location: {} }))).toEqual([
      "<#talk/date> prov:wasDerivedFrom <>",
      "<#talk/date> rdf:type talk:Date",
      '<#talk/date> rdf:value "2019-03-05"^^xsd:date',
      '<#talk/date> rdfs:label "5 March 2019"',
      '<#talk/date> talk:day "fifth"',
      '<#talk/date> talk:month "3"^^xsd:integer',
      "<#talk> prov:wasDerivedFrom <>",
      "<#talk> rdf:type talk:Talk",
      "<#talk> talk:date <#talk/date>",
      '<#talk> talk:title "On types"',
    ]);
  });

  it("makes a link an IRI, unless its property has a datatype or it is no public address", async () => {
    const element = thing("thing", [
      field("see"),
      field("address", { datatype: "http://www.w3.org/2001/XMLSchema#anyURI" }),
    ]);
    const link = (address) => typed("here", address, "anyURI");
    const record = {
      see: ["https://a.example/x y", "../b", "javascript:go()"].map(link),
      address: link("https://a.example/"),
    };
    expect(await triplesOf(annotate(element, record))).toEqual(
      expect.arrayContaining([
        "<#thing> <urn:x:see> <https://a.example/x%20y>",
        '<#thing> <urn:x:see> "../b"^^xsd:anyURI',
        '<#thing> <urn:x:see> "javascript:go()"^^xsd:anyURI',
        '<#thing> <urn:x:address> "https://a.example/"^^xsd:anyURI',
      ]),
    );
  });

  it.each([
    ["http://[::1]:80/a[0]?b=%#c#d", "http://[::1]:80/a%5B0%5D?b=%25#c%23d"],
    ["https://example.org/größe%20<1>", "https://example.org/größe%20%3C1%3E"],
  ])("makes %s a valid IRI", async (address, iri) => {
    const record = { see: typed("here", address, "anyURI") };
    expect(await triplesOf(annotate(thing("thing", [field("see")]), record))).toContain(
      `<#thing> <urn:x:see> <${iri}>`,
    );
  });

  it("renames no item when others are added or moved", async () => {
    const talks = fc.uniqueArray(
      fc.record({ title: fc.constantFrom("Lunch", "TBA", "Owls"), date: fc.constantFrom("1 May", "2 May") }),
      { selector: JSON.stringify, minLength: 2 },
    );
    await fc.assert(
      fc.asyncProperty(talks, async (all) => {
        expect(await listed(all.toReversed())).toEqual(expect.arrayContaining(await listed(all.slice(1))));
      }),
    );
  });

  it("keeps an item's name when its details change, and tells twins apart", async () => {
    const subject = async (talk) => (await listed([talk]))[0].split(" ")[0];
    const url = typed("more", "https://example.org/1", "anyURI");
    expect(await subject({ title: "Owls", abstract: "Soon" })).toBe(await subject({ title: "Owls", location: "Hall" }));
    expect(await subject({ title: "TBA", url })).toBe(await subject({ title: "Owls", url }));
    expect(
      await listed([
        { title: "Lunch", url },
        { title: "Lunch", url },
      ]),
    ).toHaveLength(2);
  });

  it("names a work by its DOI, and its parts by the document", async () => {
    const paper = thing("paper", [field("doi"), thing("author", [])]);
    expect(await triplesOf(annotate(paper, { doi: "doi:10.1000/AB<1>#2", author: "Bo" }))).toContain(
      "<https://doi.org/10.1000/ab%3C1%3E%232> <urn:x:author> <#paper/author>",
    );
  });
});

describe("provenance", () => {
  const page = Buffer.from("\ufeff<p>Åsa: <b>Ugglor på natten</b></p>");
  const talk = annotate(
    talkElement,
    {
      title: { $text: "Ugglor på natten", $confidence: 0.98765, $foundBy: "SkipTo(<b>)" },
      beginTime: { hour: typed("14", "14", "integer", { $derived: true }) },
    },
    { page },
  );

  it("annotates each value that was read with its bytes, rule and confidence", async () => {
    const graph = (await triplesOf(talk, { provenance: true })).map((line) => line.replace(/-[\da-f]{12}/g, ""));
    expect(subjectsOf(graph, "oa:hasBody")).toHaveLength(1);
    expect(graph).toEqual(
      expect.arrayContaining([
        "<#source/statement> rdf:subject <#talk>",
        "<#source/statement> rdf:predicate talk:title",
        "<#source/target> oa:hasSource <>",
        '<#source/position> oa:start "15"^^xsd:nonNegativeInteger',
        '<#source/quote> oa:exact "Ugglor på natten"',
        "<#source> prov:wasAttributedTo <#rule>",
        '<#rule> rdfs:label "SkipTo(<b>)"',
        '<#source> <urn:ontomark:core#confidence> "0.988"^^xsd:decimal',
      ]),
    );
  });

  it("is a list in JSON Lines", async () => {
    const [{ start, end, ...rest }] = JSON.parse(await write("jsonl", talk, { provenance: true })).provenance;
    expect(page.toString("utf8", start, end)).toBe("Ugglor på natten");
    expect(rest).toEqual({ element: "title", text: "Ugglor på natten", rule: "SkipTo(<b>)", confidence: 0.988 });
  });
});

describe("schema.org", () => {
  const withoutIds = (key, value) => (["@id", "@context", "wasDerivedFrom"].includes(key) ? undefined : value);
  const events = async (element, record, source = {}) =>
    JSON.parse(await write("jsonld", annotate(element, record, source), { vocabulary: "schema" }), withoutIds);
  const event = async (record, source = {}) => (await events(talkElement, record, source))[0];
  const date = typed("5 March 2019", "2019-03-05", "date");
  const time = (lexical) => typed(lexical, lexical, "time");

  it("gives an Event as search engines want it", async () => {
    const record = {
      title: "On types",
      abstract: "Short.",
      date,
      beginTime: time("14:00:00+01:00"),
      endTime: time("15:00:00+01:00"),
      location: { name: "Main Hall", city: "Lund" },
      speaker: { $text: "Åsa Berg (KTH)", affiliation: "KTH" },
      host: { firstName: "Bo", lastName: "Li" },
    };
    expect(await event(record, { url: DOCUMENT })).toEqual({
      "@type": "Event",
      name: "On types",
      description: "Short.",
      startDate: "2019-03-05T14:00:00+01:00",
      endDate: "2019-03-05T15:00:00+01:00",
      location: { "@type": "Place", name: "Main Hall", address: { "@type": "PostalAddress", addressLocality: "Lund" } },
      performer: { "@type": "Person", name: "Åsa Berg", affiliation: { "@type": "Organization", name: "KTH" } },
      organizer: { "@type": "Person", name: "Bo Li", givenName: "Bo", familyName: "Li" },
      url: DOCUMENT,
    });
  });

  it.each([
    ["no time", { date }, "2019-03-05", undefined],
    ["a time that was not understood", { date, beginTime: "after tea" }, "2019-03-05", undefined],
    ["no year", { date: typed("5 March", "--03-05", "gMonthDay"), beginTime: time("14:00:00") }, undefined, undefined],
    [
      "an end after midnight",
      { date, beginTime: time("22:00:00"), endTime: time("01:00:00") },
      "2019-03-05T22:00:00",
      "2019-03-06T01:00:00",
    ],
    [
      "an end long before its start",
      { date, beginTime: time("11:00:00"), endTime: time("01:00:00") },
      "2019-03-05T11:00:00",
      undefined,
    ],
  ])("invents no moment from %s", async (_, record, startDate, endDate) => {
    const found = await event(record);
    expect([found.startDate, found.endDate]).toEqual([startDate, endDate]);
  });

  it("gives every physical place an address", async () => {
    const address = { "@type": "PostalAddress", name: "Hall B" };
    expect((await event({ location: "Hall B" })).location).toEqual({ "@type": "Place", name: "Hall B", address });
    expect((await event({ location: { room: "4", building: "Physics" } })).location.address.name).toBe("4, Physics");
    expect((await event({ location: "Online" })).location).toEqual({ "@type": "VirtualLocation", name: "Online" });
  });

  it("gives a page of talks as a list of events", async () => {
    expect(await events(pageOf(talkElement), { talk: [{ title: "A" }, { title: "B" }] }, { url: DOCUMENT })).toEqual([
      { "@type": "Event", name: "A" },
      { "@type": "Event", name: "B" },
    ]);
  });

  it("follows another ontology's links, and keeps the terms that have none", async () => {
    const title = field("title", { broaderProperties: ["urn:y:title", "http://schema.org/name"] });
    const book = thing("book", [title, field("shelf")], { broaderClasses: ["https://schema.org/Book"] });
    expect(await events(book, { title: "Emma", shelf: "3" })).toEqual([{ "@type": "Book", name: "Emma", shelf: "3" }]);
  });
});
