import { best } from "../../collections.ts";
import type { Author } from "../../scholarly/record.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { foldText } from "../zones/text.ts";
import { bylinesAbove } from "./affiliation-links.ts";
import type { BylineAuthor } from "./authors.ts";
import type { Found, FrontMatter } from "./front-matter.ts";
import { markedLine, marksIn, withoutMarks } from "./marks.ts";

const EMAIL = /(?:[{[(]([\w.+\s,|;-]{3,200})[}\])]|([\w.+'-]{1,64})) ?@ ?([a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,})/gi;
const OFFICE =
  /^(?:permissions?|reprints?|journals?[.\w]*|editor\w*|info|support|subscriptions?|pubs|\S*office|\S*(?:first|last|sur)_?name)@|\.permissions@/i;
const ORCID = /\b(000\d)[-−– ](\d{4})[-−– ](\d{4})[-−– ](\d{3}[\dX])\b/g;
/** How far from an address or an id its owner's name may stand. */
const REACH = 250;

/** The authors' e-mail addresses. Each is also given to its owner, where the page tells who that is. */
export function readEmails(front: FrontMatter, authors: readonly BylineAuthor[]): Found<string>[] {
  const emails = new Map<string, Found<string>>();
  for (const context of front.all.filter(holdsContacts)) {
    const text = `${nameAbove(context)} ${contactText(context)}`;
    const isAuthors =
      context.pageOffset === 0
        ? context.zone.label !== "bibInfo"
        : context.stats.cue === "correspondence" || context.zone.label === "affiliation";
    for (const { email, match } of emailsIn(text)) {
      const spelled = spelledIn(email, authors);
      if (emails.has(email.toLowerCase()) || !(isAuthors || spelled)) continue;
      emails.set(email.toLowerCase(), front.found(email, [context], "correspondence"));
      const owner = spelled ?? (match[1] ? undefined : namedBeside(text, match, authors, context));
      if (owner) owner.email ??= email;
    }
  }
  return [...emails.values()];
}

/** The start of a note on correspondence, which says whose address follows. */
function nameAbove({ previous, lastCued }: ZoneContext): string {
  const isContinued = lastCued?.stats.cue === "correspondence" && previous && !isProse(previous.stats);
  return isContinued && !previous.stats.text.includes("@") ? previous.stats.text : "";
}

/** `{ada, charles}@example.org` is two addresses. */
function emailsIn(text: string): { email: string; match: RegExpExecArray }[] {
  return [...text.matchAll(EMAIL)].flatMap((match) => {
    const domain = match[3]!.replace(/(?<=[a-z])\.[A-Z][a-z]+$/, "");
    return (match[1] ?? match[2]!)
      .split(/[\s,|;]+/)
      .filter(Boolean)
      .map((local) => `${local.replace(/^e-?mail[.-]/i, "")}@${domain}`)
      .filter((email) => !OFFICE.test(email))
      .map((email) => ({ email: email === email.toUpperCase() ? email.toLowerCase() : email, match }));
  });
}

function holdsContacts({ zone, pageOffset, stats }: ZoneContext): boolean {
  if (zone.label === "editor" || stats.cue === "editor" || stats.cue === "rights") return false;
  const isMetadata = zone.label === "correspondence" || zone.label === "affiliation" || stats.cue === "correspondence";
  const isPlaced =
    isMetadata || (pageOffset === 0 ? zone.label !== "abstract" : stats.totalWords < 40 && !zone.artifact);
  return isPlaced && zone.lines.some(({ text }) => text.includes("@"));
}

/** Joins the lines, and rejoins e-mail addresses that a line break split. */
function contactText({ zone }: ZoneContext): string {
  return zone.lines
    .map((line) => markedLine(line))
    .reduce((text, line) => {
      const isBroken = /@(?:\S*[-.])?$/.test(text)
        ? /^[a-z\d]/.test(line) && !/^[^\s@]*@/.test(line)
        : /^[@.]\w/.test(line) ||
          (/(?:^|[\s:(])[a-z][\w.]*[._-]$/.test(text) &&
            /^[a-z][\w.-]*@/.test(line) &&
            /mail|:|[;,] \S+$|-$/i.test(text.slice(-30)));
      return isBroken ? text + line : `${text} ${line}`;
    });
}

/** The one author whose name an address spells out. */
function spelledIn(email: string, authors: readonly BylineAuthor[]): Author | undefined {
  const local = foldText(email.slice(0, email.indexOf("@"))).replace(/\d/g, "");
  const fit = ({ author: { given = "", family } }: BylineAuthor): number => {
    const [first, last] = [given.split(" ")[0]!, family.split(" ").at(-1)!].map((name) => asSpeltIn(local, name)) as [
      string,
      string,
    ];
    const initials = initialsOf({ given, family });
    const hasLast =
      local.includes(last) && (last.length > 3 || local.length <= last.length + 3 || local.includes(first));
    const hasFirst = first.length > 2 && local.includes(first);
    if (!hasLast)
      return hasFirst || local === initials || (local.length > 4 && (initials[0] + last).startsWith(local)) ? 1 : 0;
    return 2 + (hasFirst ? 2 : Number(local.replace(last, "").startsWith(first[0] ?? "")));
  };
  const chosen = best(authors, fit);
  return chosen && fit(chosen) > 0 && authors.every((other) => other === chosen || fit(other) < fit(chosen))
    ? chosen.author
    : undefined;
}

const TRANSLITERATIONS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae" };

/** An e-mail address transliterates a letter such as "ø", or leaves it out. */
function asSpeltIn(local: string, name: string): string {
  const dropped = foldText(name).replace(/[øłđıßæ]/g, "");
  return local.includes(dropped) ? dropped : foldText(name).replace(/[øłđıßæ]/g, (letter) => TRANSLITERATIONS[letter]!);
}

function initialsOf({ given = "", family }: Author): string {
  return foldText(
    `${given} ${family}`
      .split(/[ .‐-]+/)
      .map((word) => word[0] ?? "")
      .join(""),
  );
}

/** The author who is named in brackets after a match or in the text before it, or who bears the mark of its note. */
function namedBeside(
  text: string,
  match: RegExpExecArray,
  authors: readonly BylineAuthor[],
  context: ZoneContext,
): Author | undefined {
  const only = (fitting: readonly BylineAuthor[]): Author | undefined =>
    fitting.length === 1 ? fitting[0]!.author : undefined;
  const after = foldText(/^ ?\(([^)]{2,40})\)/.exec(text.slice(match.index + match[0].length))?.[1] ?? "");
  const bracketed =
    after &&
    only(authors.filter(({ author }) => after === initialsOf(author) || after.endsWith(foldText(author.family))));
  if (bracketed) return bracketed;
  const before = text.slice(Math.max(0, match.index - REACH), match.index);
  const words = foldText(withoutMarks(before).replace(/.*(?:@|\d{4}-\d{3}[\dX])\S*/, ""));
  const place = ({ author: { given = "", family } }: BylineAuthor): number =>
    Math.max(
      ...[given + family, (given[0] ?? "") + family, initialsOf({ given, family }).slice(0, -1) + family].map((name) =>
        words.lastIndexOf(foldText(name)),
      ),
    );
  const nearest = best(authors, place);
  if (nearest && place(nearest) >= 0) return / are (?:with|at) [^@]*$/.test(before) ? undefined : nearest.author;
  const mark = marksIn(before).at(-1) ?? (context.stats.cue === "correspondence" ? "*" : "");
  const bylines = new Set(authors.map((person) => person.context));
  const above = bylines.size > 1 && context.proseBefore === 0 ? bylinesAbove(context, bylines) : [];
  return (
    only(authors.filter(({ marks }) => marks.includes(mark))) ??
    only(authors.filter((person) => above.includes(person.context))) ??
    only(authors)
  );
}

/** Gives authors the ORCID iDs that are printed by their names. */
export function linkOrcids(front: FrontMatter, authors: readonly BylineAuthor[]): void {
  for (const context of front.all) {
    if (context.zone.category === "references" && context.lastCued?.stats.cue === "references") continue;
    if (!context.zone.lines.some(({ text }) => text.includes("000"))) continue;
    const beside = front.titlePage.find(
      ({ zone, stats }) =>
        zone.right <= context.zone.left && Math.abs(stats.firstLine.baseline - context.stats.firstLine.baseline) < 3,
    );
    const text = `${context.pageOffset === 0 && beside ? beside.stats.text : ""} ${front.text(context)}`;
    for (const match of text.matchAll(ORCID)) {
      const orcid = match.slice(1).join("-");
      const owner = hasCheckDigit(orcid) ? namedBeside(text, match, authors, context) : undefined;
      if (owner) owner.orcid ??= orcid;
    }
  }
}

/** ISO 7064 MOD 11-2. */
function hasCheckDigit(orcid: string): boolean {
  const digits = orcid.replaceAll("-", "");
  const total = [...digits.slice(0, -1)].reduce((sum, digit) => (sum + Number(digit)) * 2, 0);
  return "0123456789X"[(12 - (total % 11)) % 11] === digits.at(-1);
}
