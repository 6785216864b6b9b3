import { isProse, precedesIntroduction, type ZoneContext } from "./context.ts";
import { CUE_NAMES } from "./cues.ts";
import { FRONT_PAGES } from "./paper-start.ts";
import { looksLikeNames } from "./split.ts";
import type { ZoneStats } from "./stats.ts";
import { WORD_CLASSES } from "./word-classes.ts";

/** From 0 to 1. Prefer 0 for most zones, since the classifiers skip zeros. */
type ZoneFeature = (context: ZoneContext) => number | boolean | undefined;
type ZoneFeatures = Record<string, ZoneFeature>;

const upTo = (value: number, most: number): number => Math.max(0, Math.min(1, value / most));
const logUpTo = (value: number, most: number): number => upTo(Math.log1p(value), Math.log1p(most));
const perWord = (count: number, { words }: ZoneStats, most = 1): number => upTo(count / words, most);
const each = <Name extends string>(
  prefix: string,
  names: readonly Name[],
  make: (name: Name, at: number) => ZoneFeature,
): ZoneFeatures => Object.fromEntries(names.map((name, at) => [`${prefix}:${name}`, make(name, at)]));
const sameStyle = (one: ZoneContext, other?: ZoneContext): boolean =>
  one.stats.firstLine.size === other?.stats.firstLine.size &&
  one.stats.firstLine.font.name === other.stats.firstLine.font.name;
const addressLike = (stats: ZoneStats): number =>
  perWord(stats.count("institution") + stats.count("unit") + stats.count("country"), stats, 0.15);
const referenceLike = (stats: ZoneStats): number =>
  Math.min(perWord(stats.years, stats, 0.03), perWord(stats.initials, stats, 0.06));
const isFront = ({ pageOffset }: ZoneContext): boolean => pageOffset < FRONT_PAGES;

const GEOMETRIC: ZoneFeatures = {
  left: ({ zone, page }) => upTo(zone.left, page.width),
  top: ({ zone, page }) => upTo(zone.top, page.height),
  width: ({ zone, page }) => upTo(zone.right - zone.left, page.width),
  height: ({ zone, page }) => upTo(zone.bottom - zone.top, page.height / 2),
  atHead: ({ zone, page }) => zone.bottom < 0.1 * page.height,
  atFoot: ({ zone, page }) => zone.top > 0.9 * page.height,
  centred: ({ zone, page }) => Math.abs(zone.left + zone.right - page.width) < 0.03 * page.width,
  lines: ({ zone }) => logUpTo(zone.lines.length - 1, 30),
  oneLine: ({ zone }) => zone.lines.length === 1,
  closeBelow: ({ zone, previous, stats }) =>
    previous && Math.abs(zone.top - previous.zone.bottom) < stats.firstLine.size,
  alignedBelow: ({ zone, previous }) => previous && Math.abs(zone.left - previous.zone.left) < 2,
  newColumn: ({ zone, previous }) => previous && zone.top < previous.zone.top,
  crowdedPage: ({ page }) => upTo(page.zones.length - 30, 60),
};

const FORMATTING: ZoneFeatures = {
  larger: ({ stats, textSize }) => upTo(stats.firstLine.size / textSize - 1, 0.8),
  smaller: ({ stats, textSize }) => upTo(1 - stats.firstLine.size / textSize, 0.25),
  textSized: ({ stats, textSize }) => Math.abs(stats.firstLine.size - textSize) < 0.2,
  bold: ({ stats }) => perWord(stats.bold, stats),
  italic: ({ stats }) => perWord(stats.italic, stats),
  boldStart: ({ stats }) => stats.firstLine.words[0]!.font.bold && !stats.firstLine.font.bold,
  raised: ({ stats }) => perWord(stats.superscripts, stats, 0.25),
  raisedStart: ({ stats }) => stats.firstLine.words[0]!.script === "super",
  raisedEnd: ({ zone }) => zone.lines.at(-1)!.words.at(-1)!.script === "super",
  ...each(
    "furniture",
    ["running-head", "page-number"],
    (kind) =>
      ({ zone }) =>
        zone.artifact === kind,
  ),
  furniture: ({ zone }) => zone.artifact !== undefined,
};

const PATTERNS = {
  email: /@/,
  doi: /\b10\.\d{4}/,
  link: /www\.|https?:/,
  volume: /\d ?[(:;] ?e?\d|\d\) ?[:,]? ?\d|\d{4}, \d/,
  range: /\d[-–]e?\d/,
  numbered: /^\[?\d{1,3}[.\]] /,
  sectionNumber: /^(?:\d|[IVX]+)(?:\.\d+)*\.? [A-Z]/,
  footnoteSign: /^[*∗†‡§¶]/,
  smallStart: /^[a-z]/,
  caption: /^(?:fig|table)/i,
  onlyNumber: /^[^A-Za-z]+$/,
  structured:
    /^(?:background|objectives?|aims?|purpose|methods?|methodology|materials and methods|introduction|results|(?:principal )?findings|conclusions?)[:.]? ?\S/i,
};

const LEXICAL: ZoneFeatures = {
  words: ({ stats }) => logUpTo(stats.totalWords, 250),
  fewWords: ({ stats }) => stats.totalWords <= 3,
  capitals: ({ stats }) => upTo(stats.capitals / (stats.characters || 1), 0.8),
  digits: ({ stats }) => upTo(stats.digits / (stats.characters || 1), 0.4),
  ...each(
    "per-word",
    ["capitalised", "small"],
    (key) =>
      ({ stats }) =>
        perWord(stats[key], stats),
  ),
  ...each(
    "per-word",
    ["commas", "stops", "initials"],
    (key) =>
      ({ stats }) =>
        perWord(stats[key], stats, 0.4),
  ),
  ...each(
    "per-word",
    ["colons", "semicolons", "brackets", "symbols", "years"],
    (key) =>
      ({ stats }) =>
        perWord(stats[key], stats, 0.15),
  ),
  ...each(
    "has",
    WORD_CLASSES,
    (_, at) =>
      ({ stats }) =>
        upTo(stats.wordClasses[at]!, 2),
  ),
  ...each(
    "share",
    WORD_CLASSES,
    (_, at) =>
      ({ stats }) =>
        perWord(stats.wordClasses[at]!, stats, 0.25),
  ),
  ...each(
    "pattern",
    Object.keys(PATTERNS) as (keyof typeof PATTERNS)[],
    (name) =>
      ({ stats }) =>
        PATTERNS[name].test(stats.text),
  ),
  fullStop: ({ zone }) => zone.lines.at(-1)!.text.endsWith("."),
  ...each(
    "lead",
    CUE_NAMES,
    (cue) =>
      ({ stats }) =>
        stats.cue === cue,
  ),
};

const SEQUENTIAL: ZoneFeatures = {
  cover: ({ pageOffset }) => pageOffset < 0,
  openingPage: ({ pageOffset }) => pageOffset === 0,
  secondPage: ({ pageOffset }) => pageOffset === 1,
  progress: (context) => !isFront(context) && context.page.number / context.layout.pageCount,
  lastPages: ({ page, layout, pageOffset }) => pageOffset > 0 && upTo(3 + page.number - layout.pageCount, 3),
  beforeTitle: ({ afterTitle = 0 }) => afterTitle < 0,
  followsTitle: ({ afterTitle }) => afterTitle === 1,
  nearTitle: ({ afterTitle = 0 }) => afterTitle > 0 && 1 - upTo(afterTitle, 12),
  noProseYet: ({ proseBefore, afterTitle = 1 }) => proseBefore === 0 && afterTitle > 0,
  littleProseYet: ({ proseBefore }) => 1 - upTo(proseBefore, 6),
  ...each(
    "passed",
    ["abstract", "keywords", "introduction"],
    (cue) => (context) => isFront(context) && context.cuesSeen.has(cue),
  ),
  "passed:references": ({ cuesSeen }) => cuesSeen.has("references"),
  ...each(
    "under",
    CUE_NAMES,
    (cue) =>
      ({ lastCued, stats, page }) =>
        !stats.cue && lastCued?.stats.cue === cue && (cue === "references" || page.number - lastCued.page.number <= 1),
  ),
  ...each(
    "heading",
    CUE_NAMES,
    (cue) =>
      ({ previous, stats }) =>
        !stats.cue && previous?.stats.cue === cue && previous.stats.totalWords <= 9,
  ),
  ...each(
    "before",
    ["abstract", "keywords", "introduction"],
    (cue) =>
      ({ next }) =>
        next?.stats.cue === cue,
  ),
  styleOfPrevious: (context) => sameStyle(context, context.previous),
  styleOfNext: (context) => sameStyle(context, context.next),
  ...each("neighbour", ["previous", "next"], (side) => (context) => context[side] && isProse(context[side].stats)),
  ...each("address", ["previous", "next"], (side) => (context) => context[side] && addressLike(context[side].stats)),
  ...each(
    "reference",
    ["previous", "next"],
    (side) => (context) => context[side] && referenceLike(context[side].stats),
  ),
};

const HEURISTIC: ZoneFeatures = {
  likelyTitle: ({ afterTitle }) => afterTitle === 0,
  titleStyle: ({ stats, paperStart, pageOffset }) =>
    pageOffset === 0 && stats.firstLine.size === paperStart.title?.lines[0]?.size,
  aboveTitle: ({ zone, paperStart, pageOffset }) => pageOffset === 0 && zone.bottom <= (paperStart.title?.top ?? 0),
  besideTitle: ({ zone, paperStart: { title }, pageOffset }) => pageOffset === 0 && title && zone.right < title.left,
  prose: ({ stats }) => isProse(stats),
  firstProse: ({ stats, proseBefore, cuesSeen }) =>
    isProse(stats) && proseBefore === 0 && !cuesSeen.has("introduction"),
  proseUnderAbstract: ({ stats, lastCued }) =>
    !stats.cue && lastCued?.stats.cue === "abstract" && stats.small > stats.words / 2,
  names: ({ stats, pageOffset }) => pageOffset <= 0 && looksLikeNames(stats.text),
  namesUnderTitle: ({ stats, afterTitle = 0, proseBefore }) =>
    afterTitle > 0 && proseBefore === 0 && looksLikeNames(stats.text),
  afterNames: ({ previous, pageOffset }) => pageOffset === 0 && previous && looksLikeNames(previous.stats.text),
  proseBeforeIntroduction: (context) => isProse(context.stats) && !context.stats.cue && precedesIntroduction(context),
  address: ({ stats }) => addressLike(stats),
  markedAddress: ({ stats }) => stats.superscripts > 0 && addressLike(stats),
  reference: ({ stats }) => referenceLike(stats),
};

/** Models name the features that they were trained on, so a feature may be added but never changed or removed. */
export const ZONE_FEATURES: Readonly<ZoneFeatures> = {
  ...GEOMETRIC,
  ...FORMATTING,
  ...LEXICAL,
  ...SEQUENTIAL,
  ...HEURISTIC,
};

/** Makes vectors of the named features, each in a new array unless one is given. */
export function vectoriser(names: readonly string[]): (context: ZoneContext, vector?: Float32Array) => Float32Array {
  const features = names.map((name) => ZONE_FEATURES[name]!);
  return (context, vector = new Float32Array(features.length)) => {
    for (let at = 0; at < features.length; at++) {
      const value = features[at]!(context);
      vector[at] = value === true ? 1 : value || 0;
    }
    return vector;
  };
}
