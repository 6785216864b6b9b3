import type { Page } from "../../../page/page.ts";

/** The most rows or columns that one cell is taken to span. */
const WIDEST_SPAN = 100;

interface TableState {
  rows: number;
  /** The column that the next cell of this row may start in. */
  next: number;
  /** For each column, the last row that a cell has filled. */
  readonly filledUntil: number[];
  readonly heads: number[];
}

export interface CellColumn {
  /** Counts from 0. */
  readonly index: number;
  /** The cell of the first row above a cell, if there is just one. */
  readonly head?: number;
}

/** The column of each cell of a page's tables. */
export function columnsOf(page: Page): Map<number, CellColumn> {
  const columns = new Map<number, CellColumn>();
  const tables = new Map<number | undefined, TableState>();
  const tableOf = (token: number): TableState => {
    const element = page.ancestors(token).find((one) => page.tag(one).name === "table");
    if (!tables.has(element)) tables.set(element, { rows: 0, next: 0, filledUntil: [], heads: [] });
    return tables.get(element)!;
  };
  for (let token = 0; token < page.tokens.count; token++) {
    const name = page.isOpening(token) && page.tag(token).name;
    if (name === "tr") Object.assign(tableOf(token), { rows: tableOf(token).rows + 1, next: 0 });
    if (name === "td" || name === "th") columns.set(token, placeCell(page, token, tableOf(token)));
  }
  return columns;
}

/** Puts a cell in the first free columns of its row. */
function placeCell(page: Page, cell: number, table: TableState): CellColumn {
  const span = (attribute: string): number =>
    Math.min(WIDEST_SPAN, Math.max(1, Number.parseInt(page.attributes(cell).get(attribute)?.value ?? "", 10) || 1));
  while (table.filledUntil[table.next]! >= table.rows) table.next++;
  const first = table.next;
  for (const end = first + span("colspan"); table.next < end; table.next++) {
    table.filledUntil[table.next] = table.rows + span("rowspan") - 1;
    if (table.rows === 1) table.heads[table.next] = cell;
  }
  const head = table.heads[first];
  return { index: first, head: table.rows > 1 && head === table.heads[table.next - 1] ? head : undefined };
}
