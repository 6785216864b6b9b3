import { groupBy } from "../../collections.ts";
import type { SiteStatistics } from "../../page-reader/rules/rules.ts";
import { Folder } from "../folder.ts";
import { valuesIn } from "../records.ts";
import { MISSING, type ReviewCell, type ReviewRow, type ValueMark } from "../views.ts";
import { cachedWrapper, extractPage, listKeyOf } from "./extraction.ts";
import { marksOfItems } from "./marks.ts";

const LONGEST_TEXT = 200;
/** An element that fewer pages have is not missed. */
const USUAL = 0.85;

/** The rows of each page. */
export function rowsOf({
  root,
  pages,
  rules,
}: {
  root: string;
  pages: readonly string[];
  rules: string;
}): ReviewRow[][] {
  const folder = new Folder(root);
  const listKey = listKeyOf(rules);
  const usual = usualValues(cachedWrapper(rules).rules.habits, listKey ? `${listKey}.` : "");
  return pages.map((page) => {
    const { items, warnings, problem } = extractPage(folder.path(page), rules);
    const marks = marksOfItems(items);
    if (problem || marks.length === 0) return [{ page, cells: {}, doubt: 1, problem: problem ?? "No rule fired." }];
    const withheld = warnings.flatMap(({ code, element }) => (code === "withheld" && element ? [element] : []));
    if (!listKey) return [rowOf(page, marks, [...usual, ...withheld])];
    return marks.map((thing, index) => ({ ...rowOf(page, thing.parts, usual), place: index + 1 }));
  });
}

/** The paths below a prefix that nearly every thing has, less those that only lead to others. */
function usualValues(habits: SiteStatistics | undefined, prefix: string): string[] {
  const below = Object.entries(habits?.elements ?? {}).filter(([path]) => path.startsWith(prefix));
  const rare = below.filter(([, { presence }]) => presence < USUAL).map(([path]) => path);
  const usual = below.map(([path]) => path).filter((path) => !rare.some((other) => `${path}.`.startsWith(`${other}.`)));
  return usual
    .filter((path) => !usual.some((other) => other.startsWith(`${path}.`)))
    .map((path) => path.slice(prefix.length));
}

function rowOf(page: string, marks: readonly ValueMark[], expected: readonly string[]): ReviewRow {
  const byPath = groupBy(valuesIn(marks), ([path]) => path);
  const cells = new Map([...byPath].map(([path, values]) => [path, cellOf(values.map(([, mark]) => mark))]));
  for (const path of expected) {
    const isFound = cells.has(path) || marks.some(({ key }) => key === path);
    if (!isFound) cells.set(path, MISSING);
  }
  return {
    page,
    cells: Object.fromEntries(cells),
    doubt: Math.max(0, ...[...cells.values()].map(({ doubt }) => doubt)),
  };
}

function cellOf(marks: readonly ValueMark[]): ReviewCell {
  const confidences = marks.map(({ confidence = 1 }) => confidence);
  const confidence = confidences.reduce((a, b) => Math.min(a, b));
  const values = marks.map(({ text }) => text!.slice(0, LONGEST_TEXT));
  return { values, confidence, weakest: confidences.indexOf(confidence), doubt: 1 - confidence };
}
