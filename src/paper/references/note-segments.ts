import { anyOf } from "../../text/patterns.ts";
import type { TextRange } from "../strings/tokens.ts";
import { hasYear, opensWithName, referenceScore } from "./line-features.ts";

/** A part of a footnote: a full reference, a short form of an earlier one, or prose. */
export interface NoteSegment extends TextRange {
  readonly form: "full" | "ibid" | "short" | "prose";
}

const SIGNAL = anyOf(
  "[Ss]ee|[Cc]f\\.|[Cc]ompare|Accord|Contra|E\\.g\\.|[Qq]uoted (?:in|by)|[Cc]ited (?:in|by)",
  "[Vv]gl\\.|[Ss]iehe|[Vv]oir|[Vv]éase|[Ss]i veda",
);
const QUALIFIER = anyOf(
  "also|generally|e\\.g\\.|for (?:example|instance)|especially|esp\\.|further|auch|aussi|también",
);
/** Separators of works, and the brackets and quotation marks inside which they do not count. */
const BREAK = new RegExp(
  [
    String.raw`(?<signal>(?:; |(?<!\p{L}))(?:(?:[Bb]ut|[Aa]nd) )?${SIGNAL}(?:,? ${QUALIFIER})*,? (?=\p{Lu}|[“‘"]|ibid|id\.))`,
    "(?<semicolon>; (?:and )?)",
    String.raw`(?<=[\d)]\.|\p{Ll}{2}[.?!]”?) (?=\p{Lu})`,
    "(?<opening>[([“«])|(?<closing>[)\\]”»])",
  ].join("|"),
  "gu",
);
const IBID = /^(?:ibid(?:em)?|id|idem|ebd|ebenda|ivi|loc\. cit)\b(?:\.?[,:]? (?:at |pp?\. |S\. )?\d|\.?$|\. \()/i;
const BACKWARD = /\bsupra\b|\bop\. ?cit\b|\(n\.? ?\d+\)|\bnote \d+ above\b|\ba\. ?a\. ?O\b|\(Fn\. ?\d+\)/;
/** What the Bluebook adds to a citation: "(holding that ...)". */
const EXPLANATION = /(?<=\)) \((?:\p{Ll}+ing|emphasis|same)\b/u;
/** Names and a year, as in "Haddad, R. (2010).", after which the title is still to come. */
const NAMES_AND_YEAR = /^\D*(?:\b\p{Lu}|\.),? \(?\d{4}[a-z]?\)?\.$/u;
const SHORTEST_WORK = 25;

/** Cuts a footnote, from `start` on, at semicolons, at signals such as "see also", and between works and prose. */
export function segmentsIn(text: string, start: number): NoteSegment[] {
  const segments: NoteSegment[] = [];
  let [from, depth] = [start, 0];
  for (const { 0: mark, index, groups } of text.matchAll(BREAK)) {
    const { signal, semicolon, opening, closing } = groups!;
    if (opening || closing) depth = Math.max(0, depth + (opening ? 1 : -1));
    else if (depth === 0 && index >= from && (signal || semicolon || isComplete(text.slice(from, index)))) {
      segments.push(segmentOf(text, from, index));
      from = index + mark.length;
    }
  }
  return [...segments, segmentOf(text, from, text.length)].filter(({ start, end }) => end > start);
}

/** Whether a full stop ends a work or a sentence, and not only a title or an abbreviation. */
function isComplete(text: string): boolean {
  const form = formOf(text);
  if (form === "prose") return !opensWithName(text) && isSentence(text);
  return form === "ibid" || /[\d)]\.$/.test(text);
}

function segmentOf(text: string, start: number, limit: number): NoteSegment {
  const whole = text.slice(start, limit).trimEnd();
  const own = whole.slice(0, EXPLANATION.exec(whole)?.index);
  return { start, end: start + own.length, form: formOf(own) };
}

function formOf(text: string): NoteSegment["form"] {
  if (IBID.test(text)) return "ibid";
  if (BACKWARD.test(text)) return "short";
  if (isSentence(text) || NAMES_AND_YEAR.test(text)) return "prose";
  if (text.length >= SHORTEST_WORK && hasYear(text)) return "full";
  return /^[^,]{2,40}, .*\d\.?$/.test(text) && !hasYear(text) ? "short" : "prose";
}

/** It starts with lower-case words, unlike a name or a title, or it has many words of running text. */
function isSentence(text: string): boolean {
  const opening = text.split(/[,“‘"(:]/)[0]!;
  const small = opening.match(/(?<!\S)\p{Ll}{2,}/gu)?.length ?? 0;
  return (
    (small >= 3 && small > opening.split(" ").length / 2 && !opensWithName(text)) || referenceScore([{ text }]) < -0.5
  );
}
