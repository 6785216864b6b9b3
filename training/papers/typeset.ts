import { fullName } from "../../src/output/paper/parts.ts";
import type { PaperRecord } from "../../src/scholarly/record.ts";
import { BIBLIOGRAPHIES, type BibliographyName } from "./bibliography.ts";
import { BodyWriter } from "./body.ts";
import type { CitedWork, Draft, DraftHeader, HardCase } from "./draft.ts";
import { overlay, tex } from "./latex.ts";
import { ReferenceList } from "./reference-list.ts";
import type { Style } from "./style.ts";
import { MONTHS } from "./words.ts";

const { raw } = String;

/** Every choice that goes into one paper. */
export interface Plan {
  draft: Draft;
  style: Style;
  bibliography: BibliographyName;
  font: string;
  cases: ReadonlySet<HardCase>;
  /** The end of the article before, for one that starts mid-page. */
  previous?: { text: string; works: CitedWork[] };
}

/** The LaTeX of a paper whose PDF has `pageCount` pages, and the truth about what it prints. */
export function typeset(plan: Plan, pageCount: number): { latex: string; record: PaperRecord } {
  const { draft, style, cases } = plan;
  const header = printedHeader(plan, cases.has("cover") ? pageCount - 1 : pageCount);
  const list = new ReferenceList(draft.works, BIBLIOGRAPHIES[plan.bibliography], cases.has("dashes"));
  const writer = new BodyWriter(style, list);
  const sections = draft.body.filter(({ heading }) => heading || cases.has("lead-text"));
  const parts = [
    preamble(plan, header),
    raw`\begin{document}`,
    cases.has("cover") ? cover(header) : "",
    raw`\setcounter{page}{${header.pages ? draft.firstPage : 1}}`,
    marginStamp(header),
    previousArticle(plan),
    style.front(header),
    cases.has("line-numbers") ? raw`\linenumbers` : "",
    writer.write(sections, true),
    cases.has("no-references-heading") ? raw`\bigskip\centerline{\rule{4cm}{.4pt}}` : raw`\section*{References}`,
    raw`{\small ${list.latex()}}`,
    cases.has("appendix") ? writer.write([draft.appendix], false) : "",
    raw`\end{document}`,
  ];
  const { body, figures, tables, footnotes } = writer;
  const record = { ...header, body, figures, tables, footnotes, references: list.references };
  return { latex: parts.join("\n\n"), record };
}

function printedHeader({ draft, style, cases }: Plan, pageCount: number): DraftHeader {
  const { firstPage, header } = draft;
  const printed = new Set<string>(["title", "abstract", "affiliations", ...style.prints]);
  if (cases.has("second-language")) printed.add("translations");
  if (cases.has("arxiv")) printed.add("arxiv").add("year");
  const journal = style.isProceedings ? draft.proceedings : header.journal;
  const all = { ...header, journal, pages: `${firstPage}-${firstPage + pageCount - 1}` };
  const authors = header.authors.map((author, index) => ({
    ...author,
    email: index === 0 || !style.oneEmail ? author.email : undefined,
    orcid: printed.has("orcid") ? author.orcid : undefined,
  }));
  const fields = Object.fromEntries(Object.entries(all).filter(([key]) => printed.has(key)));
  return { ...fields, authors, emails: authors.flatMap(({ email }) => email ?? []) } as DraftHeader;
}

function preamble({ style, font, cases }: Plan, header: DraftHeader): string {
  const watermark = raw`\rotatebox{50}{\scalebox{6}{\textcolor[gray]{.87}{\sffamily Accepted manuscript}}}`;
  return [
    raw`\documentclass${style.documentClass}\pdftrailerid{}\pdfsuppressptexinfo=-1`,
    raw`\usepackage{graphicx,xcolor,eso-pic}`,
    // The old font encoding has no accented letters, so TeX draws each accent on its own.
    cases.has("drawn-accents") ? "" : raw`\usepackage[T1]{fontenc}`,
    // Latin Modern stands in for bitmap fonts, wherever the class or the font package names no others.
    raw`\def\modern{cmr}\edef\current{\rmdefault}\ifx\current\modern\usepackage{lmodern}\fi\renewcommand{\ttdefault}{lmtt}`,
    font ? raw`\usepackage{${font}}` : "",
    cases.has("line-numbers") ? raw`\usepackage[switch]{lineno}` : "",
    cases.has("watermark") ? overlay("all", 110, 170, watermark) : "",
    style.preamble?.(header) ?? "",
  ].join("\n");
}

/** A repository's sheet, with a year and a DOI that are not the paper's. */
function cover({ title, authors }: DraftHeader): string {
  const sheet = raw`\parbox[t]{430pt}{\normalfont\normalsize\sffamily\raggedright{\Huge Wrenfield Research Archive}\par\bigskip\hrule\vspace{2cm}
    {\Large ${tex(title)}\par}\bigskip ${tex(authors.map(fullName).join("; "))}\par\vspace{15mm}
    This is the accepted version of a published work. It may differ from the version of record.\par\bigskip
    Downloaded from https://archive.example.org on 3 February 2026\par\vspace{5cm}
    \textbf{Terms of use}\par Copyright stays with the authors or other owners. You may download and print one copy for
    private study. If you believe that this document breaches copyright, write to archive@example.org and we will
    remove it while we look into your claim.}`;
  return raw`\shipout\vbox{\vspace*{1cm}\hbox{${sheet}}}`;
}

function marginStamp({ arxiv }: DraftHeader): string {
  if (!arxiv) return "";
  const date = `12 ${MONTHS[Number(arxiv.slice(2, 4)) - 1]!.slice(0, 3)} 20${arxiv.slice(0, 2)}`;
  const font = raw`\color[gray]{.5}\fontfamily{ptm}\fontsize{20}{20}\selectfont`;
  return overlay("first", 16, 230, raw`\rotatebox{90}{${font} arXiv:${arxiv} [cs.DS] ${date}}`);
}

function previousArticle({ previous, bibliography }: Plan): string {
  if (!previous) return "";
  const list = new ReferenceList(previous.works, BIBLIOGRAPHIES[bibliography], false);
  return raw`\noindent ${tex(previous.text)}\section*{References}{\small ${list.latex()}}\bigskip\hrule\bigskip`;
}
