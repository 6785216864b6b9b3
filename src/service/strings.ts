import { bytesSource } from "../annotation/source.ts";
import { openWriter } from "../output/formats.ts";
import { teiDocument } from "../output/paper/tei.ts";
import { keyNumberer } from "../output/writer.ts";
import { parseAffiliation, parseReferences } from "../paper/strings/index.ts";
import { affiliationAnnotation, referenceAnnotation } from "../scholarly/to-annotation.ts";
import type { PaperRequest } from "./extraction.ts";
import { type FragmentKind, isFragmentKind, teiFragments } from "./tei-fragments.ts";

export interface StringsRequest {
  /**
   * `reference-list` makes a whole TEI document, where the others make an element or an entry for each thing found.
   * The kinds of fragment are in TEI alone.
   */
  readonly kind: "reference" | "reference-list" | "affiliation" | FragmentKind;
  readonly strings: readonly string[];
  readonly format: PaperRequest["format"];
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
