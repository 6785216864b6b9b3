import { Fonts } from "./fonts.ts";
import { readFrame } from "./frame.ts";
import { GlyphReader, type Glyphs } from "./glyphs.ts";
import { type Graphics, GraphicsReader } from "./graphics.ts";
import { readInfo } from "./metadata.ts";
import { loadPdfium, type Pdfium, retirePdfium } from "./pdfium.ts";
import { drawPage, type Picture } from "./picture.ts";
import { checkComplete, MAX_PAGE_CHARACTERS, MAX_PAGES, pdfProblem } from "./problems.ts";

/** What is drawn on a page. */
export interface DrawnPage extends Graphics {
  readonly width: number;
  readonly height: number;
  readonly glyphs: Glyphs;
}

export interface PdfDocument {
  readonly pageCount: number;
  readonly info: Record<string, string>;
  /** Counts from 0. */
  readPage(index: number): DrawnPage;
  /** `size` is the pixels of its longer side. */
  drawPage(index: number, size: number): Picture;
}

const LOAD_ERRORS = { 4: "password-protected", 5: "unsupported-encryption" } as const;
const MAX_KEPT_MEMORY = 128 * 2 ** 20;

/** Opens a PDF for as long as `use` runs. */
export async function withPdf<Result>(
  bytes: Buffer,
  file: string | undefined,
  use: (document: PdfDocument) => Result,
): Promise<Result> {
  checkComplete(bytes, file);
  const pdfium = await loadPdfium();
  try {
    return open(pdfium, bytes, file, use);
  } catch (error) {
    if ((error as Error).name !== "RuntimeError") throw error;
    retirePdfium();
    throw pdfProblem("damaged-pdf", file, error);
  } finally {
    if (pdfium.api.memory.buffer.byteLength > MAX_KEPT_MEMORY) retirePdfium();
  }
}

function open<Result>(
  pdfium: Pdfium,
  bytes: Buffer,
  file: string | undefined,
  use: (document: PdfDocument) => Result,
): Result {
  const { api } = pdfium;
  const pages = new PageReader(pdfium, bytes, file);
  try {
    if (!pages.document) throw pdfProblem(LOAD_ERRORS[api.FPDF_GetLastError() as 4 | 5] ?? "damaged-pdf", file);
    const pageCount = api.FPDF_GetPageCount(pages.document);
    if (pageCount < 1) throw pdfProblem("damaged-pdf", file);
    if (pageCount > MAX_PAGES) throw pdfProblem("too-many-pages", file);
    return use({
      pageCount,
      info: readInfo(pdfium, pages.document),
      readPage: (index) => pages.read(index),
      drawPage: (index, size) => drawPage(pdfium, pages.document, index, size, file),
    });
  } finally {
    pages.close();
  }
}

/** An open document keeps every object that it has parsed, so a long one is opened anew now and then. */
const PAGES_BEFORE_REOPENING = 50;

class PageReader {
  document: number;
  readonly #fonts: Fonts;
  readonly #open: number[] = [];
  #pagesRead = 0;

  constructor(
    private readonly pdfium: Pdfium,
    private readonly bytes: Buffer,
    private readonly file: string | undefined,
  ) {
    this.document = pdfium.openDocument(bytes);
    this.#fonts = new Fonts(pdfium);
  }

  read(index: number): DrawnPage {
    const { pdfium, file } = this;
    const { api } = pdfium;
    if (++this.#pagesRead % PAGES_BEFORE_REOPENING === 0) {
      this.close();
      this.document = pdfium.openDocument(this.bytes);
    }
    const page = api.FPDF_LoadPage(this.document, index);
    if (!page) throw pdfProblem("damaged-pdf", file);
    // PDFium parses a font anew unless an open page still uses it.
    this.#open.push(page);
    if (this.#open.length > 2) api.FPDF_ClosePage(this.#open.shift()!);
    const frame = readFrame(pdfium, page);
    const graphics = new GraphicsReader(pdfium, frame).read(page);
    const textPage = api.FPDFText_LoadPage(page);
    try {
      const count = Math.max(api.FPDFText_CountChars(textPage), 0);
      if (count > MAX_PAGE_CHARACTERS) throw pdfProblem("page-too-complex", file);
      this.#fonts.forgetHandles();
      const glyphs = new GlyphReader(pdfium, textPage, count, frame, this.#fonts).read();
      return { width: frame.width, height: frame.height, glyphs, ...graphics };
    } finally {
      api.FPDFText_ClosePage(textPage);
    }
  }

  close(): void {
    const { pdfium } = this;
    for (const page of this.#open.splice(0)) pdfium.api.FPDF_ClosePage(page);
    pdfium.closeDocument(this.document);
  }
}
