import { anyOf, LETTERS_END, lazyPattern, once } from "./patterns.ts";

/** The words that multiply the number before them, by their power of ten. */
const WORDS: Readonly<Record<number, string>> = {
  2: "hundred 百",
  3: `thousand thousands tausend tsd mil mille mila duizend tusen tusind tuhat tuhatta tys tysięcy tysiące tis tisíc
      mii bin ribu rb nghìn тыс тис тысяч тысячи тысяча χιλ 千 천 พัน हज़ार ألف`,
  4: "万 萬 만 หมื่น",
  5: "lakh lakhs lac lacs लाख แสน",
  6: `million millions millionen mio mill mln mn mi millón millon millones milhão milhões milió milions milione milioni
      milion milionů milionów miliony milioane miljoen miljon miljoner millioner miljoonaa milj milyon juta jt triệu млн
      миллион миллиона миллионов εκ ล้าน مليون`,
  7: "crore crores cr करोड़",
  8: "亿 億 억",
  9: `billion billions bn bln bi milliard milliards milliarde milliarden milliarder mrd md mds mld mia miliardo miliardi
      miliard miliarde miljard miljarder miljardia milyar miliar bilhão bilhões tỷ млрд миллиард миллиарда миллиардов
      δισ مليار`,
  12: "trillion trillions tn trn billionen billón billones trilhão trilhões трлн 兆 조",
};
/** These are units as well: kelvins, metres, miles, bytes, tonnes. */
const SYMBOLS: Readonly<Record<string, number>> = { k: 3, m: 6, mm: 6, mi: 6, b: 9, t: 12 };

const powers = once(
  () =>
    new Map(
      Object.entries(WORDS).flatMap(([power, words]) => words.split(/\s+/).map((word) => [word, +power] as const)),
    ),
);

export function powerOf(word: string): number | undefined {
  return powers().get(word.toLowerCase()) ?? SYMBOLS[word.toLowerCase()];
}

export function isUnitToo(word: string): boolean {
  return Object.hasOwn(SYMBOLS, word.toLowerCase());
}

/** One word of magnitude in either case, and not the start of a unit such as `m²` or `m/s`. */
export const MAGNITUDE: () => string = once(() => {
  const words = [...powers().keys(), ...Object.keys(SYMBOLS)].sort((a, b) => b.length - a.length);
  const cased = words.flatMap((word) => [word, word[0]!.toUpperCase() + word.slice(1), word.toUpperCase()]);
  return `${anyOf(...new Set(cased))}${anyOf("(?<=[\\u0e00-\\ud7ff])", `${LETTERS_END}(?![²³\\d]|/s|-[a-z])`)}`;
});

const afterNumber = lazyPattern(() => `(?<=\\d) ?${MAGNITUDE()}\\.?`, "y");

/** The length of the magnitude that stands after a number at the index, or 0. */
export function magnitudeLength(text: string, index: number): number {
  afterNumber().lastIndex = index;
  return afterNumber().exec(text)?.[0].length ?? 0;
}
