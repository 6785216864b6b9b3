import type { Author } from "../../src/scholarly/record.ts";
import type { DraftHeader } from "./draft.ts";
import { joinWithAnd, overlay, tex } from "./latex.ts";
import {
  affiliationsOf,
  keywordsOf,
  marksOf,
  nameOf,
  pagesOf,
  type Style,
  secondLanguage,
  shortAuthors,
  shortTitle,
} from "./style.ts";

const { raw } = String;
const abstractOf = (header: DraftHeader): string => raw`\begin{abstract}${tex(header.abstract)}\end{abstract}`;
const each = (header: DraftHeader, write: (author: Author) => string, separator = "\n"): string =>
  header.authors.map(write).join(separator);
const command = (name: string, text: string | undefined): string => (text ? `\\${name}{${tex(text)}}` : "");

const ieee = { bibliographies: ["ieee"], roman: true, floatNames: ["Fig.", "TABLE"] } satisfies Partial<Style>;
const ieeeAbstract = (header: DraftHeader): string =>
  raw`\maketitle ${abstractOf(header)}\begin{IEEEkeywords}${keywordsOf(header)}\end{IEEEkeywords}`;

/** Its affiliations are in a footnote. */
const ieeeJournal: Style = {
  ...ieee,
  documentClass: "[journal]{IEEEtran}",
  prints: ["keywords", "journal", "volume", "issue", "year", "pages", "doi", "received", "accepted"],
  oneEmail: true,
  front(header) {
    const notes = header.affiliations.map(({ text }, index) => {
      const members = header.authors.filter((author) => author.affiliations!.includes(index));
      const email = index === 0 ? ` (e-mail: ${tex(members[0]!.email)})` : "";
      return raw`\thanks{${joinWithAnd(members.map(nameOf))} ${members[1] ? "are" : "is"} with ${tex(text)}${email}.}`;
    });
    return raw`\title{${tex(header.title)}}
      \author{${joinWithAnd(header.authors.map(nameOf))},~\IEEEmembership{Member,~IEEE}%
      \thanks{Manuscript received ${header.received!.text}; accepted ${header.accepted!.text}.}${notes.join("")}%
      \thanks{Digital Object Identifier ${header.doi}}}
      \markboth{${header.journal}, Vol.~${header.volume}, No.~${header.issue}, ${header.year}}{${shortAuthors(header)}: ${shortTitle(header)}}
      ${ieeeAbstract(header)}`;
  },
};

const ieeeConference: Style = {
  ...ieee,
  documentClass: "[conference]{IEEEtran}",
  prints: ["keywords"],
  front(header) {
    const block = (author: Author): string => {
      const lines = [...affiliationsOf(header, author), tex(author.email)].join("\\\\");
      return raw`\parbox[t]{.3\textwidth}{\centering ${nameOf(author)}\\\small ${lines}\medskip}`;
    };
    const blocks = raw`\parbox{\textwidth}{\centering ${each(header, block, "\\hspace{1em plus 1fil}")}}`;
    return raw`\title{${tex(header.title)}}\author{${blocks}}${ieeeAbstract(header)}`;
  },
};

function acmFront(header: DraftHeader): string {
  const place = (index: number): string => {
    const { department = [], institution, city, address = [], country } = header.affiliations[index]!;
    const parts = [
      command("institution", [...department, ...institution!].join(", ")),
      command("city", [...city!, ...address].join(" ")),
      command("country", country![0]),
    ];
    return raw`\affiliation{${parts.join("")}}`;
  };
  const author = (person: Author): string =>
    raw`\author{${nameOf(person)}}${person.affiliations!.map(place).join("")}${command("email", person.email)}`;
  return raw`\title[${shortTitle(header)}]{${tex(header.title)}}${each(header, author)}
    \renewcommand{\shortauthors}{${shortAuthors(header)}}${abstractOf(header)}
    \ccsdesc[500]{Computing methodologies~Modeling and simulation}\keywords{${keywordsOf(header)}}\maketitle`;
}

const acm: Style = {
  documentClass: "[sigconf,balance=false]{acmart}",
  fonts: ["mathptmx", "charter"],
  bibliographies: ["acm"],
  prints: ["keywords", "journal", "year", "doi"],
  isProceedings: true,
  floatNames: ["Figure", "Table"],
  preamble: ({ journal, year, doi }) => raw`\setcopyright{rightsretained}\copyrightyear{${year}}\acmYear{${year}}
    \acmConference[Conference '${year.slice(2)}]{${journal}}{June ${year}}{Port Lenn, USA}
    \acmBooktitle{${journal}}\acmDOI{${doi}}\acmISBN{978-0-0000-0000-2}\microtypesetup{expansion=false}`,
  front: acmFront,
};

const lncs: Style = {
  documentClass: "[runningheads]{llncs}",
  bibliographies: ["springer"],
  prints: ["keywords", "orcid"],
  oneEmail: true,
  allows: ["second-language"],
  floatNames: ["Fig.", "Table"],
  front(header) {
    const author = (person: Author): string => raw`${nameOf(person)}\inst{${marksOf(person)}}\orcidID{${person.orcid}}`;
    const institutes = header.affiliations.map(
      ({ text }, index) => tex(text) + (index === 0 ? raw`\\${command("email", header.authors[0]!.email)}` : ""),
    );
    return raw`\title{${tex(header.title)}}\titlerunning{${shortTitle(header)}}
      \author{${each(header, author, " \\and ")}}\authorrunning{${shortAuthors(header)}}
      \institute{${institutes.join(" \\and ")}}\maketitle
      \begin{abstract}${tex(header.abstract)}\keywords{${keywordsOf(header, " \\and ")}}\end{abstract}
      ${secondLanguage(header)}`;
  },
};

const revtex: Style = {
  documentClass: "[aps,pra,twocolumn,superscriptaddress,nofootinbib]{revtex4-2}",
  fonts: ["", "mathptmx"],
  bibliographies: ["physics"],
  prints: ["journal", "volume", "year", "pages", "doi", "received", "published"],
  oneEmail: true,
  roman: true,
  floatNames: ["FIG.", "TABLE"],
  front(header) {
    const places = (person: Author): string[] => affiliationsOf(header, person).map((text) => `\\affiliation{${text}}`);
    const author = (person: Author): string =>
      raw`\author{${nameOf(person)}}${command("email", person.email)}${places(person).join("")}`;
    const line = raw`${header.journal.toUpperCase()} \textbf{${header.volume}}, ${pagesOf(header)} (${header.year})`;
    return raw`${overlay("first", 306, 760, raw`\makebox(0,0){${line}}`)}
      \title{${tex(header.title)}}${each(header, author)}
      \date[]{Received ${header.received!.text}; published ${header.published!.text}}
      \begin{abstract}${tex(header.abstract)}\par\medskip\noindent DOI: ${header.doi}\end{abstract}\maketitle`;
  },
};

/** Its affiliations are at the end, and its headings in small capitals. */
const ams: Style = {
  documentClass: "{amsart}",
  bibliographies: ["ams"],
  prints: ["keywords"],
  allows: ["second-language"],
  floatNames: ["Figure", "Table"],
  front(header) {
    const places = (person: Author): string[] => affiliationsOf(header, person).map((text) => `\\address{${text}}`);
    const author = (person: Author): string =>
      raw`\author{${nameOf(person)}}${places(person).join("")}${command("email", person.email)}`;
    return raw`\title[${shortTitle(header)}]{${tex(header.title)}}${each(header, author)}
      \renewcommand{\shortauthors}{${shortAuthors(header)}}\subjclass[2020]{Primary 60J10; Secondary 05C80}
      \keywords{${keywordsOf(header)}}${abstractOf(header)}\maketitle ${secondLanguage(header)}`;
  },
};

function elsevier(options: string): Style {
  return {
    documentClass: `[${options}]{elsarticle}`,
    bibliographies: ["apa", "vancouver", "ieee"],
    prints: ["keywords", "journal", "year"],
    oneEmail: true,
    floatNames: ["Figure", "Table"],
    preamble: ({ journal, year }) => raw`\journal{${journal}}\def\today{June 9, ${year}}`,
    front(header) {
      const author = (person: Author): string => {
        const name = nameOf(person) + (person.email ? raw`\corref{first}` : "");
        return raw`\author[${marksOf(person).replace(/\d/g, "a$&")}]{${name}}${command("ead", person.email)}`;
      };
      const addresses = header.affiliations.map(({ text }, index) => raw`\address[a${index + 1}]{${tex(text)}}`);
      return raw`\begin{frontmatter}\title{${tex(header.title)}}${each(header, author)}
        \cortext[first]{Corresponding author}${addresses.join("")}${abstractOf(header)}
        \begin{keyword}${keywordsOf(header, " \\sep ")}\end{keyword}\end{frontmatter}`;
    },
  };
}

/** Styles on the publishers' own classes. */
export const PUBLISHERS_STYLES: Readonly<Record<string, Style>> = {
  "ieee-journal": ieeeJournal,
  "ieee-conference": ieeeConference,
  acm,
  lncs,
  revtex,
  ams,
  elsevier: elsevier("5p,times"),
  "elsevier-review": elsevier("review"),
};
