const FORMULA = /^\s*[=+\-@＝＋－＠]/;
const NUMBER = /^[+-]?\.?\d[\d.,]*(e[+-]?\d+)?$/i;

/** A row of CSV in which no cell is a formula to a spreadsheet. */
export function csvLine(cells: readonly string[]): string {
  return `${cells.map((text) => quoted(isFormula(text) ? `'${text}` : text)).join(",")}\n`;
}

export function isFormula(text: string): boolean {
  return FORMULA.test(text) && !NUMBER.test(text);
}

/** A cell without the apostrophe that keeps a spreadsheet from taking it for a formula. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** Spreadsheets in some locales split at semicolons and tabs too. */
function quoted(text: string): string {
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
