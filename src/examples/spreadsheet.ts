import Papa from "papaparse";
import { OntomarkError, type Position } from "../errors.ts";
import { withoutFormulaGuard } from "../text/csv-line.ts";
import { foldName } from "../text/words.ts";
import { readBoolean } from "../values/scalars.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const MOST_TITLE_ROWS = 50;

/** A row's cells by their headings. Columns with the same heading give a line each. */
export type SheetRow = ReadonlyMap<string, string>;

export interface SheetPage {
  readonly page: string;
  readonly rows: SheetRow[];
  complete: boolean;
  readonly position: Position;
}

interface ExampleSheet {
  /** Those of the columns that hold values. */
  readonly headings: readonly string[];
  readonly pages: readonly SheetPage[];
}

interface CsvLine {
  readonly cells: readonly string[];
  readonly position: Position;
}

/** Reads CSV as spreadsheets save it, and gathers its rows by page. */
export function parseSheet(text: string, file: string): ExampleSheet {
  const [header, ...lines] = linesFromHeader(text.replace(/\r\n?/g, "\n"), file);
  const names = header!.cells.map((cell) => cell.trim());
  const [pageColumn = -1, completeColumn = -1] = ["page", "complete"].map((name) => names.map(foldName).indexOf(name));
  const holdsValues = (column: number): boolean =>
    column !== pageColumn && column !== completeColumn && !isMetadataColumn(names[column] ?? "", names);
  const pages = new Map<string, SheetPage>();
  let current: SheetPage | undefined;
  for (const { cells, position } of lines.filter(
    ({ cells }) => cells.some((cell) => cell.trim()) && !isHeader(cells, pageColumn),
  )) {
    const page = withoutFormulaGuard(cells[pageColumn]?.trim() ?? "");
    if (page) current = pages.get(page) ?? { page, rows: [], complete: false, position };
    if (!current) throw new OntomarkError("bad-example", 'this row names no page. Fill in its "page".', position);
    pages.set(current.page, current);
    current.complete ||= isYes(cells[completeColumn], position);
    current.rows.push(toRow({ cells, position }, names, holdsValues));
  }
  const headings = names.filter((name, column) => name && holdsValues(column));
  return { headings: [...new Set(headings)], pages: [...pages.values()] };
}

/** The separator is the one that sets a `page` heading apart from others. */
function linesFromHeader(text: string, file: string): CsvLine[] {
  for (const delimiter of SEPARATORS) {
    const start = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: MOST_TITLE_ROWS }).data.findIndex(
      (cells) => cells.some((_, column) => isHeader(cells, column)) && cells.filter((cell) => cell.trim()).length > 1,
    );
    if (start >= 0) return parseLines(text, delimiter, file).slice(start);
  }
  const problem =
    'there is no row of headings. Start with one that has "page" and a name for each value, as in page,title,date.';
  throw new OntomarkError("bad-csv", problem, { file, line: 1 });
}

function parseLines(text: string, delimiter: string, file: string): CsvLine[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  let line = 1;
  const lines = data.map((cells) => {
    const position = { file, line };
    line += cells.join("").split("\n").length;
    return { cells, position };
  });
  if (!errors[0]) return lines;
  const problem = 'a quoted cell does not end properly. Close it with ", and double each " within it.';
  throw new OntomarkError("bad-csv", problem, lines[errors[0].row ?? 0]?.position);
}

function isHeader(cells: readonly string[], pageColumn: number): boolean {
  return cells[pageColumn]?.trim().toLowerCase() === "page";
}

/** The `iso.` and `confidence.` columns that `extract` writes beside a value. */
function isMetadataColumn(name: string, names: readonly string[]): boolean {
  const subject = /^(?:iso|confidence)\.(.+)/is.exec(name)?.[1];
  return (
    subject !== undefined && names.some((other) => [subject, `${subject}text`].map(foldName).includes(foldName(other)))
  );
}

function isYes(cell = "", position: Position): boolean {
  const answer = cell.trim();
  const value = /^x?$/i.test(answer) ? String(answer !== "") : readBoolean(answer);
  if (value) return value === "true";
  throw new OntomarkError("bad-example", `"complete" is "${cell}". Write true or false.`, position);
}

function toRow(
  { cells, position }: CsvLine,
  names: readonly string[],
  holdsValues: (column: number) => boolean,
): SheetRow {
  const row = new Map<string, string>();
  cells.forEach((cell, column) => {
    const name = names[column];
    if (!name && cell.trim()) {
      const problem = `column ${column + 1} holds "${cell.trim()}" and has no heading. Add one, or put quotes around a value that holds the separator.`;
      throw new OntomarkError("bad-csv", problem, position);
    }
    if (!name || !holdsValues(column)) return;
    const value = withoutFormulaGuard(cell);
    row.set(name, row.has(name) ? `${row.get(name)}\n${value}` : value);
  });
  return row;
}
