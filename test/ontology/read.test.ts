import fc from "fast-check";
import { expect, test } from "vitest";
import { OntomarkError } from "../../src/errors.ts";
import { parseRdf } from "../../src/rdf/read/parse.ts";
import { RDF } from "../../src/rdf/vocabulary.ts";

const NAMESPACES = `xmlns:rdf="${RDF}" xmlns:e="urn:e:"`;
const xml = (body) =>
  `<rdf:RDF ${NAMESPACES}>\n<rdf:Description rdf:about="urn:s">${body}</rdf:Description>\n</rdf:RDF>`;
const read = async (text) =>
  (await parseRdf(text, "data")).quads.map(({ subject, predicate, object, graph }) =>
    [subject, predicate, object, graph].map(({ value }) => value),
  );

test("every syntax gives the same triple, whatever its text", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme" }), async (text) => {
      const quoted = JSON.stringify(text);
      const escaped = [...text].map((character) => `&#${character.codePointAt(0)};`).join("");
      const documents = [
        `<urn:s> <urn:e:p> ${quoted} .`,
        `{"@id": "urn:s", "urn:e:p": ${quoted}}`,
        xml(`<e:p>${escaped}</e:p>`),
        `<rdf:Description ${NAMESPACES} rdf:about="urn:s" e:p="${escaped}"/>`,
      ];
      for (const document of documents) expect(await read(document)).toEqual([["urn:s", "urn:e:p", text, ""]]);
    }),
  );
});

test.each([
  "<urn:s> <urn:p> <urn:o> <urn:g> .",
  "<urn:g> { <urn:s> <urn:p> <urn:o> }",
  '{"@id": "urn:g", "@graph": {"@id": "urn:s", "urn:p": {"@id": "urn:o"}}}',
])("a named graph is kept: %s", async (text) => {
  expect(await read(text)).toEqual([["urn:s", "urn:p", "urn:o", "urn:g"]]);
});

test.each([
  ["<e:p>a<!-- b --><![CDATA[<c>]]>d</e:p>", "a<c>d"],
  ['<e:p rdf:parseType="Literal"><b>a &lt; b</b></e:p>', "<b>a &lt; b</b>"],
])("XML text stays whole: %s", async (body, text) => {
  expect((await read(xml(body)))[0][2]).toBe(text);
});

test.each(["<urn:s> <urn:p> _:a .", '{"@id": "urn:s", "urn:p": {"@id": "_:a"}}', xml('<e:p rdf:nodeID="a"/>')])(
  "two documents share no blank node: %s",
  async (text) => {
    expect((await read(text))[0][2]).not.toBe((await read(text))[0][2]);
  },
);

test("a named blank node is not taken for an unnamed one", async () => {
  const quads = await read(xml('<e:p rdf:nodeID="0"/><e:p rdf:parseType="Resource"/>'));
  expect(quads[0][2]).not.toBe(quads[1][2]);
});

test("a relative IRI keeps the file's folder out of the triples", async () => {
  const { quads } = await parseRdf("<#a> <b> 1 .", "/home/me/my terms.ttl");
  expect([quads[0].subject.value, quads[0].predicate.value]).toEqual([
    "urn:ontomark:local/my%20terms.ttl#a",
    "urn:ontomark:local/b",
  ]);
});

const laughs = Array.from({ length: 9 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);

test.each([
  ["<urn:s> <urn:p> 1 .\nx:s <urn:p> 1 .", /^data:2: Undefined prefix "x:"/],
  ["Prefix(:=<urn:x>)", /^data:1: .*Save the file as/],
  [xml("\n<e:p></e:q>"), /^data:3:\d+: unexpected close tag/],
  [xml("").replace("</rdf:RDF>", ""), /^data:3:\d+: unclosed tag: rdf:RDF/],
  ["<!DOCTYPE html>\n<html><body>Not found", /^data:2:\d+: <html> does not start RDF\/XML/],
  ['<Ontology xmlns="http://www.w3.org/2002/07/owl#"/>', /Save the file as RDF\/XML/],
  [`<!DOCTYPE a [<!ENTITY e0 "ha">${laughs.join("")}]>${xml("")}`, /entity e4 expands to over 10000/],
  ['{"@id": "urn:s",\n}', /^data:2:1: .*Correct the JSON/],
  ['{\n"@context": "https://example.org/context"}', /^data:2:1: .*example.org\/context .*not fetched/],
  ['{"@id": 1}', /^data: .*"@id" value must/],
])("a fault is placed and explained: %s", async (text, message) => {
  await expect(parseRdf(text, "data")).rejects.toThrow(message);
});

test("a damaged document is read or refused, and never crashes", async () => {
  const documents = [
    xml('<e:p rdf:resource="urn:o"/>'),
    "@prefix e: <urn:e:> . e:s e:p ( 1 [ e:q 'a' ] ) .",
    '{"@context": {"e": "urn:e:"}, "e:p": [1]}',
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...documents),
      fc.nat(200),
      fc.nat(9),
      fc.string(),
      async (text, at, cut, added) => {
        const start = at % text.length;
        const outcome = await read(text.slice(0, start) + added + text.slice(start + cut)).catch((error) => error);
        expect(Array.isArray(outcome) || outcome instanceof OntomarkError).toBe(true);
      },
    ),
  );
});
