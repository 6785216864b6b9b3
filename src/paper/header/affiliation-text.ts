import { foldText } from "../zones/text.ts";
import { countInClasses, namesOrganisation } from "../zones/word-classes.ts";
import type { BylineAuthor } from "./authors.ts";
import type { FrontMatter } from "./front-matter.ts";
import { withoutMarks } from "./marks.ts";

/** The e-mail, telephone or notes that follow an affiliation. */
export const CONTACT = new RegExp(
  `[(<{[]?(?:${[
    String.raw`\b(?:e-?\s?mails?(?: address(?:es)?)?|tel(?:ephone)?|phone|fax|orcid(?: id)?)\b\.? ?[:：+]`,
    String.raw`(?<!\S)\S{0,40}\{|(?<![\w.+-])(?:[\w.+-]{1,40}, ?){0,12}[\w.+-]{1,64} ?@|https?:|orcid\.org`,
    String.raw`(?:[*(] ?|\w+ción de |address )?correspond(?:[eê]nc[ei]a?|ing author)\b`,
    "these authors|(?:present|current) address",
  ].join("|")}).*`,
  "is",
);
const OPEN_END = /(?:[,;:&/(–-]|\b(?:of|and|for|the|in|at|de|di|für|du|des))$/;

export function namesPlace(text: string): boolean {
  return countInClasses(text, "institution", "unit", "country") > 0;
}

export function endsWithCountry(text: string): boolean {
  return countInClasses(text.trim().split(/[\s,]/).at(-1)!, "country") > 0;
}

/** Splits affiliations without marks at semicolons, and at line ends that complete an address. */
export function unmarkedAffiliations(text: string, authors: readonly BylineAuthor[]): string[] {
  const parts: string[] = [];
  for (const piece of text.split(/(?<=;) (?:and )?|(?<=\n)/)) {
    const last = parts.at(-1);
    if (last === undefined || startsAddress(piece, last, authors)) parts.push(piece);
    else parts[parts.length - 1] += last.endsWith("\n") ? piece : ` ${piece}`;
  }
  return parts;
}

function startsAddress(piece: string, last: string, authors: readonly BylineAuthor[]): boolean {
  const hasContact = CONTACT.test(last);
  if (!hasContact && !namesPlace(last)) return false;
  if (last.endsWith("\n") && withoutNames(piece, authors).named.length > 0) return true;
  const isEnded = hasContact || endsWithCountry(last) || /;\s*$|\p{L}{4}\.\n$/u.test(last);
  return isEnded && namesOrganisation(piece) && (hasContact || namesOrganisation(last));
}

/** An address as one line. Where each of its parts had a line to itself, commas take the place of the breaks. */
export function affiliationText(front: FrontMatter, printed: string, isBlock: boolean): string {
  const lines = printed
    .replace(CONTACT, "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const parted = lines.map((line, at) => (isBlock && endsPart(line, lines[at + 1] ?? "") ? `${line},` : line));
  return withoutMarks(front.join(parted))
    .replace(/^(?:[\s,;.:)]|From the |From |Address:)+/, "")
    .replace(/(?:[\s,;:(–—-]|\band$|(?<!\b\p{Lu}|Inc|Ltd|Co)\.){1,8}$/u, "");
}

function endsPart(line: string, next: string): boolean {
  if (OPEN_END.test(line) || line.length > 70 || !/^[\p{Lu}\d]/u.test(next)) return false;
  const lastPart = line.slice(line.lastIndexOf(",") + 1);
  const nextPart = next.split(",")[0]!;
  const isTown = !namesOrganisation(next) && endsWithCountry(next) && next.split(" ").length <= 5;
  if (isTown) return lastPart.trim().includes(" ") || namesOrganisation(lastPart);
  return namesOrganisation(nextPart)
    ? namesOrganisation(lastPart)
    : lastPart === line && countInClasses(line, "institution") > 0;
}

const AFTER_NAME = /^(?:[\s,·:&−–-]|\(.{0,3}\)|and )*(?:(?:is|are|was|were) (?:also )?(?:with|at) (?:the )?)?/;

/** An affiliation in a footnote may start with its authors: "A. Byron and C. Babbage are with the …". */
export function withoutNames(
  printed: string,
  authors: readonly BylineAuthor[],
): { text: string; named: BylineAuthor[] } {
  const named: BylineAuthor[] = [];
  let text = printed.replace(/^The authors? (?:is|are) with (?:the )?/, "");
  for (;;) {
    const ends = authors.map((person) => nameEnd(text, person));
    const person = authors[ends.findIndex((end) => end > 0)];
    if (!person) return { text, named };
    named.push(person);
    text = text.slice(nameEnd(text, person)).replace(AFTER_NAME, "");
  }
}

/** Where an author's name ends, in full or with initials, if the text starts with it. */
function nameEnd(text: string, { author: { given = "", family } }: BylineAuthor): number {
  const at = text
    .slice(0, given.length + family.length + 12)
    .toLowerCase()
    .indexOf(family.toLowerCase(), 1);
  if (at < 0 || !given || /^\p{L}/u.test(text.slice(at + family.length))) return 0;
  const before = foldText(text.slice(0, at).replace(/^(?:Dr|Prof)\.? /, ""));
  const fits = before.length > 3 ? before === foldText(given) : before[0] === foldText(given)[0];
  return fits ? at + family.length : 0;
}
