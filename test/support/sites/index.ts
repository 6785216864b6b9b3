import { Random } from "../../../training/random.ts";
import { abstractAndBio } from "./abstract-and-bio.ts";
import { attributes } from "./attributes.ts";
import { bracketedAffiliations } from "./bracketed-affiliations.ts";
import { cardGrid } from "./card-grid.ts";
import { changingClasses } from "./changing-classes.ts";
import { dateForms } from "./date-forms.ts";
import { dayHeadings } from "./day-headings.ts";
import { definitionPairs } from "./definition-pairs.ts";
import { french } from "./french.ts";
import { german } from "./german.ts";
import { handEdited } from "./hand-edited.ts";
import { japanese } from "./japanese.ts";
import { lineBreaks } from "./line-breaks.ts";
import { minified } from "./minified.ts";
import { nestedLists } from "./nested-lists.ts";
import { ninetiesTables } from "./nineties-tables.ts";
import { russian } from "./russian.ts";
import { salePrices } from "./sale-prices.ts";
import { siblingRuns } from "./sibling-runs.ts";
import type { Page, Site } from "./site.ts";
import { speakerSeries } from "./speaker-series.ts";
import { stripedRows } from "./striped-rows.ts";
import { twoTemplates } from "./two-templates.ts";

/** Invented sites in unlike styles. The first three pages of each are fair examples of the rest. */
export const SITES: Record<string, Site> = {
  "abstract-and-bio": abstractAndBio,
  attributes,
  "bracketed-affiliations": bracketedAffiliations,
  "card-grid": cardGrid,
  "changing-classes": changingClasses,
  "date-forms": dateForms,
  "day-headings": dayHeadings,
  "definition-pairs": definitionPairs,
  french,
  german,
  "hand-edited": handEdited,
  japanese,
  "line-breaks": lineBreaks,
  minified,
  "nested-lists": nestedLists,
  "nineties-tables": ninetiesTables,
  russian,
  "sale-prices": salePrices,
  "sibling-runs": siblingRuns,
  "speaker-series": speakerSeries,
  "striped-rows": stripedRows,
  "two-templates": twoTemplates,
};

export interface GeneratedPage extends Required<Page> {
  /** A file name, such as `007.html`. */
  name: string;
}

/** The first `count` pages of a site, each with its true record. */
export function generateSite(site: string, count: number, seed: number): GeneratedPage[] {
  const generate = SITES[site];
  if (!generate) throw new Error(`no site is named ${site}`);
  return Array.from({ length: count }, (_, page) => {
    const name = `${String(page).padStart(3, "0")}.html`;
    return { name, url: `https://${site}.example.org/${name}`, ...generate(new Random(`${site}/${seed}`, page)) };
  });
}
