import type { TextLine } from "../../layout/layout.ts";
import { languageOfHeading } from "../../text/headings.ts";
import { withScripts } from "../layout/scripts.ts";
import type { ZoneContext } from "../zones/context.ts";
import { isBareCue, readCue } from "../zones/cues.ts";
import type { Found, FrontMatter } from "./front-matter.ts";
import { spacedLine } from "./marks.ts";

export interface Keywords extends Found<string[]> {
  /** The language of its heading. */
  readonly language: string;
  readonly zones: readonly ZoneContext[];
}

const COMMA = /[,，、](?![^()]*\))(?!(?<=\d,)\d)/;
/**
 * In order of precedence, since a comma inside a keyword is common where something else separates them. `overCommas` is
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
export function readKeywords(front: FrontMatter): Keywords[] {
  const lists: Keywords[] = [];
  const headed = front.all.filter(
    ({ stats, pageOffset, zone }) =>
      stats.cue === "keywords" && (pageOffset <= 2 || zone.label === "keywords" || /^key ?words:/i.test(stats.text)),
  );
  const starts =
    headed.length > 0 ? headed : front.titlePage.filter((context) => front.margin(context, "keywords") > 0.3);
  for (const start of starts) {
    const cue = readCue(start.stats.firstLine.text);
    const language = languageOfHeading("keywords", cue?.words ?? "") ?? "en";
    const zones = runFrom(front, start);
    const value = splitKeywords(
      front,
      zones.flatMap(({ zone }) => zone.lines),
      cue !== undefined,
    );
    if (value.length > 0 && !lists.some((other) => other.language === language)) {
      lists.push({ ...front.found(value, zones, "keywords"), language, zones });
    }
  }
  return lists;
}

function runFrom(front: FrontMatter, start: ZoneContext): ZoneContext[] {
  const run = [start];
  const isBare = isBareCue(start.zone);
  for (let next = start.next; next && !next.stats.cue; next = next.next) {
    const last = run.at(-1)!;
    const line = last.zone.lines.at(-1)!;
    const isClose = next.page === last.page && Math.abs(next.zone.top - last.zone.bottom) < 1.2 * line.size;
    const isAlike =
      Math.abs(next.stats.firstLine.size - line.size) < 0.3 && next.stats.firstLine.font.bold === line.font.bold;
    const isOpen = /[,;·•-]$/.test(line.text);
    const follows =
      isAlike && !line.text.endsWith(".") && (isOpen || (isClose && front.margin(next, "keywords") > -0.3));
    if (!follows && !(isBare && last === start)) break;
    run.push(next);
  }
  return run;
}

function splitKeywords(front: FrontMatter, lines: readonly TextLine[], hasCue: boolean): string[] {
  const texts = lines.map((line) => spacedLine(withScripts(line), "\t"));
  if (hasCue) texts[0] = texts[0]!.slice(readCue(texts[0]!.replaceAll("\t", " "))?.end ?? texts[0]!.length);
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
