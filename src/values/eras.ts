import { once } from "../text/patterns.ts";

/** The year before the first of each era: Japan's, also by their initials, and Taiwan's. */
const ERAS: readonly (readonly [names: string, start: number])[] = [
  ["令和|令|R", 2018],
  ["平成|平|H", 1988],
  ["昭和|昭|S", 1925],
  ["大正", 1911],
  ["明治", 1867],
  ["(?:中[華华])?民[國国]|ROC", 1911],
];
const BUDDHIST_ERA = 543;

const eraYears = once(() =>
  ERAS.map(
    ([names, start]) =>
      [new RegExp(`(?<![A-Za-z])(?:${names})\\.? ?(\\d{1,3}|元)(?= ?年|[-./]\\d\\d?[-./]\\d)`, "g"), start] as const,
  ),
);
/** Only Taiwan writes a year in three digits. */
const MINGUO_YEAR = /(?<![\d./-])1[0-4]\d(?= ?年 ?\d|([-./])\d\d?\1\d\d?(?![\d./-]))/g;
/** A year of this size is Buddhist if it is marked so, or if it stands alone or in a whole date. */
const BUDDHIST_YEAR =
  /(?:(?:พ\. ?ศ\.?|B\.?E\.?) ?(2[3-6]\d\d)|(2[3-6]\d\d) ?(?:B\.E\.?|BE\b)|(?<=\d[-./]\d\d?[-./]|[ก-๛]\.? ?|\d [A-Za-z]+\.? |[a-z] \d\d?, )(2[45]\d\d)|(25\d\d)(?=[-/]\d\d[-/]\d\d|$)(?<=^\d+))(?!\d)/g;

/** Each month's full name and its abbreviation. */
const thaiMonths = once(() =>
  Array.from({ length: 12 }, (_, month) => {
    const name = (locale: string, style: "long" | "short"): string =>
      new Date(2000, month, 15).toLocaleDateString(locale, { month: style });
    const names = `${name("th", "long")}|${name("th", "short").replaceAll(".", "\\.? ?")}`;
    return { names: new RegExp(`(?:เดือน|(?<![ก-๛]))(?:${names})(?![ก-๛](?!\\.))`), english: name("en", "short") };
  }),
);

/** A date of Thailand, Japan or Taiwan with its year in the common era, and a Thai month in English. */
export function inCommonEra(text: string): string {
  if (!/[ก-๛年]|[RHS]\.? ?\d|ROC|2[3-6]\d\d|^1\d\d\D/.test(text)) return text;
  const common = eraYears()
    .reduce(
      (all, [pattern, start]) => all.replace(pattern, (_, year) => String(start + (year === "元" ? 1 : Number(year)))),
      text,
    )
    .replace(MINGUO_YEAR, (year) => String(1911 + Number(year)))
    .replace(BUDDHIST_YEAR, (_, ...years) => String(Number(years.slice(0, 4).find(Boolean)) - BUDDHIST_ERA));
  return /[ก-๛]/.test(text) ? fromThai(common) : common;
}

/** `64` is 2564. A lower year of two digits may be of either era, and is made one that no date has. */
function fromThai(text: string): string {
  return thaiMonths()
    .reduce((all, { names, english }) => all.replace(names, ` ${english} `), text.replace(/ค\. ?ศ\.?|ปี/g, " "))
    .replace(/ ?(?:น\.|นาฬิกา)/, " h")
    .replace(/พ\. ?ศ\.?/, " ")
    .replace(/ {2,}/g, " ")
    .replace(/(?<=\d ?[A-Z][a-z]{2} |\d\/\d\d?\/)\d\d(?![\d:.])/, (year) =>
      Number(year) < 40 ? `00${year}` : String(2500 + Number(year) - BUDDHIST_ERA),
    )
    .trim();
}
