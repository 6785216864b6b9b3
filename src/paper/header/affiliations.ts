import type { Affiliation } from "../../annotation/paper-record.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { readLead } from "../zones/leads.ts";
import { countHints, namesOrganisation } from "../zones/lexicon.ts";
import { squeeze } from "../zones/text.ts";
import type { Signer } from "./authors.ts";
import type { Front } from "./front.ts";
import { type MarkedText, markedLine, marksIn, splitMarks, withoutMarks } from "./marks.ts";

/** An affiliation, with what ties it to authors. */
export interface Address {
  readonly affiliation: Affiliation;
  readonly marks: readonly string[];
  /** The authors whom its own text names. */
  readonly named: readonly Signer[];
  readonly context: ZoneContext;
}

interface Entry {
  readonly marks: string[];
  text: string;
  readonly contexts: ZoneContext[];
}

const CONTACT =
  /[(<{[]?(?:\b(?:e-?\s?mails?(?: address(?:es)?)?|tel(?:ephone)?|phone|fax|orcid(?: id)?)\b\.? ?[:：+]|\S*\{|(?:[\w.+-]+, ?)*\S+ ?@|https?:|orcid\.org|(?:[*(] ?|\S+ de |address )?correspond(?:[eê]nc[ei]a?|ing author)\b|these authors|(?:present|current) address).*/is;
const NOT_AN_ADDRESS =
  /contribut|equal(?:ly)?\b|^(?:present|current|permanent|now at|deceased|joint|co-?first|senior author|lead contact|to whom|address corr|full list|this (?:work|research|study)|(?:paper|article) (?:extracted|based)|supported)|listed (?:at|in)/i;

export function readAffiliations(front: Front, signers: readonly Signer[]): Address[] {
  const marks = new Set(signers.flatMap((signer) => signer.marks));
  const entries = entriesOf(affiliationZones(front, signers, marks), marks);
  const isMarked = entries.some((entry) => entry.marks.some((mark) => /\w/.test(mark) && marks.has(mark)));
  const addresses: Address[] = [];
  for (const entry of entries) {
    const isCalled = entry.marks.some((mark) => marks.has(mark));
    if (isMarked && entry.marks.length === 0) continue;
    for (const part of entry.marks.length > 0 ? [entry.text] : unmarkedParts(entry.text, signers)) {
      const { text, named } = withoutNames(tidy(front, part), entry.marks.length > 0 ? [] : signers);
      const isPlace = countHints(text, "institution", "unit", "country") > 0;
      const isLabelled = entry.contexts[0]!.zone.label === "affiliation" && entry.contexts[0]!.own.first.size < 14;
      const isVouched =
        isPlace || (isCalled ? /\w/.test(entry.marks[0]!) && text.length > 2 : isLabelled && !/\d{5}\//.test(text));
      if (!isVouched || !/\p{L}{2}/u.test(text) || NOT_AN_ADDRESS.test(text)) continue;
      const same = addresses.find(({ affiliation }) => squeeze(affiliation.text) === squeeze(text));
      const affiliation = same?.affiliation ?? { text, origin: front.origin(entry.contexts, "affiliation") };
      addresses.push({ affiliation, marks: entry.marks, named, context: entry.contexts[0]! });
    }
  }
  return addresses;
}

/** The zones that the classifier chose, and those that start with an author's mark and name an organisation. */
function affiliationZones(front: Front, signers: readonly Signer[], marks: ReadonlySet<string>): ZoneContext[] {
  const bylines = new Set(signers.map(({ context }) => context));
  const chosen: ZoneContext[] = [];
  const isSigned = ({ own }: ZoneContext): boolean => withoutNames(own.text, signers).named.length > 0;
  for (const context of front.all) {
    const { zone, own, depth, previous } = context;
    if (bylines.has(context) || (own.lead && own.lead !== "affiliations") || (zone.furniture && depth > 0)) continue;
    const isLabelled = zone.label === "affiliation" && (depth <= 1 || (chosen.length === 0 && own.allWords > 5));
    if (isLabelled) chosen.push(context);
    if (isLabelled || !own.mentions("institution", "unit", "country")) continue;
    const follows = previous === chosen.at(-1) && own.first.size === previous?.own.first.size && !isProse(own);
    const mayBeSigned =
      chosen.every(isSigned) && (depth > 0 || context.under?.own.lead !== "correspondence") && !isProse(own);
    if (
      isAnnounced(context, marks) ||
      (follows && zone.label !== "correspondence") ||
      (mayBeSigned && isSigned(context))
    )
      chosen.push(context);
  }
  return chosen;
}

/** By a heading, or by an author's mark. */
function isAnnounced({ own, previous, depth }: ZoneContext, marks: ReadonlySet<string>): boolean {
  if (!own.mentions("institution", "unit")) return false;
  if (own.lead === "affiliations" || (previous?.own.lead === "affiliations" && previous.own.allWords < 5)) return true;
  return (depth === 0 || (own.raised > 0 && !isProse(own))) && startMarks(markedLine(own.first), marks);
}

function startMarks(line: MarkedText, marks: ReadonlySet<string>): boolean {
  const start = /^⟦[^⟧]*⟧/.exec(line)?.[0];
  return start
    ? marksIn(start).some((mark) => marks.has(mark))
    : marks.has(/^\d+(?=\.? ?\p{Lu})/u.exec(line)?.[0] ?? "");
}

/** Cuts the zones' text at its marks. A zone that starts without one may go on with the entry before it. */
function entriesOf(contexts: readonly ZoneContext[], called: ReadonlySet<string>): Entry[] {
  const entries: Entry[] = [];
  const numbering = new Numbering(called);
  for (const context of contexts) {
    const lines = context.zone.lines.map((line) => markedLine(line));
    if (context.own.lead) lines[0] = lines[0]!.slice(readLead(lines[0]!)?.end ?? 0);
    const [start, ...marked] = numbering.raise(lines.join("\n")).split(/⟦([^⟧]*)⟧/);
    const last = entries.at(-1);
    if (last && start!.trim() && continues(last, context)) {
      last.text += `\n${start}`;
      last.contexts.push(context);
    } else if (start!.trim()) entries.push({ marks: [], text: start!, contexts: [context] });
    for (let at = 0; at < marked.length; at += 2)
      entries.push({ marks: splitMarks(marked[at]!), text: marked[at + 1]!, contexts: [context] });
  }
  return entries.filter(({ text }) => text.trim());
}

function continues({ text, marks, contexts }: Entry, { zone, own, previous }: ZoneContext): boolean {
  const last = contexts.at(-1)!;
  if (CONTACT.test(text) || /\.\s*$/.test(text) || Math.abs(own.first.size - last.own.first.size) > 0.5) return false;
  const isRightBelow =
    zone.top > last.zone.top && zone.top - last.zone.bottom < 0.5 * own.first.size && zone.left < last.zone.right;
  const isEnded = countHints(text.slice(-20), "country") > 0;
  return !isEnded && (isRightBelow || (marks.length > 0 && previous === last));
}

/** Finds the marks that are printed on the line, as in "1. Department" or "France, 2 Centre", by counting along. */
class Numbering {
  #next = 1;

  constructor(private readonly called: ReadonlySet<string>) {}

  raise(text: MarkedText): MarkedText {
    if (/⟦\d/.test(text)) return text;
    const numbered = text.replace(
      /(?<=^|\s|\p{L}[.,;])[([]?(\d{1,2})[.)\]]?\s?(?=\p{Lu}|\p{Ll}{3})/gu,
      (match, number: string, at: number) => {
        if (
          Number(number) !== this.#next ||
          (this.#next === 1
            ? at > 0
            : !this.called.has(number) && !/[\n,;.]\s?$/.test(text.slice(0, at)) && !endsWithCountry(text.slice(0, at)))
        )
          return match;
        this.#next++;
        return `⟦${number}⟧`;
      },
    );
    return numbered.replace(/^[([]?([a-z])[.)\]]? ?(?=\p{Lu})/gmu, (match, letter: string) =>
      this.called.has(letter) ? `⟦${letter}⟧` : match,
    );
  }
}

/** Without marks, a semicolon parts two affiliations, and so does the end of a line that ends an address. */
function unmarkedParts(text: string, signers: readonly Signer[]): string[] {
  const parts: string[] = [];
  for (const piece of text.split(/(?<=;)\s(?:and )?|(?<=\n)/)) {
    const last = parts.at(-1);
    const isEnded =
      last && (/;$/.test(last) || CONTACT.test(last) || endsWithCountry(last) || /\p{L}{4}\.\n$/u.test(last));
    const isSigned =
      last?.endsWith("\n") && (isEnded || namesOrganisation(last)) && withoutNames(piece, signers).named.length > 0;
    if (
      last === undefined ||
      isSigned ||
      (isEnded && namesOrganisation(piece) && (namesOrganisation(last) || CONTACT.test(last)))
    )
      parts.push(piece);
    else parts[parts.length - 1] += last.endsWith("\n") ? piece : ` ${piece}`;
  }
  return parts;
}

function endsWithCountry(text: string): boolean {
  return countHints(text.trim().split(/[\s,]/).at(-1)!, "country") > 0;
}

function tidy(front: Front, text: string): string {
  const lines = text
    .replace(CONTACT, "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  return withoutMarks(front.join(lines))
    .replace(/^(?:[\s,;.:)]|From the |From |Address:)+/, "")
    .replace(/(?:[\s,;:(–—-]|\band$|(?<!\b\p{Lu}|Inc|Ltd|Co)\.)+$/u, "")
    .replace(/[,;.]$/, (mark, _, whole: string) =>
      mark === "." && /(?:\b\p{Lu}|Inc|Ltd|Co)\.$/u.test(whole) ? mark : "",
    );
}

/** An affiliation in a footnote may start with its authors: "A. Byron and C. Babbage are with the …". */
function withoutNames(printed: string, signers: readonly Signer[]): { text: string; named: Signer[] } {
  const named: Signer[] = [];
  let text = printed.replace(/^The authors? (?:is|are) with (?:the )?/, "");
  for (let found = true; found; ) {
    found = false;
    for (const signer of signers) {
      const { family, given = "" } = signer.author;
      const at = text
        .slice(0, given.length + family.length + 12)
        .toLowerCase()
        .indexOf(family.toLowerCase());
      const before = squeeze(text.slice(0, at).replace(/^(?:Dr|Prof)\.? /, ""));
      if (at <= 0 || !given || before[0] !== squeeze(given)[0] || (before.length > 3 && before !== squeeze(given)))
        continue;
      if (/^\p{L}/u.test(text.slice(at + family.length))) continue;
      named.push(signer);
      text = text
        .slice(at + family.length)
        .replace(/^(?:[\s,·:&−–-]|\(.{0,3}\)|and )*(?:(?:is|are|was|were) (?:with|at) (?:the )?)?/, "");
      found = true;
    }
  }
  return { text, named };
}
