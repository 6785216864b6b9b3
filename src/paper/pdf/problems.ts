import { OntomarkError } from "../../errors.ts";

export const MAX_PAGES = 5000;
export const MAX_PAGE_CHARACTERS = 200_000;

const PROBLEMS = {
  "empty-file": "is empty. Download it again.",
  "html-not-pdf": "is a web page, not a PDF: probably a login or error page. Open it in a browser and save the PDF.",
  "not-pdf": "is not a PDF: it does not start with %PDF-. Check the file.",
  "truncated-pdf": "is cut off before its end. Download it again.",
  "damaged-pdf": "is damaged and cannot be read. Download it again, or repair it with `qpdf`.",
  "password-protected": "needs a password. Save a copy without one, as with `qpdf --decrypt`.",
  "unsupported-encryption": "is locked by a rights manager or a certificate. Get an unlocked copy.",
  "no-text-layer": "has no text, only pictures of it, as a scan has. Run OCR on it first, as with `ocrmypdf`.",
  "unreadable-text":
    "has fonts that do not say which letters they draw. Run OCR on it, as with `ocrmypdf --force-ocr`.",
  "too-many-pages": `has more than the limit of ${MAX_PAGES} pages. Split it.`,
  "page-too-complex": `has a page of more than the limit of ${MAX_PAGE_CHARACTERS} characters. Remove that page.`,
};

export function pdfProblem(code: keyof typeof PROBLEMS, file: string | undefined, cause?: unknown): OntomarkError {
  return new OntomarkError(code, `${file ? "" : "The file "}${PROBLEMS[code]}`, { file }, { cause });
}

/** Readers accept a header anywhere in the first kilobyte. */
const HEADER_REACH = 1024;

/** Refuses what is not a whole PDF. PDFium would rebuild a part of a truncated one, and pages would be lost unseen. */
export function checkComplete(bytes: Buffer, file: string | undefined): void {
  if (bytes.length === 0) throw pdfProblem("empty-file", file);
  const head = bytes.toString("latin1", 0, HEADER_REACH);
  if (!head.includes("%PDF-")) {
    const isHtml = /<(?:!doctype html|html|head|body|script|meta)\b/i.test(head.replaceAll("\0", ""));
    throw pdfProblem(isHtml ? "html-not-pdf" : "not-pdf", file);
  }
  const end = bytes.lastIndexOf("startxref");
  if (end < 0 || bytes.includes(" obj", end)) throw pdfProblem("truncated-pdf", file);
}
