import type { Annotation, Item, PageBox, TypedValue } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Warning } from "../errors.ts";
import type { Box } from "../layout/layout.ts";
import type { Element } from "../ontology/element.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { AFFILIATION_ELEMENT, PAPER_ELEMENT, REFERENCE_ELEMENT } from "./elements.ts";
import type { Affiliation, Origin, PaperDate, PaperRecord, Reference, Section, Traced } from "./record.ts";

/** A number in a list is an index into another list. */
type PaperValue = string | number | PaperDate | Traced;

/** The sizes of its pages are no values of a paper, so they stand beside the tree. */
export type PaperAnnotation = Annotation & Pick<PaperRecord, "pageSizes">;

const DATE_TYPES: Readonly<Record<number, string>> = { 4: "gYear", 7: "gYearMonth", 10: "date" };

export function paperAnnotation(source: Source, paper: PaperRecord, warnings: Warning[] = []): PaperAnnotation {
  const { affiliations = [], pageSizes } = paper;
  const headed = allSections(paper.body).filter(({ heading }) => heading);
  const fields = {
    ...paper,
    affiliations: affiliations.map(({ text }) => text),
    parsedAffiliations: affiliations,
    sections: headed.map(({ heading }) => heading),
    origins: {
      ...paper.origins,
      affiliations: affiliations.map(
        (entry, index) => originOf(entry, "text") ?? originOf(paper, "affiliations", index),
      ),
      parsedAffiliations: paper.origins?.affiliations,
      sections: headed.map((section) => originOf(section, "heading")),
    },
  };
  return { source, root: new TreeBuilder(paper).build(PAPER_ELEMENT, fields), warnings, pageSizes };
}

export function referenceAnnotation(source: Source, reference: Reference, warnings: Warning[] = []): Annotation {
  return { source, root: new TreeBuilder({}).build(REFERENCE_ELEMENT, reference), warnings };
}

export function affiliationAnnotation(source: Source, affiliation: Affiliation, warnings: Warning[] = []): Annotation {
  return { source, root: new TreeBuilder({}).build(AFFILIATION_ELEMENT, affiliation), warnings };
}

/** The boxes of some lines, or of anything else that has a box and a page. */
export function boxesOf(lines: readonly (Box & { readonly page: number })[]): PageBox[] {
  return lines.map(({ page, left, top, right, bottom }) => ({
    page,
    x: left,
    y: top,
    width: right - left,
    height: bottom - top,
  }));
}

/** Sections of every level, in reading order. */
export function allSections(sections: readonly Section[] = []): Section[] {
  return sections.flatMap((section) => [section, ...allSections(section.sections)]);
}

/** The origin of a field, or of one entry of a list, as far as its own object tells. */
export function originOf(holder: Traced, key: string, index = 0): Origin | undefined {
  return within(holder.origin, ownOrigin(holder, key, index));
}

function ownOrigin({ origins }: Traced, key: string, index: number): Origin | undefined {
  const origin = origins?.[key];
  return Array.isArray(origin) ? origin[index] : (origin as Origin | undefined);
}

function within(outer: Origin | undefined, own: Origin | undefined): Origin | undefined {
  if (!outer || !own) return own ?? outer;
  return {
    boxes: own.boxes ?? outer.boxes,
    confidence: own.confidence ?? outer.confidence,
    foundBy: own.foundBy ?? outer.foundBy,
  };
}

class TreeBuilder {
  readonly #items = new Map<PaperValue, Item>();
  readonly #links: [Item, PaperValue][] = [];

  constructor(private readonly paper: PaperRecord) {}

  build(element: Element, record: Traced): Item {
    const root = this.#group(element, record, undefined);
    for (const [item, target] of this.#links) item.refersTo = this.#items.get(target);
    return root;
  }

  #group(element: Element, record: Traced, outer: Origin | undefined): Item {
    const origin = within(outer, record.origin);
    const group = item(element, undefined, origin);
    for (const child of element.children) {
      const values = (record as Record<string, PaperValue | PaperValue[] | undefined>)[child.key];
      if (values === undefined) continue;
      (Array.isArray(values) ? values : [values]).forEach((value, index) => {
        const part = this.#part(child, value, within(origin, ownOrigin(record, child.key, index)));
        if (part) group.children.push(part);
      });
    }
    this.#items.set(record, group);
    return group;
  }

  #part(element: Element, value: PaperValue, origin: Origin | undefined): Item | undefined {
    if (element.compound) return this.#group(element, value as Traced, origin);
    if (typeof value === "number" && element.list) return this.#link(element, value, origin);
    const { text, iso } = typeof value === "object" ? (value as PaperDate) : { text: `${value}`, iso: undefined };
    return text ? item(element, text, origin, iso ? dateValue(iso) : typedValue(element, text)) : undefined;
  }

  /** An author's affiliation reads as its text, and a citation's reference as its place in the list, from 1. */
  #link(element: Element, index: number, origin: Origin | undefined): Item | undefined {
    const isAffiliation = element.key === "affiliations";
    const target = (isAffiliation ? this.paper.affiliations : this.paper.references)?.[index];
    if (!target) return undefined;
    const link = item(element, isAffiliation ? target.text : `${index + 1}`, origin);
    this.#links.push([link, target]);
    return link;
  }
}

function item(element: Element, text: string | undefined, origin: Origin | undefined, value?: TypedValue): Item {
  const { boxes, confidence, foundBy } = origin ?? {};
  return { element, text, value, boxes, confidence, foundBy, refersTo: undefined, children: [] };
}

function dateValue(iso: string): TypedValue | undefined {
  const type = DATE_TYPES[iso.length];
  return type ? { lexical: iso, datatype: XSD + type } : undefined;
}

function typedValue({ key, datatype }: Element, text: string): TypedValue | undefined {
  if (key === "start") return { lexical: text, datatype: datatype! };
  if (key === "year") return /^\d{4}[a-z]?$/.test(text) ? dateValue(text.slice(0, 4)) : undefined;
  const isAddress = (key === "url" || key === "licence") && /^https?:\/\/\S+$/i.test(text);
  return isAddress ? { lexical: text, datatype: `${XSD}anyURI` } : undefined;
}
