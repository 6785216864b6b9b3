import type { Piece } from "./words.ts";

const FEWEST = 5;
/** Numbers of one to four digits, set flush left or flush right, are this near to the same column. */
const COLUMN_WIDTH = 12;

/** Finds the numbers down the margin of a manuscript, one list for each margin. */
export function findLineNumbers(pieces: Piece[]): Piece[][] {
  const numbers = pieces.filter(({ words }) => words.length === 1 && /^\d{1,4}$/.test(words[0]!.text));
  if (numbers.length < FEWEST) return [];
  const columns: Piece[][] = [];
  for (const number of numbers.sort((a, b) => a.right - b.right)) {
    const column = columns.at(-1);
    if (column && number.right - column[0]!.right < COLUMN_WIDTH) column.push(number);
    else columns.push([number]);
  }
  return columns
    .filter((column) => column.length >= FEWEST)
    .map((column) => column.sort((a, b) => a.baseline - b.baseline))
    .filter((column) => countsLines(column, pieces));
}

function countsLines(column: Piece[], pieces: Piece[]): boolean {
  const steps = column.slice(1).map((number, at) => Number(number.words[0]!.text) - Number(column[at]!.words[0]!.text));
  const step = [1, 5, 10].find((size) => steps.filter((other) => other === size).length >= 0.75 * steps.length);
  if (!step) return false;
  const { left, right } = column.at(-1)!;
  const [top, bottom] = [column[0]!.baseline - 2, column.at(-1)!.baseline + 2];
  const own = new Set(column);
  const text = pieces.filter((piece) => !own.has(piece) && piece.right - piece.left > 5 * piece.size);
  const crossing = text.filter((piece) => piece.left < right && piece.right > left);
  if (crossing.length > 2 || crossing.some(({ baseline }) => baseline > top && baseline < bottom)) return false;
  // A numbered bibliography or table has more lines than numbers, or has its numbers amid other text.
  const beside = text.filter(({ baseline }) => baseline > top && baseline < bottom);
  const before = beside.filter((piece) => piece.right < left).length;
  if (step === 1 && before > 0 && before < beside.length) return false;
  const nearest = beside.filter(
    (piece) => Math.min(Math.abs(piece.left - right), Math.abs(left - piece.right)) < 8 * piece.size,
  );
  return (
    nearest.length <= 1.3 * step * column.length &&
    (step > 1 || column.length >= 2 * FEWEST || text.length < 4 * FEWEST)
  );
}
