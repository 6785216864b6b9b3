import { isBackMatter } from "../../src/paper/body/outline.ts";
import type { PersonName } from "../../src/scholarly/record.ts";
import type { Extraction } from "../papers/extraction.ts";
import { Scorecard, type Values } from "./scorecard.ts";

const FIELDS = "title abstract authors affiliations emails keywords journal volume issue pages year doi issn sections";
const MIN_SIMILARITY: Readonly<Record<string, number>> = { abstract: 0.8, affiliations: 0.9 };
const SECTION_NUMBER = /^(?:\d+(?:\.\d+)*\.?|[IVX]+\.|[A-Z]\.) /;

/** The fields of headers, and the headings of sections. */
export function scorePapers(papers: readonly Extraction[]): void {
  const card = new Scorecard(FIELDS.split(" "));
  for (const { truth, record } of papers) {
    for (const field of FIELDS.split(" ")) {
      const isPrinted = !truth.unprinted?.includes(field);
      // A journal that seems unprinted is there in a form that the truth lacks.
      if (truth.unknown?.includes(field) || (field === "journal" && !isPrinted)) continue;
      const known = valuesOf(field, truth.record[field]);
      // One of a journal's ISSNs is enough.
      const wanted = isPrinted ? known.slice(0, field === "issn" ? 1 : undefined) : [];
      const accepted = [known.slice(wanted.length), valuesOf(field, truth.also?.[field])].flat();
      card.compare(field, wanted, valuesOf(field, record[field]), { similarity: MIN_SIMILARITY[field], accepted });
    }
  }
  card.print("Papers");
}

function valuesOf(field: string, value: unknown): (string | undefined)[] {
  if (field === "authors") {
    // The whole list is one value. The page does not show where a family name of several words starts.
    return [(value as PersonName[] | undefined)?.map(({ family }) => family.split(" ").at(-1)).join(" ")];
  }
  const values = [value as Values].flat();
  if (field !== "sections") return values;
  // Publishers differ on whether the acknowledgements and the like are sections.
  return values.map((heading = "") => heading.replace(SECTION_NUMBER, "")).filter((heading) => !isBackMatter(heading));
}
