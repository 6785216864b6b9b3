import { fullName } from "../../src/output/paper/parts.ts";
import type { PersonName } from "../../src/scholarly/record.ts";
import type { CitedWork } from "./draft.ts";
import { joinWithAnd } from "./latex.ts";

/** How references are printed. Its texts carry the marks of `styledTex`. */
export interface BibliographyStyle {
  /** `#` stands for the number. A style without one cites by author and year. */
  label?: string;
  superscript?: boolean;
  sorted?: boolean;
  /** Fields that it leaves out. */
  omits?(work: CitedWork): (keyof CitedWork)[];
  /** Names as they are printed. */
  given(given: string): string;
  names(people: readonly PersonName[]): string;
  entry(names: string, work: CitedWork): string;
}

const letters = (given: string): string[] => given.split(/[ -]/).map((part) => part[0]!.toUpperCase());
const initials = (given: string): string => `${letters(given).join(". ")}.`;
const inverted = ({ given, family }: PersonName): string => `${family}, ${given}`;
const inOrder = (people: readonly PersonName[]): string => joinWithAnd(people.map(fullName));
const stop = (text: string): string => text.replace(/(?<!\.\^?)$/, ".");

/** Fills `{field}`s. A part in `<...>` goes if a field in it is missing. */
function template(patterns: Record<string, string>): BibliographyStyle["entry"] {
  return (names, work) => {
    const { pages, ...rest } = work;
    const fields: Record<string, unknown> = { ...rest, names, "names.": stop(names), pages: pages?.replace("-", "–") };
    const has = (part: string): boolean => [...part.matchAll(/\{(.*?)\}/g)].every(([, key]) => fields[key!]);
    return `${patterns.start}${patterns[work.kind!]}`
      .replace(/<(.*?)>/g, (_, part) => (has(part) ? part : ""))
      .replace(/\{(.*?)\}/g, (_, key) => `${fields[key]}`);
  };
}

export const BIBLIOGRAPHIES = {
  ieee: {
    label: "[#]",
    given: initials,
    names: inOrder,
    entry: template({
      start: "{names}, ",
      article: "“{title},” *{source}*, vol. {volume}, <no. {issue}, >pp. {pages}, {year}<, doi: {doi}>.",
      "conference-paper": "“{title},” in *{source}*, {year}, pp. {pages}.",
      book: "*{title}*. {place}: {publisher}, {year}.",
      preprint: "“{title},” {year}, arXiv:{arxiv}.",
    }),
  },
  acm: {
    label: "[#]",
    sorted: true,
    given: (given) => given,
    names: inOrder,
    entry: template({
      start: "{names.} {year}. ",
      article: "{title}. *{source}* {volume}<, {issue}> ({year}), {pages}.< https://doi.org/{doi}>",
      "conference-paper": "{title}. In *{source}*. {pages}.",
      book: "*{title}*. {publisher}, {place}.",
      preprint: "{title}. arXiv:{arxiv}",
    }),
  },
  springer: {
    label: "#.",
    sorted: true,
    given: (given) => `${letters(given).join(".")}.`,
    names: (people) => people.map(inverted).join(", "),
    entry: template({
      start: "{names}: {title}. ",
      article: "{source} +{volume}+<({issue})>, {pages} ({year})<. https://doi.org/{doi}>",
      "conference-paper": "In: {source}, pp. {pages} ({year})",
      book: "{publisher}, {place} ({year})",
      preprint: "arXiv preprint arXiv:{arxiv} ({year})",
    }),
  },
  physics: {
    label: "[#]",
    omits: ({ kind }) => (kind === "book" ? [] : ["title", "issue", "doi"]),
    given: initials,
    names: inOrder,
    entry: template({
      start: "{names}, ",
      article: "{source} +{volume}+, {pages} ({year}).",
      "conference-paper": "in *{source}* ({year}), pp. {pages}.",
      book: "*{title}* ({publisher}, {place}, {year}).",
      preprint: "arXiv:{arxiv} ({year}).",
    }),
  },
  ams: {
    label: "[#]",
    sorted: true,
    given: initials,
    names: (people) => `^${inOrder(people)}^`,
    entry: template({
      start: "{names}, *{title}*, ",
      article: "{source} +{volume}+ ({year}), <no. {issue}, >{pages}<, DOI {doi}>.",
      "conference-paper": "{source}, {year}, pp. {pages}.",
      book: "{publisher}, {place}, {year}.",
      preprint: "preprint ({year}), arXiv:{arxiv}.",
    }),
  },
  vancouver: {
    label: "#.",
    superscript: true,
    given: (given) => letters(given).join(""),
    names: (people) => people.map(({ given, family }) => `${family} ${given}`).join(", "),
    entry: template({
      start: "{names.} {title}. ",
      article: "{source}. {year};{volume}<({issue})>:{pages}.< doi:{doi}>",
      "conference-paper": "In: {source}; {year}. p. {pages}.",
      book: "{place}: {publisher}; {year}.",
      preprint: "arXiv:{arxiv}; {year}.",
    }),
  },
  apa: {
    sorted: true,
    given: initials,
    names: (people) => joinWithAnd(people.map(inverted), ", & ", ", & "),
    entry: template({
      start: "{names} ({year}). ",
      article: "{title}. *{source}*, *{volume}*<({issue})>, {pages}.< https://doi.org/{doi}>",
      "conference-paper": "{title}. In *{source}* (pp. {pages}).",
      book: "*{title}*. {place}: {publisher}.",
      preprint: "{title}. arXiv:{arxiv}.",
    }),
  },
  chicago: {
    sorted: true,
    given: (given) => given,
    names: ([first, ...rest]) => joinWithAnd([inverted(first!), ...rest.map(fullName)], ", and ", ", and "),
    entry: template({
      start: "{names.} {year}. ",
      article: "“{title}.” *{source}* {volume}< ({issue})>: {pages}.< doi:{doi}.>",
      "conference-paper": "“{title}.” In *{source}*, {pages}.",
      book: "*{title}*. {place}: {publisher}.",
      preprint: "“{title}.” Preprint, arXiv:{arxiv}.",
    }),
  },
} satisfies Record<string, BibliographyStyle>;

export type BibliographyName = keyof typeof BIBLIOGRAPHIES;
