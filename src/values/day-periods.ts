import { anyOf, DASH, LETTERS, LETTERS_END, lazyPattern, once } from "../text/patterns.ts";
import { HOUR_WORD, MERIDIEM } from "../text/time-patterns.ts";
import { type ClockTime, hasMeridiem, readTime } from "../text/times.ts";

/** Short forms that are other words too, as `em` is in Portuguese, count only where they end a text after its time. */
const lastWord = (words: string): string => `(?<![a-z] )(?:${words})$`;

/** The words for each part of the day, in lower case, by the first of the twelve hours that it can mean. */
const PERIODS: Readonly<Record<number, string>> = {
  0: anyOf(
    "(?:in the )?morning|de la (?:mañana|madrugada)|(?:de la )?matinada|(?:del )?matí|da (?:manhã|madrugada)|du matin",
    "del mattino|di mattina|dimineața|morgens|vormittags|vorm\\.|['’]s (?:ochtends|morgens)|(?:på|om) morg[eo]nen",
    "aamulla|rano|ráno|dop\\.|ujutro|sabah|öö|π\\. ?μ\\.?|το πρωί|утра|ранку|дп",
    `上午|早上|凌晨|清晨|午前|朝|오전|새벽|아침|^am|${lastWord("fm|ap\\.|ص")}`,
  ),
  9: "mittags|del mediodía|del migdia|中午|昼|낮",
  12: anyOf(
    "(?:in the )?afternoon|de la tard[ea]|da tarde|de l['’]après-midi|(?:del|di) pomeriggio|după-amiaza",
    "nachmittags|nachm\\.?|['’]s middags|på eftermiddagen|om e[ft]termiddagen|iltapäivällä|po południu|odpoledne",
    "odp\\.|popodne|öğleden sonra|ös|μ\\. ?μ\\.?|το απόγευμα|дня|пп",
    `下午|午後|오후|^pm|${lastWord("p m|p|em|ip\\.|ch|م")}`,
  ),
  13: anyOf(
    "(?:in the |this )?evening|du soir|del vespre|di sera|seara|abends|['’]s avonds|(?:på|om) (?:kvällen|aftenen|kvelden)",
    "illalla|wieczorem|navečer|večer|akşam|вечера|вечора|傍晚|晚上|晚|夕方|저녁",
  ),
  18: anyOf(
    "(?:at )?night|tonight|de la (?:noche|nuit)|(?:de la )?nit|da noite|di notte|noaptea|(?:['’]s )?nachts",
    "(?:på|om) natten|yöllä|w nocy|v noci|noću|gece|το βράδυ|ночи|ночі|malam|रात|深夜|夜|밤",
  ),
};

export const PERIOD = `(?<![${LETTERS}])${anyOf(...Object.values(PERIODS))}${LETTERS_END}`;
const MINUTES = "[:.][0-5]\\d(?::[0-5]\\d)?| ?h ?[0-5]\\d|[時时点點시](?: ?[0-5]?\\d[分분]|半)?";
const UNIT = `(?:${MERIDIEM}|(?:${HOUR_WORD}|o['’]clock|час(?:а|ов)?)${LETTERS_END})`;
const CLOCK = `(?<![\\d:./])\\d\\d?(?:${MINUTES})?(?![\\d/]|[:.]\\d)(?: ?${UNIT})?`;

const anyPeriod = lazyPattern(() => PERIOD, "");
const periodAfter = lazyPattern(() => `(${CLOCK}),? ?(${PERIOD})`, "g");
const periodBefore = lazyPattern(
  () => `(${PERIOD})(?:の|,? (?:at|um|om|à|saat) |,? )?(${CLOCK})(?=( ?${DASH} ?\\d)?)`,
  "g",
);
const firstHours = once(() =>
  Object.entries(PERIODS).map(([hour, words]) => ({ hour, words: RegExp(`^(?:${words})$`) })),
);

export function namesDayPeriod(text: string): boolean {
  return anyPeriod().test(text);
}

/** Respells `9 de la noche` and `晚上9点` as `9:00 pm`. A bare number is an hour only where a time is expected. */
export function withMeridiems(text: string, expectsTime: boolean): string {
  const isBare = (clock: string): boolean => /^\d+$/.test(clock);
  return text
    .replace(
      periodAfter(),
      (whole, clock, period) => ((expectsTime || !isBare(clock)) && spelled(clock, period)) || whole,
    )
    .replace(
      periodBefore(),
      (whole, period, clock, range) => ((range || !isBare(clock)) && spelled(clock, period)) || whole,
    )
    .replace(/ {2,}/g, " ");
}

function spelled(clock: string, period: string): string | undefined {
  const time = readTime(clock);
  if (!time) return undefined;
  if (hasMeridiem(time) || time.hour > 12) return ` ${clock} `;
  const first = Number(firstHours().find(({ words }) => words.test(period))!.hour);
  return ` ${inTwelveHours(time, (first + ((time.hour + 24 - first) % 12)) % 24)} `;
}

function inTwelveHours({ minute, second }: ClockTime, hour: number): string {
  const rest = [minute, second ?? []].flat().map((number) => String(number).padStart(2, "0"));
  return `${hour > 12 ? hour - 12 : hour}:${rest.join(":")} ${hour < 12 ? "am" : "pm"}`;
}
