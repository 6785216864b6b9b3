import type { TextLine } from "../../layout/layout.ts";

export interface EntryNumber {
  readonly value: number;
  /** How many characters it takes. */
  readonly length: number;
  /** Tells `[1]`, `(1)`, `1.` and `1` apart. */
  readonly form: number;
}

/** A number or two of a list may be missing, where they were drawn oddly. */
export const LONGEST_STEP = 3;

const NUMBER =
  /^(?:\[ ?(\d{1,4}) ?\]\.?|\((\d{1,3})\)|(\d{1,3}|1[0-4]\d\d) ?[.)](?!\d)|(\d{1,3})(?= [^\d\s]|\p{Lu}\p{Ll}|\p{Lu}\.|$))/u;
const MOST_LINES_AN_ENTRY = 12;

/** The number that a line starts with, if it could be that of an entry in a list. */
export function leadingNumber(text: string): EntryNumber | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const form = match.findIndex((digits, group) => group > 0 && digits);
  return { value: Number(match[form]), length: match[0].length, form };
}

interface NumberChain {
  readonly at: number;
  readonly before?: NumberChain;
  readonly score: number;
}

/** Which lines start the entries of a numbered list: the best ascending sequence, which skips volume numbers. */
export function numberedStarts(lines: readonly TextLine[]): boolean[] | undefined {
  const chains = new Map<string, NumberChain>();
  let best: NumberChain | undefined;
  for (const [at, line] of lines.entries()) {
    const number = leadingNumber(line.text);
    if (!number) continue;
    const ending = (step: number): NumberChain | undefined => chains.get(`${number.form} ${number.value - step}`);
    const before = Array.from({ length: LONGEST_STEP }, (_, step) => ending(step + 1)).reduce(better);
    if (!before && at > 0 && number.value > LONGEST_STEP) continue;
    const chain = { at, before, score: (before?.score ?? 0) + scoreOf(lines, at) };
    chains.set(`${number.form} ${number.value}`, better(ending(0), chain)!);
    best = better(best, chain);
  }
  const starts = lines.map(() => false);
  for (let chain = best; chain; chain = chain.before) starts[chain.at] = true;
  const count = starts.filter(Boolean).length;
  return count >= lines.length / MOST_LINES_AN_ENTRY && (count >= 3 || starts[0]) ? starts : undefined;
}

function better(one: NumberChain | undefined, other: NumberChain | undefined): NumberChain | undefined {
  return other && other.score > (one?.score ?? 0) ? other : one;
}

/** Of two lines with the same number, the true one stands out to the left and has text after it. */
function scoreOf(lines: readonly TextLine[], at: number): number {
  const { left, text } = lines[at]!;
  const standsOut = [lines[at - 1], lines[at + 1]].some((other) => other && left < other.left - 1);
  return 1 + (standsOut ? 0.1 : 0) + (text.length > 24 ? 0.2 : 0);
}

/** The same for keys such as `[Knu84]`. */
export function keyedStarts(lines: readonly TextLine[]): boolean[] | undefined {
  const starts = lines.map(({ text }) => startsWithKey(text));
  return starts[0] && starts.filter(Boolean).length >= lines.length / MOST_LINES_AN_ENTRY ? starts : undefined;
}

export function startsWithKey(text: string): boolean {
  return /^\[[^\]\d][^\]]{0,40}\d[a-z]?\]/.test(text);
}
