import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { startError, threadMemoryLimit, withMemoryLimit } from "../../runtime/webassembly.ts";

type FunctionName =
  | "malloc"
  | `FPDF_${"LoadCustomDocument" | "CloseDocument" | "GetLastError" | "GetPageCount" | "GetMetaText"}`
  | `FPDF_${"LoadPage" | "ClosePage" | "GetPageBoundingBox"}`
  | `EPDF_${"GetMetaKeyCount" | "GetMetaKeyName"}`
  | `FPDFPage_${"GetRotation" | "CountObjects" | "GetObject"}`
  | `FPDFPageObj_${"GetType" | "GetBounds" | "GetMatrix" | "GetFillColor" | "GetClipPath" | "SetIsActive" | "Transform"}`
  | `FPDFFormObj_${"CountObjects" | "GetObject"}`
  | `FPDFText_${"LoadPage" | "ClosePage" | "CountChars" | "GetUnicode" | "GetTextObject" | "IsGenerated"}`
  | `FPDFText_${"GetMatrix" | "GetFontSize" | "GetLooseCharBox" | "GetCharBox" | "HasUnicodeMapError"}`
  | `FPDFFont_${"GetBaseFontName" | "GetFlags"}`
  | `FPDFTextObj_${"GetFont" | "GetTextRenderMode"}`
  | `FPDFClipPath_${"CountPaths" | "CountPathSegments" | "GetPathSegment"}`
  | `FPDFBitmap_${"Create" | "FillRect" | "GetBuffer" | "Destroy"}`
  | "FPDFText_GetCharOrigin"
  | "FPDF_RenderPageBitmap"
  | "FPDFPathSegment_GetPoint";

/** PDFium's C functions. The package's own wrappers around them cost many times more than the calls. */
export type PdfiumApi = Record<FunctionName, (...values: number[]) => number> & { memory: { buffer: ArrayBuffer } };

export const SCRATCH_BYTES = 2 ** 14;

/** One instance of PDFium, with a little of its memory set aside for what its functions write. */
export class Pdfium {
  /** The address of the views below. */
  readonly scratch: number;
  #floats: Float32Array = new Float32Array();
  #integers: Int32Array = new Int32Array();
  /** The address of the `GetBlock` callback. */
  readonly #getBlock: number;
  #file: Buffer | undefined;

  /** @param addFunction Makes a function callable from C. */
  constructor(
    readonly api: PdfiumApi,
    addFunction: (callback: (...values: number[]) => number, signature: string) => number,
  ) {
    this.scratch = api.malloc(SCRATCH_BYTES);
    this.#getBlock = addFunction((_, position, address, size) => {
      new Uint8Array(api.memory.buffer).set(this.#file!.subarray(position, position + size), address);
      return 1;
    }, "iiiii");
  }

  /** Gives a handle, or 0. PDFium asks for the parts that it needs, so a large file is never in memory twice. */
  openDocument(file: Buffer): number {
    this.#file = file;
    // An FPDF_FILEACCESS, which PDFium copies.
    this.integers.set([file.length, this.#getBlock, 0]);
    return this.api.FPDF_LoadCustomDocument(this.scratch, 0);
  }

  closeDocument(document: number): void {
    this.api.FPDF_CloseDocument(document);
    this.#file = undefined;
  }

  /** Ask again after every call: a view is emptied when the memory grows. */
  get floats(): Float32Array {
    if (this.#floats.length === 0) this.#floats = new Float32Array(this.api.memory.buffer, this.scratch, 8);
    return this.#floats;
  }

  get integers(): Int32Array {
    if (this.#integers.length === 0) this.#integers = new Int32Array(this.api.memory.buffer, this.scratch, 8);
    return this.#integers;
  }

  get doubles(): Float64Array {
    return new Float64Array(this.api.memory.buffer, this.scratch, 4);
  }

  get bytes(): Buffer {
    return Buffer.from(this.api.memory.buffer, this.scratch, SCRATCH_BYTES);
  }

  /** The string that a function wrote, given the length that it returned. Empty if it did not fit. */
  text(length: number, encoding: "utf8" | "utf16le"): string {
    const end = length - (encoding === "utf8" ? 1 : 2);
    return end > 0 && length <= SCRATCH_BYTES ? this.bytes.toString(encoding, 0, end) : "";
  }
}

let instance: Promise<Pdfium> | undefined;

export function loadPdfium(): Promise<Pdfium> {
  instance ??= start();
  return instance;
}

/** Has the next document read by a new instance. WebAssembly never gives memory back, and a crash corrupts it. */
export function retirePdfium(): void {
  instance = undefined;
}

async function start(): Promise<Pdfium> {
  const require = createRequire(import.meta.url);
  const { init } = require("@embedpdf/pdfium") as typeof import("@embedpdf/pdfium");
  const silent = (): void => {};
  const wasmBinary = withMemoryLimit(
    readFileSync(require.resolve("@embedpdf/pdfium/pdfium.wasm")),
    threadMemoryLimit(),
  );
  const module = await init({ wasmBinary, print: silent, printErr: silent } as Parameters<typeof init>[0]).catch(
    (error) => {
      retirePdfium();
      throw startError(error);
    },
  );
  module.PDFiumExt_Init();
  return new Pdfium(module.pdfium.wasmExports as unknown as PdfiumApi, module.pdfium.addFunction);
}
