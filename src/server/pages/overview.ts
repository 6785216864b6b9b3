import { html } from "hono/html";
import type { Listing } from "../../index.ts";
import { card, type Html, inWords, resourceAddress, row, type ServerPage } from "./layout.ts";

const ADDRESSES = [
  ["SPARQL", "/sparql"],
  ["Search", "/api/search"],
  ["Calendar", "/feed.ics"],
  ["Feed", "/feed.atom"],
] as const;

export function overviewPage(listing: Listing | undefined): ServerPage {
  if (!listing) {
    const content = html`<h1>Ready to extract</h1>
<p>Post a document to <code>/api/extract</code>, or point a GROBID or CERMINE client at this address.</p>
<p class="soft">To query and browse what you have published, start the server with <code>--store</code>.</p>`;
    return { title: "Ready", content };
  }
  const { total, page, pages, documents } = listing;
  const title = `${total.toLocaleString("en")} ${total === 1 ? "document" : "documents"}`;
  const content = html`<p class="kind">In the store</p>
<h1>${title}</h1>
${documents.length > 0 && card(documents.map(documentRow))}
${total === 0 && html`<p>Fill the store with <code>ontomark extract --store</code> or <code>ontomark publish</code>.</p>`}
<nav aria-label="Pages">
${page > 1 && html`<a href="?page=${page - 1}" rel="prev">Previous</a>`}
${page < pages && html`<a href="?page=${page + 1}" rel="next">Next</a>`}
</nav>
<h2>For programs</h2>
${card(ADDRESSES.map(([name, path]) => row(name, [html`<a href="${path}"><code>${path}</code></a>`])))}`;
  return { title, content };
}

function documentRow({ iri, subjects }: Listing["documents"][number]): Html {
  const [first] = subjects;
  const kind = first?.type ? inWords(first.type) : "Document";
  if (first && subjects.length === 1) {
    return row(kind, [html`<a href="${resourceAddress(first.iri)}">${first.label ?? first.iri}</a>`]);
  }
  const more = subjects.length > 1 && html` <span class="soft">and ${subjects.length - 1} more</span>`;
  return row(kind, [html`<a href="${resourceAddress(iri)}">${first?.label ?? iri}</a>${more}`]);
}
