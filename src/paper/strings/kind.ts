import type { Reference, WorkKind } from "../../scholarly/record.ts";
import { union } from "../../text/patterns.ts";
import type { TaggedField } from "./tagger.ts";

/** Words that settle the kind, where they stand outside the names of people and works. The first to match wins. */
const CUES: readonly [WorkKind, RegExp][] = [
  [
    "thesis",
    union(
      [
        /\bthesis|dissertation|\bdiss\b|\bph\.? ?d\b|thèse|\btes(?:is?|e)\b|dissertação/,
        /(?:diplom|master)arbeit|дис(?:с|\.)|학위|\[D\]/,
      ],
      "i",
    ),
  ],
  ["patent", /\bpatent\b|\[P\]/i],
  ["dataset", /\bdata ?set\b|\bdryad\b|\bfigshare\b/i],
  ["software", /\bsoftware\b|\bR package\b|\bcomputer program\b/i],
  ["report", /\btech(?:nical|\.)? ?rep|\breport\b|(?:working|discussion|white) paper|\bmemo\b|\bRFC\b|\[R\]/i],
];
const NAMING = /^(?:author|editor|title|book)$/;
const MEETING = union(
  [
    /\bproc(?:eedings)?\b(?!.*\b(?:acad|soc))|confer[eê]nc|\bconf\b|symposium|\bsymp\b|workshop|congres|meeting/,
    /\bactes\b|\banais\b|tagung|конференци|\badvances in neural\b/,
  ],
  "i",
);
/** As in "CAV 2015" and "CHI '19". */
const ACRONYM_AND_YEAR = /\b[A-Z]{3,}[ -]?(?:(?:19|20)\d\d|['’]\d\d)\b/;
const REFERENCE_WORK = /handbook|encyclop|companion|textbook/i;
const PREPRINT = /(?:ar|bior|medr|chemr)xiv|\bpreprints?\b|\bCoRR\b|\bSSRN\b/i;

export function kindOfWork(reference: Reference, fields: readonly TaggedField[]): WorkKind {
  const { source = "", volume, publisher, place, title, url, arxiv } = reference;
  const container = fields.find(({ label }) => label === "journal" || label === "book");
  // A case at law.
  if (!reference.authors && title?.includes(" v. ")) return "other";
  if (PREPRINT.test(source)) return "preprint";
  if (container?.label === "journal" && volume) return "article";
  if (MEETING.test(source)) return "conference-paper";
  const remarks = remarksIn(reference.text, fields);
  const cued = CUES.find(([, cue]) => cue.test(remarks));
  if (cued) return cued[0];
  if (container) return container.label === "journal" ? "article" : kindOfPart(reference, container);
  if (arxiv || PREPRINT.test(remarks + url)) return "preprint";
  if (url?.includes("github.com/")) return "software";
  if (title && (publisher || place)) return "book";
  return url ? "webpage" : "other";
}

/** The text without its web addresses, and without the fields that name people and works. */
function remarksIn(text: string, fields: readonly TaggedField[]): string {
  const names = fields.filter(({ label }) => NAMING.test(label));
  const gaps = [0, ...names.map(({ end }) => end)].map((from, at) => text.slice(from, names[at]?.start));
  return gaps.join(" ").replace(/(?:https?:|www\.)\S+/g, "");
}

/** A work inside another that is neither a journal nor called a meeting. */
function kindOfPart(
  { text, source = "", editors, publisher, place, pages, url }: Reference,
  book: TaggedField,
): WorkKind {
  if (ACRONYM_AND_YEAR.test(source)) return "conference-paper";
  if (editors || publisher || place || REFERENCE_WORK.test(source)) return "chapter";
  // Computer science names its conferences so, with nothing else.
  if (pages || /\bin:? $/i.test(text.slice(0, book.start))) return "conference-paper";
  return url ? "webpage" : "other";
}
