import type { Annotation, PageBox } from "../annotation/annotation.ts";
import { DCTERMS, OA, ONTOMARK, PROV, RDF, RDFS, XSD } from "../rdf/vocabulary.ts";
import { encodeIri, forEachTriple, type Literal, link, literal, type Resource } from "../rdf/write/graph.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { below, digest } from "./identity.ts";
import { type Finding, origin } from "./triples.ts";

type Values = Record<string, Literal | Resource | Resource[] | undefined>;

const PDF_FRAGMENTS = "http://tools.ietf.org/rfc/rfc3778";

/** A Web Annotation for each value: its body is the statement, and its target the value's place in the document. */
export function provenanceOf(resources: readonly Resource[], annotation: Annotation): Resource[] {
  const evidence = evidenceOf(annotation);
  const notes = new Notes(link(encodeIri(annotation.source.iri)));
  const written: Resource[] = [];
  forEachTriple(resources, (subject, finding: Finding) => {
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

  about(subject: string, { predicate, object }: Finding, evidence: Evidence): Resource {
    const { text, start, element, rule, confidence } = evidence;
    const iri = below(this.document.iri, `source-${digest([subject, predicate, text, start ?? element].join("\n"))}`);
    return this.#resource(iri, `${OA}Annotation`, {
      [`${OA}hasBody`]: this.#resource(below(iri, "statement"), `${RDF}Statement`, {
        [`${RDF}subject`]: link(subject),
        [`${RDF}predicate`]: link(encodeIri(predicate)),
        [`${RDF}object`]: object,
      }),
      [`${OA}hasTarget`]: this.#resource(below(iri, "target"), `${OA}SpecificResource`, {
        [`${OA}hasSource`]: this.document,
        [`${OA}hasSelector`]: this.#selectors(iri, evidence),
      }),
      [`${PROV}wasAttributedTo`]: rule ? this.#rule(rule) : undefined,
      [`${ONTOMARK}confidence`]: confidence === undefined ? undefined : literal(`${confidence}`, `${XSD}decimal`),
    });
  }

  /** Positions are in bytes, because a text position would count a page's characters without its tags. */
  #selectors(iri: string, { text, start, end, boxes = [] }: Evidence): Resource[] {
    const quote = this.#resource(below(iri, "quote"), `${OA}TextQuoteSelector`, { [`${OA}exact`]: literal(text) });
    if (start === undefined) return [quote, ...regionsOf(boxes).map((box, index) => this.#region(iri, box, index))];
    const position = this.#resource(below(iri, "position"), `${OA}DataPositionSelector`, {
      [`${OA}start`]: literal(`${start}`, `${XSD}nonNegativeInteger`),
      [`${OA}end`]: literal(`${end}`, `${XSD}nonNegativeInteger`),
    });
    return [quote, position];
  }

  #region(iri: string, { page, x, y, width, height }: PageBox, index: number): Resource {
    const rectangle = [x, y, width, height].map((points) => points.toFixed(1));
    return this.#resource(below(iri, `region-${index + 1}`), `${OA}FragmentSelector`, {
      [`${DCTERMS}conformsTo`]: link(PDF_FRAGMENTS),
      [`${RDF}value`]: literal(`page=${page}&viewrect=${rectangle.join(",")}`),
    });
  }

  #rule(rule: string): Resource {
    const iri = below(this.document.iri, `rule-${digest(rule)}`);
    if (this.#describedRules.has(rule)) return link(iri);
    this.#describedRules.add(rule);
    return this.#resource(iri, `${PROV}SoftwareAgent`, { [`${RDFS}label`]: literal(rule) });
  }

  #resource(iri: string, type: string, values: Values): Resource {
    const statements = Object.entries(values).flatMap(([predicate, objects = []]) =>
      [objects].flat().map((object) => ({ predicate, object })),
    );
    return { iri, type, statements: [...statements, origin(this.document)] };
  }
}
