/** A PDF as it looks: pages of zones, lines and words, each in reading order. */
export interface Layout {
  /** The pages that were read, in order. */
  readonly pages: LayoutPage[];
  /** How many pages the PDF has. */
  readonly pageCount: number;
  /** The entries of the Info dictionary that are not empty, such as `Title`, `Author`, `Subject` and `doi`. */
  readonly info: Readonly<Record<string, string>>;
  /** The XMP packet, as XML. */
  readonly xmp?: string;
}

/** A rectangle in points from the top left corner of the page as it is displayed: `top` is less than `bottom`. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface LayoutPage {
  /** Counts from 1. */
  readonly number: number;
  readonly width: number;
  readonly height: number;
  /** Artifacts come last. */
  zones: Zone[];
  /** Horizontal strokes, as in tables and above footnotes. */
  readonly rules: Box[];
  /** Images, and drawings of many strokes. */
  readonly pictures: Box[];
}

export const ZONE_CATEGORIES = ["metadata", "references", "body", "other"] as const;
export type ZoneCategory = (typeof ZONE_CATEGORIES)[number];

export const METADATA_LABELS = [
  "abstract",
  "bibInfo",
  "type",
  "title",
  "affiliation",
  "author",
  "keywords",
  "correspondence",
  "dates",
  "editor",
] as const;
export type MetadataLabel = (typeof METADATA_LABELS)[number];

/** A zone's category or, for metadata, its label. */
export type ZoneLabel = MetadataLabel | Exclude<ZoneCategory, "metadata">;

/**
 * Text outside a paper's flow, which tagged PDF calls an artifact. A running head may be a footer too, and `rotated`
 * is any text at an angle to the rest of its page.
 */
export const ARTIFACTS = ["running-head", "page-number", "line-numbers", "rotated", "watermark"] as const;
export type Artifact = (typeof ARTIFACTS)[number];

/** A block of lines in one style, such as a title, a heading, a table's cell or some paragraphs. */
export interface Zone extends Box {
  lines: TextLine[];
  artifact?: Artifact;
  /** Set by a classifier, or by ground truth. */
  category?: ZoneCategory;
  /** Which kind of metadata it holds. */
  label?: MetadataLabel;
}

export interface TextLine extends Box {
  /** The number of its page. */
  readonly page: number;
  /** The words as printed, superscripts and a hyphen at the end included. */
  readonly text: string;
  readonly words: Word[];
  readonly baseline: number;
  /** The font and size of most of its characters. */
  readonly font: Font;
  readonly size: number;
}

/** A run of characters with no space in it. A superscript or subscript is a word of its own. */
export interface Word extends Readonly<Box> {
  readonly text: string;
  readonly font: Font;
  /** In points, to a tenth. */
  readonly size: number;
  readonly script: "normal" | "super" | "sub";
  /** No space stands between it and the word before, as with the `2` of `Byron²`. */
  readonly attached: boolean;
  /** The left edge of each code point of `text`, where the layout was read with `characters`. */
  readonly edges?: number[];
}

export interface Font {
  /** Without the prefix of a subset. */
  readonly name: string;
  readonly bold: boolean;
  readonly italic: boolean;
}

/** The smallest box around one or more boxes. */
export function boxAround(boxes: readonly Box[]): Box {
  let { left, top, right, bottom } = boxes[0]!;
  for (const box of boxes) {
    if (box.left < left) left = box.left;
    if (box.top < top) top = box.top;
    if (box.right > right) right = box.right;
    if (box.bottom > bottom) bottom = box.bottom;
  }
  return { left, top, right, bottom };
}

/** A zone of one or more lines, with no label. */
export function zoneOf(lines: TextLine[]): Zone {
  const { left, top, right, bottom } = boxAround(lines);
  return { left, top, right, bottom, lines, artifact: undefined, category: undefined, label: undefined };
}

/** The text of some words of one line. */
export function wordsText(words: readonly Word[]): string {
  // Not by `+=`, which would keep two more strings alive for each word.
  const parts: string[] = [];
  for (const { text, attached } of words) {
    if (attached && parts.length) parts[parts.length - 1] += text;
    else parts.push(text);
  }
  return parts.join(" ");
}
