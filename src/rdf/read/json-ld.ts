import type { Quad, Term } from "@rdfjs/types";
import jsonld from "jsonld";
import { DataFactory } from "n3";
import { OntomarkError, positionIn } from "../../errors.ts";
import type { ParseContext, RdfDocument } from "./document.ts";

const { blankNode, defaultGraph, literal, namedNode, quad } = DataFactory;

export async function parseJsonLd(text: string, { file, base, blankNodePrefix }: ParseContext): Promise<RdfDocument> {
  const document = parseJson(text, file);
  let remoteContext: string | undefined;
  const documentLoader = (url: string): Promise<never> => {
    remoteContext = url;
    return Promise.reject(new Error("offline"));
  };
  const plainQuads = await jsonld.toRDF(document, { base, documentLoader }).catch((cause: Error) => {
    if (remoteContext === undefined) {
      const problem = cause instanceof RangeError ? "it nests too deep." : cause.message;
      throw new OntomarkError("bad-rdf", `${problem} Correct the JSON-LD.`, { file }, { cause });
    }
    const problem = `the context ${remoteContext} is in another document, which is not fetched. Paste it in its place.`;
    throw new OntomarkError("remote-context", problem, positionIn(text, text.search(/"@context"|$/), file));
  });

  // The library's terms have the fields of RDF/JS terms, but not their methods.
  function term<T extends Term>(plain: T): T;
  function term(plain: Term): Term {
    if (plain.termType === "NamedNode") return namedNode(plain.value);
    if (plain.termType === "BlankNode") return blankNode(blankNodePrefix + plain.value.replace(/^_:/, ""));
    if (plain.termType === "Literal") return literal(plain.value, plain.language || namedNode(plain.datatype.value));
    return defaultGraph();
  }
  const quads = (plainQuads as Quad[]).map(({ subject, predicate, object, graph }) =>
    quad(term(subject), term(predicate), term(object), term(graph)),
  );
  return { quads, prefixes: prefixesIn(document), base };
}

function parseJson(text: string, file: string): object {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const [problem, offset] = (cause as Error).message.split(/ in JSON at position | at position /);
    const position = offset ? positionIn(text, Number.parseInt(offset, 10), file) : { file };
    throw new OntomarkError("bad-rdf", `${problem!.replace(/\s+/g, " ")}. Correct the JSON.`, position, { cause });
  }
}

function prefixesIn(document: { "@context"?: unknown }): Record<string, string> {
  const definitions = [document["@context"]].flat().flatMap((context) => Object.entries(context ?? {}));
  return Object.fromEntries(
    definitions.filter(([name, iri]) => !name.startsWith("@") && typeof iri === "string" && /[#/]$/.test(iri)),
  ) as Record<string, string>;
}
