import { best } from "../../collections.ts";
import type { Author } from "../../scholarly/record.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { squeeze } from "../zones/text.ts";
import type { Signer } from "./authors.ts";
import type { Found, Front } from "./front.ts";
import { bylinesAbove } from "./links.ts";
import { markedLine, marksIn, withoutMarks } from "./marks.ts";

const EMAIL = /(?:[{[(]([\w.+\s,|;-]{3,200})[}\])]|([\w.+'-]{1,64})) ?@ ?([a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,})/gi;
const OFFICE =
  /^(?:permissions?|reprints?|journals?[.\w]*|editor\w*|info|support|subscriptions?|pubs|\S*office|\S*(?:first|last|sur)_?name)@|\.permissions@/i;
const ORCID = /\b(000\d)[-−– ](\d{4})[-−– ](\d{4})[-−– ](\d{3}[\dX])\b/g;
/** How far from an address or an id its owner's name may stand. */
const REACH = 250;

/** The authors' e-mail addresses. Each is also given to its owner, where the page tells who that is. */
export function readEmails(front: Front, signers: readonly Signer[]): Found<string>[] {
  const emails = new Map<string, Found<string>>();
  for (const context of front.all.filter(holdsContacts)) {
    const text = `${nameAbove(context)} ${contactText(context)}`;
    const isAuthors =
      context.depth === 0
        ? context.zone.label !== "bibInfo"
        : context.own.lead === "correspondence" || context.zone.label === "affiliation";
    for (const { email, match } of emailsIn(text)) {
      const spelled = spelledIn(email, signers);
      if (emails.has(email.toLowerCase()) || !(isAuthors || spelled)) continue;
      emails.set(email.toLowerCase(), front.found(email, [context], "correspondence"));
      const owner = spelled ?? (match[1] ? undefined : namedBeside(text, match, signers, context));
      if (owner) owner.email ??= email;
    }
  }
  return [...emails.values()];
}

/** The start of a note on correspondence, which says whose address follows. */
function nameAbove({ previous, under }: ZoneContext): string {
  const isContinued = under?.own.lead === "correspondence" && previous && !isProse(previous.own);
  return isContinued && !previous.own.text.includes("@") ? previous.own.text : "";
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

function holdsContacts({ zone, depth, own }: ZoneContext): boolean {
  if (zone.label === "editor" || own.lead === "editor" || own.lead === "rights") return false;
  const isMetadata = zone.label === "correspondence" || zone.label === "affiliation" || own.lead === "correspondence";
  const isPlaced = isMetadata || (depth === 0 ? zone.label !== "abstract" : own.allWords < 40 && !zone.furniture);
  return isPlaced && zone.lines.some(({ text }) => text.includes("@"));
}

/** An address that a line's end broke is made whole. */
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
function spelledIn(email: string, signers: readonly Signer[]): Author | undefined {
  const local = squeeze(email.slice(0, email.indexOf("@"))).replace(/\d/g, "");
  const fit = ({ author: { given = "", family } }: Signer): number => {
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
  const chosen = best(signers, fit);
  return chosen && fit(chosen) > 0 && signers.every((other) => other === chosen || fit(other) < fit(chosen))
    ? chosen.author
    : undefined;
}

const STAND_INS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae" };

/** An address has a stand-in for a letter such as "ø", or leaves it out. */
function asSpeltIn(local: string, name: string): string {
  const dropped = squeeze(name).replace(/[øłđıßæ]/g, "");
  return local.includes(dropped) ? dropped : squeeze(name).replace(/[øłđıßæ]/g, (letter) => STAND_INS[letter]!);
}

function initialsOf({ given = "", family }: Author): string {
  return squeeze(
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
  signers: readonly Signer[],
  context: ZoneContext,
): Author | undefined {
  const only = (fitting: readonly Signer[]): Author | undefined =>
    fitting.length === 1 ? fitting[0]!.author : undefined;
  const after = squeeze(/^ ?\(([^)]{2,40})\)/.exec(text.slice(match.index + match[0].length))?.[1] ?? "");
  const bracketed =
    after &&
    only(signers.filter(({ author }) => after === initialsOf(author) || after.endsWith(squeeze(author.family))));
  if (bracketed) return bracketed;
  const before = text.slice(Math.max(0, match.index - REACH), match.index);
  const words = squeeze(withoutMarks(before).replace(/.*(?:@|\d{4}-\d{3}[\dX])\S*/, ""));
  const place = ({ author: { given = "", family } }: Signer): number =>
    Math.max(
      ...[given + family, (given[0] ?? "") + family, initialsOf({ given, family }).slice(0, -1) + family].map((name) =>
        words.lastIndexOf(squeeze(name)),
      ),
    );
  const nearest = best(signers, place);
  if (nearest && place(nearest) >= 0) return / are (?:with|at) [^@]*$/.test(before) ? undefined : nearest.author;
  const mark = marksIn(before).at(-1) ?? (context.own.lead === "correspondence" ? "*" : "");
  const bylines = new Set(signers.map((signer) => signer.context));
  const above = bylines.size > 1 && context.proseBefore === 0 ? bylinesAbove(context, bylines) : [];
  return (
    only(signers.filter(({ marks }) => marks.includes(mark))) ??
    only(signers.filter((signer) => above.includes(signer.context))) ??
    only(signers)
  );
}

/** Gives authors the ORCID iDs that are printed by their names. */
export function linkOrcids(front: Front, signers: readonly Signer[]): void {
  for (const context of front.all) {
    if (context.zone.category === "references" && context.under?.own.lead === "references") continue;
    if (!context.zone.lines.some(({ text }) => text.includes("000"))) continue;
    const beside = front.opening.find(
      ({ zone, own }) =>
        zone.right <= context.zone.left && Math.abs(own.first.baseline - context.own.first.baseline) < 3,
    );
    const text = `${context.depth === 0 && beside ? beside.own.text : ""} ${front.text(context)}`;
    for (const match of text.matchAll(ORCID)) {
      const orcid = match.slice(1).join("-");
      const owner = hasCheckDigit(orcid) ? namedBeside(text, match, signers, context) : undefined;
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
