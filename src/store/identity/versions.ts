import { DCTERMS, PAPER, RDF, SCHEMA } from "../../rdf/vocabulary.ts";
import { asBuffer } from "../../text/bytes.ts";
import type { EncodedGraph } from "../store.ts";

const TYPE = `<${RDF}type>`;
const DOI = "https://doi.org/";
const PAPER_CLASSES = new Set([`<${PAPER}Paper>`, `<${SCHEMA}ScholarlyArticle>`]);
const TYPED_DOI = /^<(https:\/\/doi\.org\/[^>]+)> <[^>]+#type> (<[^>]+>)/gm;

/** The DOI of the paper that a graph describes, if it describes just one. */
export function workOf({ quads }: EncodedGraph): string | undefined {
  const bytes = asBuffer(quads);
  if (!bytes.includes(DOI)) return undefined;
  const papers = [...bytes.toString().matchAll(TYPED_DOI)].filter(([, , type]) => PAPER_CLASSES.has(type!));
  const works = new Set(papers.map(([, doi]) => doi));
  return works.size === 1 ? papers[0]![1] : undefined;
}

/** The graph with all that it says of a DOI said of a version of that paper, which does not count as another paper. */
export function asVersion({ name, quads }: EncodedGraph, work: string): Buffer {
  const version = `<${name}${name.includes("#") ? "/" : "#"}version>`;
  const lines = asBuffer(quads)
    .toString()
    .split("\n")
    .map((line) => {
      const [subject, predicate, object] = line.split(" ", 3);
      if (predicate === `<${RDF}subject>` && object === `<${work}>`) {
        return `${subject} ${predicate} ${version} <${name}> .`;
      }
      if (subject !== `<${work}>`) return line;
      const rest = line.slice(`${subject} ${predicate}`.length);
      return `${version} ${predicate === TYPE ? `<${DCTERMS}type>` : predicate}${rest}`;
    });
  return Buffer.from(`${lines.join("\n")}${version} <${DCTERMS}isVersionOf> <${work}> <${name}> .\n`);
}
