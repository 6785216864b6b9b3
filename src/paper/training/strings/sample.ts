import type { TextRange } from "../../strings/tokens.ts";

export interface LabelledSpan extends TextRange {
  readonly label: string;
}

/** A string with the labels that a model should give it. A word belongs to the span that it starts in. */
export interface LabelledString {
  readonly text: string;
  /** In order, none overlapping another. */
  readonly spans: readonly LabelledSpan[];
  readonly italics?: readonly TextRange[];
  /** Its labels are too rough to learn from, and only feed the word lists. */
  readonly wordsOnly?: boolean;
  /** It is general knowledge, and not drawn from a document. */
  readonly isGeneral?: boolean;
  /** Its words are those of other samples, so the word lists leave it out. */
  readonly isSynthetic?: boolean;
}

/** Texts that make a string when they are joined, each with its label if it has one. */
export type LabelledText = readonly [text: string, label?: string | null];

export function sampleOf(segments: readonly LabelledText[]): LabelledString {
  const spans: LabelledSpan[] = [];
  let text = "";
  for (const [part, label] of segments) {
    if (label && part) spans.push({ start: text.length, end: text.length + part.length, label });
    text += part;
  }
  return { text, spans };
}

/** Values that only feed the word lists. */
export function wordList(values: readonly LabelledText[]): LabelledString {
  return { ...sampleOf(values.flatMap((value): LabelledText[] => [value, [" ; "]])), wordsOnly: true };
}
