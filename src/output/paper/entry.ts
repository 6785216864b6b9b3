import type { PaperHeader, PaperRecord, Reference, WorkKind } from "../../scholarly/record.ts";
import { digest } from "../identity.ts";
import { dateOfIssue } from "./parts.ts";

/** A work as a bibliography lists it: a paper itself, or one that it cites. */
export interface BibliographyEntry
  extends Omit<Reference, "text">,
    Pick<PaperHeader, "abstract" | "keywords" | "issn" | "published"> {
  /** The string that it was parsed from. */
  text?: string;
  /** Which paper lists it, and where. Two papers may cite one work, and their files may be merged. */
  listedAt?: string;
}

const MEETING = /\b(conference|workshop|symposium|congress|meeting)\b/i;
const ARTICLE = /^(an?|the|on)$/;

export function entryOf(paper: PaperHeader): BibliographyEntry {
  const { journal, arxiv } = paper;
  const kind = journal && MEETING.test(journal) ? "conference-paper" : arxiv && !journal ? "preprint" : "article";
  return { ...paper, kind, source: journal, year: paper.year ?? dateOfIssue(paper)?.slice(0, 4) };
}

export function citedEntries({ references = [], doi, title }: PaperRecord): BibliographyEntry[] {
  return references.map((reference, index) => ({ ...reference, listedAt: `${doi} ${title} ${index}` }));
}

export function kindOf({ kind, source }: BibliographyEntry): WorkKind {
  return kind ?? (source ? "article" : "other");
}

/**
 * Such as `byron1843notes-4f2a9c`. It depends on the entry alone, so it is the same in every run, and its end keeps
 * two works of one author and year apart.
 */
export function citationKey(entry: BibliographyEntry): string {
  const { authors, editors, year, title, source, volume, pages, doi, text, listedAt } = entry;
  const name = asciiWords((authors ?? editors)?.[0]?.family).join("");
  const word = asciiWords(title).find((candidate) => !ARTICLE.test(candidate)) ?? "";
  const identity = digest(
    JSON.stringify([authors?.map(({ family }) => family), title, source, volume, pages, doi, text, listedAt]),
  );
  return `${name.slice(0, 24) || "anon"}${asciiWords(year)[0] ?? ""}${word.slice(0, 24)}-${identity.slice(0, 6)}`;
}

function asciiWords(text = ""): string[] {
  return (
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

/** The printed string, where parsing left too little to tell the work by. */
export function unparsedText({ title, source, text }: BibliographyEntry): string | undefined {
  return title || source ? undefined : text;
}
