import type { Quad, Term } from "@rdfjs/types";
import { addTo, memoised } from "../../collections.ts";
import { OntomarkError } from "../../errors.ts";
import { PROV, XSD } from "../../rdf/vocabulary.ts";
import { encodeIri } from "../../rdf/write/graph.ts";
import type { DocumentGraph } from "../store.ts";

const DERIVED_FROM = `${PROV}wasDerivedFrom`;
const DOI = "https://doi.org/";
const OWN_DOCUMENT = /^urn:ontomark:document:\w+$/;
/** DAML markup opens with a note on itself, which belongs to no document. */
const MARKUP_HEADER = "urn:ontomark:markup";

/** Gathers triples into the graphs of the documents that they came from. */
export class GraphBuilder {
  readonly #quads = new Map<string, Quad[]>();
  readonly #spellIri = memoised((iri: string) => `<${encodeIri(iri)}>`);
  readonly #skolemIris = new Map<string, string>();

  /** `fallback` names the graph for triples that tell of no document. Without it they are left out. */
  constructor(private readonly fallback?: string) {}

  /** Takes quads in the order in which they were written. */
  add(quads: readonly Quad[]): void {
    const bySubject = new Map<string, Quad[]>();
    for (const quad of quads) {
      const { subject, graph } = quad;
      if (graph.termType === "NamedNode") addTo(this.#quads, graph.value, quad);
      else if (subject.value !== MARKUP_HEADER) addTo(bySubject, subject.value, quad);
    }
    this.#place(bySubject);
  }

  addTo(graph: string, quad: Quad): void {
    addTo(this.#quads, graph, quad);
  }

  graphs(): DocumentGraph[] {
    return [...this.#quads].map(([name, quads]) => {
      const lines = new Set(quads.map((quad) => this.#lineOf(quad, name)));
      return { name: encodeIri(name), triples: [...lines].join("") };
    });
  }

  #place(bySubject: ReadonlyMap<string, readonly Quad[]>): void {
    const documents = new Set([...bySubject.values()].flatMap(originsOf));
    for (const [subject, about] of bySubject) {
      const origins = originsOf(about);
      if (origins.length > 1) this.#share(about, origins);
      else {
        const isDocument = documents.has(subject) || OWN_DOCUMENT.test(subject);
        const name = origins[0] ?? (isDocument ? subject : this.fallback);
        if (name !== undefined) for (const quad of about) addTo(this.#quads, name, quad);
      }
    }
  }

  /**
   * Several documents describe one DOI. Each one's statements end with its name, unless another program has
   * reordered them. Then a link into a document goes to that one, and the rest go to all.
   */
  #share(about: readonly Quad[], origins: readonly string[]): void {
    const inOrder =
      isOrigin(about.at(-1)!) && about.every((quad, at) => !isOrigin(quad) || (at > 0 && !isOrigin(about[at - 1]!)));
    const known = new Set(origins);
    // Their order decides which of them a store lets describe the DOI.
    for (const name of origins) this.#quads.set(name, this.#quads.get(name) ?? []);
    let current = "";
    for (const quad of about.toReversed()) {
      if (isOrigin(quad)) current = quad.object.value;
      const linked = quad.object.termType === "NamedNode" ? stemOf(quad.object.value) : "";
      for (const name of inOrder ? [current] : known.has(linked) ? [linked] : origins) addTo(this.#quads, name, quad);
    }
  }

  #lineOf({ subject, predicate, object }: Quad, graph: string): string {
    return `${this.#spell(subject, graph)} ${this.#spell(predicate, graph)} ${this.#spell(object, graph)} .\n`;
  }

  #spell(term: Term, graph: string): string {
    if (term.termType === "NamedNode") return this.#spellIri(term.value);
    if (term.termType === "BlankNode") return `<${this.#skolemIri(term.value, graph)}>`;
    if (term.termType !== "Literal") {
      throw new OntomarkError("bad-rdf", "It holds triple terms or variables. Save it as plain RDF 1.1.");
    }
    // JSON's escapes are all N-Triples escapes too.
    const quoted = JSON.stringify(term.value.toWellFormed());
    if (term.language) return `${quoted}@${term.language}`;
    return term.datatype.value === `${XSD}string` ? quoted : `${quoted}^^${this.#spellIri(term.datatype.value)}`;
  }

  /** A blank node would not survive being sent in parts, and some stores refuse it. */
  #skolemIri(label: string, graph: string): string {
    const iris = this.#skolemIris;
    if (!iris.has(label))
      iris.set(label, `urn:ontomark:blank:${encodeURIComponent(this.fallback ?? graph)}:${iris.size + 1}`);
    return iris.get(label)!;
  }
}

function originsOf(about: readonly Quad[]): string[] {
  return [...new Set(about.filter(isOrigin).map(({ object }) => object.value))];
}

/** Other people's data uses the property too, so the subject must be one that the document could have named. */
function isOrigin({ subject, predicate, object }: Quad): boolean {
  if (predicate.value !== DERIVED_FROM || object.termType !== "NamedNode") return false;
  return subject.value.startsWith(DOI) || stemOf(subject.value) === object.value;
}

function stemOf(iri: string): string {
  return iri.split("#", 1)[0]!;
}
