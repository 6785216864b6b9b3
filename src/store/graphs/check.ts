import { OntomarkError } from "../../errors.ts";
import { asBuffer } from "../../text/bytes.ts";
import type { DocumentGraph, EncodedGraph } from "../store.ts";

/** What a graph is to hold from now on. With no triples, it is removed. */
export type GraphChange = DocumentGraph;

const IRI = String.raw`<[A-Za-z][A-Za-z\d+.-]*:[^\0- <>"{}|^\x60\\]*>`;
const HEX = String.raw`[\dA-Fa-f]`;
/** An escape must stand for a character: half a surrogate pair would keep the whole store from loading. */
const CHARACTER = `(?:u|U0000)(?![Dd][89A-Fa-f])${HEX}{4}|U00(?:0[1-9A-Fa-f]|10)${HEX}{4}`;
const PAIR = String.raw`u[Dd][89ABab]${HEX}{2}\\u[Dd][C-Fc-f]${HEX}{2}`;
export const STRING: string = String.raw`"[^"\\\n\r]*(?:\\(?:[tbnrf"'\\]|${CHARACTER}|${PAIR})[^"\\\n\r]*)*"`;
const LITERAL = String.raw`${STRING}(?:\^\^${IRI}|@[A-Za-z]+(?:-[A-Za-z\d]+)*)?`;
const TRIPLE = new RegExp(String.raw`${IRI} ${IRI} (?:${IRI}|${LITERAL}) \.\n`, "y");
const QUAD = new RegExp(String.raw`${IRI} ${IRI} (?:${IRI}|${LITERAL}) ${IRI} \.\n`, "y");
const NAME = new RegExp(`^${IRI}$`);

export function removals(names: readonly string[]): GraphChange[] {
  names.forEach(checkGraphName);
  return lastOfEach(names.map((name) => ({ name, triples: "" })));
}

export function isGraphName(name: string): boolean {
  return NAME.test(`<${name}>`);
}

export function checkGraphName(name: string): void {
  if (!isGraphName(name)) throw new OntomarkError("bad-graph", `"${name}" cannot name a graph. Give an absolute IRI.`);
}

/** The text goes into files and updates as it is, so it must be triples and nothing else. */
export function checkGraph({ name, triples }: DocumentGraph): void {
  checkLines(name, triples, TRIPLE);
}

export function checkEncodedGraph({ name, quads }: EncodedGraph): void {
  // The patterns take anything outside ASCII, so it need not be decoded.
  checkLines(name, asBuffer(quads).toString("latin1"), QUAD);
}

function checkLines(name: string, lines: string, pattern: RegExp): void {
  checkGraphName(name);
  pattern.lastIndex = 0;
  for (let line = 1; pattern.lastIndex < lines.length; line++) {
    const start = pattern.lastIndex;
    if (pattern.test(lines)) continue;
    const text = lines.slice(start, start + 200).split("\n")[0];
    throw new OntomarkError("bad-graph", `is not a plain RDF 1.1 triple: ${text}`, { file: name, line });
  }
}

export function lastOfEach<Named extends { readonly name: string }>(changes: readonly Named[]): Named[] {
  return [...new Map(changes.map((change) => [change.name, change])).values()];
}
