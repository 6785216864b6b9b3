import { type TextLine, type Word, wordsText } from "../../layout/layout.ts";

const SIGNS = "0123456789+=()-−–";
const FORMS = {
  super: formsOf(`${SIGNS}abcdefghijklmnoprstuvwxyz`, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁼⁽⁾⁻⁻⁻ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"),
  sub: formsOf(`${SIGNS}aehijklmnoprstuvx`, "₀₁₂₃₄₅₆₇₈₉₊₌₍₎₋₋₋ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
};
/** These read rightly on the line: a citation in brackets, and the end of an ordinal. */
const PLAIN = /[[\]]|^\([\d,–− -]+\)\W?$|^(?:st|nd|rd|th|o|e|er|re|ème)\W?$/;

function formsOf(plain: string, forms: string): Map<string, string> {
  return new Map([...plain].map((character, at) => [character, forms[at]!]));
}

/** A line as plain text can hold it: `10⁶`, `CO₂`, and `10^0.5` where Unicode has no such characters. */
export function withScripts(line: TextLine): TextLine {
  if (line.words.every(({ script }) => script === "normal")) return line;
  const words: Word[] = [];
  for (let at = 0; at < line.words.length; ) {
    const first = line.words[at]!;
    const { left, top, bottom, font, size, script, attached } = first;
    const from = at++;
    if (script === "normal") {
      words.push(first);
      continue;
    }
    while (line.words[at]?.script === script) at++;
    const text = spell(wordsText(line.words.slice(from, at)), script, words.at(-1), line.words[at]);
    words.push({ left, top, right: line.words[at - 1]!.right, bottom, font, size, script, attached, text });
  }
  return { ...line, words, text: wordsText(words) };
}

function spell(text: string, script: "super" | "sub", before: Word | undefined, after: Word | undefined): string {
  if (PLAIN.test(text)) return text;
  const isNumeric = /\d/.test(text) || (/\d$/.test(before?.text ?? "") && /\p{L}/u.test(text));
  // An index such as that of `Vmax` is commonly typed on the line.
  if (script === "sub" && !isNumeric) return text;
  const spelt = text.replace(/./g, (character) => FORMS[script].get(character) ?? character);
  const isWhole = !/[\p{Lu}a-zß-ɏα-ω]/u.test(spelt) && !(script === "super" && /\w[./]\w/.test(text));
  if (isWhole) return spelt;
  if (!isNumeric || !before) return text;
  const isBare = /^(?:[-−–+]?[\d.]+|.)$/.test(text) && !(after?.attached && /^[\p{L}\d]/u.test(after.text));
  return (script === "super" ? "^" : "_") + (isBare ? text : `(${text})`);
}

/** After these words a number or a letter is a name, and so has no power. */
const NAMED =
  /\b(?:type|phase|stage|grade|class|group|level|day|week|version|table|fig\.?|figure|section|chapter|vitamin|hepatitis) \w+$/i;
const START = String.raw`(?:^|[\s(/=×·∙*~∼≈<>≤≥±+−]|\p{N} ?[x–-]|\bx)`;
/** Bases, each with the powers that it commonly takes. */
const POWERS: readonly (readonly [RegExp, RegExp])[] = [
  [new RegExp(`${START}(?:10|2)$`, "u"), /^\d+$/],
  [/(?:^|[\s\d(/=+−×·])[a-zA-Zα-ω]$/, /^[2-9]$/],
  [/(?:^|[\s\d(/=·])(?:[cmkμµnd]m|ft|mi|yd|[mμµ]s|Hz|mc|sin|cos|tan|sp|[Cc]hi|Ca|Mg|Fe|Zn|Cu|Mn|Al)$/, /^[2-4]$/],
  [new RegExp(String.raw`(?<!\p{Lu}\p{L}*)${START}\d{1,3}(?:\.\d+)?$|[+−] ?[\p{L}\d.]{1,4}\)$`, "u"), /^[23]$/],
];

/** Whether a raised number is a power of the text before it, rather than the mark of a note or a citation. */
export function isPower(before: string, raised: string): boolean {
  return POWERS.some(([base, power]) => power.test(raised) && base.test(before)) && !NAMED.test(before);
}
