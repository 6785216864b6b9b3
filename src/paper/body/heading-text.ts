import type { Word } from "../../layout/layout.ts";
import { headingPattern } from "../../text/headings.ts";
import { anyOf } from "../../text/patterns.ts";

/** The headings that are at the top level in any paper that has them. */
export const MAIN = new RegExp(String.raw`^${headingPattern("introduction", "mainSection")}\W*$`, "i");
export const OPENS_SMALL = /^\p{Ll}+(?![\p{L}\d-])/u;
const DECIMAL_LABEL = String.raw`((?:\d{1,2}|[A-Z](?=\.\d))(?:\. ?\d{1,2})*)(?:[.)] ?|:? |(?=\p{Lu}\p{L}))`;
const CAPITAL_LABEL = String.raw`([IVX]{1,5}|[A-Z])[.)] (?!\p{Ll})`;
const BRACKETED_LABEL = String.raw`(\([a-z]\)|[a-z]\)|\(\d\)|\([ivx]+\)) `;
/** What may stand before a heading: `2.1`, `IV.`, `(a)` or an ornament. It matches nothing where there is none. */
export const LABEL = new RegExp(
  `^(?:[■▪●►▶§] ?)?(?:${anyOf(DECIMAL_LABEL, CAPITAL_LABEL, BRACKETED_LABEL)}(?:[|–-] ?)?)?`,
  "u",
);
const STATEMENT_NAME = anyOf(
  "theorem|lemma|proof|corollary|proposition|definition|remark|example|assumption|claim|conjecture",
  "step|notes?|input|output|return|require|ensure|source|keywords?|hypothesis|question|fig|figure",
  String.raw`table|video|movie|file|additional file|box|h\d|rq\d`,
);
/** These look like headings, but label a statement or a float. */
const STATEMENT = new RegExp(
  String.raw`^${STATEMENT_NAME}\b(?: ?[A-Z]?[\d.]+\b| [A-Z]\b| of (?:theorem|lemma|prop|cor)| \(|[.:]|$)`,
  "i",
);

export function isCapitals(text: string): boolean {
  return !/\p{Ll}{2}/u.test(text) && /\p{Lu}{4}/u.test(text);
}

const MATH_FONT = /^CM(?:MI|SY|EX|BSY)|^MS[AB]M|^R?MT(?:MI|SY)|math|symbol|^r?[tp]x(?:mi|sy)/i;

export function isFormula(words: Word[], numbered: boolean): boolean {
  const symbols = words.filter(({ font, script }) => script !== "normal" || MATH_FONT.test(font.name));
  if (numbered) return symbols.length > 0.7 * words.length;
  return (
    (symbols.length > 0.3 * words.length && !words[0]!.font.bold) ||
    symbols.length > words.length / 2 ||
    words.some(({ text }) => /[=≤≥≈∈←∑]/.test(text))
  );
}

export function isTitle(text: string, label: string | undefined, first: Word): boolean {
  if (!/\p{L}{3}/u.test(text) || text.length > 260 || /@|:\/\/|^[“"‘([•]/.test(text)) return false;
  if (/ (?:as|is|by|of|the|that|where|have)$/.test(text)) return false;
  if (
    !label &&
    (STATEMENT.test(text) ||
      (OPENS_SMALL.test(text) && (first.font.italic === false ? text.length < 20 : !text.includes(" "))))
  )
    return false;
  return text.replace(/[\p{L}\s]/gu, "").length < 0.4 * text.length;
}
