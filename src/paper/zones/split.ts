import { type LayoutPage, type TextLine, type Zone, zoneOf } from "../../layout/layout.ts";
import { readCue, type SectionCue } from "./cues.ts";
import { countInClasses, namesOrganisation } from "./word-classes.ts";

const DOI_LINE = /^(?:doi\b|digital object identifier|https?:\/\/(?:dx\.)?doi)/i;
const AUTHORS_NOTE = /^\p{Lu}.{3,90} (?:is|are|was|were) (?:with|at) /u;
const ONLY_EMAIL = /^(?:\{[^}]*\}|\S*)@\S+$/;

/** Cuts the zones that mix classes, such as authors with their affiliations, or an abstract with its keywords. */
export function splitMixedZones(page: LayoutPage, isFront: boolean): void {
  page.zones = page.zones.flatMap((zone) => {
    if (zone.artifact || zone.lines.length === 1 || !(isFront || holdsAffiliations(zone))) return zone;
    const parts: TextLine[][] = [];
    for (const line of zone.lines) {
      const part = parts.at(-1);
      if (part && !startsPart(line, part)) part.push(line);
      else parts.push([line]);
    }
    return parts.length === 1 ? zone : parts.map(zoneOf);
  });
}

function holdsAffiliations({ lines }: Zone): boolean {
  return lines.some(({ text }) => /^A(?:uthor|ffil)/i.test(text) && readCue(text)?.cue === "affiliations");
}

function startsPart(line: TextLine, part: readonly TextLine[]): boolean {
  const previous = part.at(-1)!;
  const open = cueAfterMark(part[0]!);
  const cue = cueAfterMark(line);
  if (cue) return cue !== open && !(cue === "correspondence" && continuesAddress(line, previous));
  if (DOI_LINE.test(line.text))
    return (
      open !== "citation" &&
      (open !== undefined || (/^digital|^doi.*\d$/i.test(line.text) && /[\p{L})]\.$/u.test(previous.text)))
    );
  if (DOI_LINE.test(previous.text) && line.words[0]!.script === "super") return true;
  if (open === "affiliations") return false;
  if (open === "correspondence" && /@\S+$/.test(previous.text) && namesOrganisation(line.text)) return true;
  if (open) return (/[.)]$/.test(previous.text) && AUTHORS_NOTE.test(line.text)) || isFootnote(line, open);
  return changesKind(line, part);
}

/** A change of class without a cue: from a type to a title, from names to an address, and on to an e-mail. */
function changesKind(line: TextLine, part: readonly TextLine[]): boolean {
  const previous = part.at(-1)!;
  if (part.length === 1 && isGenre(previous.text)) return true;
  if (part.length <= 6 && part.every(({ text }) => looksLikeNames(text))) {
    const isRestyled = line.font.name !== previous.font.name && !looksLikeNames(line.text);
    return isRestyled || namesOrganisation(line.text) || line.text.includes("@");
  }
  if (previous.text.includes("@")) return looksLikeNames(line.text);
  return (
    ONLY_EMAIL.test(line.text) && !/[,;:-]$/.test(previous.text) && part.some(({ text }) => namesOrganisation(text))
  );
}

function isFootnote({ words, text }: TextLine, open: SectionCue): boolean {
  return words[0]!.script === "super" && (open === "keywords" || open === "dates" || namesOrganisation(text));
}

/** A footnote's mark may stand before the cue. */
export function cueAfterMark({ text, words }: TextLine): SectionCue | undefined {
  return readCue(words[0]!.script === "super" ? text.slice(words[0]!.text.length) : text)?.cue;
}

/** In a list of affiliations, each may end with its authors' e-mail. */
function continuesAddress(line: TextLine, previous: TextLine): boolean {
  return /^\(e-?mail/i.test(line.text) || (/^e-? ?mail/i.test(line.text) && /[;,]$/.test(previous.text));
}

function isGenre(text: string): boolean {
  const words = text.split(" ").length;
  return words <= 3 && countInClasses(text, "genre") === words;
}

/** Capitalised words with none that an address or a sentence would have. */
export function looksLikeNames(line: string): boolean {
  const text = line.replace(/, (?:for|on behalf of) .*/, "");
  const words = text.match(/\p{L}[\p{L}\p{M}’'-]*/gu) ?? [];
  const small = words.filter((word) => word.length > 3 && /^\p{Ll}/u.test(word)).length;
  if (words.length < 2 || small > words.length / 8 || /@|(?<![\d-])\d{4}(?!-\d{3})|:/.test(text)) return false;
  return (
    countInClasses(text, "institution", "unit", "country", "serial", "genre") === 0 &&
    !/ (?:of|for|the|is|are) /i.test(text)
  );
}
