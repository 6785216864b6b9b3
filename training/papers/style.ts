import { fullName } from "../../src/output/paper/parts.ts";
import type { Author, PaperHeader } from "../../src/scholarly/record.ts";
import type { BibliographyName } from "./bibliography.ts";
import type { DraftHeader, HardCase } from "./draft.ts";
import { tex } from "./latex.ts";
import { LANGUAGES } from "./words.ts";

/** A document class, and the way that its authors fill in its title page. */
export interface Style {
  documentClass: string;
  /** Packages of fonts to choose from. None keeps the class's own. */
  fonts?: string[];
  bibliographies: BibliographyName[];
  /** The fields that it prints, besides title, authors, affiliations and abstract. */
  prints: (keyof PaperHeader | "orcid")[];
  /** Whether only the first author's address is printed. */
  oneEmail?: boolean;
  isProceedings?: boolean;
  /** Hard cases that this style alone can show. */
  allows?: HardCase[];
  /** Sections and tables have Roman numbers. */
  roman?: boolean;
  floatNames: [figure: string, table: string];
  preamble?(header: DraftHeader): string;
  /** From `\begin{document}` to the first section. */
  front(header: DraftHeader): string;
}

export const nameOf = (author: Author): string => tex(fullName(author));
export const marksOf = (author: Author): string => author.affiliations!.map((index) => index + 1).join(",");
export const keywordsOf = ({ keywords }: DraftHeader, separator = ", "): string => tex(keywords.join(separator));
export const pagesOf = ({ pages }: DraftHeader): string => pages!.replace("-", "--");
export const shortAuthors = ({ authors }: DraftHeader): string =>
  tex(authors[0]!.family) + (authors.length > 1 ? " et al." : "");
export const shortTitle = ({ title }: DraftHeader): string => tex(title.split(/:| (?:for|in|with|and) /)[0]);

export function affiliationsOf({ affiliations }: DraftHeader, author: Author): string[] {
  return author.affiliations!.map((index) => tex(affiliations[index]!.text));
}

/** The title, abstract and keywords in a second language, if the paper has them. */
export function secondLanguage({ translations = [] }: DraftHeader): string {
  const parts = translations.map(({ language, title, abstract, keywords }) => {
    const [abstractName, keywordsName] = LANGUAGES.find((known) => known.language === language)!.names;
    return String.raw`\begin{center}\large ${tex(title)}\end{center}
      \begin{quote}\small\textbf{${abstractName}.} ${tex(abstract)}\par\smallskip
      \textbf{${keywordsName}:} ${tex(keywords!.join(", "))}\end{quote}`;
  });
  return parts.join("\n");
}
