import { best } from "../../collections.ts";
import { ENGLISH_MONTHS } from "../../text/calendar-names.ts";
import { anyOf, union } from "../../text/patterns.ts";
import { readCue } from "../zones/cues.ts";
import { foldText } from "../zones/text.ts";
import { countInClasses } from "../zones/word-classes.ts";
import type { BylineAuthor } from "./authors.ts";
import type { Found, FrontMatter } from "./front-matter.ts";
import { type Imprint, ImprintVotes, pdfMetadata } from "./imprint.ts";
import type { LocatedImprint } from "./locator-fields.ts";

const SERIAL_WORDS = anyOf(
  "journal|revista|revue|rivista|zeitschrift|jornal|annals|archives?|bulletin|transactions",
  "proceedings|letters|reports|reviews|acta|frontiers|advances|quarterly|magazine|communications",
);
const SERIAL_WORD = new RegExp(String.raw`\b${SERIAL_WORDS}\b`, "i");
const IMPRINT_WORD = anyOf(
  String.raw`publish\w+|press|ltd|inc|llc|gmbh|copyright|licen[sc]e\w*|open access|creative commons|available`,
  String.raw`download\w*|homepage|page|authors?|received|accepted|rights|issn|doi|cite|citation|submitted`,
  "read online|preprint|view|manuscript|check for|crossmark",
);
const NOT_A_NAME = new RegExp(String.raw`\bet al\b|©|\b${IMPRINT_WORD}\b|^(?:open|research|article|review)$`, "i");
const JOINING = /^(?:of|and|in|for|the|on|de|da|do|del|der|für|y|e|et|la|di|und|&|to|-|–)$/i;
const ADDRESS = /www\.|\.org|\.com|10\.\d{4}/;
const MONTH_NAME = anyOf(...ENGLISH_MONTHS);
const DATE_TAIL = new RegExp(String.raw`(?:[\s,.;:|•(/–-]|\b(?:19|20)\d\d\b\)?|\b${MONTH_NAME}\b)+$`, "i");
/** The series that a volume of proceedings is counted in. */
const SERIES = /\b[Vv]olume \d+ of ([A-Z][^.,\d]+[A-Za-z])/;
const PROCEEDINGS = union([
  /\b(?:Proceedings of|Proc\. of|Findings of) .{8,200}?(?=,? (?:pages|pp\.|[Vv]ol\b)|,? [A-Z]{4}\b|(?<=\))|, [A-Z][\w ]+, [A-Z]|\.(?: |$)|,? \d+:|$)/,
  /\b\d+(?:st|nd|rd|th) (?:[A-Z]\w+ )*(?:Conference|Workshop|Symposium) on [^,.(]+/,
]);

/** The name before a locator, or one that stands by itself in a margin: in full, where the page has it so. */
export function readJournal(
  front: FrontMatter,
  imprints: readonly LocatedImprint[],
  title: string,
  authors: readonly BylineAuthor[],
): Found<string> | undefined {
  const votes = candidateNames(imprints, title, authors);
  const stated = pdfMetadata(front, "prism:publicationName", "WPS-JOURNALTITLE", "Subject");
  const addresses = imprints.flatMap(({ context }) =>
    context.stats.text.split(" ").filter((word) => ADDRESS.test(word)),
  );
  const links = foldText(addresses.join(" "));
  const score = ({ value, weight }: { value: string; weight: number }): number => {
    const name = foldText(value);
    const isDeclared = stated.some((text) => name.length > 3 && foldText(text).startsWith(name));
    return (
      Math.min(weight, 8) +
      3 * Number(isDeclared) +
      2 * Number(SERIAL_WORD.test(value)) +
      1.5 * Number(links.includes(name))
    );
  };
  const chosen = best(votes.ranked, score);
  if (!chosen || score(chosen) < 2.5) return undefined;
  const texts = [...votes.ranked.map(({ value }) => value), ...imprints.map(({ text }) => text), ...stated];
  const name = speltOut(chosen.value, texts) ?? chosen.value;
  // A citation may leave out the article that the masthead has.
  const whole = texts.find((text) => foldText(text) === `the${foldText(name)}`);
  return front.found((whole ?? name).trim(), [chosen.imprint.context], "bibInfo");
}

function candidateNames(
  imprints: readonly LocatedImprint[],
  title: string,
  authors: readonly BylineAuthor[],
): ImprintVotes {
  const families = new Set(
    authors.map(({ author }) => foldText(author.family.split(" ").at(-1)!)).filter((name) => name.length > 1),
  );
  const votes = new ImprintVotes();
  for (const imprint of imprints) {
    const { locator, text, weight } = imprint;
    const name = locator && nameBefore(ownLines(text.slice(0, locator.start), imprint), families);
    if (name && isName(name)) votes.add(name, imprint, 3 + weight);
    if (weight > 1) votes.add(SERIES.exec(text)?.[1] ?? PROCEEDINGS.exec(text)?.[0], imprint, 6);
    for (const alone of namesAlone(imprint)) {
      if (!isRunningTitle(alone, title, families)) votes.add(alone, imprint, isInMargin(imprint) ? weight / 3 : 0);
    }
  }
  return votes;
}

/** A running head that gives the authors or a short title. */
function isRunningTitle(name: string, title: string, families: ReadonlySet<string>): boolean {
  const words = name.split(/[ ,]+/).map(foldText);
  if (words.some((word) => families.has(word))) return true;
  const [heading, long] = [foldText(title), words.filter((word) => word.length > 2)];
  return words.length > 1 && long.filter((word) => heading.includes(word)).length > 0.6 * long.length;
}

/** The capitalised words at the end of a text, back to where a sentence or a list of authors ends. */
function nameBefore(text: string, families: ReadonlySet<string>): string | undefined {
  const piece = text
    .replace(DATE_TAIL, "")
    .split(/et al\b[.,:]*|[|•[;]| [/–—] |\d{4}\)|(?:this|as|Citation):/)
    .at(-1)!;
  const words = piece.trim().split(" ");
  const isNamePart = (word: string, at: number): boolean => {
    const isLast = at === words.length - 1;
    if (!isLast && (/^\p{L}{10,}[.?]$|\)[.,]$/u.test(word) || families.has(foldText(word)))) return false;
    if (/^\(?\p{Lu}|^\p{Ll}+\p{Lu}|^npj$/u.test(word) || JOINING.test(word))
      return !/^(?:Corporation|Publishing|Limited|Ltd\.?)$/.test(word);
    // Some abbreviate in small letters: "R. Soc. open sci."
    return (
      /^\p{L}+$/u.test(word) &&
      (words.length === 1 || (at >= words.length - 2 && /^\p{Lu}\p{L}*\.$/u.test(words.at(-3) ?? "")))
    );
  };
  let start = words.findLastIndex((word, at) => !isNamePart(word, at)) + 1;
  while (start < words.length && JOINING.test(words[start]!) && !/^T/.test(words[start]!)) start++;
  const name = words.slice(start).join(" ");
  // A city may follow the name.
  return (/\. /.test(name) ? `${name}.` : name).replace(/^(\p{L}{9,}), \p{Lu}\p{Ll}+$/u, "$1") || undefined;
}

/** In a block of short lines, the publisher's name may stand above the journal's. */
function ownLines(before: string, { context: { zone, stats } }: Imprint): string {
  const [first, second] = zone.lines;
  if (!second || stats.totalWords > 25 || !before.startsWith(`${first!.text} ${second.text.slice(0, 6)}`))
    return before;
  const rest = before.slice(first!.text.length + 1);
  const isOneName =
    JOINING.test(first!.words.at(-1)!.text) || JOINING.test(second.words[0]!.text) || SERIAL_WORD.test(first!.text);
  return isOneName || !/\p{L}/u.test(rest.replace(DATE_TAIL, "")) ? before : rest;
}

function isInMargin({ context: { zone, pageOffset }, weight }: Imprint): boolean {
  return weight > 1 || (pageOffset === 0 && zone.bottom < 130 && zone.label !== "type");
}

/** The pieces of a masthead or a running head that could be a name. */
function namesAlone({ context: { zone, stats }, weight }: Imprint): string[] {
  if (stats.totalWords > (weight > 1 ? 30 : 12) || readCue(stats.text)?.cue === "citation") return [];
  const texts = zone.lines.map(({ text }) => text);
  if (texts.length > 1 && texts.length <= 3 && stats.digits === 0 && !/www|http/.test(stats.text))
    texts.splice(0, 3, stats.text);
  return texts
    .flatMap((text) =>
      text
        .replace(/^.* et al\.? (?=\p{Lu})/u, "")
        .split(/ ?[|•·] ?| [/–—-] |,? ?\(?(?:\bVol(?:ume|\.)|www\.|https?:|\b\d)\S*|, E?ISSN/i),
    )
    .map((piece) => piece.replace(DATE_TAIL, "").replace(/[®™]/, "").trim())
    .filter(
      (piece) =>
        isName(piece) &&
        piece.split(" ").every((word) => /^\(?\p{Lu}/u.test(word) || JOINING.test(word) || word === piece),
    );
}

function isName(text: string): boolean {
  const words = text.split(" ").length;
  if (
    !/\p{L}{3}/u.test(text) ||
    JOINING.test(text) ||
    words > 18 ||
    NOT_A_NAME.test(text) ||
    /\w\.\w{2}|@|^(?:No|Issue|Number|Volume)\b/i.test(text)
  )
    return false;
  return countInClasses(text, "genre") < words && countInClasses(text, "month") < words;
}

/** The name that "J Clin Med" or "JCM" stands for, if one of some texts has it. */
function speltOut(short: string, texts: readonly string[]): string | undefined {
  const parts = /^[A-Z]{3,6}$/.test(short) ? [...short] : short.split(/[\s.,:/-]+/);
  // A contraction such as "Natl" keeps its last letter.
  const stems = parts
    .filter((part) => part.length === 1 || (part && !JOINING.test(part)))
    .map((part) => (part.length > 3 ? part.slice(0, -1) : part).toLowerCase());
  if (stems.length < 2) return undefined;
  const names = texts.flatMap((text) => {
    const words = text.split(/(?<=[ /-])/);
    return words.flatMap((_, start) => nameFrom(words, start, stems) ?? []);
  });
  const fullest = best(names, (name) => foldText(name).length);
  return fullest && foldText(fullest).length > foldText(short).length + 1 ? fullest : undefined;
}

/** Capitalised words that start with the stems in turn, with only small words between them. */
function nameFrom(words: readonly string[], start: number, stems: readonly string[]): string | undefined {
  let matched = 0;
  for (let at = start; at < words.length; at++) {
    const word = words[at]!;
    if (word[0] !== word[0]?.toLowerCase() && word.toLowerCase().startsWith(stems[matched]!)) matched++;
    else if (matched === 0 || !JOINING.test(word.trim())) return undefined;
    if (matched === stems.length)
      return words
        .slice(start, at + 1)
        .join("")
        .replace(/\P{L}+$/u, "");
    if (/[^\p{L}&][.;|)] $|\d/u.test(word)) return undefined;
  }
  return undefined;
}
