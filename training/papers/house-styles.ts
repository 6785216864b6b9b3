import type { DraftHeader } from "./draft.ts";
import { joinWithAnd, tex } from "./latex.ts";
import { keywordsOf, marksOf, nameOf, pagesOf, type Style, secondLanguage, shortAuthors } from "./style.ts";

const { raw } = String;

const markedAuthors = ({ authors }: DraftHeader): string =>
  joinWithAnd(authors.map((author) => raw`\mbox{${nameOf(author)}\textsuperscript{${marksOf(author)}}}`));
const markedAffiliations = ({ affiliations }: DraftHeader): string[] =>
  affiliations.map(({ text }, index) => raw`\textsuperscript{${index + 1}}${tex(text)}`);
const citation = (header: DraftHeader): string =>
  `${header.journal} ${header.volume}(${header.issue}), ${pagesOf(header)}, ${header.year}`;
const runningHeads = (header: DraftHeader): string => raw`\usepackage{fancyhdr}\pagestyle{fancy}\fancyhf{}
  \lhead{\small ${citation(header)}}\rhead{\small ${shortAuthors(header)}}\cfoot{\thepage}`;

/** A manuscript in LaTeX's own class. */
const preprint: Style = {
  documentClass: "[11pt]{article}",
  fonts: ["", "mathptmx", "mathpazo"],
  bibliographies: ["apa", "chicago", "acm"],
  prints: ["keywords"],
  allows: ["second-language"],
  floatNames: ["Figure", "Table"],
  preamble: () => raw`\usepackage[margin=1.1in]{geometry}`,
  front: (header) => raw`\title{${tex(header.title)}}\date{}
    \author{\parbox{.9\textwidth}{\centering ${markedAuthors(header)}\\[6pt]\small
    ${markedAffiliations(header).join("\\\\")}\\\texttt{${tex(header.emails!.join(", "))}}}}\maketitle
    \begin{abstract}${tex(header.abstract)}\par\medskip\noindent\textbf{Keywords:} ${keywordsOf(header, "; ")}\end{abstract}
    ${secondLanguage(header)}`,
};

/** A small journal that runs its articles on, with names in small capitals and affiliations in a footnote. */
const bulletin: Style = {
  documentClass: "{article}",
  fonts: ["mathptmx", "mathpazo", "charter"],
  bibliographies: ["chicago", "apa", "vancouver"],
  prints: ["keywords", "journal", "volume", "issue", "year", "pages", "doi", "received"],
  oneEmail: true,
  allows: ["second-language", "mid-page"],
  floatNames: ["Figure", "Table"],
  preamble: (header) => raw`\usepackage[a4paper,margin=3cm]{geometry}${runningHeads(header)}`,
  front: (header) => raw`\begin{center}{\Large\bfseries ${tex(header.title)}\par}\medskip
    {\scshape ${markedAuthors(header)}\par}\smallskip{\small Received ${header.received!.text}. DOI: ${header.doi}}\end{center}
    {\renewcommand{\thefootnote}{}\footnotetext{${markedAffiliations(header).join(". ")}. E-mail: ${tex(header.emails![0])}}}
    \begin{quote}\small\textsc{Abstract.} ${tex(header.abstract)}\par\smallskip
    \textit{Key words:} ${keywordsOf(header)}\end{quote}${secondLanguage(header)}`,
};

/** An open-access journal in two columns. */
const journal: Style = {
  documentClass: "[twocolumn]{article}",
  fonts: ["charter", "mathpazo"],
  bibliographies: ["vancouver", "apa", "ieee"],
  prints: [...bulletin.prints, ...(["accepted", "published", "type", "licence"] as const)],
  oneEmail: true,
  floatNames: ["Figure", "Table"],
  preamble: (header) => raw`\usepackage[a4paper,margin=2cm,top=2.6cm,columnsep=7mm]{geometry}${runningHeads(header)}
    \usepackage[scaled=.92]{helvet}\usepackage{titlesec}\usepackage[font=small,labelfont=bf]{caption}
    \definecolor{house}{rgb}{.13,.3,.48}\titleformat*{\section}{\large\sffamily\bfseries\color{house}}
    \titleformat*{\subsection}{\sffamily\bfseries}`,
  front: (
    header,
  ) => raw`\twocolumn[{\raggedright\sffamily\vspace*{2mm}{\color{house}\bfseries ${header.type}}\par\medskip
    {\huge\bfseries ${tex(header.title)}\par}\bigskip{\large ${markedAuthors(header)}\par}\medskip
    {\small ${markedAffiliations(header).join("\\\\")}\\Correspondence: ${tex(header.emails![0])}\par}\bigskip
    {\color{house}\bfseries Abstract}\par\smallskip\parbox{\textwidth}{\rmfamily ${tex(header.abstract)}}\par\medskip
    {\small\textbf{Keywords:} ${keywordsOf(header)}\par}\medskip
    {\footnotesize Received ${header.received!.text}; accepted ${header.accepted!.text}; published ${header.published!.text}\\
    https://doi.org/${header.doi}\\This article is distributed under the licence ${header.licence}\par}
    \medskip{\color{house}\hrule}\bigskip}]`,
};

/** Styles of our own, on LaTeX's `article` class. */
export const HOUSE_STYLES: Readonly<Record<string, Style>> = { preprint, bulletin, journal };
