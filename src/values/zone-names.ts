import { memoised } from "../collections.ts";
import { monthNumber, weekdayNumber } from "../text/calendar-names.ts";
import { anyOf, LETTERS, LETTERS_END, lazyPattern, once } from "../text/patterns.ts";
import { regionalTimezone } from "./timezone.ts";

/** Pages write EST in summer too, so a name only tells a region, by its offsets in hours. */
const REGIONS: Readonly<Record<string, readonly number[]>> = {
  "GMT|BST|WES?T|UK": [0, 1],
  "CES?T|MES?Z": [1, 2],
  "EES?T": [2, 3],
  "SAST|CAT": [2],
  "MSK|МСК|мск|EAT": [3],
  IST: [5.5],
  "HKT|SGT|AWST|Beijing|北京": [8],
  "[JK]ST|日本": [9],
  "AE[SD]?T": [10, 11],
  "NZ[SD]?T": [12, 13],
  "BRT|ART": [-3],
  "E[SD]?T|Eastern": [-5, -4],
  "C[SD]?T|Central": [-6, -5],
  "M[SD]?T|Mountain": [-7, -6],
  "P[SD]?T|Pacific": [-8, -7],
  "AK[SD]T": [-9, -8],
  "A[oO]E": [-12],
};

/** A zone's name in running text, where `Central` or `WEST` may as well begin the name of a room. */
export const ZONE_AFTER_TIME = `${anyOf(
  "[ECMP][SD]?T|[ecmp][sd]t|[CE]ES?T|MES?Z|GMT|[BIJK]ST",
  "(?:[A-Z][a-z]+ ){1,3}(?:[Tt]ime|Zeit)",
  `${anyOf(...Object.keys(REGIONS), "[A-Z]{2,3}T")}(?: [Tt]ime|(?! [${LETTERS}]))`,
)}${LETTERS_END}`;

const SMALL_AMERICAN = "(?<=(?:\\d|[ap]\\.?m\\.?) \\(?)[ecmp][sd]t";
const zoneName = lazyPattern(
  () => `(?<![${LETTERS}])${anyOf(...Object.keys(REGIONS), SMALL_AMERICAN, "[A-Z]{2,3}T")}${LETTERS_END}`,
  "g",
);
const regions = once(() =>
  Object.entries(REGIONS).map(([names, hours]) => ({ names: RegExp(`^(?:${names})$`, "i"), hours })),
);

/** The abbreviation or the region that a text gives its time, known or not. */
export function zoneNameIn(text: string): string | undefined {
  return text.match(zoneName())?.find((name) => !monthNumber(name) && !weekdayNumber(name));
}

/** Whether a time printed with this name can have this offset. */
export function zoneFits(name: string, offset: number): boolean {
  return regions().some(({ names, hours }) => names.test(name) && hours.includes(offset / 60));
}

const SOMEBODYS_TIME = /\d.* \(?(?!Local)\p{Lu}\p{L}+ (?:[Tt]ime|Zeit)\b/u;
const zonesOfCities = once(() =>
  Intl.supportedValuesOf("timeZone").map((zone) => ({ zone, city: zone.split("/").at(-1)!.replaceAll("_", " ") })),
);
const timezoneOf = memoised(regionalTimezone);

/** Whether an offset agrees with any place that a time's text names: `4 pm (London)`, `4 pm Irish time`. */
export function placeFits(text: string, localTime: number, offset: number): boolean {
  const words = ` ${text.replace(/\P{L}+/gu, " ")} `;
  const named = zonesOfCities().find(({ city }) => words.includes(` ${city} `));
  return named ? timezoneOf(named.zone)(localTime) === offset : !SOMEBODYS_TIME.test(text);
}
