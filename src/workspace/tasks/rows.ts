import { listedElement } from "../../annotation/examples/build.ts";
import { OntomarkError } from "../../errors.ts";
import type { Habits } from "../../wrapper/rules.ts";
import { Folder } from "../folder.ts";
import { valuesIn } from "../records.ts";
import { type Cell, DOUBTFUL, type Mark, type Row } from "../views.ts";
import { keptWrapper } from "./marks.ts";
import { type Finds, findOn } from "./pages.ts";

const LONGEST_TEXT = 200;
/** An element that fewer pages have is not missed. */
const USUAL = 0.85;

/** The rows of each page. */
export function rowsOf({ root, pages, rules }: { root: string; pages: readonly string[]; rules: string }): Row[][] {
  const folder = new Folder(root);
  const { element, habits } = keptWrapper(rules).rules;
  const listKey = listedElement(element)?.list ? listedElement(element)!.key : undefined;
  const usual = usualValues(habits, listKey ? `${listKey}.` : "");
  return pages.map((page) => {
    const { marks, warnings, problem } = attempt(folder.path(page), rules);
    if (problem || marks.length === 0) return [{ page, cells: {}, doubt: 1, problem: problem ?? "No rule fired." }];
    const withheld = warnings.flatMap(({ code, element }) => (code === "withheld" && element ? [element] : []));
    if (!listKey) return [rowOf(page, marks, [...usual, ...withheld])];
    return marks.map((thing, index) => ({ ...rowOf(page, thing.parts, usual), place: index + 1 }));
  });
}

/** The paths below a prefix that nearly every thing has, less those that only lead to others. */
function usualValues(habits: Habits | undefined, prefix: string): string[] {
  const below = Object.entries(habits?.elements ?? {}).filter(([path]) => path.startsWith(prefix));
  const rare = below.filter(([, { presence }]) => presence < USUAL).map(([path]) => path);
  const usual = below.map(([path]) => path).filter((path) => !rare.some((other) => `${path}.`.startsWith(`${other}.`)));
  return usual
    .filter((path) => !usual.some((other) => other.startsWith(`${path}.`)))
    .map((path) => path.slice(prefix.length));
}

function attempt(path: string, rules: string): Omit<Finds, "page"> {
  try {
    return findOn(path, rules);
  } catch (error) {
    if (!(error instanceof OntomarkError)) throw error;
    return { marks: [], warnings: [], problem: error.message.replace(`${path}: `, "") };
  }
}

function rowOf(page: string, marks: readonly Mark[], expected: readonly string[]): Row {
  const cells = new Map<string, Cell>();
  for (const [path, { text, confidence = 1, range }] of valuesIn(marks)) {
    const known = cells.get(path);
    const least =
      known && known.confidence! <= confidence ? known : { confidence, at: range?.from, doubt: 1 - confidence };
    cells.set(path, { ...least, values: [...(known?.values ?? []), text!.slice(0, LONGEST_TEXT)] });
  }
  for (const path of expected) {
    const isFound = cells.has(path) || marks.some(({ key }) => key === path);
    if (!isFound) cells.set(path, { values: [], doubt: 2 * DOUBTFUL });
  }
  return {
    page,
    cells: Object.fromEntries(cells),
    doubt: Math.max(0, ...[...cells.values()].map(({ doubt }) => doubt)),
  };
}
