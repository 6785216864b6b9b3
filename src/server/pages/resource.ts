import { html } from "hono/html";
import { type Description, groupBy, PREFIXES, type ResultTerm, type Triple } from "../../index.ts";
import { card, type Html, inWords, resourceAddress, row, type ServerPage } from "./layout.ts";

const TYPE = `${PREFIXES.rdf}type`;
const LABEL = `${PREFIXES.rdfs}label`;
const DERIVED_FROM = `${PREFIXES.prov}wasDerivedFrom`;
const CITES = `${PREFIXES.bibo}cites`;
const POSITION = `${PREFIXES.paper}position`;
/** They only give an order, which the page shows by keeping it. */
const UNSHOWN = [TYPE, POSITION, `${PREFIXES.bibo}authorList`];
const DEEPEST = 8;
/** Properties with these words come first, in this order, and the others follow by name. */
const LEADING =
  "title name given first family last speaker author creator abstract description journal date begin end location";
const TRAILING = "body section reference cites derived";

export function resourcePage(description: Description): ServerPage {
  const { iri, labels, incoming } = description;
  const view = new ResourceView(description);
  const title = labels.get(iri) ?? (view.types(iri)[0] ? inWords(view.types(iri)[0]!) : "Document");
  const own = view.rows(iri, title, 0);
  const links = [...groupBy(incoming, ({ p }) => p.value)].map(([property, triples]) =>
    row(
      property === DERIVED_FROM ? "Found in it" : `${inWords(property)} of`,
      triples.map(({ s }) => view.link(s)),
    ),
  );
  const content = html`<p class="kind">${view.types(iri).map(inWords).join(" · ")}</p>
<h1>${title}</h1>
<code class="soft">${iri}</code>
<nav aria-label="Other forms">
<a href="${resourceAddress(iri, "turtle")}">Turtle</a><a href="${resourceAddress(iri, "jsonld")}">JSON-LD</a>
${isOnTheWeb(iri) && html`<a href="${iri}" rel="noreferrer">On the web</a>`}
</nav>
${own.length > 0 && card(own)}
${links.length > 0 && html`<h2>Linked from</h2>${card(links)}`}`;
  return { title, content };
}

class ResourceView {
  readonly #about: Map<string, Triple[]>;
  /** The one triple under which each part is spelt out: the nearest to the top. */
  readonly #homes = new Map<string, Triple>();

  constructor(private readonly description: Description) {
    this.#about = groupBy(description.triples, ({ s }) => s.value);
    for (const triple of description.triples) {
      const { p, o } = triple;
      const isPart = o.type === "uri" && o.value !== description.iri && this.#about.has(o.value);
      const isAside = UNSHOWN.includes(p.value) || p.value === CITES;
      if (isPart && !isAside && !this.#homes.has(o.value)) this.#homes.set(o.value, triple);
    }
  }

  types(iri: string): string[] {
    return (this.#about.get(iri) ?? []).filter(({ p }) => p.value === TYPE).map(({ o }) => o.value);
  }

  /** What is said about a resource, but for the name that stands above it. */
  rows(iri: string, name: string | undefined, depth: number): Html[] {
    const told = (this.#about.get(iri) ?? []).filter(
      ({ p, o }) => !UNSHOWN.includes(p.value) && o.value !== name && (depth === 0 || p.value !== DERIVED_FROM),
    );
    const groups = [...groupBy(told, ({ p }) => p.value)];
    groups.sort(([a], [b]) => rank(a) - rank(b) || inWords(a).localeCompare(inWords(b)));
    return groups.map(([property, triples]) =>
      row(
        html`<span title="${property}">${termFor(property)}</span>`,
        triples.sort((a, b) => this.#position(a.o) - this.#position(b.o)).map((triple) => this.#value(triple, depth)),
      ),
    );
  }

  link({ type, value }: ResultTerm): Html | string {
    if (type !== "uri") return value;
    return html`<a href="${resourceAddress(value)}">${this.description.labels.get(value) ?? value}</a>`;
  }

  #position({ value }: ResultTerm): number {
    return Number(this.#about.get(value)?.find(({ p }) => p.value === POSITION)?.o.value ?? 0);
  }

  #value(triple: Triple, depth: number): Html | string {
    const { p: property, o: object } = triple;
    const { type, value } = object;
    if (type !== "uri") return value;
    const name = this.description.labels.get(value);
    if (this.#homes.get(value) !== triple || depth >= DEEPEST) {
      const isOutside = !name && property.value !== DERIVED_FROM && isOnTheWeb(value);
      return isOutside ? html`<a href="${value}" rel="noreferrer">${value}</a>` : this.link(object);
    }
    const rows = this.rows(value, name, depth + 1);
    if (name === undefined) return html`<dl>${rows}</dl>`;
    return rows.length > 0 ? html`<details><summary>${name}</summary><dl>${rows}</dl></details>` : name;
  }
}

function termFor(property: string): string {
  if (property === DERIVED_FROM) return "Source";
  return property === LABEL ? "As printed" : inWords(property);
}

function rank(property: string): number {
  const words = inWords(property).toLowerCase();
  const placeIn = (list: string): number => list.split(" ").findIndex((word) => new RegExp(`\\b${word}`).test(words));
  if (placeIn(LEADING) >= 0) return placeIn(LEADING) - LEADING.length;
  return placeIn(TRAILING) + 1;
}

function isOnTheWeb(iri: string): boolean {
  return /^https?:\/\//i.test(iri);
}
