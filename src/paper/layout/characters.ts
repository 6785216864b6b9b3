import { type Glyphs, Space } from "../pdf/glyphs.ts";
import { Ligatures } from "./ligatures.ts";
import { restoreSmallCapitals } from "./small-capitals.ts";
import { TexEncodings } from "./tex-encodings.ts";

const SPACING_ACCENTS = "`´^ˆ~˜¯ˉ˘˙¨˚˝ˇ¸˛";
const COMBINING = "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328";
const ACCENTS = new Map([...SPACING_ACCENTS].map((accent, at) => [accent.charCodeAt(0), COMBINING.charCodeAt(at)]));
/** PDFium may move an accent to the end of the run that holds its letter. */
const ACCENT_REACH = 120;

/** The Symbol font from `A` to `z`, and its commonest signs. Word puts them in the private use area. */
const SYMBOL_LETTERS = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
const SYMBOL_SIGNS: Record<number, string> = {
  45: "−",
  162: "′",
  163: "≤",
  167: "•",
  174: "→",
  176: "°",
  177: "±",
  179: "≥",
  180: "×",
  183: "•",
};

/** TeX draws this stroke before the sign that it crosses, as in `≠`. */
const NEGATION = 0x338;
const HYPHEN = 0x2d;
const SOFT_HYPHEN = 0xad;

/** Widely used symbol fonts that name their glyphs as if they were letters. */
const MISNAMED: [RegExp, Record<string, string>][] = [
  [/AdvP4C4E74|Maths_Symbols/, { "¼": "=", þ: "+", ð: "(", Þ: ")", "½": "[" }],
  [/TeX-matha/, { "´": "−", "`": "+", "˝": "°", "˘": "±", ˆ: "×", "¨": "·", "“": "=", ď: "≤", ě: "≥", p: "(", q: ")" }],
  [/CMSY|MTSY|LMMathSymbols/, { 0: "′", 6: "\u0338", 7: "", ">": "⊤", h: "⟨", i: "⟩", k: "‖" }],
  [/CMMI|LMMathItalic/, { "`": "ℓ" }],
  [/CMEX/, { P: "∑", X: "∑", Q: "∏", Y: "∏", R: "∫", Z: "∫", b: "ˆ", c: "ˆ", e: "˜", f: "˜", h: "[", i: "]", p: "√" }],
  [/AdvPS44A44B/, { e: "–", d: "—" }],
];

/**
 * Turns the codes that one document's fonts give into the characters that a reader sees, and puts accents on their
 * letters. What a page shows about the fonts serves for those after it.
 */
export class CharacterRepair {
  readonly #ligatures = new Ligatures();
  readonly #bitmaps = new TexEncodings();

  repair(glyphs: Glyphs): void {
    const { code, count } = glyphs;
    const unnamed: number[] = [];
    this.#bitmaps.decode(glyphs);
    renameSymbols(glyphs);
    for (let at = 0; at < count; at++) {
      const given = code[at]!;
      if (given > 32 && given < 126 && given !== 94 && given !== 96) continue;
      const accent = given >= 0x300 && given < 0x370 ? given : ACCENTS.get(given);
      if (accent) placeAccent(glyphs, at, accent);
      else if (given === SOFT_HYPHEN && isUnseen(glyphs, at)) code[at] = 0;
      else if (isUnnamed(given)) unnamed.push(at);
      else code[at] = characterFor(given);
    }
    this.#ligatures.resolve(glyphs, unnamed);
    for (const at of unnamed) code[at] = characterFor(code[at]!);
    restoreSmallCapitals(glyphs);
  }
}

function isUnnamed(code: number): boolean {
  return (code < 32 && code !== 2) || (code >= 0xe000 && code < 0xf700) || code === 0xfffd;
}

function renameSymbols({ code, run, runs, count }: Glyphs): void {
  for (const font of new Set(runs.map((own) => own.font))) {
    const names = MISNAMED.find(([name]) => name.test(font.name))?.[1];
    for (let at = 0; names && at < count; at++) {
      if (runs[run[at]!]!.font === font) code[at] = names[String.fromCharCode(code[at]!)]?.charCodeAt(0) ?? code[at]!;
    }
  }
}

/** A soft hyphen where the line did not break takes no room. Some fonts give that code to every hyphen. */
function isUnseen({ left, right, count }: Glyphs, at: number): boolean {
  return right[at]! - left[at]! < 0.3 || (at + 1 < count && Math.abs(left[at + 1]! - right[at - 1]!) < 1);
}

function characterFor(code: number): number {
  // PDFium reports a hyphen at the end of a line as U+0002.
  if (code === 2 || code === SOFT_HYPHEN || code === 0x2010 || code === 0x2011) return HYPHEN;
  if (code < 32 || (code >= 0x7f && code < 0xa0) || code >= 0xfffe || code === 0xfeff) return 0;
  if ((code >= 0x200b && code <= 0x200f) || (code >= 0x2028 && code <= 0x202e) || code === 0x2060) return 0;
  // Adobe's small capitals and old-style figures.
  if (code > 0xf720 && code <= 0xf7ff) return code - 0xf700;
  return code > 0xf020 && code <= 0xf0ff ? symbolFor(code - 0xf000) : code;
}

function symbolFor(code: number): number {
  const symbol = SYMBOL_SIGNS[code] ?? SYMBOL_LETTERS[code - 65];
  return symbol ? symbol.charCodeAt(0) : code < 65 ? code : code + 0xf000;
}

function placeAccent(glyphs: Glyphs, at: number, accent: number): void {
  const letter =
    accent === NEGATION && at + 1 < glyphs.count
      ? at + 1
      : (letterUnder(glyphs, at) ?? (glyphs.code[at] === accent && at > 0 ? at - 1 : undefined));
  if (letter === undefined || glyphs.accent[letter]) return;
  glyphs.accent[letter] = accent;
  glyphs.code[at] = 0;
  if (glyphs.code[letter] === 0x131) glyphs.code[letter] = 0x69;
  // PDFium takes the jump to and from the accent for a space.
  if (letter !== at + 1) glyphs.space[at] = Space.none;
  if (at + 1 < glyphs.count && glyphs.space[at + 1] === Space.guessed) glyphs.space[at + 1] = Space.none;
}

function letterUnder({ code, left, right, run, runs, count }: Glyphs, at: number): number | undefined {
  const middle = (left[at]! + right[at]!) / 2;
  const { baseline, size } = runs[run[at]!]!;
  for (let step = 1; step < 2 * ACCENT_REACH; step++) {
    const other = step % 2 ? at + (step + 1) / 2 : at - step / 2;
    if (other < 0 || other >= count || middle <= left[other]! || middle >= right[other]!) continue;
    const near = Math.abs(runs[run[other]!]!.baseline - baseline) < 0.6 * size;
    if (near && /[\p{Ll}\p{Lu}]/u.test(String.fromCharCode(code[other]!))) return other;
  }
  return undefined;
}
