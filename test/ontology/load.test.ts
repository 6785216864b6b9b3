import { describe, expect, test } from "vitest";
import { describeTree, loadOntology } from "../../src/index.ts";
import { OWL, RDF } from "../../src/rdf/vocabulary.ts";
import { nearestName } from "../../src/text/nearest.ts";
import { fixture, ontomark } from "../support/cli.ts";
import { at, EX, keys, loadFiles, loadTurtle, turtle } from "./support.ts";

describe("choosing a class", () => {
  test.each(["Book", "BOOK", ":Book", `${EX}Book`])("by %s", async (name) => {
    const ontology = await loadTurtle(":Book a owl:Class . :Shelf a owl:Class . schema:Book a owl:Class .");
    expect(ontology.element(name).class).toBe(`${EX}Book`);
  });

  test("without a name, it is the one above all others", async () => {
    const ontology = await loadTurtle(":by rdfs:domain :Book ; rdfs:range :Person . :name rdfs:domain :Person .");
    expect(ontology.element().name).toBe("Book");
  });

  test("a doubtful choice is refused with advice", async () => {
    const ontology = await loadTurtle(
      ":A a owl:Class . :B a owl:Class . foaf:Person a owl:Class . schema:Person a owl:Class .",
    );
    expect(() => ontology.element()).toThrow(/Pass --class/);
    expect(() => ontology.element("person")).toThrow(/one of: foaf:Person, schema:Person/);
    expect(() => ontology.element("Persn")).toThrow(/o\.ttl: has no class Persn\. Did you mean Person\?/);
  });

  test.each([
    ["speeker", "speaker"],
    ["begin_time", "beginTime"],
    ["titel", "title"],
    ["begin", "beginTime"],
    ["price", undefined],
  ])("the name nearest to %s is %s", (name, nearest) => {
    expect(nearestName(name, ["title", "speaker", "beginTime", "endTime"])).toBe(nearest);
  });
});

describe("imports", () => {
  const importing = (iri) => turtle(`<urn:x:main> a owl:Ontology ; owl:imports <${iri}> . :A a owl:Class .`);

  test("are found by IRI, before a file that only has the name, and may be circular", async () => {
    const ontology = await loadFiles({
      "a.ttl": importing("https://example.org/core"),
      "core.ttl": turtle("<https://example.com/core> a owl:Ontology . :wrong rdfs:domain :A ."),
      "saved.ttl": turtle(
        "<http://example.org/core#> a owl:Ontology ; owl:imports <urn:x:main> . :right rdfs:domain :A .",
      ),
    });
    expect([keys(ontology.element()), ontology.warnings]).toEqual([["right"], []]);
  });

  test("are found by relative path", async () => {
    const ontology = await loadFiles({
      "a.ttl": importing("my%20parts/b.ttl"),
      "my parts/b.ttl": turtle(":p rdfs:domain :A ."),
    });
    expect(keys(ontology.element())).toEqual(["p"]);
  });

  const rdfXml = (path, home = "") =>
    `<rdf:RDF ${home} xmlns:rdf="${RDF}" xmlns:owl="${OWL}"><owl:Class rdf:about="${EX}A"/>
     <owl:Ontology rdf:about=""><owl:imports rdf:resource="${path}"/></owl:Ontology></rdf:RDF>`;
  test.each([
    ["Turtle", importing],
    ["RDF/XML", rdfXml],
    ["RDF/XML with a namespace", (path) => rdfXml(path, `xmlns="${EX}"`)],
    [
      "JSON-LD",
      (path) => JSON.stringify({ "@id": `${EX}A`, "@type": `${OWL}Class`, [`${OWL}imports`]: { "@id": path } }),
    ],
  ])("are found in a folder above, or named as they are written: %s", async (_, write) => {
    const others = { "one/b/x.ttl": turtle(":near rdfs:domain :A ."), "b/x.ttl": turtle(":far rdfs:domain :A .") };
    const load = (path) => loadFiles({ "one/a/a.owl": write(path), ...others });
    expect(keys((await load("../b/x.ttl")).element("A"))).toEqual(["near"]);
    expect(keys((await load("../../b/x.ttl")).element("A"))).toEqual(["far"]);
    expect((await load("../c/x.ttl")).warnings[0].message).toMatch(/imports \.\.\/c\/x\.ttl, .* in \S*one.c\.$/);
  });

  test("include the bundled ontologies", async () => {
    const ontology = await loadFiles({ "a.ttl": `${importing("urn:ontomark:talk")} :A rdfs:subClassOf talk:Talk .` });
    expect(at(ontology.element(), "speaker.email").name).toBe("Email");
  });

  test("that are broken cost nothing else", async () => {
    const ontology = await loadFiles({ "a.ttl": importing("https://example.org/core"), "core.ttl": turtle(":p :q .") });
    expect(ontology.element().name).toBe("A");
    expect(ontology.warnings).toEqual([{ code: "broken-import", message: expect.stringMatching(/core\.ttl:2: /) }]);
  });
});

test("what is no ontology is refused", async () => {
  await expect(loadOntology("tlak")).rejects.toThrow("Did you mean talk?");
  await expect(loadOntology(fixture("ontologies"))).rejects.toThrow("it is a folder");
  await expect(loadFiles({ "empty.owl": "" })).rejects.toThrow("empty.owl: defines no classes");
});

describe("ontomark ontology", () => {
  test("lists classes, and names a missing import", async () => {
    const { status, stdout, stderr } = await ontomark(["ontology", "fixtures/ontologies/concert.daml"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Concert \(main\) +2 +Event$/m);
    expect(stderr).toMatch(/^[^\n]*imports http:\/\/example.org\/artist-ont, which was not found[^\n]*\n$/);
  });

  test("prints a cyclic tree once, however deep", async () => {
    const { stdout } = await ontomark([
      "ontology",
      "fixtures/ontologies/library.ttl",
      "--class",
      "book",
      "--depth",
      "999999",
    ]);
    expect(stdout).toMatch(/Title +1 +xsd:string/);
    expect(stdout).toMatch(/Author +1\.\.\* +Agent +\(parts as for Creator\)/);
    expect(stdout.split("\n").length).toBeLessThan(15);
  });

  test("refuses an unknown class in one line", async () => {
    expect(await ontomark(["ontology", "talk", "--class", "Tak"])).toEqual({
      status: 2,
      stdout: "",
      stderr: "ontomark: talk: has no class Tak. Did you mean Talk?\n",
    });
  });
});

test("a fraction is admitted where either an integer or a float is", async () => {
  const ontology = await loadTurtle(":size rdfs:domain :A ; schema:rangeIncludes schema:Integer, schema:Float .");
  expect(at(ontology.element("A"), "size").datatype).toMatch(/#float$/);
});

test("a property that every class has is unfolded once", async () => {
  const ontology = await loadTurtle(":A a owl:Class . :about rdfs:domain owl:Thing ; rdfs:range :B .");
  expect(describeTree(ontology, ontology.element("A")).split("\n").slice(1)).toEqual([
    "└─ About     0..*  B",
    "   └─ About  0..*  B  (parts as for About)",
  ]);
});

test("a class whose IRI has a space is read", async () => {
  const ontology = await loadFiles({
    "o.rdf": `<rdf:RDF xmlns:rdf="${RDF}" xmlns:owl="${OWL}"><owl:Class rdf:about="${EX}Guest Talk"/></rdf:RDF>`,
  });
  expect(ontology.classes.map(({ iri }) => iri)).toEqual([`${EX}Guest Talk`]);
});
