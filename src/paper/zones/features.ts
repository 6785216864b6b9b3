import { isProse, precedesIntroduction, type ZoneContext } from "./context.ts";
import type { ZoneFacts } from "./facts.ts";
import { LEAD_NAMES } from "./leads.ts";
import { HINTS } from "./lexicon.ts";
import { FRONT_PAGES } from "./opening.ts";
import { looksLikeNames } from "./split.ts";

/** From 0 to 1, and 0 for most zones where it can be: zeros cost a classifier nothing. */
type Feature = (context: ZoneContext) => number | boolean | undefined;
type Features = Record<string, Feature>;

const upTo = (value: number, most: number): number => Math.max(0, Math.min(1, value / most));
const logUpTo = (value: number, most: number): number => upTo(Math.log1p(value), Math.log1p(most));
const perWord = (count: number, { words }: ZoneFacts, most = 1): number => upTo(count / words, most);
const each = <Name extends string>(
  prefix: string,
  names: readonly Name[],
  make: (name: Name, at: number) => Feature,
): Features => Object.fromEntries(names.map((name, at) => [`${prefix}:${name}`, make(name, at)]));
const sameStyle = (one: ZoneContext, other?: ZoneContext): boolean =>
  one.own.first.size === other?.own.first.size && one.own.first.font.name === other.own.first.font.name;
const addressLike = (own: ZoneFacts): number =>
  perWord(own.count("institution") + own.count("unit") + own.count("country"), own, 0.15);
const referenceLike = (own: ZoneFacts): number =>
  Math.min(perWord(own.years, own, 0.03), perWord(own.initials, own, 0.06));
const isFront = ({ depth }: ZoneContext): boolean => depth < FRONT_PAGES;

const GEOMETRIC: Features = {
  left: ({ zone, page }) => upTo(zone.left, page.width),
  top: ({ zone, page }) => upTo(zone.top, page.height),
  width: ({ zone, page }) => upTo(zone.right - zone.left, page.width),
  height: ({ zone, page }) => upTo(zone.bottom - zone.top, page.height / 2),
  atHead: ({ zone, page }) => zone.bottom < 0.1 * page.height,
  atFoot: ({ zone, page }) => zone.top > 0.9 * page.height,
  centred: ({ zone, page }) => Math.abs(zone.left + zone.right - page.width) < 0.03 * page.width,
  lines: ({ zone }) => logUpTo(zone.lines.length - 1, 30),
  oneLine: ({ zone }) => zone.lines.length === 1,
  closeBelow: ({ zone, previous, own }) => previous && Math.abs(zone.top - previous.zone.bottom) < own.first.size,
  alignedBelow: ({ zone, previous }) => previous && Math.abs(zone.left - previous.zone.left) < 2,
  newColumn: ({ zone, previous }) => previous && zone.top < previous.zone.top,
  crowdedPage: ({ page }) => upTo(page.zones.length - 30, 60),
};

const FORMATTING: Features = {
  larger: ({ own, textSize }) => upTo(own.first.size / textSize - 1, 0.8),
  smaller: ({ own, textSize }) => upTo(1 - own.first.size / textSize, 0.25),
  textSized: ({ own, textSize }) => Math.abs(own.first.size - textSize) < 0.2,
  bold: ({ own }) => perWord(own.bold, own),
  italic: ({ own }) => perWord(own.italic, own),
  boldStart: ({ own }) => own.first.words[0]!.font.bold && !own.first.font.bold,
  raised: ({ own }) => perWord(own.raised, own, 0.25),
  raisedStart: ({ own }) => own.first.words[0]!.script === "super",
  raisedEnd: ({ zone }) => zone.lines.at(-1)!.words.at(-1)!.script === "super",
  ...each(
    "furniture",
    ["running-head", "page-number"],
    (kind) =>
      ({ zone }) =>
        zone.furniture === kind,
  ),
  furniture: ({ zone }) => zone.furniture !== undefined,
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

const LEXICAL: Features = {
  words: ({ own }) => logUpTo(own.allWords, 250),
  fewWords: ({ own }) => own.allWords <= 3,
  capitals: ({ own }) => upTo(own.capitals / (own.characters || 1), 0.8),
  digits: ({ own }) => upTo(own.digits / (own.characters || 1), 0.4),
  ...each(
    "per-word",
    ["capitalised", "small"],
    (key) =>
      ({ own }) =>
        perWord(own[key], own),
  ),
  ...each(
    "per-word",
    ["commas", "stops", "initials"],
    (key) =>
      ({ own }) =>
        perWord(own[key], own, 0.4),
  ),
  ...each(
    "per-word",
    ["colons", "semicolons", "brackets", "symbols", "years"],
    (key) =>
      ({ own }) =>
        perWord(own[key], own, 0.15),
  ),
  ...each(
    "has",
    HINTS,
    (_, at) =>
      ({ own }) =>
        upTo(own.hints[at]!, 2),
  ),
  ...each(
    "share",
    HINTS,
    (_, at) =>
      ({ own }) =>
        perWord(own.hints[at]!, own, 0.25),
  ),
  ...each(
    "pattern",
    Object.keys(PATTERNS) as (keyof typeof PATTERNS)[],
    (name) =>
      ({ own }) =>
        PATTERNS[name].test(own.text),
  ),
  fullStop: ({ zone }) => zone.lines.at(-1)!.text.endsWith("."),
  ...each(
    "lead",
    LEAD_NAMES,
    (lead) =>
      ({ own }) =>
        own.lead === lead,
  ),
};

const SEQUENTIAL: Features = {
  cover: ({ depth }) => depth < 0,
  openingPage: ({ depth }) => depth === 0,
  secondPage: ({ depth }) => depth === 1,
  progress: (context) => !isFront(context) && context.page.number / context.layout.pageCount,
  lastPages: ({ page, layout, depth }) => depth > 0 && upTo(3 + page.number - layout.pageCount, 3),
  beforeTitle: ({ afterTitle = 0 }) => afterTitle < 0,
  followsTitle: ({ afterTitle }) => afterTitle === 1,
  nearTitle: ({ afterTitle = 0 }) => afterTitle > 0 && 1 - upTo(afterTitle, 12),
  noProseYet: ({ proseBefore, afterTitle = 1 }) => proseBefore === 0 && afterTitle > 0,
  littleProseYet: ({ proseBefore }) => 1 - upTo(proseBefore, 6),
  ...each(
    "passed",
    ["abstract", "keywords", "introduction"],
    (lead) => (context) => isFront(context) && context.passed.has(lead),
  ),
  "passed:references": ({ passed }) => passed.has("references"),
  ...each(
    "under",
    LEAD_NAMES,
    (lead) =>
      ({ under, own, page }) =>
        !own.lead && under?.own.lead === lead && (lead === "references" || page.number - under.page.number <= 1),
  ),
  ...each(
    "heading",
    LEAD_NAMES,
    (lead) =>
      ({ previous, own }) =>
        !own.lead && previous?.own.lead === lead && previous.own.allWords <= 9,
  ),
  ...each(
    "before",
    ["abstract", "keywords", "introduction"],
    (lead) =>
      ({ next }) =>
        next?.own.lead === lead,
  ),
  styleOfPrevious: (context) => sameStyle(context, context.previous),
  styleOfNext: (context) => sameStyle(context, context.next),
  ...each("neighbour", ["previous", "next"], (side) => (context) => context[side] && isProse(context[side].own)),
  ...each("address", ["previous", "next"], (side) => (context) => context[side] && addressLike(context[side].own)),
  ...each("reference", ["previous", "next"], (side) => (context) => context[side] && referenceLike(context[side].own)),
};

const HEURISTIC: Features = {
  likelyTitle: ({ afterTitle }) => afterTitle === 0,
  titleStyle: ({ own, opening, depth }) => depth === 0 && own.first.size === opening.title?.lines[0]?.size,
  aboveTitle: ({ zone, opening, depth }) => depth === 0 && zone.bottom <= (opening.title?.top ?? 0),
  besideTitle: ({ zone, opening: { title }, depth }) => depth === 0 && title && zone.right < title.left,
  prose: ({ own }) => isProse(own),
  firstProse: ({ own, proseBefore, passed }) => isProse(own) && proseBefore === 0 && !passed.has("introduction"),
  proseUnderAbstract: ({ own, under }) => !own.lead && under?.own.lead === "abstract" && own.small > own.words / 2,
  names: ({ own, depth }) => depth <= 0 && looksLikeNames(own.text),
  namesUnderTitle: ({ own, afterTitle = 0, proseBefore }) =>
    afterTitle > 0 && proseBefore === 0 && looksLikeNames(own.text),
  afterNames: ({ previous, depth }) => depth === 0 && previous && looksLikeNames(previous.own.text),
  proseBeforeIntroduction: (context) => isProse(context.own) && !context.own.lead && precedesIntroduction(context),
  address: ({ own }) => addressLike(own),
  markedAddress: ({ own }) => own.raised > 0 && addressLike(own),
  reference: ({ own }) => referenceLike(own),
};

/** Models name the features that they were trained on, so a feature may be added but never changed or removed. */
export const ZONE_FEATURES: Readonly<Features> = {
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
