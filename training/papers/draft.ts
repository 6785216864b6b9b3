import type { PaperHeader, Reference } from "../../src/scholarly/record.ts";

export type CitedWork = Omit<Reference, "text">;

/** Text, a citation of some of the draft's works, or a footnote. */
export type Piece = string | { cite: number[] } | { footnote: string };

export type Block =
  { paragraph: Piece[] } | { figure: string; bars: number[]; axis: string } | { table: string; rows: string[][] };

export interface DraftSection {
  heading?: string;
  blocks: Block[];
  sections?: DraftSection[];
}

type Always = "title" | "abstract" | "authors" | "affiliations" | "keywords" | "journal" | "year" | "volume" | "doi";
export type DraftHeader = PaperHeader & Required<Pick<PaperHeader, Always>>;

/** What a paper says, before a style decides how much of it is printed, and how. */
export interface Draft {
  header: DraftHeader;
  firstPage: number;
  /** The name of the conference, for styles that print proceedings. */
  proceedings: string;
  body: DraftSection[];
  appendix: DraftSection;
  works: CitedWork[];
}

/** What makes a paper hard to read, beyond its style. */
export const HARD_CASES = [
  "cover",
  "line-numbers",
  "second-language",
  "mid-page",
  "arxiv",
  "watermark",
  "drawn-accents",
  "no-references-heading",
  "appendix",
  "dashes",
  "lead-text",
] as const;
export type HardCase = (typeof HARD_CASES)[number];
