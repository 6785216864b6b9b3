import { groupBy } from "../collections.ts";
import { pathsIn } from "./records.ts";
import { DOUBTFUL, MISSING, type ReviewRow, type ReviewTable, type TableRequest, type ValueMark } from "./views.ts";

/**
 * A window on the rows. What a person has labelled is in no doubt. Any other row is, if it lacks a value that all the
 * labelled ones have: only a label can tell whether the page or the rule is at fault.
 */
export function tableOf(
  all: readonly ReviewRow[],
  labels: ReadonlyMap<string, ValueMark[]>,
  request: TableRequest,
): ReviewTable {
  const { words, order, offset = 0, limit } = request;
  const columns = columnsOf(all);
  const marks = [...labels.values()];
  const isList = all.some(({ place }) => place);
  const things = (isList ? marks.flat().map(({ parts }) => parts) : marks).map((thing) => pathsIn(thing));
  const expected = things.length > 0 ? columns.filter((path) => things.every((paths) => paths.has(path))) : [];
  const rows = all.map((row) => {
    if (row.problem) return row;
    return (row.place ?? 1) <= (labels.get(row.page)?.length ?? 0)
      ? withoutDoubt(row)
      : withMissingCells(row, expected);
  });
  const needle = words?.trim().toLowerCase();
  const matching = needle ? rows.filter((row) => textOf(row).toLowerCase().includes(needle)) : rows;
  if (order === "doubt") matching.sort((a, b) => b.doubt - a.doubt);
  return {
    columns,
    rows: matching.slice(offset, offset + limit),
    total: matching.length,
    doubtful: matching.filter(({ doubt }) => doubt >= DOUBTFUL).length,
  };
}

function withoutDoubt(row: ReviewRow): ReviewRow {
  const cells = Object.entries(row.cells).map(([path, cell]) => [path, { ...cell, doubt: 0 }]);
  return { ...row, doubt: 0, cells: Object.fromEntries(cells) };
}

function withMissingCells(row: ReviewRow, paths: readonly string[]): ReviewRow {
  const lacking = paths.filter((path) => !row.cells[path]);
  if (lacking.length === 0) return row;
  const cells = { ...row.cells, ...Object.fromEntries(lacking.map((path) => [path, MISSING])) };
  return { ...row, cells, doubt: Math.max(row.doubt, MISSING.doubt) };
}

function textOf({ page, cells }: ReviewRow): string {
  return [page, ...Object.values(cells).flatMap(({ values }) => values)].join("\n");
}

/** In the order in which the rows have them, with the parts of an element side by side. */
export function columnsOf(rows: readonly ReviewRow[]): string[] {
  const paths = new Set<string>();
  for (const { cells } of rows) for (const path of Object.keys(cells)) paths.add(path);
  return [...groupBy(paths, (path) => path.split(".")[0]).values()].flat();
}
