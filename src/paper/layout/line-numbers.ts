import type { LineFragment } from "./words.ts";

const FEWEST = 5;
/** Numbers of one to four digits, set flush left or flush right, are this near to the same column. */
const COLUMN_WIDTH = 12;

/** Finds the numbers down the margin of a manuscript, one list for each margin. */
export function findLineNumbers(fragments: LineFragment[]): LineFragment[][] {
  const numbers = fragments.filter(({ words }) => words.length === 1 && /^\d{1,4}$/.test(words[0]!.text));
  if (numbers.length < FEWEST) return [];
  const columns: LineFragment[][] = [];
  for (const number of numbers.sort((a, b) => a.right - b.right)) {
    const column = columns.at(-1);
    if (column && number.right - column[0]!.right < COLUMN_WIDTH) column.push(number);
    else columns.push([number]);
  }
  return columns
    .filter((column) => column.length >= FEWEST)
    .map((column) => column.sort((a, b) => a.baseline - b.baseline))
    .filter((column) => countsLines(column, fragments));
}

function countsLines(column: LineFragment[], fragments: LineFragment[]): boolean {
  const steps = column.slice(1).map((number, at) => Number(number.words[0]!.text) - Number(column[at]!.words[0]!.text));
  const step = [1, 5, 10].find((size) => steps.filter((other) => other === size).length >= 0.75 * steps.length);
  if (!step) return false;
  const { left, right } = column.at(-1)!;
  const [top, bottom] = [column[0]!.baseline - 2, column.at(-1)!.baseline + 2];
  const own = new Set(column);
  const text = fragments.filter((fragment) => !own.has(fragment) && fragment.right - fragment.left > 5 * fragment.size);
  const crossing = text.filter((fragment) => fragment.left < right && fragment.right > left);
  if (crossing.length > 2 || crossing.some(({ baseline }) => baseline > top && baseline < bottom)) return false;
  // A numbered bibliography or table has more lines than numbers, or has its numbers amid other text.
  const beside = text.filter(({ baseline }) => baseline > top && baseline < bottom);
  const before = beside.filter((fragment) => fragment.right < left).length;
  if (step === 1 && before > 0 && before < beside.length) return false;
  const nearest = beside.filter(
    (fragment) => Math.min(Math.abs(fragment.left - right), Math.abs(left - fragment.right)) < 8 * fragment.size,
  );
  return (
    nearest.length <= 1.3 * step * column.length &&
    (step > 1 || column.length >= 2 * FEWEST || text.length < 4 * FEWEST)
  );
}
