import { headline, whenLine } from "../output/feed/entry.ts";
import type { Hit } from "./search.ts";

const COLUMNS: readonly (readonly [heading: string, width: number, cell: (hit: Hit) => string])[] = [
  ["When", 46, whenLine],
  ["Title", 60, headline],
  ["Who", 28, ({ people }) => people.map(({ name }) => name).join(", ")],
  ["Where", 28, ({ place, series }) => place ?? series ?? ""],
  ["Matches", 40, ({ matched }) => matched.join(", ")],
];

/** For a terminal: a line for each hit, without the columns that would be empty. */
export function hitsTable(hits: readonly Hit[]): string {
  const columns = COLUMNS.flatMap(([heading, most, cell]) => {
    const cells = hits.map((hit) => shortened(cell(hit).replace(/[\s\p{Cc}]+/gu, " "), most));
    const width = Math.max(heading.length, ...cells.map(({ length }) => length));
    return cells.some(Boolean) ? [[heading, ...cells].map((text) => text.padEnd(width))] : [];
  });
  const line = (row: number): string => columns.map((column) => column[row]).join("  ");
  return (columns[0] ?? []).map((_, row) => `${line(row).trimEnd()}\n`).join("");
}

export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
