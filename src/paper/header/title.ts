import { best } from "../../collections.ts";
import { type Line, type Word, wordsText } from "../../layout/layout.ts";
import { overlapAcross } from "../boxes.ts";
import { isPower, withScripts } from "../layout/scripts.ts";
import type { ZoneContext } from "../zones/context.ts";
import { countHints } from "../zones/lexicon.ts";
import { looksLikeNames } from "../zones/split.ts";
import { squeeze, zoneText } from "../zones/text.ts";
import { type Found, type Front, linesOf } from "./front.ts";
import { languageOf } from "./language.ts";

export interface Title extends Found<string> {
  readonly zones: readonly ZoneContext[];
}

const NOTE_SIGNS = /(?:\s*[*∗⁎†‡§☆★⋆✩✉],?)+$/;

export function readTitle(front: Front): Title | undefined {
  const declared = squeeze(front.layout.info.Title ?? "");
  const candidates = front.opening.filter(({ own }) => own.allWords <= 80 && /\p{L}{2}/u.test(own.text));
  const main = best(candidates, (context) => {
    const text = squeeze(context.own.text);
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
export function readOtherTitles(front: Front, title: Title): (Found<string> & { language: string })[] {
  const own = languageOf(title.value) ?? "en";
  return front.zones.flatMap((context) => {
    const { previous, next, textSize, own: facts } = context;
    const isPlaced = previous === title.zones.at(-1) || next === title.zones[0] || next?.own.lead === "abstract";
    const standsOut = facts.first.size > 1.1 * textSize || facts.first.font.bold || facts.first.font.italic;
    if (
      !isPlaced ||
      !standsOut ||
      facts.lead ||
      facts.allWords < 4 ||
      facts.allWords > 50 ||
      title.zones.includes(context)
    )
      return [];
    if (context.zone.label === "affiliation" || (context.zone.label === "author" && looksLikeNames(facts.text)))
      return [];
    const value = titleText(front, context.zone.lines);
    const language = languageOf(value);
    return language && language !== own ? { ...front.found(value, [context], "title"), language } : [];
  });
}

function titleText(front: Front, lines: readonly Line[]): string {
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

function above(front: Front, from: ZoneContext): ZoneContext | undefined {
  const higher = front.opening.filter(
    (other) =>
      other.zone.bottom < from.own.first.baseline &&
      other.zone.top < from.zone.top &&
      overlapAcross(from.zone, other.zone),
  );
  return best(higher, ({ zone }) => zone.bottom);
}

function below(front: Front, from: ZoneContext): ZoneContext | undefined {
  const lower = front.opening.filter(
    (other) =>
      other.own.first.baseline > from.zone.bottom &&
      other.zone.top > from.zone.top &&
      overlapAcross(from.zone, other.zone),
  );
  return best(lower, ({ zone }) => -zone.top);
}

/** Wide spacing and a change of font cut a title into zones, and a subtitle has one of its own. */
function isOneTitle(front: Front, upper: ZoneContext, lower: ZoneContext, declared: string): boolean {
  const [first, second] = [zoneText(upper.zone), zoneText(lower.zone)];
  const [last, next] = [upper.zone.lines.at(-1)!, lower.own.first];
  if (next.baseline - last.baseline > 2.6 * last.size || lower.own.lead) return false;
  if (
    [upper, lower].some(({ zone, own }) => zone.label === "type" && countHints(own.text, "genre") * 2 >= own.allWords)
  )
    return false;
  const isBroken = /(?:[:,–—-]| (?:of|the|in|for|and|a|an|on|with|to|from|by))$/i.test(first);
  if (isBroken && lower.zone.label !== "author") return true;
  const isAlike = Math.abs(last.size - next.size) < 0.3 && last.font.bold === next.font.bold;
  const isDisplay = isAlike && last.size > 1.4 * upper.textSize;
  if ((lower.zone.label === "author" && !isDisplay) || upper.zone.label === "bibInfo") return false;
  if (squeeze(second).length > 3 && squeeze(first).length > 3 && declared.includes(squeeze(first + second)))
    return true;
  const [language, other] = [languageOf(first), languageOf(second)];
  if (language && other && language !== other) return false;

  return (
    isAlike &&
    (last.size > 1.25 * upper.textSize || Math.min(front.margin(upper, "title"), front.margin(lower, "title")) > 0) &&
    !looksLikeByline(lower)
  );
}

function looksLikeByline({ own }: ZoneContext): boolean {
  return (own.raised > 0 || own.commas > 0 || own.initials > 0) && looksLikeNames(own.text);
}
