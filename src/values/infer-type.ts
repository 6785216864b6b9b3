import type { Element } from "../ontology/element.ts";
import { hasMeridiem } from "../text/times.ts";
import type { ValueType } from "./conventions.ts";
import * as keys from "./keys.ts";
import { type ParsedDateTime, parseDateTime } from "./parse-date-time.ts";
import { isQuantity, parsesByDecimalMark } from "./scalars.ts";

/** The share of an element's values that must be dates or times, which allows for typos. */
const TEMPORAL_SHARE = 0.9;

/** Infers from its values the type of an element that has no datatype. Where in doubt, it stays text. */
export function inferType({ key, class: resource }: Element, texts: readonly string[]): ValueType | undefined {
  // The others are placeholders such as "TBA" and "n/a".
  const values = texts.filter((text) => /\d/.test(text));
  if (values.length <= texts.length / 2) return undefined;
  return inferTemporalType(key, values) ?? (resource ? undefined : inferNumericType(key, values));
}

function inferTemporalType(key: string, texts: readonly string[]): ValueType | undefined {
  const parses = texts
    .map((text) => parseDateTime(text))
    .filter((parsed) => parsed && !parsed.hasOtherWords) as ParsedDateTime[];
  if (parses.length < texts.length * TEMPORAL_SHARE) return undefined;
  const dated = parses.filter(({ dates }) => dates);
  if (dated.length === 0) return areTimes(key, texts, parses) ? "time" : undefined;
  // Scores, versions and seasons look like "3/5", "1.2.10" and "2011-12".
  const unmistakable = texts.some((text) => /\p{L}|\d{4}\D+\d+\D+\d|\d\D+\d+\D+\d{4}|\d\/\d+\/\d/u.test(text));
  if (dated.length < parses.length * TEMPORAL_SHARE || !(unmistakable || keys.namesDate(key))) return undefined;
  return dated.some(({ time }) => time) ? "dateTime" : "date";
}

/** "3:45" may be the length of a song, and "12.30" a price. */
function areTimes(key: string, texts: readonly string[], parses: readonly ParsedDateTime[]): boolean {
  if (parses.some(({ time }) => hasMeridiem(time!))) return true;
  if (keys.namesDuration(key)) return false;
  const round = parses.every(({ time }) => time!.minute % 5 === 0 && !time!.second);
  const late = parses.some(({ time }) => time!.hour > 12);
  const edge = keys.namesBeginning(key) || keys.namesEnd(key);
  if (keys.namesTime(key)) return edge || round || late;
  return round && (edge || late) && !texts.some((text) => /^\d+(?:\.\d+| ?h\w*)$/.test(text));
}

function inferNumericType(key: string, texts: readonly string[]): ValueType | undefined {
  if (keys.namesIdentifier(key) && !keys.namesCount(key)) return undefined;
  if (!texts.every(isQuantity)) return undefined;
  const [{ length }] = texts as [string];
  const areCodes = length >= 5 && texts.every((text) => text.length === length && /^[\d ]+$/.test(text));
  if (areCodes) return undefined;
  return texts.every((text) => parsesByDecimalMark(text, "integer").size > 0 && !/[.,]\d\d?$/.test(text))
    ? "integer"
    : "decimal";
}
