import type { Layout, LayoutPage, TextLine, Zone } from "../../layout/layout.ts";
import { areFootnotes } from "./footnotes.ts";
import {
  FAIR,
  hasYear,
  isBibliographyHeading,
  isCaption,
  isWide,
  LIKELY,
  opensAppendix,
  opensBackMatter,
  opensWithName,
  referenceScore,
  SURE,
  sameSize,
} from "./line-features.ts";
import { type LineBlock, ListReader } from "./list-reader.ts";
import { leadingNumber, startsWithKey } from "./numbering.ts";

export interface Bibliography {
  readonly heading?: TextLine;
  readonly lines: TextLine[];
}

/** Reading order may put a few other things between a heading and its list. */
const MOST_BLOCKS_AFTER_HEADING = 12;
const SAMPLE_LINES = 16;

/** Every bibliography of a document in reading order: a thesis may have one for each chapter. */
export function findBibliographies({ pages }: Layout): Bibliography[] {
  const blocks = pages.flatMap(({ zones }) => withLabelsAttached(withoutArtifacts(zones)).flatMap(cutAtHeadings));
  const found: Bibliography[] = [];
  let inAppendix = false;
  for (let at = 0; at < blocks.length; at++) {
    const heading = blocks[at]![0]!;
    inAppendix ||= found.length > 0 && blocks[at]!.length <= 2 && opensAppendix(heading);
    const start = isBibliographyHeading(heading) ? listAfter(blocks, at) : -1;
    if (start < 0) continue;
    const { lines, end } = new ListReader(blocks[start]!).readOn(blocks, start);
    const countsOn = (leadingNumber(lines[0]!.text)?.value ?? 0) > 1;
    if (!inAppendix || countsOn || lines.length > found.at(-1)!.lines.length / 2) found.push({ heading, lines });
    inAppendix = false;
    at = end;
  }
  // An article that starts in the middle of a page has the end of another above it.
  const own = found.filter(({ lines }) => lines.at(-1)!.page > 1);
  if (own.length > 0) return own;
  const unheaded = found.length === 0 || pages.length > 1 ? withoutHeading(blocks, pages) : [];
  return unheaded.length > 0 && (found.length === 0 || unheaded[0]!.lines[0]!.page > 1) ? unheaded : found;
}

/** A heading that opens a page in each chapter looks like a running head, but is larger than the text. */
function withoutArtifacts(zones: readonly Zone[]): Zone[] {
  const flow = zones.filter(({ artifact }) => !artifact);
  const isHeading = ({ artifact, lines: [line] }: Zone): boolean =>
    artifact === "running-head" &&
    flow.length > 0 &&
    line!.size > 1.25 * flow[0]!.lines[0]!.size &&
    isBibliographyHeading(line!);
  return [...zones.filter(isHeading), ...flow];
}

function cutAtHeadings(lines: LineBlock): LineBlock[] {
  const blocks: TextLine[][] = [];
  let atStart = true;
  for (const line of lines) {
    const isHeading: boolean = isBibliographyHeading(line) && (atStart || /^[^a-z].*[^.]$/.test(line.text));
    if (atStart || isHeading) blocks.push([line]);
    else blocks.at(-1)!.push(line);
    atStart = isHeading;
  }
  return blocks;
}

const LONE_LABEL = /^(?:\[[^\]]{1,16}\]|\d{1,4}\.)$/;

/** Labels far from their entries are zones of their own. This joins each to its entry's first line. */
function withLabelsAttached(zones: Zone[]): LineBlock[] {
  const isLabels = (lines: LineBlock): boolean => lines.every(({ text }) => LONE_LABEL.test(text));
  const blocks = zones.map(({ lines }) => lines);
  const labels = blocks.filter(isLabels).flat();
  if (labels.length === 0) return blocks;
  const attached = new Set<TextLine>();
  const attach = (line: TextLine): TextLine => {
    const label = labels.find(
      ({ baseline, right }) =>
        Math.abs(baseline - line.baseline) < line.size / 2 && right <= line.left && line.left - right < 6 * line.size,
    );
    if (!label) return line;
    attached.add(label);
    return { ...line, left: label.left, text: `${label.text} ${line.text}`, words: [...label.words, ...line.words] };
  };
  return blocks
    .map((lines) => (isLabels(lines) ? lines : lines.map(attach)))
    .filter((lines) => !attached.has(lines[0]!));
}

/** The block where the list under a heading starts, or -1 if it is only a mention, as in a table of contents. */
function listAfter(blocks: readonly LineBlock[], heading: number): number {
  for (let at = heading + 1; at < Math.min(blocks.length, heading + MOST_BLOCKS_AFTER_HEADING); at++) {
    const first = blocks[at]![0]!;
    if (isBibliographyHeading(first)) break;
    if (!isWide(first) || opensBackMatter(first) || isCaption(first)) continue;
    const [own, around] = likenessFrom(blocks, at);
    const isNext = at === heading + 1 || leadingNumber(first.text)?.value === 1;
    const isList = isNext ? own >= SURE || (own >= 0 && around >= LIKELY) : own >= LIKELY && around >= SURE;
    if (isList && (!/^references?$/i.test(blocks[heading]![0]!.text) || !isTable(blocks, heading))) return at;
  }
  return -1;
}

/** The reference scores of a block's first lines, and of those with what follows in the same size. */
function likenessFrom(blocks: readonly LineBlock[], at: number, firstLine = 0): [number, number] {
  const own = blocks[at]!.slice(firstLine, firstLine + SAMPLE_LINES);
  const following = blocks
    .slice(at + 1, at + 6)
    .flat()
    .filter((line) => sameSize(line, own[0]!));
  return [referenceScore(own), referenceScore([...own, ...following].slice(0, SAMPLE_LINES))];
}

/** "Reference" heads many a table's column. Such a head has others beside it. */
function isTable(blocks: readonly LineBlock[], heading: number): boolean {
  const line = blocks[heading]![0]!;
  const neighbours = blocks.slice(Math.max(0, heading - 40), heading + 40).flat();
  const beside = neighbours.filter(
    (other) => other.page === line.page && Math.abs(other.baseline - line.baseline) < line.size && !isWide(other),
  );
  return beside.length >= 3;
}

/** Without a heading, the longest run of blocks that look like references. */
function withoutHeading(blocks: readonly LineBlock[], pages: readonly LayoutPage[]): Bibliography[] {
  let longest: TextLine[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const first = blocks[at]!.findIndex((_, line) => opensList(blocks, at, line));
    if (first < 0) continue;
    const { lines, end } = new ListReader(blocks[at]!.slice(first)).readOn(blocks, at);
    const dated = lines.filter(({ text }) => hasYear(text)).length;
    const isLabelled = isFirstLabel(lines[0]!);
    if (dated < Math.max(isLabelled ? 2 : 4, lines.length / 8) || referenceScore(lines) < (isLabelled ? LIKELY : FAIR))
      continue;
    if (lines.length > longest.length && !areFootnotes(lines, pages)) longest = lines;
    at = end;
  }
  return longest.length > 0 ? [{ lines: longest }] : [];
}

function opensList(blocks: readonly LineBlock[], at: number, firstLine: number): boolean {
  const line = blocks[at]![firstLine]!;
  const isLabelled = isFirstLabel(line);
  if (!isWide(line) || !(isLabelled || (firstLine === 0 && opensWithName(line.text)))) return false;
  const [own, around] = likenessFrom(blocks, at, firstLine);
  return isLabelled ? own >= 0 && around >= LIKELY : own >= LIKELY && around >= FAIR;
}

function isFirstLabel({ text }: TextLine): boolean {
  return leadingNumber(text)?.value === 1 || startsWithKey(text);
}
