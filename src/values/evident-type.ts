import type { Element } from "../ontology/element.ts";
import { hasMeridiem } from "../text/times.ts";
import type { ValueType } from "./conventions.ts";
import * as keys from "./keys.ts";
import { type Reading, readMoment } from "./reading.ts";
import { isQuantity, numberReadings } from "./scalars.ts";

/** The share of an element's values that must be dates or times. It leaves room for a slip on a page. */
const MOMENT_SHARE = 0.9;

/** What an element that the ontology gives no datatype evidently holds. Where in doubt, it holds text. */
export function evidentType({ key, class: resource }: Element, texts: readonly string[]): ValueType | undefined {
  // The others are stand-ins such as "TBA" and "n/a".
  const values = texts.filter((text) => /\d/.test(text));
  if (values.length <= texts.length / 2) return undefined;
  return evidentMoment(key, values) ?? (resource ? undefined : evidentNumber(key, values));
}

function evidentMoment(key: string, texts: readonly string[]): ValueType | undefined {
  const readings = texts.map((text) => readMoment(text)).filter((reading) => reading && !reading.wordy) as Reading[];
  if (readings.length < texts.length * MOMENT_SHARE) return undefined;
  const dated = readings.filter(({ dates }) => dates);
  if (dated.length === 0) return areTimes(key, texts, readings) ? "time" : undefined;
  // Scores, versions and seasons look like "3/5", "1.2.10" and "2011-12".
  const unmistakable = texts.some((text) => /\p{L}|\d{4}\D+\d+\D+\d|\d\D+\d+\D+\d{4}|\d\/\d+\/\d/u.test(text));
  if (dated.length < readings.length * MOMENT_SHARE || !(unmistakable || keys.namesDate(key))) return undefined;
  return dated.some(({ time }) => time) ? "dateTime" : "date";
}

/** "3:45" may be the length of a song, and "12.30" a price. */
function areTimes(key: string, texts: readonly string[], readings: readonly Reading[]): boolean {
  if (readings.some(({ time }) => hasMeridiem(time!))) return true;
  if (keys.namesDuration(key)) return false;
  const round = readings.every(({ time }) => time!.minute % 5 === 0 && !time!.second);
  const late = readings.some(({ time }) => time!.hour > 12);
  const edge = keys.namesBeginning(key) || keys.namesEnd(key);
  if (keys.namesTime(key)) return edge || round || late;
  return round && (edge || late) && !texts.some((text) => /^\d+(?:\.\d+| ?h\w*)$/.test(text));
}

function evidentNumber(key: string, texts: readonly string[]): ValueType | undefined {
  if (keys.namesIdentifier(key) && !keys.namesCount(key)) return undefined;
  if (!texts.every(isQuantity)) return undefined;
  const [{ length }] = texts as [string];
  const areCodes = length >= 5 && texts.every((text) => text.length === length && /^[\d ]+$/.test(text));
  if (areCodes) return undefined;
  return texts.every((text) => numberReadings(text, "integer").size > 0 && !/[.,]\d\d?$/.test(text))
    ? "integer"
    : "decimal";
}
