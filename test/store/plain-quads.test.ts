import fc from "fast-check";
import { expect, it } from "vitest";
import { plainQuads } from "../../src/store/graphs/plain-quads.ts";
import { readGraphs } from "../../src/store/graphs/read.ts";

const piece = fc.constantFrom(..."a/é東#[%|\u2003", "%20", "?x=1");
const iri = fc.oneof(
  { weight: 20, arbitrary: fc.constantFrom("<urn:x:a>", "<urn:x:b#c>", "<https://example.org/caf%C3%A9?é=(1)>") },
  fc.array(piece, { maxLength: 3 }).map((pieces) => `<urn:x:${pieces.join("")}>`),
);
const literal = fc
  .tuple(fc.string({ unit: "binary" }), fc.constantFrom("", "", "@en", "@en-GB", "^^<urn:x:type>"))
  .map(([text, suffix]) => JSON.stringify(`${text}" <urn:x:a> .\n`) + suffix);
const line = fc.tuple(iri, iri, fc.oneof(iri, literal), iri).map((terms) => `${terms.join(" ")} .\n`);

it("reads plain N-Quads as the parser does, and leaves the others to it", async () => {
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 4 }), async (lines) => {
    const text = lines[0] + lines.join("");
    const plain = plainQuads(text);
    outcomes.add(plain !== undefined);
    if (plain) expect(plain).toEqual(await readGraphs(`# A comment\n${text}`, "a.nq", "urn:x:file"));
  });
  await fc.assert(property, { numRuns: 300 });
  expect(outcomes).toEqual(new Set([true, false]));
});
