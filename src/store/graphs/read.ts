import type { Quad } from "@rdfjs/types";
import { OntomarkError } from "../../errors.ts";
import { parseRdf } from "../../rdf/read/parse.ts";
import type { DocumentGraph } from "../store.ts";
import { GraphBuilder } from "./builder.ts";
import { checkGraph } from "./check.ts";
import { plainQuads } from "./plain-quads.ts";

const PAGE_NAME = /\.x?html?$/i;
const PAGE_START = /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html[\s>])/i;

/**
 * The documents' graphs in a text of any syntax that Ontomark writes. Other triples go to the graph `fallback`,
 * except those of a marked-up page, which are the site's own.
 */
export async function readGraphs(
  text: string,
  file: string,
  fallback: string,
  base?: string,
): Promise<DocumentGraph[]> {
  const plain = plainQuads(text);
  if (plain?.length) return plain;
  const isPage = PAGE_NAME.test(file) || PAGE_START.test(text);
  const builder = new GraphBuilder(isPage ? undefined : fallback);
  if (isPage) {
    const { parsePage } = await import("../../rdf/read/page.ts");
    for (const quads of await parsePage(text, file, base)) builder.add(quads);
  } else {
    for await (const quads of parseInParts(text, file, base)) builder.add(quads);
  }
  const graphs = builder.graphs();
  if (graphs.length === 0) {
    const advice = isPage ? "To mark up a page, use `ontomark extract`." : "Check that the extraction succeeded.";
    throw new OntomarkError("no-triples", `holds no triples to publish. ${advice}`, { file });
  }
  graphs.forEach(checkGraph);
  return graphs;
}

/** JSON-LD as a whole would merge what two documents say of one DOI, so each of our objects is read by itself. */
async function* parseInParts(text: string, file: string, base?: string): AsyncGenerator<Quad[]> {
  for (const part of selfContainedObjects(text) ?? [text]) yield (await parseRdf(part, file, base)).quads;
}

function selfContainedObjects(text: string): string[] | undefined {
  if (!/^\s*\[\s*\{\s*"@context"/.test(text) || text.includes('"_:')) return undefined;
  try {
    const objects: object[] = JSON.parse(text);
    return objects.map((object) => JSON.stringify(object));
  } catch {
    return undefined;
  }
}
