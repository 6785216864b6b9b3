/** The zeros of the Arabic, Persian, Indian, Thai, Lao, Tibetan, Burmese, Khmer and full-width digits. */
const ZEROS = [..."٠۰०০੦૦୦௦౦೦൦๐໐༠၀០０"].map((zero) => zero.charCodeAt(0));
const MARKS: Readonly<Record<string, string>> = {
  "٫": ".",
  "٬": ",",
  "．": ".",
  "，": ",",
  "－": "-",
  "（": "(",
  "）": ")",
};

/** A text of the same length with the digits and the marks of numbers in ASCII. */
export function asciiDigits(text: string): string {
  return text.replace(/[\u0660-\u17e9\uff08-\uff19]/g, (character) => {
    const code = character.charCodeAt(0);
    const zero = ZEROS.find((first) => code >= first && code < first + 10);
    return zero === undefined ? (MARKS[character] ?? character) : String(code - zero);
  });
}

export const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** A whole number in superscript. */
export function raised(number: string): string {
  return number.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]!).replace(/[-−–]/, "⁻");
}
