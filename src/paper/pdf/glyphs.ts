import type { Font } from "../../layout/layout.ts";
import type { Fonts } from "./fonts.ts";
import { compose, type Matrix, mapBox, type PageFrame, rotation } from "./frame.ts";
import { fillOf } from "./graphics.ts";
import type { Pdfium } from "./pdfium.ts";

/** What the characters that one operator draws have in common. */
export interface TextRun {
  font: Font;
  size: number;
  /** Whole degrees clockwise. Positions are those on a page turned so that the run stands upright. */
  readonly angle: number;
  readonly baseline: number;
  /** Large and faint, or large and aslant. */
  readonly watermark: boolean;
}

export const Space = { none: 0, guessed: 1, drawn: 2 } as const;

/** The characters of a page in the order in which they are drawn, one array for each property. */
export class Glyphs {
  count = 0;
  /** UTF-16 code units. Zero stands for one that was removed. */
  readonly code: Uint16Array;
  /** The combining accent that belongs on it, or zero. */
  readonly accent: Uint16Array;
  /** The kind of `Space` before it. */
  readonly space: Uint8Array;
  readonly left: Float32Array;
  readonly right: Float32Array;
  /** An index into `runs`. */
  readonly run: Int32Array;
  readonly runs: TextRun[] = [];
  /** The glyphs of bitmap fonts that do not say which characters they draw. Their codes are the font's own. */
  readonly unmapped: number[] = [];

  constructor(capacity: number) {
    const buffer = new ArrayBuffer(17 * capacity);
    this.left = new Float32Array(buffer, 0, capacity);
    this.right = new Float32Array(buffer, 4 * capacity, capacity);
    this.run = new Int32Array(buffer, 8 * capacity, capacity);
    this.code = new Uint16Array(buffer, 12 * capacity, capacity);
    this.accent = new Uint16Array(buffer, 14 * capacity, capacity);
    this.space = new Uint8Array(buffer, 16 * capacity, capacity);
  }

  add(code: number, space: number, left: number, right: number): void {
    const at = this.count++;
    this.code[at] = code;
    this.space[at] = space;
    this.left[at] = left;
    this.right[at] = right;
    this.run[at] = this.runs.length - 1;
  }
}

const STROKED: Readonly<Record<number, number>> = { 76: 0x141, 108: 0x142 };
/** Computer Modern, or bitmaps. */
const TEX_FONT = /^(?:cm[a-z]+\d+)?$/i;
const WATERMARK_SIZE = 28;
const FILL_AND_STROKE = 2;
/** How far capitals and ascenders rise, as a share of the font's size. */
const LETTER_HEIGHT = 0.7;

/** Reads the characters of one of PDFium's text pages. */
export class GlyphReader {
  readonly #glyphs: Glyphs;
  /** From the page's coordinates to those of the current run. */
  #matrix: Matrix;
  #run: TextRun | undefined;
  /** A Type 3 font has no name, and no useful size or metrics, so the boxes of its glyphs are measured. */
  readonly #inked = new Map<string, { runs: TextRun[]; height: number }>();
  #ink: { runs: TextRun[]; height: number } | undefined;

  constructor(
    private readonly pdfium: Pdfium,
    private readonly textPage: number,
    private readonly count: number,
    private readonly frame: PageFrame,
    private readonly fonts: Fonts,
  ) {
    this.#glyphs = new Glyphs(count);
    this.#matrix = frame.matrix;
  }

  read(): Glyphs {
    const { FPDFText_GetUnicode, FPDFText_GetTextObject } = this.pdfium.api;
    const { textPage, count } = this;
    let object = 0;
    let space: number = Space.none;
    for (let index = 0; index < count; index++) {
      let code = FPDFText_GetUnicode(textPage, index);
      if (isSpace(code) && !this.#isBitmapLetter(index, code)) {
        space = Math.max(space, this.#spaceAt(index, code));
        continue;
      }
      const next = FPDFText_GetTextObject(textPage, index);
      const continuesRun = next === object;
      if (!continuesRun) {
        if (!next) continue;
        this.#startRun(next, index);
        object = next;
      }
      if (space === Space.drawn && this.#isStroked(index, code)) {
        code = STROKED[code]!;
        space = Space.none;
      } else if (space === Space.guessed && continuesRun && this.#followsDroppedStroke(index, code)) {
        code = STROKED[code]!;
      }
      if (this.#ink) this.#addInk(index, code, space);
      else this.#add(index, code, space);
      space = Space.none;
    }
    this.#sizeByInk();
    return this.#glyphs;
  }

  #spaceAt(index: number, code: number): number {
    if (code < 32) return Space.none;
    return this.pdfium.api.FPDFText_IsGenerated(this.textPage, index) ? Space.guessed : Space.drawn;
  }

  /** TeX keeps `fl` at the code of a carriage return, and `ă` at that of a no-break space. */
  #isBitmapLetter(index: number, code: number): boolean {
    return (code === 13 || code === 0xa0) && this.#ink !== undefined && this.#isUnmapped(index);
  }

  #isUnmapped(index: number): boolean {
    return this.pdfium.api.FPDFText_HasUnicodeMapError(this.textPage, index) === 1;
  }

  #mayBeStroked(code: number): boolean {
    return code in STROKED && TEX_FONT.test(this.#run!.font.name);
  }

  /** TeX makes `ł` from an `l` and a stroke, which its fonts keep at the code of a space. */
  #isStroked(index: number, code: number): boolean {
    if (!this.#mayBeStroked(code)) return false;
    const { api, scratch } = this.pdfium;
    const extent = (at: number): Float64Array => {
      api.FPDFText_GetCharBox(this.textPage, at, scratch, scratch + 8, scratch + 16, scratch + 24);
      return this.pdfium.doubles.slice();
    };
    const [[left = 0, right = 0, bottom = 0, top = 0], [letterLeft = 0]] = [extent(index - 1), extent(index)];
    return top - bottom > 0.1 * (right - left) && letterLeft < (left + right) / 2;
  }

  /**
   * At the start of a word, PDFium drops the stroke as a second space. The space that it generated for the gap then has
   * the stroke's origin, which is past the letter's. Any other has the letter's own.
   */
  #followsDroppedStroke(index: number, code: number): boolean {
    if (!this.#mayBeStroked(code)) return false;
    const { api, scratch } = this.pdfium;
    api.FPDFText_GetCharOrigin(this.textPage, index - 1, scratch, scratch + 8);
    api.FPDFText_GetCharOrigin(this.textPage, index, scratch + 16, scratch + 24);
    const [spaceX = 0, spaceY = 0, letterX = 0, letterY = 0] = this.pdfium.doubles;
    return this.#matrix[0] * (spaceX - letterX) + this.#matrix[2] * (spaceY - letterY) > 0;
  }

  #startRun(object: number, index: number): void {
    const { pdfium, frame, textPage } = this;
    const handle = pdfium.api.FPDFTextObj_GetFont(object);
    const nominal = pdfium.api.FPDFText_GetFontSize(textPage, index);
    pdfium.api.FPDFText_GetMatrix(textPage, index, pdfium.scratch);
    const { floats } = pdfium;
    const page = frame.matrix;
    const across = (floats[0]! * page[0] + floats[1]! * page[2]) * nominal;
    const down = (floats[0]! * page[1] + floats[1]! * page[3]) * nominal;
    const angle =
      across > 0 && Math.abs(down) < 0.05 * across ? 0 : Math.round((Math.atan2(down, across) * 180) / Math.PI);
    const matrix = angle ? compose(page, rotation(-angle)) : page;
    // Across the baseline, since slanting a font makes it no larger.
    const size = Math.round(Math.abs(nominal * (floats[2]! * matrix[1] + floats[3]! * matrix[3])) * 10) / 10;
    const baseline = floats[4]! * matrix[1] + floats[5]! * matrix[3] + matrix[5];
    const slanted = Math.abs(nominal * (floats[2]! * matrix[0] + floats[3]! * matrix[2])) > 0.12 * size;
    const stroked = pdfium.api.FPDFTextObj_GetTextRenderMode(object) === FILL_AND_STROKE;
    const font = this.fonts.of(handle, stroked, slanted);
    const watermark = size >= WATERMARK_SIZE && (angle % 90 !== 0 || this.#isFaint(object));
    this.#matrix = matrix;
    this.#run = { font, size, angle, baseline, watermark };
    this.#glyphs.runs.push(this.#run);
    this.#ink = font.name ? undefined : this.#inkOf(`${handle} ${size}`);
    this.#ink?.runs.push(this.#run);
  }

  #isFaint(object: number): boolean {
    const { lightness, opacity } = fillOf(this.pdfium, object);
    return opacity < 160 || (lightness > 160 && lightness < 250);
  }

  #add(index: number, code: number, space: number): void {
    const { pdfium } = this;
    pdfium.api.FPDFText_GetLooseCharBox(this.textPage, index, pdfium.scratch);
    const box = pdfium.floats;
    const matrix = this.#matrix;
    const run = this.#run!;
    const middle = (matrix[0] * (box[0]! + box[2]!) + matrix[2] * (box[1]! + box[3]!)) / 2 + matrix[4];
    const width =
      run.angle % 90 === 0
        ? Math.abs(matrix[0] * (box[2]! - box[0]!) + matrix[2] * (box[1]! - box[3]!))
        : 0.7 * run.size;
    if (run.angle || this.#isOnPage(middle, run.baseline))
      this.#glyphs.add(code, space, middle - width / 2, middle + width / 2);
  }

  #addInk(index: number, code: number, space: number): void {
    const { api, scratch } = this.pdfium;
    api.FPDFText_GetCharBox(this.textPage, index, scratch, scratch + 8, scratch + 16, scratch + 24);
    const [left = 0, right = 0, bottom = 0, top = 0] = this.pdfium.doubles;
    const box = mapBox(this.#matrix, left, top, right, bottom);
    const rise = this.#run!.baseline - box.top;
    const bearing = 0.04 * (box.bottom - box.top);
    this.#ink!.height = Math.max(this.#ink!.height, rise);
    if (this.#isUnmapped(index)) this.#glyphs.unmapped.push(this.#glyphs.count);
    this.#glyphs.add(code, space, box.left - bearing, box.right + bearing);
  }

  #isOnPage(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x <= this.frame.width && y <= this.frame.height;
  }

  #inkOf(key: string): { runs: TextRun[]; height: number } {
    const ink = this.#inked.get(key) ?? { runs: [], height: 0 };
    this.#inked.set(key, ink);
    return ink;
  }

  #sizeByInk(): void {
    for (const { runs, height } of this.#inked.values()) {
      const size = Math.max(Math.round(height / LETTER_HEIGHT), 1);
      for (const run of runs) if (run.size < size / 1.5 || run.size > size * 3) run.size = size;
    }
  }
}

function isSpace(code: number): boolean {
  if (code <= 32) return code === 32 || code === 13 || code === 10 || code === 9;
  return code === 0xa0 || (code >= 0x2000 && (code <= 0x200a || code === 0x202f || code === 0x3000));
}
