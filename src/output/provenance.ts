import type { Annotation, PageBox } from "../annotation/annotation.ts";
import { memoised } from "../collections.ts";
import { DCTERMS, OA, ONTOMARK, PROV, RDF, RDFS, XSD } from "../rdf/vocabulary.ts";
import { encodeIri, forEachTriple, link, literal, type Resource, type Statement } from "../rdf/write/graph.ts";
import { evidenceOf, type ValueProvenance } from "./evidence.ts";
import { below, digest } from "./identity.ts";
import { origin, type SourcedStatement } from "./triples.ts";

const PDF_FRAGMENTS = "http://tools.ietf.org/rfc/rfc3778";
const ATTRIBUTED_TO = `${PROV}wasAttributedTo`;
const CONFIDENCE = `${ONTOMARK}confidence`;
const CONFORMS_TO = `${DCTERMS}conformsTo`;

/** Each term is joined once, and so hashed once by the writers. */
const termsOf = (namespace: string): ((name: string) => string) => memoised((name) => namespace + name);
const [oa, rdf, xsd] = [termsOf(OA), termsOf(RDF), termsOf(XSD)];

/** A Web Annotation for each value: its body is the statement, and its target the value's place in the document. */
export function provenanceOf(resources: readonly Resource[], annotation: Annotation): Resource[] {
  const evidence = evidenceOf(annotation);
  const notes = new Notes(link(encodeIri(annotation.source.iri)));
  const written: Resource[] = [];
  forEachTriple(resources, (subject, finding: SourcedStatement) => {
    for (const item of finding.items ?? []) {
      const found = evidence.get(item);
      if (found) written.push(notes.about(subject, finding, found));
    }
  });
  return written;
}

/** One box for each run of lines that lie under one another. */
function regionsOf(lines: readonly PageBox[]): PageBox[] {
  const regions: PageBox[] = [];
  for (const line of lines) {
    const last = regions.at(-1);
    const follows = last?.page === line.page && line.y >= last.y && line.y < last.y + last.height + 2 * line.height;
    if (!follows || line.x > last.x + last.width) {
      regions.push(line);
      continue;
    }
    const x = Math.min(last.x, line.x);
    const width = Math.max(last.x + last.width, line.x + line.width) - x;
    regions[regions.length - 1] = { ...last, x, width, height: Math.max(last.height, line.y + line.height - last.y) };
  }
  return regions;
}

class Notes {
  readonly #describedRules = new Set<string>();

  constructor(private readonly document: Resource) {}

  about(subject: string, { predicate, object }: SourcedStatement, evidence: ValueProvenance): Resource {
    const { text, start, element, rule, confidence } = evidence;
    const iri = below(this.document.iri, `source-${digest([subject, predicate, text, start ?? element].join("\n"))}`);
    const body = this.#resource(`${iri}/statement`, rdf("Statement"), [
      says(rdf("subject"), link(subject)),
      says(rdf("predicate"), link(encodeIri(predicate))),
      says(rdf("object"), object),
    ]);
    const target = this.#resource(`${iri}/target`, oa("SpecificResource"), [
      says(oa("hasSource"), this.document),
      ...this.#selectors(iri, evidence).map((selector) => says(oa("hasSelector"), selector)),
    ]);
    const statements = [says(oa("hasBody"), body), says(oa("hasTarget"), target)];
    if (rule) statements.push(says(ATTRIBUTED_TO, this.#rule(rule)));
    if (confidence !== undefined) statements.push(says(CONFIDENCE, literal(`${confidence}`, xsd("decimal"))));
    return this.#resource(iri, oa("Annotation"), statements);
  }

  /** Positions are in bytes, because a text position would count a page's characters without its tags. */
  #selectors(iri: string, { text, start, end, boxes = [] }: ValueProvenance): Resource[] {
    const quote = this.#resource(`${iri}/quote`, oa("TextQuoteSelector"), [says(oa("exact"), literal(text))]);
    if (start === undefined) return [quote, ...regionsOf(boxes).map((box, index) => this.#region(iri, box, index))];
    const position = this.#resource(`${iri}/position`, oa("DataPositionSelector"), [
      says(oa("start"), literal(`${start}`, xsd("nonNegativeInteger"))),
      says(oa("end"), literal(`${end}`, xsd("nonNegativeInteger"))),
    ]);
    return [quote, position];
  }

  #region(iri: string, { page, x, y, width, height }: PageBox, index: number): Resource {
    const rectangle = [x, y, width, height].map((points) => points.toFixed(1));
    return this.#resource(`${iri}/region-${index + 1}`, oa("FragmentSelector"), [
      says(CONFORMS_TO, link(PDF_FRAGMENTS)),
      says(rdf("value"), literal(`page=${page}&viewrect=${rectangle.join(",")}`)),
    ]);
  }

  #rule(rule: string): Resource {
    const iri = below(this.document.iri, `rule-${digest(rule)}`);
    if (this.#describedRules.has(rule)) return link(iri);
    this.#describedRules.add(rule);
    return this.#resource(iri, `${PROV}SoftwareAgent`, [says(`${RDFS}label`, literal(rule))]);
  }

  #resource(iri: string, type: string, statements: Statement[]): Resource {
    statements.push(origin(this.document));
    return { iri, type, statements };
  }
}

function says(predicate: string, object: Statement["object"]): Statement {
  return { predicate, object };
}
