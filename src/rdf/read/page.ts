import type { Quad } from "@rdfjs/types";
import { load } from "cheerio/slim";
import { RdfaParser } from "rdfa-streaming-parser";
import { LOCAL_BASE, parseRdf } from "./parse.ts";

/** A page's RDFa, and each of its JSON-LD blocks. One that is broken, or needs a remote context, is left out. */
export async function parsePage(html: string, file: string, base?: string): Promise<Quad[][]> {
  const $ = load(html);
  const scripts = $('script[type="application/ld+json"]').toArray();
  const blocks = await Promise.allSettled(scripts.map((script) => parseRdf($(script).text(), file, base)));
  const rdfa: Quad[] = await new RdfaParser({ baseIRI: base ?? LOCAL_BASE, contentType: "text/html" })
    .end(html)
    .toArray();
  return [
    rdfa,
    ...blocks.flatMap((block) => (block.status === "fulfilled" ? [block.value.quads.filter(isInDefaultGraph)] : [])),
  ];
}

function isInDefaultGraph({ graph }: Quad): boolean {
  return graph.termType === "DefaultGraph";
}
