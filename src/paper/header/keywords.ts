import type { Line } from "../../layout/layout.ts";
import { withScripts } from "../layout/scripts.ts";
import type { ZoneContext } from "../zones/context.ts";
import { isBareLead, readLead } from "../zones/leads.ts";
import type { Found, Front } from "./front.ts";
import { spacedLine } from "./marks.ts";

export interface Keywords extends Found<string[]> {
  /** The language of its heading. */
  readonly language: string;
  readonly zones: readonly ZoneContext[];
}

const HEADING_LANGUAGES = {
  pt: /^(?:palavra|descritores)/i,
  es: /^(?:palabra|descriptores)/i,
  fr: /^mots/i,
  de: /^schl/i,
  it: /^parole/i,
  nl: /^tref/i,
  pl: /^słowa/i,
  tr: /^anahtar/i,
  ru: /^ключ/i,
  zh: /^关/,
};
const COMMA = /[,，、](?![^()]*\))(?!(?<=\d,)\d)/;
/**
 * In order of precedence, since a comma inside a keyword is common where something else parts them. `overCommas` is
 * how often a separator must occur in a list that has commas too.
 */
const SEPARATORS = [
  { pattern: /[;；]/, overCommas: 1 },
  { pattern: /\s?[·•∙⋅|▪■●◦]\s?| [./–—-](?: |$)/, overCommas: 1 },
  { pattern: /\t/, overCommas: Number.POSITIVE_INFINITY },
  { pattern: /(?<=[\p{L})]{3}|\d)\. (?=\p{Lu})/u, overCommas: 2 },
  { pattern: COMMA, overCommas: 1 },
  { pattern: /\/|—/, overCommas: 1 },
];
const LONGEST_KEYWORD = 120;

/** Every list of keywords, in order: one for each language. */
export function readKeywords(front: Front): Keywords[] {
  const lists: Keywords[] = [];
  const headed = front.all.filter(
    ({ own, depth, zone }) =>
      own.lead === "keywords" && (depth <= 2 || zone.label === "keywords" || /^key ?words:/i.test(own.text)),
  );
  const starts =
    headed.length > 0 ? headed : front.opening.filter((context) => front.margin(context, "keywords") > 0.3);
  for (const start of starts) {
    const lead = readLead(start.own.first.text);
    const language = Object.entries(HEADING_LANGUAGES).find(([, words]) => words.test(lead?.words ?? ""))?.[0] ?? "en";
    const zones = runFrom(front, start);
    const value = splitKeywords(
      front,
      zones.flatMap(({ zone }) => zone.lines),
      lead !== undefined,
    );
    if (value.length > 0 && !lists.some((other) => other.language === language)) {
      lists.push({ ...front.found(value, zones, "keywords"), language, zones });
    }
  }
  return lists;
}

function runFrom(front: Front, start: ZoneContext): ZoneContext[] {
  const run = [start];
  const isBare = isBareLead(start.zone);
  for (let next = start.next; next && !next.own.lead; next = next.next) {
    const last = run.at(-1)!;
    const line = last.zone.lines.at(-1)!;
    const isClose = next.page === last.page && Math.abs(next.zone.top - last.zone.bottom) < 1.2 * line.size;
    const isAlike = Math.abs(next.own.first.size - line.size) < 0.3 && next.own.first.font.bold === line.font.bold;
    const isOpen = /[,;·•-]$/.test(line.text);
    const follows =
      isAlike && !line.text.endsWith(".") && (isOpen || (isClose && front.margin(next, "keywords") > -0.3));
    if (!follows && !(isBare && last === start)) break;
    run.push(next);
  }
  return run;
}

function splitKeywords(front: Front, lines: readonly Line[], hasLead: boolean): string[] {
  const texts = lines.map((line) => spacedLine(withScripts(line), "\t"));
  if (hasLead) texts[0] = texts[0]!.slice(readLead(texts[0]!.replaceAll("\t", " "))?.end ?? texts[0]!.length);
  const end = texts.findIndex(
    (text, at) =>
      at > 0 && /\p{L}{4}\.$/u.test(text) && /[,;]/.test(texts.slice(0, at + 1).join("")) && !text.includes(". "),
  );
  const kept = (end < 0 ? texts : texts.slice(0, end + 1)).filter(Boolean);
  const text = front.join(kept).replace(/[.,;]? \(?(?:doi:|https?:|JEL|PACS|MSC|©).*/, "");
  const parts = separated(text);
  const isColumn = parts.length === 1 ? kept.length > 1 : 2 * parts.length <= kept.length;
  return (isColumn ? kept : parts)
    .map((part) =>
      part
        .replace(/\s+/g, " ")
        .replace(/^[\s•·–—-]*(?:and )?|[\s.,;]+$/g, "")
        .replace(/(?<=\p{Ll}{3})\. \p{Lu}.*/u, ""),
    )
    .filter((keyword) => /[\p{L}\d]/u.test(keyword) && keyword.length <= LONGEST_KEYWORD);
}

function separated(text: string): string[] {
  const hasCommas = COMMA.test(text);
  for (const { pattern, overCommas } of SEPARATORS) {
    const parts = text.split(pattern);
    if (parts.length > (hasCommas ? overCommas : 1)) return parts;
  }
  return [text];
}
