import type { Font } from "../../layout/layout.ts";
import { type Pdfium, SCRATCH_BYTES } from "./pdfium.ts";

const BOLD =
  /bold|black|heavy|demi|semib|[-_.,]medi(?:um)?(?:it|cn|cond|$)|[-_.](?:bd|sb|smbd|md|blk)|^(?:cm|ec|sf|lm)[a-z]*bx|^cmb\d|^cmmib/i;
const BOLD_SUFFIX = /(?:[-._]|[a-z\d])(?:B|BI|TB|TBI|TZ|OB|Bd|BdIt)(?:\+\w+)?$/;
const ITALIC = /ital|obli|slant|kursiv|^(?:cm|ec|sf)(?:bx|ss)?(?:ti|mi|sl|bi)/i;
const ITALIC_SUFFIX = /(?:[-._]|[a-z\d])(?:I|BI|TI|TBI|OI|It|ItCn|ItMT)(?:\+\w+)?$/;
/** What tells one subset of a font from another. */
const SUBSET = /^[A-Z]{6}\+|^[A-Z][a-z]{5}(?=Adv|STIX|MyriadPro|MinionPro)|\+[\da-f]{2}$/g;
const ITALIC_FLAG = 1 << 6;
const FORCE_BOLD_FLAG = 1 << 18;

/** The fonts of one document. Subsets of one font are the same object. */
export class Fonts {
  readonly #byName = new Map<string, Font>();
  readonly #byStyle = new Map<string, Font>();
  readonly #byHandle = new Map<number, Font>();

  constructor(private readonly pdfium: Pdfium) {}

  /** Closing a page frees its fonts, and their handles are given out again. */
  forgetHandles(): void {
    this.#byHandle.clear();
  }

  /** A program without a bold or italic font may stroke or slant the regular one. */
  of(handle: number, stroked: boolean, slanted: boolean): Font {
    let font = this.#byHandle.get(handle);
    if (!font) {
      font = this.#read(handle);
      this.#byHandle.set(handle, font);
    }
    if (!stroked && !slanted) return font;
    return this.#shared({ name: font.name, bold: font.bold || stroked, italic: font.italic || slanted });
  }

  #shared(font: Font): Font {
    const key = `${font.name} ${font.bold} ${font.italic}`;
    if (!this.#byStyle.has(key)) this.#byStyle.set(key, font);
    return this.#byStyle.get(key)!;
  }

  #read(handle: number): Font {
    const { api, scratch } = this.pdfium;
    const fullName = this.pdfium.text(api.FPDFFont_GetBaseFontName(handle, scratch, SCRATCH_BYTES), "utf8");
    const flags = Math.max(api.FPDFFont_GetFlags(handle), 0);
    const font =
      this.#byName.get(fullName.replace(SUBSET, "")) ??
      this.#shared(fontNamed(fullName, (flags & FORCE_BOLD_FLAG) !== 0, (flags & ITALIC_FLAG) !== 0));
    this.#byName.set(font.name, font);
    return font;
  }
}

/** A font's name tells its style better than its flags, which are often left unset. */
export function fontNamed(fullName: string, bold: boolean, italic: boolean): Font {
  const name = fullName.replace(SUBSET, "");
  return {
    name,
    bold: bold || BOLD.test(name) || BOLD_SUFFIX.test(name),
    italic: italic || ITALIC.test(name) || ITALIC_SUFFIX.test(name),
  };
}
