import { inHttps, OLD_SCHEMA } from "../../rdf/vocabulary.ts";
import { type SparqlToken, tokensOf } from "../sparql/tokens.ts";

/** A string, or an IRI that is not the last of its line, where it would name the graph. */
const STRING_OR_TERM = /"[^"\\]*(?:\\.[^"\\]*)*"|<http:\/\/schema\.org\/\w*>(?! \.\n)/g;
const IN_A_STRING = /http(?=:\/\/schema\\*\.org)/g;
const BEFORE_A_GRAPH = ["graph", "from", "named"];
const BEFORE_AN_IRI_AS_TEXT = /\b(str \( \? \) (,|=|!=)|[iu]ri \(( concat \()?)$/;

/** Gives schema.org's terms one spelling, in the statements that are loaded and in the queries that ask for them. */
export class SchemaSpelling {
  /** Whether a literal holds the old namespace, so that a query's string may mean that literal. */
  #isInText = false;

  ofQuads(quads: Buffer): Buffer {
    if (!quads.includes(OLD_SCHEMA)) return quads;
    const respelled = quads.toString("latin1").replace(STRING_OR_TERM, (found) => {
      if (found.startsWith("<")) return found.replace(":", "s:");
      this.#isInText ||= found.includes(OLD_SCHEMA);
      return found;
    });
    return Buffer.from(respelled, "latin1");
  }

  ofQuery(sparql: string): string {
    if (!sparql.includes("http://schema")) return sparql;
    const tokens = tokensOf(sparql);
    const pieces = tokens.map((token, index) => {
      const text = sparql.slice(token.start, tokens[index + 1]?.start);
      const respelled = this.#ofToken(token, tokens.slice(Math.max(0, index - 5), index));
      return respelled === token.text ? text : respelled + text.slice(token.text.length);
    });
    return sparql.slice(0, tokens[0]!.start) + pieces.join("");
  }

  #ofToken({ kind, text }: SparqlToken, before: readonly SparqlToken[]): string {
    if (kind === "iri")
      return BEFORE_A_GRAPH.includes(before.at(-1)?.text ?? "") ? text : `<${inHttps(text.slice(1, -1))}>`;
    if (kind !== "string" || this.#isInText) return text;
    const context = before.map((token) => (token.kind === "variable" ? "?" : token.text)).join(" ");
    return BEFORE_AN_IRI_AS_TEXT.test(context) ? text.replace(IN_A_STRING, "https") : text;
  }
}
