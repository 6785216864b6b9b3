/** What a heading, or a label at the start of a line, announces in a scholarly paper. */
export type HeadingKind =
  | "abstract"
  /** A part of a structured abstract. */
  | "abstractPart"
  | "keywords"
  | "dates"
  | "correspondence"
  | "editor"
  /** How to cite the paper. */
  | "citation"
  | "rights"
  | "affiliations"
  /** Any other note among the metadata. */
  | "frontNote"
  | "introduction"
  /** Any other section that is always at the top level. */
  | "mainSection"
  /** A part of the heading of a section that closes the text. */
  | "closingSection"
  | "chapter"
  | "figure"
  | "table"
  /** Acknowledgements and the like, wherever they stand. */
  | "backMatter"
  /** Further back matter, known only as a whole heading in the body. */
  | "declaration"
  /** Further back matter, known only as the start of a line that ends a bibliography. */
  | "afterReferences"
  | "references"
  /** Heads a bibliography only if a list of works follows, and is no feature of the zone classifiers. */
  | "otherReferences"
  | "appendix"
  | "supplement";

type Headings = Readonly<Partial<Record<HeadingKind, string>>>;

/**
 * By BCP 47 tag. Each entry is a regular expression without capturing groups, valid with and without the `u` flag, and
 * used with `i`. Line breaks and indents in it do not count. The zone classifiers have features for these headings
 * (see paper/zones/cues.ts), so measure a change on papers.
 */
const HEADINGS: Readonly<Record<string, Headings>> = {
  en: {
    abstract: "abstract|summary",
    abstractPart: `background|context|introduction|importance|rationale|objectives?|aims?|purposes?
      |(?:study |research )?design|settings?|participants|patients|subjects|interventions?|exposures?
      |(?:main |primary )?(?:and secondary )?outcomes?|measurements|(?:materials? ?and ?)?method(?:s|ology)?
      |data (?:sources|extraction|synthesis)|study selection|results?|(?:principal|main|key|recent)? ?findings
      |discussion|conclusions?|interpretation|significance|implications|limitations|clinical (?:significance|relevance)
      |ethics and dissemination|(?:(?:clinical )?trial |systematic review )?registration
      |case (?:presentation|report|description|summary)|level of evidence|availability|motivation|reviewers`,
    keywords: `(?:additional |author |index )?key[- ]?(?:words?|terms)(?: and phrases)?(?:/phrases)?|index terms
      |descriptors|mesh terms|indexing terms`,
    dates: `(?:manuscript |article |paper |first draft |date (?:of )?)?(?:received|submitted|accepted|revised|submission)
      |(?:first |e)?published(?! by| in| under)|available online|(?:article|submission|publication) history|dated`,
    correspondence: String.raw`(?:(?:address|send|for|authors? for|address for) (?:all )?)?correspondence
      |(?:co-)?corresponding authors?|(?:authors? )?to whom|e-? ?mails?(?: address(?:es)?)?|electronic (?:address|mail)
      |contact(?=:| \S+ \S*[.@]| \S+ (?:\S+ ){1,2}\S+@)|reprint requests`,
    editor: `(?:(?:academic|handling|section|associate|guest|action|reviewing|responsible|subject|scientific) )?editors?
      |edited by|communicated by|recommended by`,
    citation: `(?:recommended |suggested )?citation|(?:please |to )?cite (?:this|as)|to cite|how to cite
      |acm reference format`,
    rights: "©|copyright|licen[cs]e|this (?:is an open|article is|work is licen)|permission to make|creative commons",
    affiliations: "authors?[’']?s?[’']? (?:details|affiliations?|address(?:es)?)|affiliations?|author information",
    frontNote: String.raw`financial (?:support|disclosure)|abbreviations|(?:present|current|permanent) address(?:es)?
      |these authors|equal contribut\w+|contributed equally|disclosures?|data availability|supplementary
      |electronic supplementary|reviewed by|specialty section|orcid|full list of|highlights|key (?:messages|points)
      |(?:author|lay|plain language) summary|graphical abstract|ccs concepts|categories and subject|general terms|pacs
      |jel|msc(?=[ :]*\d|:)|ams subject|(?:\d{4} )?mathematics subject|subject (?:terms|areas?|category)
      |subjects(?= [A-Z])|article info(?:rmation)?|source of support|impact statement|significance statement
      |strengths and limitations|contents`,
    introduction: "introduction",
    mainSection: "(?:materials? and )?method(?:s|ology)|results(?: and discussion)?|discussion|conclusions?",
    closingSection: "discussion|conclu|outlook|summary|perspective",
    chapter: "chapter",
    figure: "fig(?:ure|s)?|scheme|schema|chart|graph|plate|photo|map|algorithm|listing",
    table: "tab(?:le)?",
    backMatter: `acknowledge?ments?|funding|(?:competing|conflicts? of) interests?|authors?[’']?s?[’']? contributions?
      |supporting information`,
    declaration: String.raw`financial support|declarations?|disclosures?|abbreviations|contributors
      |(?:declaration of )?(?:competing|conflicting|conflicts? of) interests?
      |(?:credit )?authors?\W*s?\W*(?:hip )?contributions?
      |(?:electronic )?(?:supplementa(?:ry|l)|supporting|additional) (?:materials?|information|data|files?)
      |data availability|availability of data and materials?|consent for publication
      |ethics approval and consent to participate|publisher\W*s note|orcid`,
    afterReferences: String.raw`supplementary (?:material|information|data|figure|table)
      |(?:conflicts? of|competing|declaration of) (?:competing |financial )?interests?
      |authors?[’']?s?[’']? (?:information|biograph|details)|about the authors?|biograph(?:y|ies)(?:$|:)
      |(?:disclaimer/)?publisher[’']?s[’']? note|disclaimer|open access(?:$| this)
      |this (?:work|article) is (?:licen|an open)|(?:how )?to cite this|(?:please )?cite this|citation:|copyright\b|©
      |address (?:for )?correspondence|correspond(?:ence|ing author)
      |(?:manuscript |paper )?(?:received|submitted|accepted)(?::| on\b| for publication| \d| [A-Z][a-z]+\.? \d)
      |pre-publication history|submit your (?:next )?manuscript|ready to submit|publish with`,
    references: "references?(?: and notes| cited| list)?|bibliography|literature cited|works cited",
    otherReferences: `(?:(?:list of|cited|selected?|supplementa(?:l|ry)|additional|further|methods
      |bibliographic(?:al)?|notes and|literature) )?(?:references?|bibliography)
      (?: (?:and|&) (?:notes|links|footnotes|recommended reading)| cited| list)?
      |sources cited|cited literature|literature|further reading`,
    appendix: "appendi(?:x|ces)|annex",
    supplement: "supplementa(?:l|ry)|supporting information",
  },
  de: {
    abstract: "zusammenfassung|kurzfassung|abstrakt",
    keywords: "schl(?:üssel|ag)wörter",
    introduction: "einleitung",
    chapter: "kapitel",
    figure: "abb(?:ildung)?",
    table: "tabelle",
    references: "literatur",
    otherReferences: "literaturverzeichnis|bibliogra(?:ph|f)ie|quellen(?:verzeichnis)?",
  },
  es: {
    abstract: "resumen",
    keywords: "palabras[- ]claves?|descriptores",
    dates: "recibido",
    introduction: "introducción",
    chapter: "cap[ií]tulo",
    figure: "figura|gr[aá]fico",
    table: "tabla|cuadro",
    references: "referencias",
    otherReferences: "referencias bibliogr[aá]ficas|bibliograf[ií]a",
  },
  fr: {
    abstract: "résumé",
    keywords: "mots[- ]cl[ée]f?s",
    chapter: "chapitre",
    table: "tableau",
    references: "références",
    otherReferences: "r[eé]f[eé]rences(?: bibliographiques)?|bibliographie",
    appendix: "annexes?",
  },
  id: { abstract: "abstrak", otherReferences: "daftar pustaka" },
  it: {
    abstract: "riassunto|sommario",
    keywords: "parole chiave",
    chapter: "capitolo",
    figure: "figura|grafico",
    otherReferences: "riferimenti(?: bibliografici)?|bibliografia",
    appendix: "appendice",
  },
  ja: { otherReferences: "参考文献|引用文献" },
  ko: { otherReferences: "참고 ?문헌" },
  nl: { abstract: "samenvatting", keywords: "trefwoorden", otherReferences: "referenties" },
  pl: {
    abstract: "streszczenie",
    keywords: "słowa kluczowe",
    table: "tabela",
    otherReferences: "piśmiennictwo|literatura",
  },
  pt: {
    abstract: "resumo",
    keywords: "palavras?[- ]chaves?|descritores",
    dates: "recebido",
    citation: "como citar",
    introduction: "introdução",
    chapter: "cap[ií]tulo",
    figure: "figura|gr[aá]fico",
    table: "tabela|quadro",
    references: "referências",
    otherReferences: "refer[eê]ncias(?: bibliogr[aá]ficas)?|bibliografia",
  },
  ru: {
    abstract: "аннотация|резюме",
    keywords: "ключевые слова",
    figure: "рис(?:унок)?",
    table: "таблица",
    otherReferences: "(?:список )?литератур[аы]",
  },
  tr: { abstract: "özet|öz", keywords: "anahtar (?:kelimeler|sözcükler)", otherReferences: "kaynak(?:lar|ça)" },
  zh: { abstract: "摘 ?要", keywords: "关键词", otherReferences: "参考文献|參考文獻" },
};

function patternIn(headings: Headings, kind: HeadingKind): string | undefined {
  return headings[kind]?.replace(/\n */g, "");
}

function patternsOf(kind: HeadingKind): string[] {
  return [...new Set(Object.values(HEADINGS).flatMap((headings) => patternIn(headings, kind) ?? []))];
}

/** A group that matches a heading of any of these kinds, in any language. */
export function headingPattern(...kinds: HeadingKind[]): string {
  return `(?:${kinds.flatMap(patternsOf).join("|")})`;
}

/** The headings of a kind that are single words, in lower case. */
export function headingWords(kind: HeadingKind): string[] {
  return patternsOf(kind).flatMap((pattern) =>
    pattern.includes("(") ? [] : pattern.split("|").filter((word) => /^\p{L}+$/u.test(word)),
  );
}

/** The first language that has this heading. */
export function languageOfHeading(kind: HeadingKind, heading: string): string | undefined {
  return Object.keys(HEADINGS).find((language) => {
    const pattern = patternIn(HEADINGS[language]!, kind);
    return pattern !== undefined && new RegExp(`^(?:${pattern})$`, "i").test(heading);
  });
}
