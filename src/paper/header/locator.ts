import { capitalise } from "../../ontology/names.ts";
import { SHORT_MONTHS } from "../../text/calendar-names.ts";
import { anyOf, union } from "../../text/patterns.ts";

/** A paper's year, volume, issue and pages. `start` is their offset in the text, after the journal's name. */
export interface JournalLocator {
  readonly start: number;
  readonly year?: string;
  readonly volume?: string;
  readonly issue?: string;
  readonly pages?: string;
}

const MONTH_OR_SEASON = anyOf(...SHORT_MONTHS.map(capitalise), "Spring|Summer|Autumn|Fall|Winter");
const MONTH = String.raw`${MONTH_OR_SEASON}[a-z]*\.?`;
const PARTS: Record<string, string> = {
  Y: String.raw`(?<year>(?:19|20)\d\d)(?!\d)`,
  V: String.raw`(?<volume>\d{1,4})(?!\d)`,
  I: String.raw`(?<issue>\d{1,5}(?:[-–/]\d{1,2})?)`,
  B: String.raw`(?: ?\((?:(?<issue>\d{1,5}(?:[-–/]\d{1,2})?|Suppl[^),]{0,6})|[^)]{1,20})\))`,
  P: String.raw`(?:pp?\. ?|Article )?(?<pages>[A-Za-z]{0,4}\d+(?:[A-Z]{2}\d+)?(?: ?[-–−‒—] ?[A-Za-z]?\d+)?)(?![\w/])`,
  M: `(?: ${MONTH}(?:[-–/]${MONTH})?(?: \\d\\d?)?)`,
  N: `(?:${MONTH}(?: ?[-–/] ?${MONTH})? )`,
};

/** The forms of a locator, the fullest first. Capitals stand for the parts above. */
const FORMS = [
  String.raw`\(?Y[);],? ?V:I\(P\)`, // (2017) 96:42(e8308)
  String.raw`V, I, P,? \(?Y`, // 33, 4, 703-713 (2010)
  String.raw`YM?(?:[;,:.]| ·) ?V(?:,?B)?(?: ?[:,;] ?| (?=\d+[-–]))P`, // 2014;40(6):652-657 and 2016, 6, 17
  String.raw`\(Y\)[,;]? ?VB?[:,]? ?P`, // (2024) 24:2077
  String.raw`V(?:\.(?<issue>\d+))? \(Y\)[,:]? ?P`, // 18 (2018) 727–730
  String.raw`VB \(?Y\)?[,:]? ?P`, // 53(4) 2023: 271-280
  "VB?, N?Y[,:] ?P", // 92(3), 2015, pp. 633–635
  String.raw`VB? ?[:,] ?P[,.;]? \(?N?Y`, // 115:1584–1590 (2007)
  "VB ?[:,] ?P", // 8(8): e1000441
  "N?YM?; ?VB?", // 2019;3(3)
  "(?<=[A-Za-z.,|] )V: ?P", // 16:1738103
  String.raw`(?<=[A-Za-z.,] )V, (?=e?\d+(?:[-–]\d+)?[.,] |e\d)P`, // 13, e78
  String.raw`(?<=[A-Za-z.,] )Y, (?=\d+[-–])P`, // 2021, 1397–1404
  String.raw`(?<=[A-Za-z] )V\.I(?= \(#)`, // 5.2 (#5)
].map(
  (form) =>
    new RegExp(
      `(?<![\\w./–-]|\\b${MONTH} (?=\\d\\d?\\b))${form.replace(/(?<!\\|\[[^\]]*)[YVIBPMN]/g, (part) => PARTS[part]!)}`,
    ),
);

const NAMED = {
  volume: /\b(?:Vol(?:ume|umen)?\.?|v\.|W&CP(?: volume)?) ?:? ?(\d{1,4}|[IVXL]{1,7})\b/i,
  issue: /(?:\b(?:Issue|Iss\.|Number|No\.?|Núm\.|Nr\.|n\.)|\bN[º°]) ?:? ?(\d{1,5}(?:[-–/]\d{1,2}(?!\d))?)\b/i,
  pages: union(
    [
      /\b(?:pp?\.?|pages?:?) ?([A-Z]?\d+ ?[-–−] ?[A-Z]?\d+)/,
      /\bArticle(?: ID| number| no\.?)?:? (e?\d+)\b/,
      /(?:[|•]|(?:Vol|No)\. ?\d+,) (e\d+|\d{5,})\b/,
      /(?<=\d,? )(e\d{3,}(?:-\d+)?)\b/,
      /(?<=Vol\w*\.? ?\d+(?:\(\d+\))?,? ?[:,|] ?)(\d+[-–]\d+)/,
    ],
    "i",
  ),
};
const YEAR = /(?<![\w-])(?:19|20)\d\d(?![\w-])/;
const PAGE_OF = /\bPage \d+ of \d+|\b\d+ of \d+\b/gi;
const LINK = /(?:https?:\/\/|www\.|(?:doi:? ?)?\b10\.\d{4,}\/)\S+|\S+@\S+|e?-?ISSN:? ?[\d-]+X?/gi;
const ROMAN: Record<string, number> = { I: 1, V: 5, X: 10, L: 50 };

/** Blanks what holds numbers that are no part of a locator. Offsets stay as they were. */
export function withoutLinks(text: string): string {
  const blank = (match: string): string => "|".padEnd(match.length);
  return text.replace(LINK, blank).replace(PAGE_OF, blank);
}

export function readLocator(text: string): JournalLocator | undefined {
  if (!/\d/.test(text)) return undefined;
  const named = readNamedParts(text);
  let match: RegExpExecArray | null = null;
  for (const form of FORMS) match ??= form.exec(text);
  if (!match || (named?.volume && named.volume !== match.groups!.volume)) return named;
  return { ...named, ...defined(match.groups!), start: Math.min(match.index, named?.start ?? text.length) };
}

/** As in "Vol. 12, No. 1, January 2006, pp. 27-37". */
function readNamedParts(text: string): JournalLocator | undefined {
  const [volume, pages] = [NAMED.volume.exec(text), NAMED.pages.exec(text)];
  if (!volume && !pages) return undefined;
  const afterVolume = volume ? text.slice(volume.index + volume[0].length) : "";
  // A year may serve as the volume.
  const year =
    YEAR.exec(text.replace(volume?.[0] ?? "", " ").replace(pages?.[0] ?? "", " ")) ?? YEAR.exec(volume?.[1] ?? "");
  const isPartOfProceedings = /^: [A-Z]/.test(afterVolume);
  return {
    start: Math.min(volume?.index ?? text.length, pages?.index ?? text.length),
    year: year?.[0],
    volume: volume && !isPartOfProceedings ? arabic(volume[1]!) : undefined,
    issue: volume ? (/^ ?\((\d{1,3})\)/.exec(afterVolume) ?? NAMED.issue.exec(text))?.[1] : undefined,
    pages: pages?.slice(1).find(Boolean),
  };
}

function defined(groups: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(groups).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

/** Nothing for the `XX` and `0` of a template. */
function arabic(number: string): string | undefined {
  if (/^(?:x+|0+)$/i.test(number)) return undefined;
  if (/\d/.test(number)) return number;
  const values = [...number.toUpperCase()].map((letter) => ROMAN[letter]!);
  return String(values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0));
}
