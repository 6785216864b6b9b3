import { decodeText } from "../text/decode.ts";
import { collapseSpaces } from "../text/spaces.ts";
import { foldCase } from "../text/words.ts";
import { type Attribute, readAttributes } from "./attributes.ts";
import { EditedSource, type Offsets, type SourceEdit } from "./edits.ts";
import { lateAddress } from "./images.ts";
import { isHtml } from "./markup.ts";
import { printedForm, writtenOffsets } from "./printed.ts";
import { scanHtml, scanText } from "./scan.ts";
import { firstAtOrAfter } from "./sorted.ts";
import type { HtmlTag } from "./tags.ts";
import { closeCode, isOpenCode, NONE, TEXT, type Tokens, tagOfCode } from "./tokens.ts";

/**
 * A stretch between two positions. The position of a tag is its offset in the source. That of a character
 * is the offset of its run of text plus its index in the run's printed form, which is never the longer one.
 */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** The page that another was made from. */
interface Original {
  readonly page: Page;
  readonly edited: EditedSource;
}

export interface PageSource {
  readonly name: string;
  readonly url?: string;
  readonly bytes: Buffer;
  readonly charset?: string;
}

/** A shorter run of text is folded sooner than it is looked up. */
const LONG_TEXT = 256;

/** An HTML or plain-text document as tokens. Text and attributes are decoded when they are first asked for. */
export class Page {
  readonly source: string;
  readonly isHtml: boolean;
  readonly tokens: Tokens;
  readonly whole: Range;

  private readonly original: Original | undefined;
  private readonly url: string | undefined;
  private readonly texts: (string | undefined)[];
  private readonly foldedCache = new Map<number, string>();
  private readonly attributeCache = new Map<number, Map<string, Attribute>>();
  private readonly offsetCache = new Map<number, number[]>();
  private base: { url: string | undefined } | undefined;

  constructor(from: PageSource | Original) {
    const isEdited = "edited" in from;
    this.original = isEdited ? from : undefined;
    this.url = isEdited ? from.page.url : from.url;
    this.source = isEdited ? from.edited.text : decodeText(from.bytes, from.charset);
    this.isHtml = isEdited || isHtml(this.source, from.name);
    this.tokens = this.isHtml ? scanHtml(this.source) : scanText(this.source);
    this.texts = new Array(this.tokens.count);
    this.whole = { from: 0, to: this.source.length };
  }

  /** The offsets that an edited page takes and gives are still those of the document. */
  edited(edits: readonly SourceEdit[]): Page {
    return edits.length > 0 ? new Page({ page: this, edited: new EditedSource(this.source, edits) }) : this;
  }

  /** The page as it is written, before any edits. */
  get document(): Page {
    return this.original?.page.document ?? this;
  }

  /** Where a stretch of `source` stands in the document. */
  inDocument(offsets: Offsets): Offsets {
    return this.original ? this.original.page.inDocument(this.original.edited.before(offsets)) : offsets;
  }

  /** Where a stretch of the document stands in `source`. */
  inSource(offsets: Offsets): Offsets {
    return this.original ? this.original.edited.after(this.original.page.inSource(offsets)) : offsets;
  }

  isText(token: number): boolean {
    return token < this.tokens.count && this.tokens.codes[token] === TEXT;
  }

  isOpening(token: number): boolean {
    return isOpenCode(this.tokens.codes[token]!);
  }

  /** Whether the token is a tag that ends a line of text. */
  isBlock(token: number): boolean {
    return !this.isText(token) && !this.tag(token).inline;
  }

  tag(token: number): HtmlTag {
    return tagOfCode(this.tokens.codes[token]!);
  }

  start(token: number): number {
    return token < this.tokens.count ? this.tokens.starts[token]! : this.source.length;
  }

  end(token: number): number {
    return this.isText(token) ? this.start(token) + this.text(token).length : this.tokens.ends[token]!;
  }

  /** The printed form of a run of text. */
  text(token: number): string {
    this.texts[token] ??= printedForm(this.written(token), this.isHtml);
    return this.texts[token];
  }

  /** The printed form in lower case. */
  folded(token: number): string {
    const text = this.text(token);
    if (text.length < LONG_TEXT) return foldCase(text);
    if (!this.foldedCache.has(token)) this.foldedCache.set(token, foldCase(text));
    return this.foldedCache.get(token)!;
  }

  written(token: number): string {
    return this.source.slice(this.tokens.starts[token], this.tokens.ends[token]);
  }

  /** The `src` of an image is the address that it shows once it has loaded. */
  attributes(token: number): ReadonlyMap<string, Attribute> {
    let attributes = this.attributeCache.get(token);
    if (!attributes) {
      attributes = readAttributes(this.source, this.start(token));
      if (this.tag(token).name === "img") this.load(token, attributes);
      this.attributeCache.set(token, attributes);
    }
    return attributes;
  }

  /** The token that holds the position, or else the first one after it. */
  tokenAt(position: number): number {
    const token = this.tokenBefore(position + 1);
    return token >= 0 && position < this.end(token) ? token : token + 1;
  }

  /** The last token that starts before the position. */
  tokenBefore(position: number): number {
    return firstAtOrAfter(this.tokens.starts, position, this.tokens.count) - 1;
  }

  /** The opening tag of the innermost element around the position. */
  elementAround(position: number): number {
    const token = this.tokenBefore(position + 1);
    if (token < 0) return NONE;
    const previous = position === this.start(token) && !this.isText(token) ? token - 1 : token;
    if (previous < 0) return NONE;
    return this.isOpening(previous) && !this.tag(previous).empty ? previous : this.tokens.parents[previous]!;
  }

  parent(token: number): number {
    return token < this.tokens.count ? this.tokens.parents[token]! : NONE;
  }

  /** The opening tags around a token, innermost first. */
  ancestors(token: number): number[] {
    const chain: number[] = [];
    for (let up = this.parent(token); up !== NONE; up = this.tokens.parents[up]!) chain.push(up);
    return chain;
  }

  /** What lies between an element's tags. */
  content(element: number): Range {
    const from = this.end(element);
    return { from, to: this.tag(element).empty ? from : this.start(this.tokens.closers[element]!) };
  }

  /** An element with its tags. */
  outer(element: number): Offsets {
    const closer = this.tokens.closers[element]!;
    const isEnded = closer < this.tokens.count && this.tokens.codes[closer] === closeCode(this.tag(element));
    return { start: this.start(element), end: isEnded ? this.end(closer) : this.content(element).to };
  }

  /** The text that a range prints. */
  print({ from, to }: Range): string {
    const { count, starts, spaced } = this.tokens;
    const first = this.tokenAt(from);
    if (this.isText(first) && to <= this.start(first + 1)) {
      return this.text(first)
        .slice(Math.max(0, from - starts[first]!), Math.max(0, to - starts[first]!))
        .trim();
    }
    let printed = "";
    for (let token = first; token < count && starts[token]! < to; token++) {
      if (printed && (spaced[token] || this.isBlock(token))) printed += " ";
      if (this.isText(token))
        printed += this.text(token).slice(Math.max(0, from - starts[token]!), to - starts[token]!);
    }
    return collapseSpaces(printed);
  }

  /** The text that a stretch of the source prints, or that it holds if it lies in an attribute. */
  textOf(span: Offsets): string {
    const offsets = this.inSource(span);
    const token = this.tokenBefore(offsets.start);
    const inTag = token >= 0 && !this.isText(token) && offsets.end < this.end(token);
    if (!inTag) return this.print(this.rangeOf(span));
    return collapseSpaces(printedForm(this.source.slice(offsets.start, offsets.end), this.isHtml));
  }

  offsetsOf(range: Range): Offsets {
    return this.inDocument(this.offsetsInSource(range));
  }

  rangeOf(offsets: Offsets): Range {
    return this.rangeInSource(this.inSource(offsets));
  }

  private offsetsInSource({ from, to }: Range): Offsets {
    const offset = (position: number, token: number): number => {
      const start = this.start(token);
      return start + (this.offsetsIn(token)?.[position - start] ?? position - start);
    };
    return { start: offset(from, this.tokenAt(from)), end: offset(to, this.tokenBefore(to)) };
  }

  private rangeInSource({ start, end }: Offsets): Range {
    const position = (offset: number): number => {
      const token = this.tokenBefore(offset);
      const offsets = this.offsetsIn(token) ?? [];
      const index = firstAtOrAfter(offsets, offset - this.start(token));
      return index < offsets.length ? this.start(token) + index : offset;
    };
    return { from: position(start), to: position(end) };
  }

  /** The part of a range that is on the position's line of the source, which is how `pre` prints. */
  writtenLineAround(position: number, range: Range, lineEnd: RegExp = /\n/g): Range {
    const { start: offset } = this.offsetsInSource({ from: position, to: position });
    const start = this.source.lastIndexOf("\n", offset - 1) + 1;
    lineEnd.lastIndex = offset;
    const { from, to } = this.rangeInSource({ start, end: lineEnd.exec(this.source)?.index ?? this.source.length });
    return { from: Math.max(from, range.from), to: Math.min(to, range.to) };
  }

  /** A link as an absolute address, or as it is written where the page's own address is unknown. */
  resolve(link: string): string {
    this.base ??= { url: this.findBase() };
    return URL.parse(link, this.base.url)?.href ?? link;
  }

  /** The `source` before an image and the `noscript` after it offer the same image. */
  private load(image: number, attributes: Map<string, Attribute>): void {
    const is = (token: number, name: string): boolean =>
      token >= 0 && token < this.tokens.count && this.isOpening(token) && this.tag(token).name === name;
    const others = [
      is(image + 1, "noscript") && is(image + 2, "img") && image + 2,
      is(image - 1, "source") && image - 1,
    ];
    const offers = others.flatMap((token) => (token === false ? [] : readAttributes(this.source, this.start(token))));
    const address = lateAddress(this.source, attributes.get("src")?.value ?? "", [attributes, ...offers]);
    if (address) attributes.set("src", address);
  }

  private findBase(): string | undefined {
    let canonical: string | undefined;
    for (let token = 0; token < this.tokens.count; token++) {
      const name = this.isOpening(token) && this.tag(token).name;
      if (name === "body") break;
      if (name !== "base" && name !== "link") continue;
      const attributes = this.attributes(token);
      const href = attributes.get("href")?.value;
      const address = href === undefined ? undefined : URL.parse(href, this.url)?.href;
      if (name === "base" && address) return address;
      if (attributes.get("rel")?.value === "canonical") canonical ??= address;
    }
    return this.url ?? canonical;
  }

  /** Undefined where positions and offsets are the same. */
  private offsetsIn(token: number): number[] | undefined {
    if (!this.isText(token) || this.end(token) === this.tokens.ends[token]) return undefined;
    let offsets = this.offsetCache.get(token);
    if (!offsets) {
      offsets = writtenOffsets(this.written(token), this.isHtml);
      this.offsetCache.set(token, offsets);
    }
    return offsets;
  }
}
