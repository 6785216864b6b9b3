import type { Reference, WorkKind } from "../../annotation/paper-record.ts";
import type { Field } from "./tagger.ts";

/** Words that settle the kind, where they stand outside the title. The first to match wins. */
const CUES: readonly [WorkKind, RegExp][] = [
  [
    "thesis",
    /thesis|dissertation|\bdiss\b|\bph\.? ?d\b|thèse|\btes(?:is|e)\b|dissertação|(?:diplom|master)arbeit|학위/i,
  ],
  ["patent", /\bpatent\b/i],
  ["dataset", /\bdata ?set\b|\bdryad\b|\bfigshare\b/i],
  ["software", /\bsoftware\b|\bR package\b|\bgithub\.com\b/i],
  ["report", /\btech(?:nical|\.)? ?rep|\breport\b|(?:working|discussion|white) paper|\bmemo\b|\bRFC\b/i],
];
const MEETING =
  /\bproc\b|proceedings|conference|\bconf\b|symposium|\bsymp\b|workshop|congress|meeting|\bactes\b|\badvances in neural\b/i;
const PREPRINT = /(?:ar|bior|medr|chemr)xiv|\bpreprint\b|\bCoRR\b|\bSSRN\b/i;

export function kindOfWork(reference: Reference, fields: readonly Field[]): WorkKind {
  const { text, source, volume, publisher, place, title } = reference;
  const container = fields.find(({ label }) => label === "journal" || label === "book");
  if (source && PREPRINT.test(source)) return "preprint";
  if (container?.label === "journal") return !volume && MEETING.test(source!) ? "conference-paper" : "article";
  if (source)
    return MEETING.test(source) || !(publisher || place || reference.editors) ? "conference-paper" : "chapter";
  const rest = title ? text.replace(title, "") : text;
  const cued = CUES.find(([, cue]) => cue.test(rest));
  if (cued) return cued[0];
  if (reference.arxiv || PREPRINT.test(rest)) return "preprint";
  if (title && (publisher || place)) return "book";
  return reference.url ? "webpage" : "other";
}
