import type { PageBox } from "../annotation/annotation.ts";

/** Where a value stands and how it was found. */
export interface Origin {
  /** In reading order, one for each line. */
  boxes?: readonly PageBox[];
  confidence?: number;
  /** The model or heuristic, such as `zones` or `references`. */
  foundBy?: string;
}

/**
 * Values are plain strings, and their origins stand beside them. A value takes whatever its own origin leaves
 * unsaid from the nearest object around it. Values and lists that are empty count as absent.
 */
export interface Traced {
  /** Of this object and all that is in it. */
  origin?: Origin;
  /** Of single fields, by key. A list of strings has one origin for all its entries, or one for each. */
  origins?: Record<string, Origin | readonly (Origin | undefined)[] | undefined>;
}

/** A group, such as a consortium, has its whole name in `family`. */
export interface PersonName extends Traced {
  given?: string;
  family: string;
  /** Such as `Jr.` */
  suffix?: string;
}

export interface Author extends PersonName {
  email?: string;
  /** Bare: `0000-0002-1825-0097`. */
  orcid?: string;
  /** Indexes into the paper's `affiliations`, from 0. */
  affiliations?: number[];
}

export interface Affiliation extends Traced {
  /** As printed, without its marker. */
  text: string;
  institution?: string[];
  /** Laboratories included. */
  department?: string[];
  city?: string[];
  country?: string[];
  /** The rest: street, post box, postcode, region. */
  address?: string[];
}

export type WorkKind =
  | "article"
  | "conference-paper"
  | "book"
  | "chapter"
  | "thesis"
  | "report"
  | "preprint"
  | "webpage"
  | "dataset"
  | "software"
  | "patent"
  | "other";

/** What a paper and a cited work have in common. */
export interface Work extends Traced {
  title?: string;
  editors?: PersonName[];
  year?: string;
  volume?: string;
  issue?: string;
  /** `416-422`, or an article number. */
  pages?: string;
  publisher?: string;
  /** Bare: `10.1000/xyz`. */
  doi?: string;
  /** Bare: `2101.00001v2`. */
  arxiv?: string;
  url?: string;
}

export interface Reference extends Work {
  /** As printed, without its label. */
  text: string;
  /** Its number or key in the list, without brackets: `12`, `Knu84`. */
  label?: string;
  kind?: WorkKind;
  authors?: PersonName[];
  /** The journal, or the book or proceedings that holds the work. A book cited whole has a `title` alone. */
  source?: string;
  place?: string;
}

/** A call-out in running text, such as `[3-5]` or `Byron et al., 1843`. */
export interface Citation extends Traced {
  text: string;
  /** Where `text` starts in the passage's text, in UTF-16 code units. */
  start: number;
  /** Indexes into the paper's `references`, from 0. */
  references: number[];
}

export interface Passage extends Traced {
  text: string;
  /** In order, none overlapping another. */
  citations?: Citation[];
}

/** Text before the first heading is a section without a heading. */
export interface Section extends Traced {
  /** Its number as printed: `2.1`, `IV`, `A`. */
  label?: string;
  /** Without its number. */
  heading?: string;
  paragraphs?: Passage[];
  sections?: Section[];
}

/** A caption or a footnote. */
export interface Note extends Passage {
  /** `Figure 1`, `Table II`, or a footnote's mark. It is not part of `text`. */
  label?: string;
}

export interface PaperDate {
  /** As printed: `4 March 2019`. */
  text: string;
  /** `2019-03-04`, `2019-03` or `2019`. */
  iso?: string;
}

/** The paper's front matter in a second language. */
export interface Translation extends Traced {
  /** A BCP 47 tag, such as `pt`. */
  language?: string;
  title?: string;
  abstract?: string;
  keywords?: string[];
}

export interface PaperHeader extends Work {
  authors?: Author[];
  affiliations?: Affiliation[];
  /** Every author's address that is printed, whether or not its owner is known. */
  emails?: string[];
  /** A structured abstract keeps its labels. */
  abstract?: string;
  keywords?: string[];
  translations?: Translation[];
  /** The journal or the proceedings. */
  journal?: string;
  issn?: string[];
  /** As printed: `Research Article`. */
  type?: string;
  /** Its address, its short name (`CC BY 4.0`) or the statement. */
  licence?: string;
  received?: PaperDate;
  revised?: PaperDate;
  accepted?: PaperDate;
  published?: PaperDate;
}

export interface PaperBody {
  body?: Section[];
  figures?: Note[];
  tables?: Note[];
  footnotes?: Note[];
}

/** In points. Pages count from 1. */
export interface PageSize {
  readonly page: number;
  readonly width: number;
  readonly height: number;
}

/** All that is read from a paper. `paperAnnotation` turns it into the annotation that every format takes. */
export interface PaperRecord extends PaperHeader, PaperBody {
  references?: Reference[];
  /** Of the pages that were read, to scale boxes by. */
  pageSizes?: readonly PageSize[];
}
