import { OntomarkError } from "../errors.ts";
import type { Offsets, SourceEdit } from "./edits.ts";
import type { Page } from "./page.ts";
import { NONE } from "./tokens.ts";

/** The most columns that one cell is taken to span. */
const WIDEST_SPAN = 100;
/** Repeated cells may add so many times a page's size to it, and this many characters. */
const MOST_GROWTH = { times: 10, characters: 2 ** 20 };
const MAY_SPAN = /(?:row|col)span/i;

interface TableCell {
  readonly element: number;
  readonly column: number;
  readonly width: number;
  /** The index of the last row that it covers. */
  readonly lastRow: number;
}

interface TableRow {
  readonly element: number;
  /** Its own cells and those that reach into it from above, from left to right. */
  readonly cells: readonly TableCell[];
}

export function tableAround(page: Page, token: number): number {
  let element = page.parent(token);
  while (element !== NONE && page.tag(element).name !== "table") element = page.parent(element);
  return element;
}

/**
 * The page with a cell for each column in each row of these tables. A cell is repeated in the rows that it spans, and
 * empty cells follow it in the columns that it spans.
 */
export function withFullRows(page: Page, tables: Iterable<number>): Page {
  const edits: SourceEdit[] = [];
  let room = MOST_GROWTH.times * page.source.length + MOST_GROWTH.characters;
  for (const table of tables) {
    const { from, to } = page.content(table);
    if (!MAY_SPAN.test(page.source.slice(from, to))) continue;
    const rows = rowsOf(page, table, (characters) => {
      room -= characters;
      if (room < 0)
        throw new OntomarkError("too-large", "The cells of a table span too many rows to be repeated in each.");
    });
    const columns = usualColumns(rows);
    for (const row of rows) for (const edit of completions(page, row, columns)) edits.push(edit);
  }
  return page.edited(edits);
}

function rowsOf(page: Page, table: number, spend: (characters: number) => void): TableRow[] {
  const rows: TableRow[] = [];
  for (const element of elementsIn(page, table, /^tr$/)) {
    const previous = rows.at(-1);
    const isSameGroup = previous && groupOf(page, previous.element) === groupOf(page, element);
    const above = isSameGroup ? previous.cells.filter(({ lastRow }) => lastRow >= rows.length) : [];
    for (const cell of above) spend(page.outer(cell.element).end - page.start(cell.element));
    const cells: TableCell[] = [];
    let [column, next] = [0, 0];
    for (const cell of elementsIn(page, element, /^t[dh]$/)) {
      for (; next < above.length && above[next]!.column <= column; next++) {
        cells.push(above[next]!);
        column = Math.max(column, above[next]!.column + above[next]!.width);
      }
      const span = (name: string): number => Number.parseInt(page.attributes(cell).get(name)?.value ?? "", 10);
      const width = Math.min(WIDEST_SPAN, Math.max(1, span("colspan") || 1));
      // A span of 0 reaches to the end of its group of rows.
      const height = span("rowspan") === 0 ? Number.POSITIVE_INFINITY : Math.max(1, span("rowspan") || 1);
      cells.push({ element: cell, column, width, lastRow: rows.length + height - 1 });
      column += width;
    }
    rows.push({ element, cells: cells.concat(above.slice(next)) });
  }
  return rows;
}

function groupOf(page: Page, row: number): number {
  return page.ancestors(row).find((element) => page.tag(element).tabular) ?? NONE;
}

/** Those of nested tables do not count. */
function elementsIn(page: Page, parent: number, names: RegExp): number[] {
  const { closers } = page.tokens;
  const elements: number[] = [];
  for (let token = parent + 1; token < closers[parent]!; token++) {
    const name = page.isOpening(token) ? page.tag(token).name : "";
    if (names.test(name)) elements.push(token);
    if (names.test(name) || name === "table") token = closers[token]! - 1;
  }
  return elements;
}

/** The columns in which cells start. Where nearly all rows span two, the two are one. */
function usualColumns(rows: readonly TableRow[]): Set<number> {
  const counts = new Map<number, number>();
  for (const { cells } of rows) for (const { column } of cells) counts.set(column, (counts.get(column) ?? 0) + 1);
  return new Set([...counts].flatMap(([column, count]) => (count > 1 || rows.length <= 3 ? column : [])));
}

function completions(page: Page, { element: row, cells }: TableRow, columns: ReadonlySet<number>): SourceEdit[] {
  const own = cells.filter(({ element }) => element > row).length;
  // An empty row and a heading across the table are no records.
  if (own === 0 || cells.length === 1) return [];
  const edits: SourceEdit[] = [];
  let [at, column] = [page.end(row), 0];
  for (const cell of cells) {
    const blanksUpTo = (end: number): string => {
      let blanks = "";
      for (; column < end; column++) if (column !== cell.column && columns.has(column)) blanks += "<td></td>";
      return blanks;
    };
    const isOwn = cell.element > row;
    if (isOwn) at = page.outer(cell.element).end;
    const copy: (string | Offsets)[] = isOwn ? [] : [blanksUpTo(cell.column), page.outer(cell.element)];
    const parts = [...copy, blanksUpTo(cell.column + cell.width)].filter((part) => part !== "");
    if (parts.length > 0) edits.push({ start: at, end: at, parts });
  }
  return edits;
}
