import { EventEmitter } from "node:events";
import type { Quad } from "@rdfjs/types";
import { Parser } from "n3";
import { OntomarkError } from "../../errors.ts";
import type { ParseContext, RdfDocument } from "./document.ts";

/** Turtle and its relatives: TriG, N-Triples and N-Quads. */
export function parseTurtle(text: string, { file, base, blankNodePrefix }: ParseContext): RdfDocument {
  const prefixes: Record<string, string> = {};
  try {
    const quads: Quad[] = [];
    const onQuad = (error: Error | null, quad: Quad | null): void => {
      if (error) throw error;
      if (quad) quads.push(quad);
    };
    // Given a string, the parser first lists all its tokens, which takes several times the memory of the quads.
    const input = new EventEmitter();
    new Parser({ baseIRI: base, blankNodePrefix }).parse(input, onQuad, (prefix, namespace) => {
      prefixes[prefix] = namespace.value;
    });
    input.emit("data", text);
    input.emit("end");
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
