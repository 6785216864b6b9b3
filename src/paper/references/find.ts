import { type Layout, type Line, type Zone, zoneOf } from "../../annotation/layout.ts";
import { isBibliographyHeading, isCaption, leadingNumber, likeness, opensAfterword } from "./signs.ts";

/** Lines that stand together, and that no heading interrupts. */
interface Block {
  readonly lines: Line[];
  readonly zone: Zone;
}

export interface Bibliography {
  readonly heading?: Line;
  readonly lines: Line[];
}

const LIKELY = 0.45;
const SURE = 0.95;
/** How far a list may be from its heading, and from the place where tables or figures broke it off. */
const MOST_BLOCKS_AFTER_HEADING = 12;
const MOST_PAGES_SKIPPED = 8;

/** Every bibliography of a document in reading order: a thesis may have one for each chapter. */
export function findBibliographies(layout: Layout): Bibliography[] {
  const blocks = layout.pages.flatMap(({ zones }) =>
    withLabelsAttached(zones.filter(({ furniture }) => !furniture)).flatMap(blocksOf),
  );
  const found: Bibliography[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const heading = blocks[at]!.lines[0]!;
    const start = isBibliographyHeading(heading) ? listAfter(blocks, at) : -1;
    if (start < 0) continue;
    const { lines, end } = new ListReader(blocks, start).read();
    found.push({ heading, lines });
    at = end;
  }
  return found.length > 0 ? found : withoutHeading(blocks);
}

function blocksOf(zone: Zone): Block[] {
  const blocks: Block[] = [];
  let afterHeading = true;
  for (const line of zone.lines) {
    const isHeading = isBibliographyHeading(line) && (afterHeading || /^[^a-z].*[^.]$/.test(line.text));
    if (afterHeading || isHeading) blocks.push({ lines: [line], zone });
    else blocks.at(-1)!.lines.push(line);
    afterHeading = isHeading && (line === zone.lines[0] || !line.text.endsWith("."));
  }
  return blocks;
}

const LONE_LABEL = /^(?:\[[^\]]{1,16}\]|\d{1,4}\.)$/;

/** Labels that stand far from their entries form zones of their own. This puts each before its entry's first line. */
function withLabelsAttached(zones: Zone[]): Zone[] {
  const isLabels = ({ lines }: Zone): boolean => lines.every(({ text }) => LONE_LABEL.test(text));
  const labels = zones.filter(isLabels).flatMap(({ lines }) => lines);
  if (labels.length === 0) return zones;
  const attach = (line: Line): Line => {
    const label = labels.find(
      ({ baseline, right }) =>
        Math.abs(baseline - line.baseline) < line.size / 2 && right <= line.left && line.left - right < 8 * line.size,
    );
    return label
      ? { ...line, left: label.left, text: `${label.text} ${line.text}`, words: [...label.words, ...line.words] }
      : line;
  };
  return zones
    .filter((zone) => !isLabels(zone))
    .map((zone) => ({ ...zoneOf(zone.lines.map(attach)), category: zone.category }));
}

/** The block where the list under a heading starts, or -1 if it is only a mention, as in a table of contents. */
function listAfter(blocks: readonly Block[], heading: number): number {
  for (let at = heading + 1; at < Math.min(blocks.length, heading + MOST_BLOCKS_AFTER_HEADING); at++) {
    const first = blocks[at]!.lines[0]!;
    if (isBibliographyHeading(first)) break;
    if (first.text.length < 15 || opensAfterword(first) || isCaption(first)) continue;
    const sample = blocks
      .slice(at, at + 6)
      .flatMap(({ lines }) => lines.filter((line) => sameSize(line, first)))
      .slice(0, 16);
    const own = likeness(blocks[at]!.lines.slice(0, 16));
    const isNext = at === heading + 1 || leadingNumber(first.text)?.value === 1;
    if (isNext ? own >= SURE || (own >= 0 && likeness(sample) >= LIKELY) : own >= LIKELY && likeness(sample) >= SURE)
      return at;
  }
  return -1;
}

/** Without a heading, the longest run of blocks that are plainly references. */
function withoutHeading(blocks: readonly Block[]): Bibliography[] {
  let longest: Line[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const { lines, zone } = blocks[at]!;
    const first = lines.findIndex(
      (line, place) =>
        (leadingNumber(line.text)?.value === 1 || place === 0) && likeness(lines.slice(place, place + 8)) >= SURE,
    );
    if (first < 0 || zone.category === "metadata") continue;
    const list = new ListReader(blocks, at, first).read();
    const dated = list.lines.filter(({ text }) => /\b(?:1[89]|20)\d\d\b/.test(text)).length;
    const numbered = leadingNumber(list.lines[0]?.text ?? "")?.value === 1;
    const convincing =
      dated >= (numbered ? 2 : 5) && likeness(list.lines) >= SURE && (numbered || list.lines.length > dated * 1.3);
    if (convincing && list.lines.length > longest.length) longest = list.lines;
    if (convincing) at = list.end;
  }
  return longest.length > 0 ? [{ lines: longest }] : [];
}

function sameSize(line: Line, other: Line): boolean {
  return Math.abs(line.size - other.size) <= 0.07 * other.size;
}

/** Follows one list across columns and pages, past figures and tables, to its end. */
class ListReader {
  readonly #lines: Line[] = [];
  readonly #first: Line;
  /** The form of the list's numbers, if it has any, and the last of them. */
  readonly #form: number | undefined;
  #number = 0;
  /** Blocks with few signs, which belong to the list only if it goes on after them. */
  #doubtful: Line[] = [];
  /** Something else has come between, so the list goes on only if the signs are strong. */
  #interrupted = false;
  #closed = false;

  constructor(
    private readonly blocks: readonly Block[],
    private readonly start: number,
    private readonly firstLine = 0,
  ) {
    this.#first = blocks[start]!.lines[firstLine]!;
    const number = leadingNumber(this.#first.text);
    this.#form = number && number.value < 1000 ? number.form : undefined;
    this.#number = (number?.value ?? 1) - 1;
  }

  read(): { lines: Line[]; end: number } {
    let end = this.start;
    this.#take(this.blocks[end]!.lines.slice(this.firstLine));
    for (let at = end + 1; at < this.blocks.length; at++) {
      const { lines } = this.blocks[at]!;
      const pagesOn = lines[0]!.page - (this.#lines.at(-1) ?? this.#first).page;
      if (pagesOn > MOST_PAGES_SKIPPED || (isBibliographyHeading(lines[0]!) && this.#interrupted)) break;
      const count = this.#lines.length;
      this.#consider(lines, pagesOn);
      if (this.#lines.length > count) end = at;
    }
    return { lines: this.#lines, end };
  }

  #consider(lines: Line[], pagesOn: number): void {
    const first = lines[0]!;
    const next = this.#nextEntryIn(lines);
    const fits = sameSize(first, this.#first) && !isCaption(first);
    if (next >= 0 && (fits || next === 0) && (!this.#interrupted || likeness(lines) > (this.#closed ? LIKELY : 0))) {
      const goesOn = !this.#closed && !opensAfterword(first);
      this.#take(goesOn ? lines : lines.slice(next));
    } else if (opensAfterword(first) && !/^(?:©|copyright)/i.test(first.text)) {
      this.#interrupt(true);
    } else if (!fits || opensAfterword(first) || this.#isHeading(lines)) {
      this.#interrupt(this.#closed || (this.#isHeading(lines) && !isCaption(first) && first.size >= this.#first.size));
    } else if (this.#form === undefined) this.#considerUnnumbered(lines, pagesOn);
    else if (!this.#closed && this.#continuesEntry(lines, pagesOn)) this.#take(lines);
    else if (!this.#interrupted && lines.length <= 4) this.#doubtful.push(...lines);
    else this.#interrupt(this.#closed);
  }

  #considerUnnumbered(lines: Line[], pagesOn: number): void {
    const signs = likeness(lines);
    const isWide = lines.some(({ left, right }) => right - left > 15 * this.#first.size);
    const plain = signs >= SURE && isWide && lines.length >= (this.#closed ? 4 : 2) && (!this.#closed || pagesOn <= 1);
    if (
      plain ||
      (!this.#interrupted && signs >= LIKELY && isWide) ||
      (!this.#closed && this.#continuesEntry(lines, pagesOn))
    ) {
      this.#take(lines);
    } else if (!this.#interrupted && lines.length <= 5 && signs >= -0.5) this.#doubtful.push(...lines);
    else this.#interrupt(this.#closed);
  }

  #nextEntryIn(lines: readonly Line[]): number {
    return this.#form === undefined ? -1 : lines.findIndex((line) => this.#numberOf(line) !== undefined);
  }

  /** A number or two may be missing, where they were drawn oddly. */
  #numberOf({ text }: Line): number | undefined {
    const number = leadingNumber(text);
    const step = number && number.form === this.#form ? number.value - this.#number : 0;
    return step >= 1 && step <= 3 ? number!.value : undefined;
  }

  /** The rest of an entry that a column's end, or a change of font, has cut off. */
  #continuesEntry(lines: readonly Line[], pagesOn: number): boolean {
    const [first, last] = [lines[0]!, this.#lines.at(-1)];
    if (!last || lines.length > 6 || pagesOn > 1 || this.#doubtful.length > 0) return false;
    const below = pagesOn === 0 && first.baseline > last.baseline && first.left < last.right;
    if (below) return first.baseline - last.baseline < 1.5 * first.size && likeness(lines) >= 0;
    return likeness(lines) >= (/[.\]]$/.test(last.text) || this.#interrupted ? LIKELY : 0);
  }

  #isHeading(lines: readonly Line[]): boolean {
    const { text, font, size, words } = lines[0]!;
    const standsOut =
      (font.bold && !this.#first.font.bold && words.every((word) => word.font.bold)) || size > 1.1 * this.#first.size;
    return lines.length <= 2 && standsOut && /\p{L}{4}/u.test(text) && !/\d{4}|[.,]$/.test(text);
  }

  #interrupt(closed: boolean): void {
    this.#interrupted = true;
    this.#closed = closed;
    this.#doubtful = [];
  }

  #take(lines: readonly Line[]): void {
    this.#lines.push(...this.#doubtful);
    this.#doubtful = [];
    this.#interrupted = false;
    this.#closed = false;
    for (const [at, line] of lines.entries()) {
      const number = this.#numberOf(line);
      if (at > 0 && number === undefined && opensAfterword(line) && this.#endsAt(lines, at)) {
        this.#interrupt(true);
        return;
      }
      this.#number = number ?? this.#number;
      this.#lines.push(line);
    }
  }

  /** A title may start a line with "Funding" too, but then more references follow. */
  #endsAt(lines: readonly Line[], at: number): boolean {
    const rest = lines.slice(at);
    if (this.#form !== undefined) return this.#nextEntryIn(rest) < 0 && lines[at]!.left <= lines[at - 1]!.left + 1;
    return /[.\d)\]]$/.test(lines[at - 1]!.text) && (rest.length < 6 || likeness(rest) < SURE);
  }
}
