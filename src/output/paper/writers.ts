import { type Annotation, isFailure } from "../../annotation/annotation.ts";
import { OntomarkError } from "../../errors.ts";
import { affiliationOf, paperOf, referenceOf } from "../../scholarly/from-annotation.ts";
import type { Affiliation, PaperRecord, Reference } from "../../scholarly/record.ts";
import { NO_FRAME, type Writer, type WriterOptions } from "../writer.ts";
import { BIBTEX_KEYS, bibtexEntry } from "./bibtex.ts";
import { CSL_IDS, cslItem } from "./csl.ts";
import { type BibliographyEntry, citedEntries, entryOf } from "./entry.ts";
import { jatsDocument } from "./jats.ts";
import { jatsAffiliation } from "./jats-front.ts";
import { jatsReference } from "./jats-reference.ts";
import { markdown, plainText } from "./prose.ts";
import { risRecord } from "./ris.ts";
import { TEI_COORDINATES, teiDocument } from "./tei.ts";
import { teiAffiliation } from "./tei-header.ts";
import { teiReference } from "./tei-reference.ts";
import { required, serialise, XLINK } from "./xml.ts";

type WriterFrame = Omit<Writer, "render">;

/** What a format makes of a paper, and of a reference or an affiliation that was parsed alone. */
interface Renderers {
  paper(paper: PaperRecord): string;
  reference?(reference: Reference): string;
  affiliation?(affiliation: Affiliation): string;
}

export function jatsWriter(): Writer {
  return scholarlyWriter("jats", NO_FRAME, {
    paper: jatsDocument,
    reference(reference) {
      const citation = jatsReference(reference) ?? required("mixed-citation", {}, reference.text);
      return serialise({ ...citation, attributes: { ...citation.attributes, ...(reference.url && XLINK) } });
    },
    affiliation: (affiliation) => serialise(jatsAffiliation(affiliation)),
  });
}

export function teiWriter({
  cited,
  sentences,
  provenance,
  coordinates = provenance ? TEI_COORDINATES : [],
}: WriterOptions): Writer {
  const citedWorks = ({ references = [], pageSizes }: PaperRecord): string =>
    references.length > 0 ? teiDocument({ references, pageSizes }, { coordinates }) : "";
  return scholarlyWriter("tei", NO_FRAME, {
    paper: cited ? citedWorks : (paper) => teiDocument(paper, { sentences, coordinates }),
    reference: (reference) => serialise(teiReference(reference)),
    affiliation: (affiliation) => serialise(teiAffiliation(affiliation)),
  });
}

export function markdownWriter(): Writer {
  return scholarlyWriter("markdown", NO_FRAME, { paper: markdown });
}

export function textWriter(): Writer {
  return scholarlyWriter("text", NO_FRAME, { paper: plainText });
}

export function bibtexWriter(options: WriterOptions): Writer {
  return bibliography("bibtex", { ...NO_FRAME, separator: "\n", keys: BIBTEX_KEYS }, bibtexEntry, options);
}

export function risWriter(options: WriterOptions): Writer {
  return bibliography("ris", { ...NO_FRAME, separator: "\r\n" }, risRecord, options);
}

export function cslWriter(options: WriterOptions): Writer {
  return bibliography(
    "csl-json",
    { header: "[\n", separator: ",\n", footer: "\n]\n", keys: CSL_IDS },
    cslItem,
    options,
  );
}

function bibliography(
  format: string,
  frame: WriterFrame,
  write: (entry: BibliographyEntry) => string,
  { cited }: WriterOptions,
): Writer {
  return scholarlyWriter(format, frame, {
    paper: (paper) => (cited ? citedEntries(paper) : [entryOf(paper)]).map(write).join(frame.separator),
    reference: write,
  });
}

function scholarlyWriter(format: string, frame: WriterFrame, renderers: Renderers): Writer {
  function render(annotation: Annotation): string {
    const [paper, reference, affiliation] = [paperOf(annotation), referenceOf(annotation), affiliationOf(annotation)];
    if (paper) return renderers.paper(paper);
    if (reference && renderers.reference) return renderers.reference(reference);
    if (affiliation && renderers.affiliation) return renderers.affiliation(affiliation);
    const found = reference ? "a reference" : affiliation ? "an affiliation" : "a page";
    const problem = `The ${format} format is for papers, and cannot hold ${found}. Use another, such as jsonl or turtle.`;
    throw new OntomarkError("not-for-this-format", problem, { file: annotation.source.name });
  }
  return { ...frame, render: (result) => (isFailure(result) ? "" : render(result)) };
}
