import { describe, expect, it } from "vitest";
import { loadOntology, toRecord, Wrapper } from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { sourceOf, wrapperFor } from "../support/learning.ts";

const ontology = await loadOntology("talk");
const TALKS = [
  ["Herons at night", "Anna Berg", "University of Exmoor", "2 March 2025", "Room 100"],
  ["Tides and shore crabs", "John Smith", "Lakeside Institute of Technology", "3 March 2025", "Room 101"],
  ["Carbon in marsh soil", "Eva Dahl", "University of Tarn", "4 March 2025", "Room 102"],
];
const NEW = ["Otters return to cities", "Sara Lund", "University of Wick", "5 March 2025", "Room 103"];
const framed = (body) =>
  `<html><body><div class=nav><a href=/>Home</a></div><div class=entry>${body}</div></body></html>`;
const codesOf = ({ warnings }) => warnings.map(({ code, element }) => `${code} ${element}`);

describe("a page with labels", () => {
  const page = ([title, name, , date, room], labels = ["Speaker", "Date", "Room"]) =>
    framed(
      `<h2>${title}</h2>${[name, date, room].map((text, at) => (labels[at] ? `<p><b>${labels[at]}:</b> ${text}</p>` : "")).join("")}<p>All welcome.</p>`,
    );
  const recordOf = ([title, name, , date, location]) => ({ title, speaker: [{ name }], date, location });
  const { rules, read, annotate } = wrapperFor(
    TALKS.map((talk) => ({ html: page(talk), record: recordOf(talk) })),
    { ontology },
  );

  it.each([[["Presenter", "When", "Venue"]], [["Lecturer", "Day", "Where"]], [["Referentin", "Datum", "Ort"]]])(
    "is read under the other labels %s",
    (labels) => expect(read(page(NEW, labels))).toEqual(recordOf(NEW)),
  );

  it("is read in another template of the site", () => {
    const [title, name, , date, room] = NEW;
    const html = framed(`<h1>${title}</h1><dl><dt>Where<dd>${room}<dt>Presenter<dd>${name}<dt>Day<dd>${date}</dl>`);
    expect(read(html)).toEqual(recordOf(NEW));
  });

  it("has sure values and no warning if it is like the examples", () => {
    const { root, warnings } = annotate(page(NEW));
    expect(warnings).toEqual([]);
    expect(Math.min(...root.children.flatMap(({ confidence }) => confidence ?? []))).toBeGreaterThanOrEqual(0.9);
  });

  it.each([true, false])("warns of a usual element that it lacks, with provenance %s", (provenance) => {
    const annotation = new Wrapper(rules).extract(sourceOf(page(NEW, ["Speaker", "Date"])), { provenance });
    expect(codesOf(annotation)).toEqual(["missing location"]);
  });

  it("does not take the host for a missing speaker", () => {
    expect(read(page(NEW, ["Host", "Date", "Room"]))).not.toHaveProperty("speaker");
  });

  it("is refused if it is the site's error page", () => {
    expect(() => read(framed("<h2>Page not found</h2><p>Write to Tom Wray. Updated 9 May 2025.</p>"))).toThrow(
      /does not fit/,
    );
  });

  it("has a best candidate for an element that the rules miss", () => {
    const [wrapper, other] = [new Wrapper(rules), new Page(sourceOf(page(NEW, ["Presenter", "When", "Venue"])))];
    const best = wrapper.judge.bestCandidates(other, wrapper.find(other).findings, "location");
    expect(best.map(({ value }) => value.text)).toEqual(["Room 103"]);
  });
});

describe("two values on one line", () => {
  const page = ([title, name, affiliation, date], form = "* (*)") =>
    framed(
      `<h2>${title}</h2><div class=who>${form.replace("*", name).replace("*", affiliation)}</div><div class=when>${date}</div>`,
    );
  const recordOf = ([title, name, affiliation]) => ({ title, speaker: [{ name, affiliation }] });
  const { read } = wrapperFor(
    TALKS.map((talk) => ({ html: page(talk), record: recordOf(talk) })),
    { ontology },
  );

  it.each(["*, *", "* – *", "* | *", "* [*]"])("are parted at another separator: %s", (form) =>
    expect(read(page(NEW, form))).toEqual(recordOf(NEW)),
  );
});

it("reads a label that shares a word with the field's name, with no ontology", () => {
  const page = ([name, code, price], label = "Code") =>
    framed(`<h1>${name}</h1><p>In stock</p><p>${label}: ${code}</p><p>Price: ${price}</p>`);
  const products = [
    ["Red kettle", "K-4411", "$20.00"],
    ["Blue mug", "M-1207", "$4.50"],
    ["Oak tray", "T-9310", "$12.00"],
  ];
  const { read } = wrapperFor(
    products.map(([name, sku, price]) => ({ html: page([name, sku, price]), record: { name, sku, price } })),
  );
  expect(read(page(["Tea pot", "P-5120", "$9.00"], "Item SKU"))).toEqual({
    name: "Tea pot",
    sku: "P-5120",
    price: "$9.00",
  });
});

it("reads all the paragraphs of a text, though each example had one", () => {
  const texts = ["herons", "crabs", "otters", "voles"].map(
    (animals) =>
      `We followed ${animals} along the estuary for three winters, and counted them at each tide. Their numbers rose where the banks were left alone.`,
  );
  const page = (title, ...paragraphs) =>
    framed(`<h2>${title}</h2><h3>Abstract</h3><p>${paragraphs.join("</p><p>")}</p>`);
  const { annotate } = wrapperFor(
    [0, 1].map((at) => ({ html: page(TALKS[at][0], texts[at]), record: { title: TALKS[at][0], abstract: texts[at] } })),
  );
  expect(toRecord(annotate(page(NEW[0], texts[2], texts[3])).root).abstract).toBe(`${texts[2]} ${texts[3]}`);
});
