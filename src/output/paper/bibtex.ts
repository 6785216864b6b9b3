import type { PersonName, WorkKind } from "../../scholarly/record.ts";
import { type BibliographyEntry, citationKey, kindOf, unparsedText } from "./entry.ts";
import { dateOfIssue, givenNames, oneLine, pageRange } from "./parts.ts";

/** The entry's type, and the fields that hold its source and its publisher. */
const SHAPES: Partial<Record<WorkKind, readonly [string, string, string]>> = {
  article: ["article", "journal", "publisher"],
  "conference-paper": ["inproceedings", "booktitle", "publisher"],
  book: ["book", "series", "publisher"],
  chapter: ["incollection", "booktitle", "publisher"],
  thesis: ["phdthesis", "howpublished", "school"],
  report: ["techreport", "howpublished", "institution"],
};
const MISC = ["misc", "howpublished", "publisher"] as const;
const MASTERS = /\bmaster|\bM\.?Sc?\.? thesis/i;

// BibTeX counts braces even behind a backslash, so they are written by name.
const COMMANDS: Readonly<Record<string, string>> = {
  "\\": "textbackslash",
  "{": "textbraceleft",
  "}": "textbraceright",
  "~": "textasciitilde",
  "^": "textasciicircum",
  "<": "textless",
  ">": "textgreater",
  "|": "textbar",
  "`": "textasciigrave",
};

export const BIBTEX_KEYS: RegExp = /(?<=^@[a-z]+\{)[\w-]+/gm;

export function bibtexEntry(entry: BibliographyEntry): string {
  const kind = kindOf(entry);
  const [type, source, publisher] = (kind === "article" && !entry.source ? undefined : SHAPES[kind]) ?? MISC;
  const { first, last } = pageRange(entry.pages);
  const fields = {
    author: names(entry.authors),
    editor: names(entry.editors),
    title: title(entry.title),
    [source]: latex(entry.source),
    year: dateOfIssue(entry)?.slice(0, 4) ?? latex(entry.year),
    volume: latex(entry.volume),
    number: latex(entry.issue),
    pages: last ? `${latex(first)}--${latex(last)}` : latex(first),
    [publisher]: latex(entry.publisher),
    address: latex(entry.place),
    issn: latex(entry.issn?.join(", ")),
    doi: verbatim(entry.doi),
    eprint: verbatim(entry.arxiv),
    archiveprefix: entry.arxiv && "arXiv",
    url: verbatim(entry.url),
    keywords: latex(entry.keywords?.join(", ")),
    abstract: latex(entry.abstract),
    note: latex(unparsedText(entry)),
  };
  const lines = Object.entries(fields).map(([name, value]) => (value ? `  ${name} = {${value}},\n` : ""));
  const isMasters = kind === "thesis" && MASTERS.test(entry.text ?? "");
  return `@${isMasters ? "mastersthesis" : type}{${citationKey(entry)},\n${lines.join("")}}\n`;
}

function latex(text = ""): string {
  return oneLine(text)
    .replace(/[\\{}~^<>|`&%$#_]/g, (special) => (COMMANDS[special] ? `\\${COMMANDS[special]}{}` : `\\${special}`))
    .replace(/([-',])(?=\1)/g, "$1{}");
}

/**
 * Styles lower a title's case, except in braces. `mRNA` and the letter in `vitamin D` must keep theirs. So must a
 * name such as `India`, which can be told only where the other words have no capitals.
 */
function title(text = ""): string {
  const longWords = text.match(/(?<=[^.:?!] )\p{L}{5,}/gu) ?? [];
  const isSentenceCase = longWords.filter((word) => /^\p{Ll}/u.test(word)).length > longWords.length / 2;
  return latex(text).replace(/[\p{L}\d]+/gu, (word, offset: number, whole: string) => {
    const opensSentence = offset === 0 || /[.:?!] $/.test(whole.slice(Math.max(0, offset - 2), offset));
    const isName = /^\p{Lu}/u.test(word) && !opensSentence && (isSentenceCase || /^[^A]$/.test(word));
    return isName || /.\p{Lu}/u.test(word) ? `{${word}}` : word;
  });
}

function names(people: readonly PersonName[] = []): string {
  const part = (text: string | undefined): string =>
    /,|\band\b|^others$/i.test(text ?? "") ? `{${latex(text)}}` : latex(text);
  const name = (person: PersonName): string => {
    const { given, family, suffix } = person;
    if (!given || !family) return `{${latex([given, family, suffix].join(" "))}}`;
    return [part(family), part(suffix), part(givenNames(person))].filter(Boolean).join(", ");
  };
  return people.map(name).join(" and ");
}

/** For fields that are read without LaTeX's escapes. */
function verbatim(text = ""): string {
  return oneLine(text).replace(/[\\{}$ ]/g, encodeURIComponent);
}
