import { hashPair } from "../../learning/crf/index.ts";

export interface TextRange {
  readonly start: number;
  readonly end: number;
}

/** What the models tell apart about how a word is written. Trained models depend on these numbers. */
export const Shape = {
  none: 0,
  initial: 1,
  initials: 2,
  capitals: 3,
  shortCapitalised: 4,
  capitalised: 5,
  letter: 6,
  shortLower: 7,
  lower: 8,
  mixed: 9,
  shortCaseless: 10,
  caseless: 11,
  link: 12,
  year: 13,
  zeroLed: 14,
  /** One digit. Each further digit adds one, up to six. */
  digits: 15,
} as const;

/** A run of letters, a run of digits, or a link. Punctuation is no token: it is the gap before the next one. */
export interface Token extends TextRange {
  /** Of the word in lower case, and of its first four and last three letters. */
  readonly hash: number;
  readonly prefix: number;
  readonly suffix: number;
  readonly shape: number;
  /** The value of a number. */
  readonly value: number;
  /** A hash of the punctuation before it, or `SPACE`, or `NOTHING`. */
  readonly gap: number;
  /** The strongest `Pause` in that punctuation. */
  readonly pause: number;
  /** Bits for the brackets and quotation marks that are open. */
  readonly enclosure: number;
}

const NOTHING = 0;
const SPACE = 1;
export const Pause = { none: 0, comma: 1, colon: 2, bracket: 3, stop: 4 } as const;

const [UPPER, LOWER, CASELESS, DIGIT, BLANK, PUNCTUATION, ACCENT] = [1, 2, 3, 4, 5, 6, 7];
const [ROUND, SQUARE] = [1, 2];
export const QUOTED = 4;
const APOSTROPHE = "'".charCodeAt(0);
const CLASS_PATTERNS = [
  /[\p{Lu}\p{Lt}]/u,
  /\p{Ll}/u,
  /\p{Lo}|[\ud800-\udfff]|ー/u,
  /[\d⁰¹²³⁴-⁹₀-₉]/,
  /\s/,
  /[^\p{M}]/u,
  /./s,
];
const ALIKE = ["-‐‑‒–—―−", '"“”„«»', "'‘’`´ʼ", ",，、", ".．。", ":：", ";；", "(（", ")）"];
const PAUSES = ["", ",", ":;", '()[]"「」『』《》〈〉', ".?!"];

/** For each UTF-16 code unit that has been met: its class, its lower case or plain form, and its pause. */
const classes = new Uint8Array(2 ** 16);
const plain = new Uint16Array(2 ** 16);
const pauses = new Uint8Array(2 ** 16);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const form = (ALIKE.find((group) => group.includes(character)) ?? character.toLowerCase().normalize("NFD"))[0]!;
  pauses[code] = Math.max(
    0,
    PAUSES.findIndex((marks) => marks.includes(form)),
  );
  classes[code] = CLASS_PATTERNS.findIndex((pattern) => pattern.test(character)) + 1;
  plain[code] =
    code >= 0xac00 && code <= 0xd7af ? code : (classes[code] === DIGIT ? form.normalize("NFKC") : form).charCodeAt(0);
  return classes[code];
}

function classAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return classes[code] || classify(code);
}

/** The tokens of a text, each of `links` as one, and then an empty token that holds the final gap. */
export function tokenise(text: string, links: readonly TextRange[] = []): Token[] {
  const words: Token[] = [];
  let gap = NOTHING;
  let pause = 0;
  let enclosure = 0;
  for (let at = 0, link = 0; at < text.length; ) {
    const kind = classAt(text, at);
    const limit = links[link]?.start ?? text.length;
    if (at === limit || kind <= DIGIT) {
      const word =
        at === limit
          ? shapeToken(at, links[link++]!.end, Shape.link, 0, gap, pause, enclosure)
          : (kind === DIGIT ? readNumber : readLetters)(text, at, limit, gap, pause, enclosure);
      words.push(word);
      at = word.end;
      gap = NOTHING;
      pause = 0;
      continue;
    }
    if (kind === PUNCTUATION) {
      const code = text.charCodeAt(at);
      gap = hashPair(gap === SPACE ? NOTHING : gap, plain[code]!);
      pause = Math.max(pause, pauses[code]!);
      enclosure = enclose(enclosure, text, at);
    } else if (kind === BLANK && gap === NOTHING) gap = SPACE;
    at++;
  }
  words.push(shapeToken(text.length, text.length, Shape.none, 0, gap, pause, enclosure));
  return words;
}

function enclose(open: number, text: string, at: number): number {
  const mark = text[at]!;
  if (mark === "." || mark === ",") return open;
  if ("(（".includes(mark)) return open | ROUND;
  if (")）".includes(mark)) return open & ~ROUND;
  if ("[]".includes(mark)) return mark === "[" ? open | SQUARE : open & ~SQUARE;
  if ('"“”„«»「」『』'.includes(mark)) return open ^ QUOTED;
  if (!"'‘’`".includes(mark)) return open;
  const afterWord = at > 0 && classAt(text, at - 1) <= DIGIT;
  const beforeWord = at + 1 < text.length && classAt(text, at + 1) <= DIGIT;
  if (beforeWord) return afterWord ? open : open | QUOTED;
  return afterWord && text[at - 1] === "s" && text[at + 1] === " " ? open : open & ~QUOTED;
}

function shapeToken(
  start: number,
  end: number,
  shape: number,
  value: number,
  gap: number,
  pause: number,
  enclosure: number,
): Token {
  return { start, end, hash: shape, prefix: shape, suffix: shape, shape, value, gap, pause, enclosure };
}

function readNumber(text: string, start: number, limit: number, gap: number, pause: number, enclosure: number): Token {
  let end = start;
  let value = 0;
  while (end < limit && classAt(text, end) === DIGIT)
    value = Math.min(10 * value + plain[text.charCodeAt(end++)]! - 48, 1e8);
  let shape = Shape.digits + Math.min(end - start, 6) - 1;
  if (text[start] === "0") shape = Shape.zeroLed;
  else if (value >= 1800 && value < 2050) shape = Shape.year;
  return shapeToken(start, end, shape, value, gap, pause, enclosure);
}

function readLetters(text: string, start: number, limit: number, gap: number, pause: number, enclosure: number): Token {
  const first = classAt(text, start);
  let end = start;
  let length = 0;
  let capitals = 0;
  let hash = 0x811c9dc5 | 0;
  let prefix = 0;
  let lastThree = 0;
  for (; end < limit; end++) {
    const kind = classAt(text, end);
    if (kind === ACCENT || (kind === PUNCTUATION && length === 1 && isElision(text, end, limit))) continue;
    if (kind >= DIGIT || (kind === CASELESS) !== (first === CASELESS)) break;
    const code = plain[text.charCodeAt(end)]!;
    hash = Math.imul(hash ^ code, 0x01000193);
    lastThree = ((lastThree << 10) ^ code) & 0x3fffffff;
    if (++length <= 4) prefix = hash;
    if (kind === UPPER) capitals++;
  }
  const shape = letterShape(first, length, capitals);
  const suffix = first === CASELESS ? text.charCodeAt(end - 1) : lastThree;
  return {
    start,
    end,
    hash,
    prefix: first === CASELESS ? text.charCodeAt(start) : prefix,
    suffix,
    shape,
    value: 0,
    gap,
    pause,
    enclosure,
  };
}

/** As in `O'Brien` and `l'homme`. */
function isElision(text: string, at: number, limit: number): boolean {
  return plain[text.charCodeAt(at)] === APOSTROPHE && at + 1 < limit && classAt(text, at + 1) <= LOWER;
}

function letterShape(first: number, length: number, capitals: number): number {
  const short = length <= 3;
  if (first === CASELESS) return short ? Shape.shortCaseless : Shape.caseless;
  if (length === 1) return first === LOWER ? Shape.letter : Shape.initial;
  if (capitals === length) return short ? Shape.initials : Shape.capitals;
  if (capitals === 0) return short ? Shape.shortLower : Shape.lower;
  if (capitals > 1 || first === LOWER) return Shape.mixed;
  return short ? Shape.shortCapitalised : Shape.capitalised;
}
