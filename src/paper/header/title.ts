import { best } from "../../collections.ts";
import { type TextLine, type Word, wordsText } from "../../layout/layout.ts";
import { overlapAcross } from "../boxes.ts";
import { isPower, withScripts } from "../layout/scripts.ts";
import type { ZoneContext } from "../zones/context.ts";
import { looksLikeNames } from "../zones/split.ts";
import { foldText, zoneText } from "../zones/text.ts";
import { countInClasses } from "../zones/word-classes.ts";
import { type Found, type FrontMatter, linesOf } from "./front-matter.ts";
import { languageOf } from "./language.ts";

export interface Title extends Found<string> {
  readonly zones: readonly ZoneContext[];
}

const NOTE_SIGNS = /(?:\s*[*∗⁎†‡§☆★⋆✩✉],?)+$/;

export function readTitle(front: FrontMatter): Title | undefined {
  const declared = foldText(front.layout.info.Title ?? "");
  const candidates = front.titlePage.filter(({ stats }) => stats.totalWords <= 80 && /\p{L}{2}/u.test(stats.text));
  const main = best(candidates, (context) => {
    const text = foldText(context.stats.text);
    const isDeclared = text.length > 20 && declared.startsWith(text);
    return Math.min(1, front.margin(context, "title")) + Number(context.afterTitle === 0) + Number(isDeclared);
  });
  if (!main) return undefined;
  const zones = [main];
  const continues = (upper?: ZoneContext, lower?: ZoneContext): boolean =>
    Boolean(upper && lower && isOneTitle(front, upper, lower, declared));
  while (continues(above(front, zones[0]!), zones[0])) zones.unshift(above(front, zones[0]!)!);
  while (continues(zones.at(-1), below(front, zones.at(-1)!))) zones.push(below(front, zones.at(-1)!)!);
  return { ...front.found(titleText(front, linesOf(zones)), zones, "title"), zones };
}

/** Titles in other languages: each stands by the title, or over an abstract, in type that stands out. */
export function readOtherTitles(front: FrontMatter, title: Title): (Found<string> & { language: string })[] {
  const own = languageOf(title.value) ?? "en";
  return front.firstPages.flatMap((context) => {
    const { previous, next, textSize, stats } = context;
    const isPlaced = previous === title.zones.at(-1) || next === title.zones[0] || next?.stats.cue === "abstract";
    const standsOut = stats.firstLine.size > 1.1 * textSize || stats.firstLine.font.bold || stats.firstLine.font.italic;
    if (
      !isPlaced ||
      !standsOut ||
      stats.cue ||
      stats.totalWords < 4 ||
      stats.totalWords > 50 ||
      title.zones.includes(context)
    )
      return [];
    if (context.zone.label === "affiliation" || (context.zone.label === "author" && looksLikeNames(stats.text)))
      return [];
    const value = titleText(front, context.zone.lines);
    const language = languageOf(value);
    return language && language !== own ? { ...front.found(value, [context], "title"), language } : [];
  });
}

function titleText(front: FrontMatter, lines: readonly TextLine[]): string {
  const texts = lines.map((line, at) => {
    const { words } = line;
    const last = words.at(-1)!;
    // A raised digit after a word points to a footnote; after a symbol, as in "R²", it is part of the title.
    const isNote =
      at === lines.length - 1 &&
      last.script === "super" &&
      (words.at(-2)?.text.length ?? 0) > 3 &&
      !/[+−]|^[-–]|[-–]$|\d\.\d/.test(last.text) &&
      !isPower(wordsText(words.slice(0, -1)), last.text);
    const isBadge = ({ script, text }: Word): boolean => script === "super" && /^[A-Z]{4,}$/.test(text);
    const kept = (isNote ? words.slice(0, -1) : words).filter((word) => !isBadge(word));
    return wordsText(withScripts({ ...line, words: kept }).words);
  });
  return front
    .join(texts)
    .replace(NOTE_SIGNS, "")
    .replace(/^Title: */i, "")
    .replace(/ \[version \d.*\]$/, "");
}

function above(front: FrontMatter, from: ZoneContext): ZoneContext | undefined {
  const higher = front.titlePage.filter(
    (other) =>
      other.zone.bottom < from.stats.firstLine.baseline &&
      other.zone.top < from.zone.top &&
      overlapAcross(from.zone, other.zone),
  );
  return best(higher, ({ zone }) => zone.bottom);
}

function below(front: FrontMatter, from: ZoneContext): ZoneContext | undefined {
  const lower = front.titlePage.filter(
    (other) =>
      other.stats.firstLine.baseline > from.zone.bottom &&
      other.zone.top > from.zone.top &&
      overlapAcross(from.zone, other.zone),
  );
  return best(lower, ({ zone }) => -zone.top);
}

/** Wide spacing and a change of font cut a title into zones, and a subtitle has one of its own. */
function isOneTitle(front: FrontMatter, upper: ZoneContext, lower: ZoneContext, declared: string): boolean {
  const [first, second] = [zoneText(upper.zone), zoneText(lower.zone)];
  const [last, next] = [upper.zone.lines.at(-1)!, lower.stats.firstLine];
  if (next.baseline - last.baseline > 2.6 * last.size || lower.stats.cue) return false;
  if (
    [upper, lower].some(
      ({ zone, stats }) => zone.label === "type" && countInClasses(stats.text, "genre") * 2 >= stats.totalWords,
    )
  )
    return false;
  const isBroken = /(?:[:,–—-]| (?:of|the|in|for|and|a|an|on|with|to|from|by))$/i.test(first);
  if (isBroken && lower.zone.label !== "author") return true;
  const isAlike = Math.abs(last.size - next.size) < 0.3 && last.font.bold === next.font.bold;
  const isDisplay = isAlike && last.size > 1.4 * upper.textSize;
  if ((lower.zone.label === "author" && !isDisplay) || upper.zone.label === "bibInfo") return false;
  if (foldText(second).length > 3 && foldText(first).length > 3 && declared.includes(foldText(first + second)))
    return true;
  const [language, other] = [languageOf(first), languageOf(second)];
  if (language && other && language !== other) return false;

  return (
    isAlike &&
    (last.size > 1.25 * upper.textSize || Math.min(front.margin(upper, "title"), front.margin(lower, "title")) > 0) &&
    !looksLikeByline(lower)
  );
}

function looksLikeByline({ stats }: ZoneContext): boolean {
  return (stats.superscripts > 0 || stats.commas > 0 || stats.initials > 0) && looksLikeNames(stats.text);
}
