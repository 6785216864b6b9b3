import { WHOLE_TEXT } from "../annotation/record.ts";
import type { Source } from "../annotation/source.ts";
import type { Element } from "../ontology/element.ts";
import { Page } from "../page/page.ts";
import { collapseSpaces } from "../text/spaces.ts";
import { PLACE_KEYS } from "./places.ts";
import type { ExampleEntry, ExampleRecord } from "./records.ts";
import { parseSheet, type SheetPage, type SheetRow } from "./spreadsheet.ts";
import { childNamed, namesClass } from "./terms.ts";

const MOST_HEADING_PARTS = 64;
/** The key of the list that rows make when nothing names it. */
const ROWS_KEY = "item";

/** A column, or the group of columns whose headings start alike, as `speaker.name` and `speaker.email` do. */
interface CsvField {
  readonly key: string;
  /** Of all the columns at or below it. */
  readonly headings: readonly string[];
  readonly parts: readonly CsvField[];
  /** What the ontology says of it, if there is one. */
  readonly element?: Element;
}

/** Whether a page prints a text. */
type PageTextTest = (text: string) => boolean;

/** Reads a sheet with a `page` column and a column for each value. `root` is the ontology's class, if there is one. */
export function parseCsvExamples(text: string, file: string, root?: Element): ExampleEntry[] {
  const { headings, pages } = parseSheet(text, file);
  const columns = headings.map((heading) => ({
    heading,
    path: heading.split(/(?<=[^\s.])\.(?=[^\s.])/, MOST_HEADING_PARTS),
  }));
  const fields = withRowsGrouped(toFields(columns, root, true), pages, root);
  const inRows = new Set(fields.filter((field) => (root && field.element === root) || varies(field, pages)));
  return pages.map(({ page, rows, complete, position }) => {
    const recordOn = (source: Source): ExampleRecord => {
      const isOnPage = pageTextTest(source);
      return Object.fromEntries(
        fields.map((field) => [field.key, readField(field, rows, isOnPage, inRows.has(field))]),
      );
    };
    return { page, recordOn, complete, position };
  });
}

interface HeadingPath {
  readonly heading: string;
  readonly path: readonly string[];
}

function toFields(columns: readonly HeadingPath[], parent: Element | undefined, atRoot = false): CsvField[] {
  return [...new Set(columns.map(({ path }) => path[0]!))].map((key) => {
    const own = columns.filter(({ path }) => path[0] === key);
    const isGroup = own.some(({ path }) => path.length > 1);
    const below = own.map(({ heading, path }) => ({ heading, path: path.length > 1 ? path.slice(1) : [WHOLE_TEXT] }));
    const element = parent && (atRoot && isGroup && namesClass(key, parent.name) ? parent : childNamed(parent, key));
    return {
      key,
      element,
      headings: own.map(({ heading }) => heading),
      parts: isGroup ? toFields(below, element) : [],
    };
  });
}

/** Rows are the records of a list where a single value changes from row to row or, with no ontology, several do. */
function withRowsGrouped(fields: CsvField[], pages: readonly SheetPage[], root: Element | undefined): CsvField[] {
  const group = (key: string, parts: CsvField[]): CsvField => ({
    key,
    parts,
    element: root,
    headings: parts.flatMap(({ headings }) => headings),
  });
  const varying = fields.filter((field) => varies(field, pages));
  if (root) return varying.some(isSingle) ? [group(root.key, fields)] : fields;
  if (varying.filter(isText).length < 2) return fields;
  return [...fields.filter((field) => !varying.includes(field)), group(ROWS_KEY, varying)];
}

/** Whether a field is a text with no parts, though other columns may say where it stands. */
function isText({ parts }: CsvField): boolean {
  return parts.every(({ key }) => key === WHOLE_TEXT || PLACE_KEYS.includes(key));
}

function isSingle({ key, element }: CsvField): boolean {
  return key === WHOLE_TEXT || PLACE_KEYS.includes(key) || element?.maximum === 1;
}

function contentOf(headings: readonly string[], row: SheetRow): string {
  const cells = headings.map((heading) => collapseSpaces(row.get(heading) ?? ""));
  return cells.some(Boolean) ? cells.join("\n") : "";
}

/** The rows that fill a field, or just the first if they are all the same. */
function rowsOf({ headings }: CsvField, rows: readonly SheetRow[]): SheetRow[] {
  const filled = rows.filter((row) => contentOf(headings, row));
  const first = filled[0] && contentOf(headings, filled[0]);
  return filled.every((row) => contentOf(headings, row) === first) ? filled.slice(0, 1) : filled;
}

function varies(field: CsvField, pages: readonly SheetPage[]): boolean {
  return pages.some(({ rows }) => rowsOf(field, rows).length > 1);
}

function readField(field: CsvField, allRows: readonly SheetRow[], isOnPage: PageTextTest, inRows = false): unknown {
  const rows = rowsOf(field, allRows);
  if (field.parts.length === 0) {
    const texts = rows.flatMap((row) => splitCell(field, row.get(field.headings[0]!)!, isOnPage));
    return texts.length > 1 ? texts : texts[0];
  }
  const records = rowsByItem(field, inRows ? rows : rows.flatMap((row) => splitRow(field, row))).map((item) =>
    Object.fromEntries(field.parts.map((part) => [part.key, readField(part, item, isOnPage)])),
  );
  const isPlaced = field.parts.length > 1 && isText(field);
  const isList = !isPlaced && (inRows || (field.element && !isSingle(field)));
  return isList || records.length > 1 ? records : records[0];
}

/** Lines are the items of a list. So are the parts between semicolons, unless the page prints them that way. */
function splitCell(field: CsvField, cell: string, isOnPage: PageTextTest): string[] {
  if (isSingle(field)) return [cell];
  const lines = cell.split("\n").map(collapseSpaces).filter(Boolean);
  return lines.flatMap((line) => {
    const pieces = line.split(";").map(collapseSpaces).filter(Boolean);
    return line.includes(";") && !isOnPage(line) && pieces.every(isOnPage) ? pieces : [line];
  });
}

/** A group whose first cell has several lines has an item for each line. */
function splitRow(field: CsvField, row: SheetRow): SheetRow[] {
  const cells = field.headings.map((heading) => (row.get(heading) ?? "").split("\n"));
  if (isSingle(field) || cells.find((lines) => lines.join("").trim())!.length === 1) return [row];
  const length = Math.max(...cells.map((lines) => lines.length));
  return Array.from(
    { length },
    (_, line) => new Map(field.headings.map((heading, column) => [heading, cells[column]![line] ?? ""])),
  );
}

/** A row goes on with the item above where it brings only something for an inner list, such as a second speaker. */
function rowsByItem({ parts }: CsvField, rows: readonly SheetRow[]): SheetRow[][] {
  const own = parts
    .filter((part) => (part.element ? isSingle(part) : isText(part)))
    .flatMap(({ headings }) => headings);
  const inner = parts.flatMap(({ headings }) => headings).filter((heading) => !own.includes(heading));
  const items: SheetRow[][] = [];
  for (const row of rows) {
    const last = items.at(-1);
    const above = last ? contentOf(own, last[0]!) : "";
    if (above && contentOf(inner, row) && ["", above].includes(contentOf(own, row))) last!.push(row);
    else items.push([row]);
  }
  return items;
}

function pageTextTest(source: Source): PageTextTest {
  let texts: string[] | undefined;
  return (text) => {
    if (!texts) {
      const page = new Page(source);
      texts = [page.textOf({ start: 0, end: page.source.length }), page.source];
    }
    return texts.some((whole) => whole.includes(text));
  };
}
