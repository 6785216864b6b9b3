import { Dehyphenator } from "../layout/dehyphenation.ts";
import { LONGEST_STEP, leadingNumber } from "../references/numbering.ts";

export interface ListedString {
  readonly text: string;
  /** Where it starts, from 1. */
  readonly line: number;
}

type StartTest = (line: ListedString, before: ListedString) => boolean;

const BULLET = /^\s*(?:[•◦▪●‣]\s*|\* )/;

/** The strings of a pasted list, without bullets: one for each line that is not blank, unless they are `wrapped`. */
export function stringsOf(content: string, wrapped = false): ListedString[] {
  const lines = content
    .split(/\r\n?|\n/)
    .map((text, at) => ({ text, line: at + 1 }))
    .filter(({ text }) => text.trim());
  const strings = wrapped && lines.length > 0 ? unwrapped(lines) : lines;
  return strings.map(({ text, line }) => ({ text: text.replace(BULLET, ""), line }));
}

function unwrapped(lines: readonly ListedString[]): ListedString[] {
  const starts = startsByLabel(lines[0]!.text.trim()) ?? startsByShape(lines);
  const strings: ListedString[][] = [];
  for (const [at, line] of lines.entries()) {
    if (at === 0 || starts(line, lines[at - 1]!)) strings.push([line]);
    else strings.at(-1)!.push(line);
  }
  const dehyphenator = new Dehyphenator();
  return strings.map((own) => ({ text: dehyphenator.join(own.map(({ text }) => text.trim())), line: own[0]!.line }));
}

/** Each string has a label of the first one's form. Numbers must ascend, since a volume may start a line too. */
function startsByLabel(first: string): StartTest | undefined {
  if (BULLET.test(first)) return ({ text }) => BULLET.test(text);
  let last = leadingNumber(first);
  if (!last) return isKeyed(first) ? ({ text }) => isKeyed(text) : undefined;
  return ({ text }) => {
    const number = leadingNumber(text.trim());
    if (!number || number.form !== last!.form) return false;
    const step = number.value - last!.value;
    // Some entries may be all that was pasted, and one list may follow another.
    const isPlain = /^\s*(?:\[|\S+\s+\p{Lu})/u.test(text);
    if (!isPlain && (step < 1 || step > LONGEST_STEP)) return false;
    last = number;
    return true;
  };
}

/** A remark such as "[Online]." or "[cited 2020]" may start a line too. */
function isKeyed(text: string): boolean {
  return /^\s*\[[^\]a-z][^\]]{0,40}\]\s+\p{L}/u.test(text);
}

/** A string starts after a blank line and, if the indents differ, at each line that is indented as the first is. */
function startsByShape(lines: readonly ListedString[]): StartTest {
  const indentOf = ({ text }: ListedString): number => text.search(/\S/);
  const margin = lines.reduce((least, line) => Math.min(least, indentOf(line)), Number.POSITIVE_INFINITY);
  const isIndented = (line: ListedString): boolean => indentOf(line) > margin;
  const hasIndents = lines.some(isIndented);
  return (now, before) => now.line > before.line + 1 || (hasIndents && isIndented(now) === isIndented(lines[0]!));
}
