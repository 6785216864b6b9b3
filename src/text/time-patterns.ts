import { anyOf, DASH, LETTERS, LETTERS_END, WORD_END, WORD_START } from "./patterns.ts";

// These are in small letters, for text in small letters or an expression that ignores case.

export const MORNING = "a\\. ?m\\.?|am|in the morning|de la mañana|da manhã|du matin|morgens|上午|早上|午前|오전";
export const AFTERNOON =
  "p\\. ?m\\.?|pm|in the (?:afternoon|evening)|de la tarde|da tarde|du soir|abends|nachmittags|下午|晚上|午後|오후";
export const NOON = "noon|midday|midi|mediodía|meio-dia|mezzogiorno";
export const MIDNIGHT = "midnight|minuit|medianoche|meia-noite|mezzanotte|mitternacht";
/** Words that follow the hour where the clock has 24 of them. */
export const HOUR_WORD = "uhr|uur|heures?|horas?|hrs?|hs|h";

export const MERIDIEM = `(?:[ap]\\. ?m\\.?|[ap]m)${LETTERS_END}`;

const HOUR = "(?:2[0-4]|[01]?\\d)";
const SIXTY = "[0-5]\\d";
export const CJK_HALF = "(?:上午|早上|午前|오전|下午|晚上|午後|오후) ?";
const WORDS_AFTER = `(?: ?(?:${NOON}|${MIDNIGHT}|${HOUR_WORD}|o['’]clock))?(?: ?${anyOf(MORNING, AFTERNOON)})?`;

/** Not the tail of a longer number, a price or an offset, though the `T` of ISO 8601 may come before. */
const START = `(?:(?<![0-9${LETTERS}$€£+]|\\d[.:/])|(?<=\\dt))`;
const END = `(?![0-9%]|[.:/]\\d| ?[€£$](?!\\d)|(?!z${WORD_END})[${LETTERS}])`;

/** A time, or an hour with nothing to mark it as one. */
const POINT = `${anyOf(
  `(?:${CJK_HALF})?${HOUR}${anyOf(
    "[時时点點시](?: ?[0-5]?\\d[分분]|半)?",
    `[:：]${SIXTY}[ap]`,
    `(?:[:：]${SIXTY}(?::${SIXTY}(?:\\.\\d{1,9})?)?|\\.${SIXTY}| ?h ?${SIXTY}(?:min)?|${SIXTY}(?= ?[ap]\\.?m))?${WORDS_AFTER}`,
  )}`,
  NOON,
  MIDNIGHT,
)}${END}`;

/** With nothing to mark it, only a round time such as 4.30 is likelier than a number. */
const BARE = "(?<!\\d|\\d[:：.]|\\d ?h ?)\\d\\d?(?:\\.\\d[1-46-9])?";

export const TIME = `${START}${POINT}(?<!${BARE})`;

const FROM = `${WORD_START}(?:from|between|desde las?|de las?|de|das|dalle|von|van) `;
const UNTIL_SIGN = `(?:${DASH}{1,2}|[~～〜至到])`;
const UNTIL_WORD = "(?:to|until|till?|(?<=between .{1,12})and|hasta las?|a las?|a|à|às|alle|bis|tot|do|до)";
export const UNTIL = anyOf(` ?${UNTIL_SIGN} ?`, ` ${UNTIL_WORD} `);
/** What joins the ends of a range, without the spaces around it. */
export const RANGE_JOINER = anyOf(UNTIL_SIGN, `(?<![^ ])${UNTIL_WORD}(?![^ ])`);

export const TIME_RANGE = `(?:${FROM})?${START}(?<!\\d${DASH})${POINT}${UNTIL}${POINT}(?<!${BARE}${UNTIL}${BARE})`;
