import { anyOf, DASH, LETTERS, LETTERS_END, WORD_END, WORD_START } from "./patterns.ts";

// All of these ignore case.

export const MORNING = "a\\. ?m\\.?|am|in the morning|de la mañana|da manhã|du matin|morgens|上午|早上|午前|오전";
export const AFTERNOON =
  "p\\. ?m\\.?|pm|in the (?:afternoon|evening)|de la tarde|da tarde|du soir|abends|nachmittags|下午|晚上|午後|오후";
export const NOON = "noon|midday|midi|mediodía|meio-dia|mezzogiorno";
export const MIDNIGHT = "midnight|minuit|medianoche|meia-noite|mezzanotte|mitternacht";
/** Words that follow the hour where the clock has 24 of them. */
export const HOUR_WORD = "uhr|uur|heures?|horas?|hrs?|hs|h";

export const MERIDIEM = `(?:[ap]\\. ?m\\.?|[ap]m)${LETTERS_END}`;
export const HALF_OF_DAY = `${anyOf(MORNING, AFTERNOON)}${LETTERS_END}`;

const HOUR = "(?:2[0-4]|[01]?\\d)";
const HOUR_OF_12 = "(?:1[0-2]|0?\\d)";
const SIXTY = "[0-5]\\d";
const SECONDS = `(?::${SIXTY}(?:\\.\\d{1,9})?)?`;
const SUFFIX = ` ?${anyOf(HALF_OF_DAY, `(?:${NOON}|${MIDNIGHT}|${HOUR_WORD}|o['’]clock)${LETTERS_END}(?: ${HALF_OF_DAY})?`)}`;
const CJK_HALF = "(?:上午|早上|午前|오전|下午|晚上|午後|오후) ?";

/** Not the tail of a longer number, a price or an offset, though the `T` of ISO 8601 may come before. */
const START = `(?:(?<![0-9${LETTERS}$€£+]|\\d[.:/])|(?<=\\dT))`;
const END = `(?![0-9%]|[.:/]\\d)(?:${LETTERS_END}|(?=Z${WORD_END}))`;

const CLOCK = anyOf(
  `(?:${CJK_HALF})?${HOUR}[時时点點시](?: ?[0-5]?\\d[分분]|半)?`,
  `${CJK_HALF}${HOUR}[:：]${SIXTY}`,
  `${HOUR} ?h ?${SIXTY}(?:min)?(?: ${HALF_OF_DAY})?${END}`,
  `${HOUR}[:：]${SIXTY}${SECONDS}(?:${SUFFIX}|[ap])?${END}`,
  `${HOUR}(?:\\.${SIXTY})?${SUFFIX}${END}`,
  `${HOUR_OF_12}${SIXTY} ?${MERIDIEM}`,
  // With nothing to mark it, only a round time is likelier than a decimal number.
  `${HOUR}\\.[0-5][05]${END}(?! ?[€£$])`,
  `${anyOf(NOON, MIDNIGHT)}${WORD_END}`,
);

export const TIME = `${START}${CLOCK}`;

const FROM = `${WORD_START}(?:from|between|desde las?|de las?|de|das|dalle|von|van) `;
export const UNTIL = anyOf(
  ` ?(?:${DASH}{1,2}|[~～〜至到]) ?`,
  " (?:to|until|till?|hasta las?|a las?|a|à|às|alle|bis|tot|do|до) ",
);
const BARE_HOUR = `${HOUR}${END}`;

export const TIME_RANGE = anyOf(
  `(?:${FROM})?${START}${anyOf(`${CLOCK}${UNTIL}${anyOf(CLOCK, BARE_HOUR)}`, `(?<!\\d${DASH})${HOUR}${UNTIL}${CLOCK}`)}`,
  `${WORD_START}between ${anyOf(CLOCK, HOUR)} and ${CLOCK}`,
);
