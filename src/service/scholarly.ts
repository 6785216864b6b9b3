import { bytesSource } from "../annotation/source.ts";
import { openWriter } from "../output/formats.ts";
import { type TeiOptions, teiDocument } from "../output/paper/tei.ts";
import { keyNumberer } from "../output/writer.ts";
import { extractPaper } from "../paper/pipeline.ts";
import { parseAffiliation, parseReferences } from "../paper/strings/index.ts";
import { paperOf } from "../scholarly/from-annotation.ts";
import { affiliationAnnotation, referenceAnnotation } from "../scholarly/to-annotation.ts";
import { type Upload, uploadedSource } from "./extraction.ts";
import { type FragmentKind, isFragmentKind, teiFragments } from "./tei-fragments.ts";

export type ScholarlyFormat = "tei" | "jats" | "bibtex";

export interface PaperRequest extends TeiOptions {
  readonly document: Upload;
  readonly part: "header" | "references" | "whole";
  readonly format: ScholarlyFormat;
}

export interface StringsRequest {
  /**
   * `reference-list` makes a whole TEI document, where the others make an element or an entry for each thing found.
   * The kinds of fragment are in TEI alone.
   */
  readonly kind: "reference" | "reference-list" | "affiliation" | FragmentKind;
  readonly strings: readonly string[];
  readonly format: ScholarlyFormat;
}

/** A part of a PDF. Empty where its references are wanted and it has none. */
export async function renderPaper(request: PaperRequest, models?: string): Promise<string> {
  const { document, part, format, sentences, coordinates } = request;
  const annotation = await extractPaper(uploadedSource(document), {
    headerOnly: part === "header",
    models,
    provenance: false,
  });
  const cited = part === "references";
  const { references = [], pageSizes } = cited ? paperOf(annotation)! : {};
  if (cited && references.length === 0) return "";
  if (cited && format === "tei") return teiDocument({ references, pageSizes }, { coordinates });
  return String((await openWriter(format, { cited, sentences, coordinates })).render(annotation));
}

export async function renderStrings({ kind, strings, format }: StringsRequest, models?: string): Promise<string> {
  if (isFragmentKind(kind)) return strings.map((text) => teiFragments(kind, text, { models })).join("");
  if (kind === "reference-list" && format === "tei") {
    return teiDocument({ references: parseReferences(strings, { models }) });
  }
  const annotations =
    kind === "affiliation"
      ? strings.map((text) => affiliationAnnotation(bytesSource(text), parseAffiliation(text, { models })))
      : parseReferences(strings, { models }).map((parsed) => referenceAnnotation(bytesSource(parsed.text), parsed));
  const writer = await openWriter(format);
  const joined = annotations.map((annotation) => writer.render(annotation)).join(writer.separator);
  return Buffer.from(keyNumberer(writer)(Buffer.from(joined))).toString();
}
