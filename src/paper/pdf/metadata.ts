import { type Pdfium, SCRATCH_BYTES } from "./pdfium.ts";

export function readInfo(pdfium: Pdfium, document: number): Record<string, string> {
  const { api, scratch } = pdfium;
  const entries: [string, string][] = [];
  const count = api.EPDF_GetMetaKeyCount(document, 0);
  for (let index = 0; index < count; index++) {
    const key = pdfium.text(api.EPDF_GetMetaKeyName(document, index, 0, scratch, SCRATCH_BYTES), "utf8");
    // The key is still in the scratch memory, and PDFium has read it by the time it writes the value there.
    const value = key && pdfium.text(api.FPDF_GetMetaText(document, scratch, scratch, SCRATCH_BYTES), "utf16le").trim();
    if (value) entries.push([key, value]);
  }
  return Object.fromEntries(entries);
}

const [OPEN, CLOSE] = ["<x:xmpmeta", "</x:xmpmeta>"];

/**
 * The document's own packet, which XMP asks to be stored uncompressed so that it can be found this way. Figures
 * bring packets of their own, and an update appends a newer one.
 */
export function readXmp(bytes: Buffer): string | undefined {
  let found: string | undefined;
  for (let start = bytes.indexOf(OPEN); start >= 0; ) {
    const end = bytes.indexOf(CLOSE, start);
    if (end < 0) break;
    const packet = bytes.toString("utf8", start, end + CLOSE.length);
    const ofFigure = /xmpTPg:|photoshop:ColorMode|illustrator:|exif:|tiff:/.test(packet);
    if (packet.includes("prism:") || (!ofFigure && !found?.includes("prism:"))) found = packet;
    start = bytes.indexOf(OPEN, end);
  }
  return found;
}
