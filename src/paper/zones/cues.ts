import type { LayoutPage, Zone } from "../../layout/layout.ts";

/** The words that open a part of a paper, as a heading or at the start of its first line. */
const CUES = {
  abstract: `abstract|summary|resumo|resumen|résumé|zusammenfassung|kurzfassung|riassunto|sommario|samenvatting
    |streszczenie|özet|öz|abstrakt?|аннотация|резюме|摘 ?要`,
  keywords: `(?:additional |author |index )?key[- ]?(?:words?|terms)(?: and phrases)?(?:/phrases)?|index terms
    |descriptors|mesh terms|indexing terms|palavras?[- ]chaves?|descritores|palabras[- ]claves?|descriptores
    |mots[- ]cl[ée]f?s|schl(?:üssel|ag)wörter|parole chiave|trefwoorden|słowa kluczowe|anahtar (?:kelimeler|sözcükler)
    |ключевые слова|关键词`,
  dates: `(?:manuscript |article |paper |first draft |date (?:of )?)?(?:received|submitted|accepted|revised|submission)
    |(?:first |e)?published(?! by| in| under)|available online|(?:article|submission|publication) history|dated
    |recebido|recibido`,
  correspondence: String.raw`(?:(?:address|send|for|authors? for|address for) (?:all )?)?correspondence
    |(?:co-)?corresponding authors?|(?:authors? )?to whom|e-? ?mails?(?: address(?:es)?)?|electronic (?:address|mail)
    |contact(?=:| \S+ \S*[.@]| \S+ (?:\S+ ){1,2}\S+@)|reprint requests`,
  editor: `(?:(?:academic|handling|section|associate|guest|action|reviewing|responsible|subject|scientific) )?editors?
    |edited by|communicated by|recommended by`,
  citation: `(?:recommended |suggested )?citation|(?:please |to )?cite (?:this|as)|to cite|how to cite|como citar
    |acm reference format`,
  rights: "©|copyright|licen[cs]e|this (?:is an open|article is|work is licen)|permission to make|creative commons",
  affiliations: "authors?[’']?s?[’']? (?:details|affiliations?|address(?:es)?)|affiliations?|author information",
  note: String.raw`funding|financial (?:support|disclosure)|competing interests?|conflicts? of interests?|abbreviations
    |(?:present|current|permanent) address(?:es)?|these authors|equal contribut\w+|contributed equally|disclosures?
    |data availability|authors?[’']?s?[’']? contributions?|acknowledge?ments?|supplementary|electronic supplementary
    |reviewed by|specialty section|orcid|full list of|highlights|key (?:messages|points)|(?:author|lay|plain language) summary
    |graphical abstract|ccs concepts|categories and subject|general terms|pacs|jel|msc(?=[ :]*\d|:)|ams subject
    |(?:\d{4} )?mathematics subject|subject (?:terms|areas?|category)|subjects(?= [A-Z])|article info(?:rmation)?
    |supporting information|source of support|impact statement|significance statement|strengths and limitations|appendix|contents`,
  introduction: String.raw`(?:(?:1|I)\.? ?\|? ?)?(?:introduction|introdução|introducción|einleitung)
    |(?:1|I)\.? ?\|? ?background|background$`,
  references: String.raw`(?:[\dIVX]+\.? ?)?(?:references?(?: and notes| cited| list)?|bibliography|literature cited
    |works cited|referências|referencias|références|literatur)[:.]?$`,
} as const;

export type SectionCue = keyof typeof CUES;
export const CUE_NAMES = Object.keys(CUES) as SectionCue[];

const PATTERN = new RegExp(
  `^[^A-Za-z©À-ÿА-я\\d一-鿿]{0,4}(?:${CUE_NAMES.map((cue) => `(${CUES[cue].replace(/\n */g, "")})`).join("|")})(?![A-Za-zà-ÿ])`,
  "i",
);
const SPACED_OUT = /^(?:\S{1,2} ){4,}\S{1,2}(?: ?:)?$/;
const LOWER_CASE_HEADING = /^(?:abstract|summary|key ?words|article info)$/;
const SEPARATOR = /^[\s:.|—–-]*/;

/** The cue that a line starts with, and where the text after it begins. */
export function readCue(line: string): { cue: SectionCue; words: string; end: number } | undefined {
  const text = line[1] === " " && SPACED_OUT.test(line) ? line.replaceAll(" ", "").replace(/(?=info)/i, " ") : line;
  const match = PATTERN.exec(text);
  if (!match) return undefined;
  const group = match.findIndex((words, at) => at > 0 && words);
  const words = match[group]!;
  const rest = text.slice(match[0].length);
  const separator = SEPARATOR.exec(rest)![0];
  // In lower case, only a few headings count, or a cue before a colon.
  if (/^[a-zà-ÿ]/.test(words) && !separator.includes(":") && !LOWER_CASE_HEADING.test(text)) return undefined;
  const cue = CUE_NAMES[group - 1]!;
  if (ALSO_IN_PROSE.has(cue) && /^(?:,| [a-z]|-[a-z])/.test(rest) && !(cue === "keywords" && /s$/i.test(words))) {
    return undefined;
  }
  // A long line that starts so is the first part of a structured abstract.
  if (cue === "introduction" && rest.length > 25 && !rest.startsWith(" and")) return undefined;
  return { cue, words, end: text === line ? match[0].length + separator.length : line.length };
}

/** These also start sentences and titles, as in "Summary statistics of". */
const ALSO_IN_PROSE = new Set<SectionCue>(["abstract", "keywords", "editor", "introduction", "affiliations"]);

/** A heading with nothing after it. */
export function isBareCue({ lines }: Zone): boolean {
  const { text } = lines[0]!;
  return lines.length === 1 && readCue(text)?.end === text.length;
}

export function cueOf(line: string): SectionCue | undefined {
  return readCue(line)?.cue;
}

export function hasCue({ zones }: LayoutPage, cue: SectionCue): boolean {
  return zones.some(({ lines }) => cueOf(lines[0]!.text) === cue);
}
