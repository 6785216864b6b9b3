import { type Glyphs, Space } from "../pdf/glyphs.ts";

/** Where an encoding differs from Latin-1. Each key is the code of its string's first character. */
type Differences = Readonly<Record<number, string>>;

/** Knuth's encoding for text. Its accents are glyphs of their own. */
const OT1 = tableOf({ 11: "ﬀﬁﬂﬃﬄıȷ`´ˇ˘¯˚¸ßæœøÆŒØ", 34: "”", 39: "’", 92: "“", 95: "˙‘", 123: "–—˝˜¨" });
/** The Cork encoding. */
const T1 = tableOf({
  14: "‹›“”„«»–—",
  25: "ıȷﬀﬁﬂﬃﬄ",
  39: "’",
  96: "‘",
  127: "-ĂĄĆČĎĚĘĞĹĽŁŃŇŊŐŔŘŚŠŞŤŢŰŮŸŹŽŻĲİđ§ăąćčďěęğĺľłńňŋőŕřśšşťţűůÿźžżĳ¡¿£",
  215: "Œ",
  247: "œ",
  255: "ß",
});

/** Fonts of symbols and formulas have the same codes, but no runs of letters and digits. */
const FEWEST_IN_TEXT = 3;
const SURE = 5;

function tableOf(differences: Differences): Map<number, number> {
  return new Map(
    Object.entries(differences).flatMap(([start, characters]) =>
      [...characters].map((character, at) => [Number(start) + at, character.charCodeAt(0)] as const),
    ),
  );
}

/** Decodes one document's TeX bitmap fonts, which have no Unicode mapping. */
export class TexEncodings {
  /** Above 0 for OT1 and otherwise T1, by the codes at which words have their ligatures. */
  #score = 0;

  decode(glyphs: Glyphs): void {
    if (glyphs.unmapped.length === 0) return;
    const { code, run, runs } = glyphs;
    const alphanumerics = new Int32Array(runs.length);
    for (const at of glyphs.unmapped) if (isAlphanumeric(code[at]!)) alphanumerics[run[at]!]!++;
    const inText = glyphs.unmapped.filter((at) => alphanumerics[run[at]!]! >= (code[at]! < 128 ? FEWEST_IN_TEXT : 1));
    for (const at of inText) this.#score += scoreOf(glyphs, at);
    const table = this.#score > 0 ? OT1 : T1;
    for (const at of inText) code[at] = table.get(code[at]!) ?? code[at]!;
  }
}

function scoreOf({ code, space }: Glyphs, at: number): number {
  const own = code[at]!;
  if (!isAlphanumeric(code[at + 1] ?? 0) || space[at + 1] !== Space.none) return 0;
  if (own >= 11 && own <= 15) return SURE;
  // OT1 has letters such as `ø` where T1 has its ligatures.
  return own >= 128 ? -SURE : own >= 27 && own <= 31 ? -1 : 0;
}

function isAlphanumeric(code: number): boolean {
  return (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);
}
