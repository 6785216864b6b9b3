import { Spelling } from "../layout/text.ts";

export interface ListedString {
  readonly text: string;
  /** Where it starts, from 1. */
  readonly line: number;
}

const LABELLED = /^\s*(?:\[[^\]]{1,16}\]|\(\d{1,3}\)|\d{1,3}[.)]\s+\p{Lu})/u;
const INDENTED = /^\s/;

/**
 * The strings of a pasted list: one for each line that is not blank. In a `wrapped` list a string starts at each
 * label if the first has one, or else at each line without an indent if some have one, or else after a blank line.
 */
export function stringsOf(content: string, wrapped = false): ListedString[] {
  const lines = content
    .split(/\r\n?|\n/)
    .map((text, at) => ({ text, line: at + 1 }))
    .filter(({ text }) => text.trim());
  if (!wrapped || lines.length === 0) return lines;
  const [labelled, hanging] = [LABELLED.test(lines[0]!.text), lines.some(({ text }) => INDENTED.test(text))];
  const strings: ListedString[] = [];
  for (const [at, { text, line }] of lines.entries()) {
    const afterBlank = at === 0 || line > lines[at - 1]!.line + 1;
    if (labelled ? LABELLED.test(text) : afterBlank || (hanging && !INDENTED.test(text))) strings.push({ text, line });
    else strings.push({ ...strings.at(-1)!, text: `${strings.pop()!.text}\n${text}` });
  }
  const spelling = new Spelling();
  return strings.map(({ text, line }) => ({ text: spelling.join(text.split("\n").map((part) => part.trim())), line }));
}
