import type { Box } from "../../annotation/layout.ts";
import { compose, type Frame, type Matrix, mapBox } from "./frame.ts";
import type { Pdfium } from "./pdfium.ts";

export interface Graphics {
  readonly rules: Box[];
  readonly pictures: Box[];
}

const [PATH, IMAGE, FORM] = [2, 3, 5];
const RULE_THICKNESS = 3.5;
/** Strokes this near to each other belong to one drawing. */
const REACH = 12;
const FEWEST_STROKES = 8;
const SMALLEST_PICTURE = 30;
const MAX_DEPTH = 8;
const MAX_DRAWINGS = 200;

interface Drawing extends Box {
  /** How many of its strokes are neither horizontal nor vertical lines, of which a table has many too. */
  strokes: number;
}

/** Finds where a page has rules, images and drawings. */
export function readGraphics(pdfium: Pdfium, page: number, frame: Frame): Graphics {
  const { api, scratch } = pdfium;
  const rules: Box[] = [];
  const drawings: Drawing[] = [];

  const add = (object: number, type: number, matrix: Matrix): void => {
    if (!api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12)) return;
    const { floats } = pdfium;
    const box = mapBox(matrix, floats[0]!, floats[1]!, floats[2]!, floats[3]!);
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    if (type === PATH && width > 0.9 * frame.width && height > 0.9 * frame.height) return;
    if (height <= RULE_THICKNESS && width > 3 * RULE_THICKNESS) addRule(rules, box);
    else if (type === IMAGE) addStroke(drawings, box, FEWEST_STROKES);
    else if (width > RULE_THICKNESS || height <= 3 * RULE_THICKNESS) addStroke(drawings, box, 1);
  };

  const visit = (object: number, matrix: Matrix, depth: number): void => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === PATH || type === IMAGE) add(object, type, matrix);
    if (type !== FORM || depth === MAX_DEPTH || !api.FPDFPageObj_GetMatrix(object, scratch)) return;
    const inner = compose(pdfium.floats, matrix);
    const count = api.FPDFFormObj_CountObjects(object);
    for (let index = 0; index < count; index++) visit(api.FPDFFormObj_GetObject(object, index), inner, depth + 1);
  };

  const count = api.FPDFPage_CountObjects(page);
  for (let index = 0; index < count; index++) visit(api.FPDFPage_GetObject(page, index), frame.matrix, 0);
  const merged: Drawing[] = [];
  for (const drawing of drawings) addStroke(merged, drawing, drawing.strokes);
  return { rules, pictures: merged.filter(isPicture).map(({ strokes: _, ...box }) => box) };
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
