import { type Glyphs, Space } from "../pdf/glyphs.ts";

/** Unicode's ligatures start here. Those that it lacks borrow the unassigned codes after its last. */
const FIRST = 0xfb00;
const LIGATURES = ["ff", "fi", "fl", "ffi", "ffl", "st", "st", "ft", "ti", "tt", "Th"];

/** Common words, with `_` where the ligature stands. */
const CLUES = Object.entries({
  fi: /signi_c|speci_|^_rst|identi_|de_n|^_nd|^_eld|con_[rd]|^_gur|pro_le|classi_|modi_|^_nal/,
  fl: /in_u|re_e[cx]|^_ow|^_u[oix]|in_am|con_ict|^_ex|brie_y/,
  ff: /di_er|[ae]_ect|bu_er|e_ort|^o_er|di_us/,
  ffi: /e_ci|su_ci|di_cu|a_ni|o_c[ei]|e_cac/,
  ft: /^a_er$|^o_en$|so_ware|shi_|^le_$/,
  ti: /[ac]_on|[ac]_v|pa_ent|iden_f/,
  tt: /be_er|pa_ern|^h_p|li_le|se_ing|a_[ae][cnm]/,
  Th: /^_(?:e|is|ese|ere|us|ey)$/,
});

export function spellLigatures(text: string): string {
  return text.replace(/[\ufb00-\ufb0a]/g, (ligature) => LIGATURES[ligature.charCodeAt(0) - FIRST]!);
}

/** Tells, from the words around them, which ligatures the private codes of one document's fonts stand for. */
export class Ligatures {
  readonly #known = new Map<string, number>();

  /** Gives ligatures their proper codes. `places` are the glyphs with private or control codes. */
  resolve(glyphs: Glyphs, places: number[]): void {
    const { code, run, runs } = glyphs;
    const keyOf = (at: number): string => `${code[at]} ${runs[run[at]!]!.font.name}`;
    const inWords = places.map((at) => ({ at, word: wordAround(glyphs, at) })).filter(({ word }) => word.length > 1);
    for (const { at, word } of inWords) {
      if (this.#known.has(keyOf(at))) continue;
      const letters = CLUES.find(([, clue]) => clue.test(word))?.[0];
      if (letters) this.#known.set(keyOf(at), FIRST + LIGATURES.indexOf(letters));
    }
    for (const { at } of inWords) code[at] = this.#known.get(keyOf(at)) ?? code[at]!;
  }
}

function wordAround({ code, space, count, left, right }: Glyphs, at: number): string {
  const isLetter = (index: number): boolean => (code[index]! | 32) >= 97 && (code[index]! | 32) <= 122;
  const follows = (index: number): boolean =>
    space[index] === Space.none && Math.abs(left[index]! - right[index - 1]!) < 2;
  let word = "_";
  for (let index = at - 1; index >= 0 && isLetter(index) && follows(index + 1); index--)
    word = String.fromCharCode(code[index]! | 32) + word;
  for (let index = at + 1; index < count && isLetter(index) && follows(index); index++)
    word += String.fromCharCode(code[index]! | 32);
  return word;
}
