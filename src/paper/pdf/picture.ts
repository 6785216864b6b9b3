import { readFrame } from "./frame.ts";
import type { Pdfium } from "./pdfium.ts";
import { pdfProblem } from "./problems.ts";

/** A page as it is displayed, in rows of red, green, blue and alpha. */
export interface Picture {
  readonly width: number;
  readonly pixels: Buffer;
}

const WHITE = 0xffffffff;
const WITH_ALPHA = 1;
const REVERSE_BYTE_ORDER = 0x10;

/** Draws a page, counted from 0, so that its longer side has `size` pixels. */
export function drawPage(pdfium: Pdfium, document: number, index: number, size: number, file?: string): Picture {
  const { api } = pdfium;
  const page = api.FPDF_LoadPage(document, index);
  if (!page) throw pdfProblem("damaged-pdf", file);
  const frame = readFrame(pdfium, page);
  const scale = size / Math.max(frame.width, frame.height, 1);
  const [width, height] = [Math.ceil(frame.width * scale) || 1, Math.ceil(frame.height * scale) || 1];
  const bitmap = api.FPDFBitmap_Create(width, height, WITH_ALPHA);
  try {
    api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    api.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, REVERSE_BYTE_ORDER);
    const start = api.FPDFBitmap_GetBuffer(bitmap);
    return { width, pixels: Buffer.from(api.memory.buffer.slice(start, start + 4 * width * height)) };
  } finally {
    api.FPDFBitmap_Destroy(bitmap);
    api.FPDF_ClosePage(page);
  }
}
