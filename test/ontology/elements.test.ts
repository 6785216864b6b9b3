import { describe, expect, test } from "vitest";
import { loadOntology } from "../../src/index.ts";
import { SCHEMA, TALK, XSD } from "../../src/rdf/vocabulary.ts";
import { fixture } from "../support/cli.ts";
import { at, EX, keys, loadTurtle } from "./support.ts";

const load = (name) => loadOntology(fixture("ontologies", name));

describe("the talk ontology", async () => {
  const talk = (await loadOntology("talk")).element();

  test("has the segments of an announcement and their parts", () => {
    expect(talk).toMatchObject({ name: "Talk", key: "talk", class: `${TALK}Talk` });
    expect(keys(talk).join(" ")).toBe(
      "title abstract type date beginTime endTime location speaker host topic series url video slides",
    );
    expect(keys(at(talk, "date"))).toEqual(["dayOfWeek", "day", "month", "year"]);
    expect(keys(at(talk, "endTime"))).toEqual(["hour", "minute"]);
    expect(keys(at(talk, "host"))).toEqual(["name", "firstName", "lastName", "email", "affiliation", "homepage"]);
  });

  test("gives a time a class, a datatype and broader terms", () => {
    expect(at(talk, "beginTime")).toMatchObject({
      name: "BeginTime",
      class: `${TALK}Time`,
      datatype: `${XSD}time`,
      maximum: 1,
      broaderProperties: ["http://daml.umbc.edu/ontologies/talk-ont#BeginTime", `${SCHEMA}startDate`],
    });
  });

  test("is plain data once copied", () => {
    expect(structuredClone(at(talk, "date")).children[1]).toMatchObject({ key: "day", children: [] });
  });
});

describe("RDFS and OWL", async () => {
  const book = (await load("library.ttl")).element("book");
  const LIBRARY = "https://example.org/library#";

  test("a class inherits properties, and restrictions give cardinalities", () => {
    expect(keys(book).sort()).toEqual(["année", "author", "creator", "title"]);
    expect(at(book, "title")).toMatchObject({ minimum: 1, maximum: 1, datatype: `${XSD}string` });
    expect(at(book, "author")).toMatchObject({ minimum: 1, class: `${LIBRARY}Agent` });
    expect(at(book, "année").maximum).toBe(1);
  });

  test("broader terms are transitive, nearest first", () => {
    expect(book.broaderClasses).toEqual([`${LIBRARY}Work`, `${SCHEMA}CreativeWork`]);
    expect(at(book, "title").broaderProperties).toEqual([`${SCHEMA}name`]);
  });

  test("a cycle unfolds as far as it is followed", () => {
    expect(at(book, `${"creator.created.".repeat(500)}title`).name).toBe("Title");
  });

  test("the properties of a range's subclass are reachable, and choose that subclass", () => {
    expect(at(book, "author.birthDate").datatype).toBe(`${XSD}date`);
    expect(at(book, "author").fit([`${LIBRARY}name`]).class).toBe(`${LIBRARY}Agent`);
    expect(at(book, "author").fit([`${LIBRARY}name`, `${LIBRARY}birth_date`]).class).toBe(`${LIBRARY}Person`);
  });

  test("the nearest restriction narrows a range, and a maximum of 0 removes a property", async () => {
    const ontology = await loadTurtle(`
      :size rdfs:domain :A ; rdfs:range xsd:decimal . :colour a rdf:Property .
      :B rdfs:subClassOf :A, [ owl:onProperty :size ; owl:allValuesFrom [ owl:onDatatype xsd:integer ] ],
        [ owl:onProperty :colour ; owl:maxCardinality 0 ] .`);
    expect(at(ontology.element("A"), "size").datatype).toBe(`${XSD}decimal`);
    expect(at(ontology.element("B"), "size").datatype).toBe(`${XSD}integer`);
    expect(keys(ontology.element("A"))).toEqual(["size", "colour"]);
    expect(keys(ontology.element("B"))).toEqual(["size"]);
  });

  test("a qualified maximum holds only where it counts every value", async () => {
    const ontology = await loadTurtle(`
      :crew rdfs:range :Person .
      :Ship rdfs:subClassOf [ owl:onProperty :crew ; owl:qualifiedCardinality 1 ; owl:onClass :Captain ],
        [ owl:onProperty :name ; owl:qualifiedCardinality 1 ; owl:onDataRange xsd:string ] .`);
    expect(ontology.element().children.map(({ minimum, maximum }) => [minimum, maximum])).toEqual([
      [1, undefined],
      [1, 1],
    ]);
  });

  test("circular axioms and lists end", async () => {
    const ontology = await loadTurtle(`
      :A rdfs:subClassOf :B . :B rdfs:subClassOf :A . :p rdfs:subPropertyOf :q . :q rdfs:subPropertyOf :p .
      :q rdfs:domain [ owl:unionOf _:list ] . _:list rdf:first :B ; rdf:rest _:list .`);
    expect(keys(ontology.element("A")).sort()).toEqual(["p", "q"]);
  });

  test("clashing names are settled by namespace, whatever their order", async () => {
    const lines = ["dcterms:title", ":title", "foaf:Title", ":HTML-URI"].map((name) => `${name} rdfs:domain :A .`);
    for (const order of [lines, lines.toReversed()]) {
      const root = (await loadTurtle(order.join("\n"))).element();
      expect(keys(root).sort()).toEqual(["dctermsTitle", "foafTitle", "htmlUri", "title"]);
      expect(at(root, "title").property).toBe(`${EX}title`);
    }
  });
});

describe("schema.org's way", () => {
  const property = (name, domain, ranges) =>
    `schema:${name} schema:domainIncludes schema:${domain} ; schema:rangeIncludes ${ranges.map((range) => `schema:${range}`)} .`;
  const event = async () =>
    (
      await loadTurtle(`
        ${property("location", "Event", ["Text", "Place"])} ${property("startDate", "Event", ["Date", "DateTime"])}
        ${property("performer", "Event", ["Organization", "Person"])} ${property("sponsor", "Event", ["Organization", "Person"])}
        ${property("name", "Thing", ["Text"])} ${property("legalName", "Organization", ["Text"])}
        schema:name owl:equivalentProperty dcterms:title . dcterms:title a rdf:Property .`)
    ).element("Event");

  test("terms that are only linked to are no elements", async () => {
    expect(keys(await event())).toEqual(["location", "startDate", "performer", "sponsor", "name"]);
  });

  test("text or a class is text until parts are labelled", async () => {
    const location = at(await event(), "location");
    expect(location.fit([])).toEqual({ datatype: `${XSD}string` });
    expect(location.fit([`${SCHEMA}name`])).toEqual({ class: `${SCHEMA}Place` });
  });

  test("several ranges give the parts of all, and the likeliest class or widest datatype", async () => {
    const root = await event();
    expect(at(root, "startDate").datatype).toBe(`${XSD}dateTime`);
    expect(at(root, "performer").class).toBe(`${SCHEMA}Person`);
    expect(at(root, "sponsor").class).toBe(`${SCHEMA}Organization`);
    expect(keys(at(root, "performer"))).toEqual(["name", "legalName"]);
    expect(at(root, "performer").fit([`${SCHEMA}legalName`]).class).toBe(`${SCHEMA}Organization`);
  });
});

test("early DAML, with its import in another syntax", async () => {
  const concert = (await load("concert.daml")).element();
  expect(concert.class).toBe("http://example.org/concert-ont#Concert");
  expect(at(concert, "ticketPrice")).toMatchObject({ name: "TicketPrice", datatype: `${XSD}decimal`, maximum: 3 });
  expect(at(concert, "venue")).toMatchObject({ minimum: 1, maximum: 1 });
  expect(at(concert, "venue.seats").datatype).toBe(`${XSD}integer`);
});

test("SHACL shapes", async () => {
  const recipe = (await load("recipe-shapes.ttl")).element();
  expect(keys(recipe)).toEqual(["ingredient", "published", "photo", "variant", "name"]);
  expect(at(recipe, "ingredient")).toMatchObject({ class: "https://example.org/kitchen#Ingredient", minimum: 1 });
  expect(at(recipe, "ingredient.grams")).toMatchObject({ datatype: `${XSD}decimal`, maximum: 1 });
  expect(at(recipe, "published").datatype).toBe(`${XSD}dateTime`);
  expect(at(recipe, "photo").datatype).toBe(`${XSD}anyURI`);
  expect(at(recipe, "variant.variant.name")).toMatchObject({ minimum: 1, maximum: 1 });
});
