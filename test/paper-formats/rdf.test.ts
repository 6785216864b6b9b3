import fc from "fast-check";
import { Store } from "oxigraph";
import { expect, test } from "vitest";
import { PREFIXES } from "../../src/rdf/vocabulary.ts";
import { DEMO_CITED } from "../../training/papers/demo.ts";
import { demo, papers, wild, written } from "./support.ts";

const PROLOGUE = Object.entries(PREFIXES).map(([prefix, iri]) => `PREFIX ${prefix}: <${iri}>`);
const DEMO_IRI = "<https://doi.org/10.5555/jfa.2025.0117>";

async function graphOf(paper, options, format = "turtle", mediaType = "text/turtle") {
  const store = new Store();
  store.load(await written(format, paper, options), { format: mediaType });
  return store;
}

/** Each row's values, in the order of the variables' names. */
function rows(store, query) {
  const values = (row) => [...row.keys()].sort().map((name) => row.get(name).value);
  return store.query(`${PROLOGUE.join("\n")} SELECT ${query}`).map((row) => values(row).join(" | "));
}

test("authors keep their order and their affiliations", async () => {
  const graph = await graphOf(demo);
  const byPosition = `?a { ${DEMO_IRI} dcterms:creator [ foaf:familyName ?a ; paper:position ?n ] } ORDER BY ?n`;
  expect(rows(graph, byPosition)).toEqual(["Haddadin", "Lefèvre", "Hallström"]);
  expect(rows(graph, "?a { ?paper a bibo:AcademicArticle ; bibo:authorList/rdf:_2/foaf:familyName ?a }")).toEqual([
    "Lefèvre",
  ]);
  const inSweden = '?a { ?who foaf:familyName ?a ; paper:affiliation/paper:country "Sweden" } ORDER BY ?a';
  expect(rows(graph, inSweden)).toEqual(["Hallström", "Lefèvre"]);
});

test("papers join into a citation graph on their DOIs, and a misprint stays with the paper that made it", async () => {
  const misprint = { ...DEMO_CITED, text: "Haddadin 2025", title: "Counting Bards", doi: "10.5555/JFA.2025.0117" };
  const graph = await graphOf([demo, { title: "Later", references: [misprint, { text: "X", title: "No DOI" }] }]);
  const cited = '?a { ?paper dcterms:title "Later" ; bibo:cites/dcterms:title ?a } ORDER BY ?a';
  expect(rows(graph, cited)).toEqual([demo.title, "No DOI"]);
  expect(rows(graph, `?a { ?entry paper:work ${DEMO_IRI} ; dcterms:title ?a }`)).toEqual(["Counting Bards"]);
});

test("a citation points to its references", async () => {
  const query = '?a { ?citation paper:text "[4, 5]" ; paper:pointsTo/paper:year ?a } ORDER BY ?a';
  expect(rows(await graphOf(demo), query)).toEqual(["2021", "2022"]);
});

test("in schema.org's terms it is a ScholarlyArticle in an issue of a volume of a periodical", async () => {
  const graph = await graphOf(demo, { vocabulary: "schema" });
  const query = `?a ?b ?c ?d ?e ?f { ${DEMO_IRI} a schema:ScholarlyArticle ; schema:datePublished ?a ;
    schema:isPartOf [ schema:issueNumber ?b ; schema:isPartOf [ schema:volumeNumber ?c ;
      schema:isPartOf [ a schema:Periodical ; schema:name ?d ] ] ] ;
    schema:author [ schema:position 3 ; schema:name ?e ; schema:affiliation/schema:address/schema:addressLocality ?f ] }`;
  expect(rows(graph, query)).toEqual(["2025-03-03 | 2 | 12 | Journal of Field Acoustics | Anders Hallström | Norrvik"]);
  expect(rows(graph, `?a { ${DEMO_IRI} schema:citation ?a }`)).toHaveLength(demo.references.length);
});

test("provenance gives one region for lines under one another, and another for the next column", async () => {
  const line = (x, y) => ({ page: 3, x, y, width: 200, height: 10 });
  const paper = { abstract: "A", origin: { boxes: [line(50, 700), line(50, 712), line(300, 60)], foundBy: "zones" } };
  const query = `?a ?b { ?note oa:hasBody/rdf:predicate dcterms:abstract ; prov:wasAttributedTo/rdfs:label ?a ;
    oa:hasTarget/oa:hasSelector [ a oa:FragmentSelector ; rdf:value ?b ] } ORDER BY ?b`;
  expect(rows(await graphOf(paper, { provenance: true }), query)).toEqual([
    "zones | page=3&viewrect=300.0,60.0,200.0,10.0",
    "zones | page=3&viewrect=50.0,700.0,200.0,22.0",
  ]);
});

test("any paper gives the same graph in Turtle and RDF/XML", async () => {
  const triples = (store) => store.match().map(String).sort();
  const property = fc.asyncProperty(papers(wild), fc.constantFrom("ontology", "schema"), async (paper, vocabulary) => {
    const xml = await graphOf(paper, { vocabulary }, "rdfxml", "application/rdf+xml");
    expect(triples(xml)).toEqual(triples(await graphOf(paper, { vocabulary })));
  });
  await fc.assert(property, { numRuns: 25 });
});
