import type { Box } from "../../layout/layout.ts";
import { clipped, intersection, isEmpty } from "./clipping.ts";
import { compose, type Matrix, mapBox, type PageFrame } from "./frame.ts";
import type { Pdfium } from "./pdfium.ts";

export interface Graphics {
  readonly rules: Box[];
  readonly pictures: Box[];
}

const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];
const RULE_THICKNESS = 3.5;
/** Strokes this near to each other belong to one drawing. */
const REACH = 12;
const FEWEST_STROKES = 8;
const SMALLEST_PICTURE = 30;
const MAX_DEPTH = 8;
const MAX_DRAWINGS = 200;
const MAX_BACKGROUNDS = 1000;
const FAR_AWAY = 1e5;

interface Drawing extends Box {
  /** How many of its strokes are neither horizontal nor vertical lines, of which a table has many too. */
  strokes: number;
}

/**
 * Goes through the objects of a page for its rules, images and drawings. It switches off the text that cannot be seen:
 * what is white on white, or cropped away, as the page around a figure often is.
 */
export class GraphicsReader {
  readonly #rules: Box[] = [];
  readonly #drawings: Drawing[] = [];
  /** All that white text could show against. */
  readonly #backgrounds: Box[] = [];

  constructor(
    private readonly pdfium: Pdfium,
    private readonly frame: PageFrame,
  ) {}

  read(page: number): Graphics {
    const { api } = this.pdfium;
    const { width, height, matrix } = this.frame;
    const view = { left: 0, top: 0, right: width, bottom: height };
    const count = api.FPDFPage_CountObjects(page);
    for (let index = 0; index < count; index++) this.#visit(api.FPDFPage_GetObject(page, index), matrix, view, 0);
    const merged: Drawing[] = [];
    for (const drawing of this.#drawings) addStroke(merged, drawing, drawing.strokes);
    return { rules: this.#rules, pictures: merged.filter(isPicture).map(({ strokes: _, ...box }) => box) };
  }

  #visit(object: number, matrix: Matrix, view: Box, depth: number): void {
    const { pdfium } = this;
    const { api, scratch } = pdfium;
    const type = api.FPDFPageObj_GetType(object);
    if (type === FORM) {
      if (depth === MAX_DEPTH || !api.FPDFPageObj_GetMatrix(object, scratch)) return;
      const inner = compose(pdfium.floats, matrix);
      const crop = clipped(pdfium, object, matrix, view);
      const count = api.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++)
        this.#visit(api.FPDFFormObj_GetObject(object, index), inner, crop, depth + 1);
    } else if (api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12)) {
      const { floats } = pdfium;
      const whole = intersection(view, mapBox(matrix, floats[0]!, floats[1]!, floats[2]!, floats[3]!));
      const isTiny = type === PATH && whole.right - whole.left < REACH;
      const box = isTiny ? whole : clipped(pdfium, object, matrix, whole);
      if (type === TEXT && (isEmpty(box) || this.#isWhiteOnWhite(object, box))) this.#hide(object);
      else if (type !== TEXT && !isEmpty(box)) this.#add(type, box);
    }
  }

  #hide(object: number): void {
    const { api } = this.pdfium;
    api.FPDFPageObj_SetIsActive(object, 0);
    // Or PDFium would take visible text in the same place for a copy of it, and drop that.
    api.FPDFPageObj_Transform(object, 1, 0, 0, 1, FAR_AWAY, FAR_AWAY);
  }

  #isWhiteOnWhite(object: number, box: Box): boolean {
    const { pdfium } = this;
    if (fillOf(pdfium, object).lightness < 255 || pdfium.api.FPDFTextObj_GetTextRenderMode(object) > 0) return false;
    return (
      this.#backgrounds.length < MAX_BACKGROUNDS &&
      this.#backgrounds.every((background) => isEmpty(intersection(background, box)))
    );
  }

  #add(type: number, box: Box): void {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    if (height > RULE_THICKNESS && width > RULE_THICKNESS && this.#backgrounds.length < MAX_BACKGROUNDS)
      this.#backgrounds.push(box);
    if (type === PATH && width > 0.9 * this.frame.width && height > 0.9 * this.frame.height) return;
    if (height <= RULE_THICKNESS && width > 3 * RULE_THICKNESS) addRule(this.#rules, box);
    else if (type === IMAGE) addStroke(this.#drawings, box, FEWEST_STROKES);
    else if (width > RULE_THICKNESS || height <= 3 * RULE_THICKNESS) addStroke(this.#drawings, box, 1);
  }
}

/** The weakest of an object's red, green and blue, and its opacity, both up to 255. */
export function fillOf(pdfium: Pdfium, object: number): { lightness: number; opacity: number } {
  const { api, scratch } = pdfium;
  if (!api.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12))
    return { lightness: 0, opacity: 255 };
  const { integers } = pdfium;
  return { lightness: Math.min(integers[0]!, integers[1]!, integers[2]!), opacity: integers[3]! };
}

function isPicture({ left, top, right, bottom, strokes }: Drawing): boolean {
  return strokes >= FEWEST_STROKES && Math.min(right - left, bottom - top) >= SMALLEST_PICTURE;
}

/** A table's rule is often drawn cell by cell. */
function addRule(rules: Box[], box: Box): void {
  const last = rules.at(-1);
  if (last && Math.abs(last.top - box.top) < 1 && Math.abs(box.left - last.right) < RULE_THICKNESS)
    last.right = box.right;
  else rules.push(box);
}

function addStroke(drawings: Drawing[], { left, top, right, bottom }: Box, strokes: number): void {
  for (let at = drawings.length - 1; at >= 0; at--) {
    const near = drawings[at]!;
    if (
      left > near.right + REACH ||
      right < near.left - REACH ||
      top > near.bottom + REACH ||
      bottom < near.top - REACH
    )
      continue;
    near.left = Math.min(near.left, left);
    near.top = Math.min(near.top, top);
    near.right = Math.max(near.right, right);
    near.bottom = Math.max(near.bottom, bottom);
    near.strokes += strokes;
    return;
  }
  if (drawings.length < MAX_DRAWINGS) drawings.push({ left, top, right, bottom, strokes });
}
