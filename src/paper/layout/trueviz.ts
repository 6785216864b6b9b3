import { Parser } from "htmlparser2";
import { OntomarkError, positionIn } from "../../errors.ts";
import {
  ARTIFACTS,
  type Box,
  boxAround,
  type Font,
  type Layout,
  type LayoutPage,
  METADATA_LABELS,
  type TextLine,
  type Zone,
  type ZoneCategory,
  zoneOf,
} from "../../layout/layout.ts";
import { fontNamed } from "../pdf/fonts.ts";
import { Glyphs, Space } from "../pdf/glyphs.ts";
import { CharacterRepair } from "./characters.ts";
import { lineOf } from "./lines.ts";
import { RunningHeads } from "./running-heads.ts";
import { DESCENT, findFragments } from "./words.ts";

interface Character {
  text: string;
  startsWord: boolean;
  readonly xs: number[];
  readonly ys: number[];
  font: Record<string, string>;
}

interface RawZone {
  readonly values: Record<string, string>;
  readonly lines: Character[][];
}

interface RawPage {
  readonly values: Record<string, string>;
  readonly zones: RawZone[];
}

/** Reads a labelled layout, as Ontomark, CERMINE and GROTOAP2 write it. */
export function readTrueViz(xml: string, file?: string): Layout {
  const fonts = new Map<string, Font>();
  const pages = parse(xml, file).map((page, at) => pageOf(page, at + 1, fonts));
  const runningHeads = new RunningHeads();
  for (const page of pages) runningHeads.mark(page);
  for (const page of pages) page.zones.sort((a, b) => Number(!!a.artifact) - Number(!!b.artifact));
  return { pages, pageCount: pages.length, info: {} };
}

function parse(xml: string, file: string | undefined): RawPage[] {
  const pages: RawPage[] = [];
  let character: Character | undefined;
  let startsWord = true;
  const fail = (problem: string, offset: number): never => {
    throw new OntomarkError("bad-trueviz", `${problem} Write it again as TrueViz.`, positionIn(xml, offset, file));
  };
  const within = <Parent>(parent: Parent | undefined, name: string): Parent =>
    parent ?? fail(`has a <${name}> outside the element that should hold it.`, parser.startIndex);
  const zone = (): RawZone | undefined => pages.at(-1)?.zones.at(-1);

  const onopentag = (name: string, attributes: Record<string, string>): void => {
    if (name === "Page") pages.push({ values: {}, zones: [] });
    else if (name === "Zone") within(pages.at(-1), name).zones.push({ values: {}, lines: [] });
    else if (name === "Line") within(zone(), name).lines.push([]);
    else if (name === "Word") startsWord = true;
    else if (name === "Character") {
      character = { text: "", startsWord, xs: [], ys: [], font: {} };
      within(zone()?.lines.at(-1), name).push(character);
      startsWord = false;
    } else if (character) describe(character, name, attributes);
    else if (pages.length && attributes.Value) (zone() ?? pages.at(-1)!).values[name] ??= attributes.Value;
  };
  const onclosetag = (name: string): void => {
    if (name !== "Character" || !character) return;
    const { xs, ys } = character;
    if (xs.length < 2 || ![...xs, ...ys].every(Number.isFinite))
      fail("has a character with no corners.", parser.startIndex);
    character = undefined;
  };
  const parser: Parser = new Parser({ onopentag, onclosetag }, { xmlMode: true });
  parser.end(xml);
  if (!pages.length) fail("has no <Page>.", 0);
  if (!/<\/Document>\s*$/.test(xml.slice(-1000))) fail("is cut off before </Document>.", xml.length);
  return pages;
}

function describe(character: Character, name: string, attributes: Record<string, string>): void {
  if (name === "GT_Text") character.text = attributes.Value?.trim() ?? "";
  else if (name === "Font") character.font = attributes;
  else if (name === "Vertex") {
    character.xs.push(Number(attributes.x));
    character.ys.push(Number(attributes.y));
  }
}

function pageOf({ values, zones: raw }: RawPage, number: number, fonts: Map<string, Font>): LayoutPage {
  const zones = inChainOrder(raw).flatMap(({ values, lines: characters }) => {
    const lines = characters.flatMap((line) => lineFrom(line, number, fonts) ?? []);
    return lines.length ? [labelled(zoneOf(lines), values)] : [];
  });
  const text: Box = zones.length ? boxAround(zones) : { left: 0, top: 0, right: 612, bottom: 792 };
  const [, width = text.right + text.left, height = text.bottom + text.top] =
    /^([\d.]+)x([\d.]+)$/.exec(values.PageType ?? "") ?? [];
  return { number, width: Number(width), height: Number(height), zones, rules: [], pictures: [] };
}

/** By `ZoneNext` where that links all the zones of a page, and otherwise as they are written. */
function inChainOrder(zones: RawZone[]): RawZone[] {
  const byId = new Map(zones.map((zone) => [zone.values.ZoneID, zone]));
  const successors = new Set(zones.map(({ values }) => values.ZoneNext));
  const chain = new Set<RawZone>();
  let zone = zones.find(({ values }) => !successors.has(values.ZoneID));
  for (; zone && !chain.has(zone); zone = byId.get(zone.values.ZoneNext)) chain.add(zone);
  return chain.size === zones.length ? [...chain] : zones;
}

function lineFrom(characters: Character[], page: number, fonts: Map<string, Font>): TextLine | undefined {
  const glyphs = new Glyphs(characters.reduce((sum, { text }) => sum + text.length, 0));
  for (const { text, startsWord, xs, ys, font } of characters) {
    const bottom = Math.max(...ys);
    const size = Number(font.Size) || Math.round(10 * (bottom - Math.min(...ys))) / 10;
    glyphs.runs.push({
      font: fontOf(font, fonts),
      size,
      angle: 0,
      baseline: bottom - DESCENT * size,
      watermark: false,
    });
    for (let at = 0; at < text.length; at++) {
      glyphs.add(
        text.charCodeAt(at),
        startsWord && at === 0 ? Space.drawn : Space.none,
        Math.min(...xs),
        Math.max(...xs),
      );
    }
  }
  new CharacterRepair().repair(glyphs);
  const fragments = findFragments(glyphs, true);
  const words = fragments.flatMap((fragment) => fragment.words);
  return fragments[0] && lineOf({ ...fragments[0], ...boxAround(words), words }, page);
}

function fontOf({ Type = "", Style = "" }: Record<string, string>, fonts: Map<string, Font>): Font {
  const key = `${Style} ${Type}`;
  if (!fonts.has(key)) fonts.set(key, fontNamed(Type, /bold/i.test(Style), /italic/i.test(Style)));
  return fonts.get(key)!;
}

const CATEGORIES: [ZoneCategory, RegExp][] = [
  ["references", /^references?$/],
  ["body", /^(?:body|content|heading|figure|table|equation|acknowledg|conflict|glossary)/],
  ["metadata", /^(?:metadata|copyright|titleauthor)$/],
];

function labelled(zone: Zone, { Category = "", Type }: Record<string, string>): Zone {
  const name = Category.toLowerCase().replace(/^(?:met|gen|oth)_|[^a-z]/g, "");
  zone.label = METADATA_LABELS.find((label) => label.toLowerCase() === name);
  zone.artifact = name === "pagenumber" ? "page-number" : ARTIFACTS.find((kind) => kind === Type);
  if (name)
    zone.category = zone.label ? "metadata" : (CATEGORIES.find(([, names]) => names.test(name))?.[0] ?? "other");
  return zone;
}
