import { load } from "cheerio";
import type { RecordObject } from "../../../src/annotation/record.ts";
import { insertLookAlikes, reorderFields, rewordLabels } from "./content.ts";
import { addWrappers, renameClasses, renameTags } from "./markup.ts";
import { choicesOf, valuesOf } from "./site.ts";

/** In the order that they are made in. */
const CHANGES = {
  order: reorderFields,
  labels: rewordLabels,
  "look-alikes": insertLookAlikes,
  wrappers: addWrappers,
  tags: renameTags,
  classes: renameClasses,
};

export type ChangeName = keyof typeof CHANGES;
export const CHANGE_NAMES = Object.keys(CHANGES) as ChangeName[];

/** A site's pages in a new design, the same for all of them. Each page's record stays true. */
export function redesign<Page extends { html: string; record: RecordObject }>(
  pages: readonly Page[],
  changes: readonly ChangeName[],
  seed: number,
): Page[] {
  const editedPages = pages.map(({ html, record }) => ({ $: load(html), values: valuesOf(record) }));
  for (const name of CHANGE_NAMES) if (changes.includes(name)) CHANGES[name](editedPages, choicesOf(seed));
  return pages.map((page, index) => ({ ...page, html: editedPages[index].$.html() }));
}
