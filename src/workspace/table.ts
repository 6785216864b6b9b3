import { groupBy } from "../maps.ts";
import { DOUBTFUL, type Row, type Table, type TableRequest } from "./views.ts";

/** A window on the rows. What a person has labelled is in no doubt. */
export function tableOf(all: readonly Row[], labelled: (row: Row) => boolean, request: TableRequest): Table {
  const { words, order, offset = 0, limit } = request;
  const rows = all.map((row) => (labelled(row) && !row.problem ? settled(row) : row));
  const needle = words?.trim().toLowerCase();
  const matching = needle ? rows.filter((row) => textOf(row).toLowerCase().includes(needle)) : rows;
  if (order === "doubt") matching.sort((a, b) => b.doubt - a.doubt);
  return {
    columns: columnsOf(all),
    rows: matching.slice(offset, offset + limit),
    total: matching.length,
    doubtful: matching.filter(({ doubt }) => doubt >= DOUBTFUL).length,
  };
}

function settled(row: Row): Row {
  const cells = Object.entries(row.cells).map(([path, cell]) => [path, { ...cell, doubt: 0 }]);
  return { ...row, doubt: 0, cells: Object.fromEntries(cells) };
}

function textOf({ page, cells }: Row): string {
  return [page, ...Object.values(cells).flatMap(({ values }) => values)].join("\n");
}

/** In the order in which the rows have them, with the parts of an element side by side. */
export function columnsOf(rows: readonly Row[]): string[] {
  const paths = new Set<string>();
  for (const { cells } of rows) for (const path of Object.keys(cells)) paths.add(path);
  return [...groupBy(paths, (path) => path.split(".")[0]).values()].flat();
}
