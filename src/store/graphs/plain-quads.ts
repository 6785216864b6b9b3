import type { DocumentGraph } from "../store.ts";
import { STRING } from "./check.ts";

/** What needs no encoding in an IRI: most of ASCII, and the blocks of Unicode that hold no spaces. */
const IRI_PART = String.raw`[\w!$&-/:;=?@~\xa1-\u167f\u3001-\ud7ff]*`;
const ENCODED = String.raw`${IRI_PART}(?:%[\dA-Fa-f]{2}${IRI_PART})*`;
const IRI = String.raw`[A-Za-z][A-Za-z\d+.-]*:${ENCODED}(?:#${ENCODED})?`;
const LITERAL = String.raw`${STRING}(?:\^\^<${IRI}>|@[a-z]+(?:-[a-z\d]+)*)?`;
const QUAD = new RegExp(String.raw`(<${IRI}> <${IRI}> (?:<${IRI}>|${LITERAL})) <(${IRI})> \.\n`, "y");

/**
 * The graphs of N-Quads that are spelled as a store holds them, as Ontomark's own are, or nothing for any other text.
 * A parser takes several times the time and the memory.
 */
export function plainQuads(text: string): DocumentGraph[] | undefined {
  const graphs = new Map<string, DocumentGraph>();
  for (let start = 0; start < text.length; ) {
    const run = runAt(text, start);
    if (!run || graphs.has(run.name)) return undefined;
    graphs.set(run.name, { name: run.name, triples: [...run.statements, ""].join(" .\n") });
    start = run.end;
  }
  return [...graphs.values()];
}

/** The lines from `start` that are of one graph. */
function runAt(text: string, start: number): { name: string; statements: Set<string>; end: number } | undefined {
  QUAD.lastIndex = start;
  let quad = QUAD.exec(text);
  if (!quad) return undefined;
  const run = { name: quad[2]!, statements: new Set<string>(), end: start };
  for (; quad?.[2] === run.name; quad = QUAD.exec(text)) {
    run.statements.add(quad[1]!);
    run.end = QUAD.lastIndex;
  }
  return run;
}
