import { type HtmlTag, tagsById } from "./tags.ts";

/** The code of a run of text. An opening tag has `2 * id + 2`, and a closing tag one more. */
export const TEXT = 0;
export const NONE = -1;

export const openCode = (tag: HtmlTag): number => 2 * tag.id + 2;
export const closeCode = (tag: HtmlTag): number => 2 * tag.id + 3;
export const isOpenCode = (code: number): boolean => code !== TEXT && code % 2 === 0;
export const tagOfCode = (code: number): HtmlTag => tagsById[(code >> 1) - 1]!;

/** As in browsers, elements nested deeper than this become siblings. */
const DEEPEST = 512;
const COLUMNS = 6;

/** A page's tags and runs of text in parallel arrays, with the tree that browsers would see in them. */
export class Tokens {
  count = 0;
  codes!: Int32Array;
  starts!: Int32Array;
  ends!: Int32Array;
  /** The opening tag around each token. */
  parents!: Int32Array;
  /** For an opening tag, the first token that is not inside its element. */
  closers!: Int32Array;
  /** 1 where white space precedes the token. */
  spaced!: Int32Array;

  private readonly open: number[] = [];
  private spacePending = 0;

  constructor(capacity: number) {
    this.allocate(capacity);
  }

  addSpace(): void {
    this.spacePending = 1;
  }

  addText(start: number, end: number): void {
    this.add(TEXT, start, end);
  }

  addOpening(tag: HtmlTag, start: number, end: number): void {
    if (tag.implies) this.closeImplied(tag.implies);
    if (this.open.length === DEEPEST) this.closeDownTo(DEEPEST - 1);
    const token = this.add(openCode(tag), start, end);
    if (!tag.empty) this.open.push(token);
  }

  addClosing(tag: HtmlTag, start: number, end: number): void {
    for (let depth = this.open.length - 1; depth >= 0; depth--) {
      const other = tagOfCode(this.codes[this.open[depth]!]!);
      if (other === tag) this.closeDownTo(depth);
      if (other === tag || shields(other, tag)) break;
    }
    this.add(closeCode(tag), start, end);
  }

  finish(): this {
    this.closeDownTo(0);
    return this;
  }

  private add(code: number, start: number, end: number): number {
    if (this.count === this.codes.length) this.allocate(2 * this.count);
    const token = this.count++;
    this.codes[token] = code;
    this.starts[token] = start;
    this.ends[token] = end;
    this.parents[token] = this.open.length > 0 ? this.open[this.open.length - 1]! : NONE;
    this.closers[token] = token + 1;
    this.spaced[token] = this.spacePending;
    this.spacePending = 0;
    return token;
  }

  private closeImplied({ closes, stopsAt }: NonNullable<HtmlTag["implies"]>): void {
    for (let depth = this.open.length - 1; depth >= 0; depth--) {
      const { name } = tagOfCode(this.codes[this.open[depth]!]!);
      if (stopsAt.has(name)) return;
      if (closes.has(name)) this.closeDownTo(depth);
    }
  }

  private closeDownTo(depth: number): void {
    while (this.open.length > depth) this.closers[this.open.pop()!] = this.count;
  }

  private allocate(capacity: number): void {
    const block = new Int32Array(COLUMNS * capacity);
    const column = (index: number, old: Int32Array | undefined): Int32Array => {
      const fresh = block.subarray(index * capacity, (index + 1) * capacity);
      if (old) fresh.set(old);
      return fresh;
    };
    this.codes = column(0, this.codes);
    this.starts = column(1, this.starts);
    this.ends = column(2, this.ends);
    this.parents = column(3, this.parents);
    this.closers = column(4, this.closers);
    this.spaced = column(5, this.spaced);
  }
}

/** Whether an open element keeps a stray end tag from closing what lies around it. */
function shields(open: HtmlTag, closing: HtmlTag): boolean {
  if (closing.inline) return !open.inline;
  return closing.tabular ? open.name === "table" : open.tabular;
}
