import type { Box } from "../../layout/layout.ts";
import type { Pdfium } from "./pdfium.ts";

/** `[a, b, c, d, e, f]` takes `(x, y)` to `(ax + cy + e, bx + dy + f)`. */
export type Matrix = readonly [number, number, number, number, number, number];

/** A page as it is displayed: cropped, turned, and measured from its top left corner. */
export interface PageFrame {
  readonly width: number;
  readonly height: number;
  /** From the page's own coordinates. */
  readonly matrix: Matrix;
}

export function readFrame(pdfium: Pdfium, page: number): PageFrame {
  pdfium.api.FPDF_GetPageBoundingBox(page, pdfium.scratch);
  const [left = 0, top = 0, right = 0, bottom = 0] = pdfium.floats;
  const [width, height] = [right - left, top - bottom];
  switch (pdfium.api.FPDFPage_GetRotation(page)) {
    case 1:
      return { width: height, height: width, matrix: [0, 1, 1, 0, -bottom, -left] };
    case 2:
      return { width, height, matrix: [-1, 0, 0, 1, right, -bottom] };
    case 3:
      return { width: height, height: width, matrix: [0, -1, -1, 0, top, right] };
    default:
      return { width, height, matrix: [1, 0, 0, -1, -left, top] };
  }
}

/** `first`, then `second`. */
export function compose(first: ArrayLike<number>, [a, b, c, d, e, f]: Matrix): Matrix {
  const [p, q, r, s, t, u] = [first[0]!, first[1]!, first[2]!, first[3]!, first[4]!, first[5]!];
  return [p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d, t * a + u * c + e, t * b + u * d + f];
}

/** Clockwise, as the page is displayed. */
export function rotation(degrees: number): Matrix {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, sin, -sin, cos, 0, 0];
}

/** The upright box around the image of the rectangle with these opposite corners. */
export function mapBox(matrix: Matrix, x0: number, y0: number, x1: number, y1: number): Box {
  const x = (matrix[0] * (x0 + x1) + matrix[2] * (y0 + y1)) / 2 + matrix[4];
  const y = (matrix[1] * (x0 + x1) + matrix[3] * (y0 + y1)) / 2 + matrix[5];
  const across = (Math.abs(matrix[0] * (x1 - x0)) + Math.abs(matrix[2] * (y1 - y0))) / 2;
  const down = (Math.abs(matrix[1] * (x1 - x0)) + Math.abs(matrix[3] * (y1 - y0))) / 2;
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}
