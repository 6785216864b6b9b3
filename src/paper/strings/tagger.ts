import { Crf, type StoredCrf } from "../../learning/crf/index.ts";
import { badModel } from "../model-files.ts";
import { observeWords, type StringKind } from "./features/index.ts";
import { FieldLexicon, type StoredFieldLexicon } from "./lexicon.ts";
import type { TextRange, Token } from "./tokens.ts";

const VERSION = 1;

/** The label of words outside every field. */
export const OUTSIDE = "other";
/** Ends the label of each word of a field but the first. */
export const CONTINUED = "+";

/** A run of words with one label. */
export interface TaggedField extends TextRange {
  readonly label: string;
  /** The probability of its least certain word, where that was asked for. */
  readonly confidence: number;
}

export interface StoredStringTagger {
  version: number;
  kind: StringKind;
  crf: StoredCrf;
  lexicon: StoredFieldLexicon;
}

/** Cuts one kind of string into labelled fields. */
export class StringTagger {
  readonly #fieldNames: string[];

  constructor(
    readonly kind: StringKind,
    readonly crf: Crf,
    readonly lexicon: FieldLexicon,
  ) {
    this.#fieldNames = crf.labels.map((label) => label.replace(CONTINUED, ""));
  }

  fields(words: Token[], withConfidence = false, italics?: readonly TextRange[]): TaggedField[] {
    const observations = observeWords(this.kind, words, this.lexicon, italics);
    const tagging = withConfidence ? this.crf.tag(observations) : undefined;
    const path = tagging?.path ?? this.crf.decode(observations);
    const fields: { label: string; start: number; end: number; confidence: number }[] = [];
    for (let at = 0; at < path.length; at++) {
      const label = this.#fieldNames[path[at]!]!;
      if (label === OUTSIDE) continue;
      const { start, end } = words[at]!;
      const confidence = tagging ? tagging.probabilities[at]! : 1;
      const continues = at > 0 && this.crf.labels[path[at]!] !== label && this.#fieldNames[path[at - 1]!] === label;
      if (continues) {
        const field = fields.at(-1)!;
        field.end = end;
        field.confidence = Math.min(field.confidence, confidence);
      } else fields.push({ label, start, end, confidence });
    }
    return fields;
  }

  toJSON(): StoredStringTagger {
    return { version: VERSION, kind: this.kind, crf: this.crf.toJSON(), lexicon: this.lexicon.toJSON() };
  }

  static fromJSON(stored: StoredStringTagger, kind: StringKind, file: string): StringTagger {
    if (stored?.version > VERSION) throw badModel(file, "is a model from a later release. Update Ontomark.");
    const { keys, classes } = stored?.lexicon ?? {};
    if (stored?.kind !== kind || typeof keys !== "string" || typeof classes !== "string") {
      throw badModel(file, `is not a model of ${kind}. Make one with "ontomark train".`);
    }
    return new StringTagger(kind, Crf.fromJSON(stored.crf, file), FieldLexicon.fromJSON(stored.lexicon));
  }
}

const PAIRS = ["()", "[]", "“”", "«»", "‘’", '""', "（）", "「」", "『』"];

/** A field as printed: its words, and the brackets and quotation marks that pair with one among them. */
export function fieldText(text: string, { start, end }: TextRange): string {
  const inner = text.slice(start, end);
  if (!/[()[\]“”«»‘"（）「」『』]/.test(inner)) return inner;
  let [before, after] = ["", ""];
  for (const [open, close] of PAIRS) {
    const [opened, closed] = [inner.split(open!).length - 1, inner.split(close!).length - 1];
    const odd = open === close && opened % 2 === 1;
    const closing = /^[.,?!+]*\s?(.)/.exec(text.slice(end + after.length, end + after.length + 6));
    const closesLast = odd ? /(?:^|\s)"[^"]*$/.test(inner) : inner.lastIndexOf(open!) > inner.lastIndexOf(close!);
    if (closesLast && closing?.[1] === close) after += closing![0];
    const opensFirst = odd ? !closesLast : closed > 0 && (opened === 0 || inner.indexOf(close!) < inner.indexOf(open!));
    if (opensFirst && text[start - 1] === open) before = open!;
  }
  return before + inner + after;
}
