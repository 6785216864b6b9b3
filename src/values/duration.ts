import { FRACTION, readFraction } from "../text/amounts.ts";
import { asciiDigits } from "../text/digits.ts";
import { DECIMAL_MARKS, NUMBER, readNumber } from "../text/numbers.ts";
import { anyOf, LETTERS_END, lazyPattern } from "../text/patterns.ts";

/** The units from the greatest down, each with how many of the next it holds. A month holds no fixed count of days. */
const UNITS: readonly { words: string; holds?: number }[] = [
  { words: "years?|yrs?|y|jahren?|jahr|ans?|años?|anos?|ann[oi]|jaar|år|года?|лет|年", holds: 12 },
  { words: "months?|mos?|monate?|mois|mes(?:es|[ei])?|mês|maand(?:en)?|месяц(?:а|ев)?|[ヶか个個]月" },
  { words: "weeks?|wks?|w|wochen?|semaines?|semanas?|settiman[ae]|weken|недел[яиь]|週間|周", holds: 7 },
  { words: "days?|d|tage?|jours?|j|d[ií]as?|giorn[oi]|dag(?:en|ar|er?)?|dni|день|дн(?:я|ей)|日間?|天|일", holds: 24 },
  {
    words: anyOf(
      "hours?|hrs?|hs?|stunden?|stdn?|heures?|hor[ae]s?|or[ae]|uur|uren|u|timm(?:e|ar)|timer?|tim|tuntia?",
      "godz(?:in[ay]?)?|hod(?:in[ay]?)?|saat|час(?:а|ов)?|ч|時間|个?小[时時]|시간",
    ),
    holds: 60,
  },
  {
    words: "minut(?:e[nrs]?|os?|[aiys])?|minuut|minuuttia|mins?|mn|m|dakika|dk|мин(?:ут[аы]?)?|分[钟鐘間]?|분",
    holds: 60,
  },
  { words: "seconds?|se[ck]s?|s|sekunde[nr]?|second(?:e[ns]?|[oi])|segundos?|сек(?:унд[аы]?)?|秒|초" },
];
const [WEEK, DAY, HOUR, MINUTE, SECOND] = [2, 3, 4, 5, 6];

const ISO = /^P(?!$)(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?!$)(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?)?$/;
/** Other spellings, and the usual ones. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^pt?(?=[\d.,]+[hs])|^pt(?=\d)|^p(?=[\d.,]+[dwy]$)/, ""],
  [/^(\d+):([0-5]\d):([0-5]\d)$/, "$1h $2m $3s"],
  [/^(\d+):([0-5]\d) ?(?:h|hrs?|hours?|std)\.?$/, "$1h $2m"],
  [/(?<=\d ?h ?)[0-5]\d$/, "$&m"],
  [/^(?:half an?|a half|(?:eine )?halbe|media|meia|(?:une )?demi)[- ]/, "½ "],
  [/^(?:anderthalb|eineinhalb|anderhalf) /, "1½ "],
  [/^(?:an?|one) /, "1 "],
  [/^(\d+) ?(\D*?) ?(?:and a half|et demie?|y media|e mezz[ao]|e meia|半)/, "$1½ $2"],
];

const term = lazyPattern(
  () =>
    `(?:((?!${FRACTION})${NUMBER}|,\\d+)(?:[- ]| and )?)?(${FRACTION})?[- ]?` +
    `${anyOf(...UNITS.map(({ words }) => `(${words})${anyOf(LETTERS_END, "(?<![a-zа-я])")}`))}\\.?,? ?(?:(?:and|und|et|en|y|e|и) )?`,
  "gy",
);

/** A length of time as an `xsd:duration`. A fraction of one unit goes to the smaller ones. */
export function readDuration(printed: string): string | undefined {
  if (ISO.test(printed)) return printed;
  const text = SPELLINGS.reduce((all, [form, usual]) => all.replace(form, usual), asciiDigits(printed).toLowerCase());
  const terms = [...text.matchAll(term())];
  if (terms.length === 0 || terms.map(([whole]) => whole).join("") !== text) return undefined;
  const counts: (number | undefined)[] = [];
  for (const [, digits, fraction, ...words] of terms) {
    const unit = words.findIndex(Boolean);
    const count = countOf(digits, fraction, unit);
    // After years or weeks, "m" may be months.
    if (count === undefined || unit < counts.length || (words[unit] === "m" && counts.length === 1)) return undefined;
    counts[unit] = count;
  }
  return written(counts);
}

function countOf(digits: string | undefined, fraction: string | undefined, unit: number): number | undefined {
  if (!digits) return fraction ? readFraction(fraction) : undefined;
  // "1.30 h" may be an hour and a half.
  if ((unit === HOUR || unit === MINUTE) && /[.,](?:[0-4]5|[1-4]0)$/.test(digits) && !digits.endsWith("25"))
    return undefined;
  const parses = new Set(DECIMAL_MARKS.flatMap((mark) => readNumber(digits, mark) ?? []));
  const part = fraction ? readFraction(fraction) : 0;
  return parses.size === 1 && part !== undefined ? Number([...parses][0]) + part : undefined;
}

function written(counts: (number | undefined)[]): string | undefined {
  for (const [unit, { holds }] of UNITS.entries()) {
    const count = counts[unit] && Number(counts[unit].toFixed(6));
    if (!count) continue;
    const kept = unit === SECOND ? count : unit === WEEK ? 0 : Math.floor(count);
    if (count > kept && !holds) return undefined;
    if (count > kept)
      counts[unit + 1] = (counts[unit + 1] ?? 0) + Math.round((counts[unit]! - kept) * holds! * 1e6) / 1e6;
    counts[unit] = kept || undefined;
  }
  const fields = [..."YMWDHMS"].map((letter, unit) => (counts[unit] === undefined ? "" : counts[unit] + letter));
  if (fields[WEEK]) return "P0D";
  const time = fields.slice(DAY + 1).join("");
  return `P${fields.slice(0, DAY + 1).join("")}${time && `T${time}`}`;
}
