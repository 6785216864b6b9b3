import { toJsonLd } from "../../rdf/write/json-ld.ts";
import { describerFor } from "../rdf.ts";
import type { Writer, WriterOptions } from "../writer.ts";
import { openHtmlPage } from "./html-page.ts";
import { pageWriter } from "./page-writer.ts";

/** The page with a JSON-LD block in its head. */
export function embeddedWriter(options: WriterOptions): Writer {
  const describe = describerFor(options);
  return pageWriter((annotation) => {
    const nodes = describe(annotation).map(toJsonLd);
    return openHtmlPage(annotation.source).write(nodes.length > 0 ? script(nodes.length > 1 ? nodes : nodes[0]) : "");
  });
}

/** In ASCII, which every encoding has, and with no character that could end the script or upset XHTML. */
function script(data: unknown): string {
  const json = JSON.stringify(data).replace(
    /[<>&\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<script type="application/ld+json">${json}</script>`;
}
