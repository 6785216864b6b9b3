import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { bytesSource, learnFromFiles, TalkReader, toIsoRecord, toRecord, Wrapper } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";

const reader = new TalkReader();
const read = (html: string) => reader.extract(bytesSource(html, "page.html"));
const script = (data: unknown) =>
  `<script type="application/ld+json">${typeof data === "string" ? data : JSON.stringify(data)}</script>`;

const EVENT = {
  "@context": "https://schema.org",
  "@type": "EducationEvent",
  name: "Salt &amp; Silt",
  description: "<p>Where rivers end.</p>",
  startDate: "2025-03-04T16:00:00+01:00",
  endDate: "2025-03-04T17:00:00+01:00",
  location: { "@type": "Place", name: "Turret Room" },
  performer: { "@type": "Person", name: "Noor Haddadin", affiliation: { name: "Fenmoor" } },
};
const PEOPLE = [{ name: "Noor Haddadin", affiliation: "Fenmoor" }];
const ISO = { date: "2025-03-04", beginTime: "16:00", endTime: "17:00" };

it("reads JSON-LD, and keeps its time zone", () => {
  const { root } = read(script(EVENT));
  expect(toRecord(root)).toMatchObject({
    title: "Salt & Silt",
    abstract: "Where rivers end.",
    location: "Turret Room",
    speaker: PEOPLE,
  });
  expect(toIsoRecord(root)).toEqual(ISO);
  expect(root.children.find(({ element }) => element.key === "beginTime").value.lexical).toMatch(/16:00:00\+01:00$/);
});

it.each([":00", ""])("does not take a western offset for the end of a range", (seconds) => {
  const [startDate, endDate] = ["16", "17"].map((hour) => `2025-03-04T${hour}:00${seconds}-05:00`);
  const { root } = read(script({ ...EVENT, startDate, endDate }));
  expect(toIsoRecord(root)).toEqual(ISO);
  expect(root.children.find(({ element }) => element.key === "endTime").value.lexical).toBe("17:00:00-05:00");
});

it("reads the markup of a page with too much text for the model", () => {
  expect(toIsoRecord(read(`${script(EVENT)}<p>${"word ".repeat(101_000)}</p>`).root)).toEqual(ISO);
});

it("gives dates and times as the page prints them, with the year that only the markup has", () => {
  const { root } = read(`${script(EVENT)}<p>Posted 1 March</p><p>4 March, 4 pm to 5 pm</p>`);
  expect(toRecord(root)).toMatchObject({ date: "4 March", beginTime: "4 pm", endTime: "5 pm" });
  expect(toIsoRecord(root)).toEqual(ISO);
});

it.each([
  ["microdata", (type) => `itemscope itemtype="https://schema.org/${type}"`, "itemprop"],
  ["RDFa", (type) => `vocab="https://schema.org/" typeof="${type}"`, "property"],
])("reads %s", (syntax, scope, property) => {
  const { root } = read(`<div ${scope("Event")}>
    <p ${property}="performer" ${scope("Person")}><b ${property}="name">Noor Haddadin</b>, <i ${property}="affiliation">Fenmoor</i></p>
    <h1 ${property}="name">Salt &amp; Silt</h1><time ${property}="startDate" datetime="2025-03-04T16:00">Tuesday</time>
    <meta ${property}="endDate" content="2025-03-04T17:00"></div><p ${property}="description">Not the event's</p>`);
  expect(toRecord(root)).toMatchObject({ title: "Salt & Silt", speaker: PEOPLE });
  expect(toRecord(root).abstract).toBeUndefined();
  expect(toIsoRecord(root)).toEqual(ISO);
  expect(root.children[0].foundBy).toBe(syntax);
});

it("follows references within a graph", () => {
  const graph = [
    { ...EVENT, performer: { "@id": "#n" } },
    { "@id": "#n", "@type": "Person", givenName: "Noor", familyName: "Haddadin" },
  ];
  expect(toRecord(read(script({ "@graph": graph })).root).speaker).toEqual([{ name: "Noor Haddadin" }]);
});

it("loses nothing to a malformed block, and reports it", () => {
  const { root, warnings } = read(
    script('{"@type": "Event", name') + script(`//<![CDATA[\n${JSON.stringify(EVENT)}\n//]]>`),
  );
  expect(toRecord(root).title).toBe("Salt & Silt");
  expect(warnings.map(({ code }) => code)).toEqual(["bad-markup"]);
});

it("lists the talks of a conference, and not the conference", () => {
  const { root } = read(
    script({ "@type": "Event", name: "River Days", subEvent: [EVENT, { ...EVENT, name: "Weirs" }] }),
  );
  expect(toRecord(root).talk.map(({ title }) => title)).toEqual(["Salt & Silt", "Weirs"]);
});

it("takes from the page's text what its markup lacks", () => {
  const { root } = read(
    `${script({ ...EVENT, performer: undefined })}<h1>Salt &amp; Silt</h1><p>Speaker: Helena Brandvold</p>`,
  );
  expect(toRecord(root).speaker).toEqual([{ name: "Helena Brandvold" }]);
});

it("keeps the title whatever the other properties hold", () => {
  const properties = fc.dictionary(
    fc.constantFrom("startDate", "endDate", "location", "performer", "description"),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(properties, (others) => {
      const json = JSON.stringify({ "@type": "Event", name: "Weirs", ...others }).replaceAll("<", "\\u003c");
      expect(toRecord(read(script(json)).root).title).toBe("Weirs");
    }),
  );
});

it("learns rules from marked-up pages that hold on pages without markup", async () => {
  const body = (title, name, day) =>
    `<body><h1>${title}</h1><p class="who">${name}</p><p class="when">${day} March 2025, 4 pm</p><p class="where">Room ${day}0</p></body>`;
  const page = (title, name, day) =>
    script({
      "@type": "Event",
      name: title,
      performer: name,
      startDate: `2025-03-${day}T16:00`,
      location: `Room ${day}0`,
      description: "Not printed.",
    }) + body(title, name, day);
  const folder = scratchFolder({
    "a.html": page("Salt and Silt", "Noor Haddadin", 14),
    "b.html": page("On Weirs", "Owen Tregarth", 21),
  });
  const { rules } = await learnFromFiles([join(folder, "a.html"), join(folder, "b.html")], { ontology: "talk" });
  const { root } = new Wrapper(rules).extract(bytesSource(body("Locks", "Mei Tanabe", 28), "c.html"));
  expect(toRecord(root)).toEqual({
    title: "Locks",
    date: "28 March 2025",
    beginTime: "4 pm",
    location: "Room 280",
    speaker: [{ name: "Mei Tanabe" }],
  });
});
