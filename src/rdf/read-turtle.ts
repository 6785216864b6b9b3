import type { Quad } from "@rdfjs/types";
import { Parser } from "n3";
import { OntomarkError } from "../errors.ts";
import type { Origin, RdfDocument } from "./read.ts";

/** Turtle and its relatives: TriG, N-Triples and N-Quads. */
export async function parseTurtle(text: string, { file, base, blankNodePrefix }: Origin): Promise<RdfDocument> {
  const prefixes: Record<string, string> = {};
  try {
    const quads: Quad[] = [];
    // Without a callback, the parser first makes a list of all the tokens.
    await new Promise<void>((resolve, reject) => {
      new Parser({ baseIRI: base, blankNodePrefix }).parse(
        text,
        (error, quad) => (error ? reject(error) : quad ? quads.push(quad) : resolve()),
        (prefix, namespace) => Object.assign(prefixes, { [prefix]: namespace.value }),
      );
    });
    return { quads, prefixes, base };
  } catch (cause) {
    const { message, context } = cause as Error & { context?: { line: number; previousToken?: unknown } };
    const problem = message.replace(/ on line \d+\.$/, "").slice(0, 200);
    const advice = context?.previousToken
      ? "Correct the Turtle there."
      : "Save the file as Turtle, RDF/XML, N-Triples or JSON-LD.";
    throw new OntomarkError("bad-rdf", `${problem}. ${advice}`, { file, line: context?.line }, { cause });
  }
}
