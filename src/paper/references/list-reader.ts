import type { TextLine } from "../../layout/layout.ts";
import {
  isBibliographyHeading,
  isCaption,
  isWide,
  LIKELY,
  opensBackMatter,
  referenceScore,
  SURE,
  sameSize,
} from "./line-features.ts";
import { LONGEST_STEP, leadingNumber } from "./numbering.ts";

/** Lines that stand together, and that no heading of a bibliography interrupts. */
export type LineBlock = readonly TextLine[];

/** How many pages of tables or figures may interrupt a list. */
const MOST_PAGES_SKIPPED = 8;

/** Follows one list across columns and pages, past figures and tables, to its end. */
export class ListReader {
  readonly #lines: TextLine[] = [];
  readonly #first: TextLine;
  /** The form of the list's numbers, if it has any, and the last of them. */
  readonly #form: number | undefined;
  #number: number;
  /** Lines with a low score, which belong to the list only if it continues after them. */
  #doubtful: TextLine[] = [];
  /** To continue, the list needs a high score after a figure, and a very high one after a heading or back matter. */
  #state: "open" | "interrupted" | "closed" = "open";

  /** `opening` is the list's first block, or the end of it. */
  constructor(opening: LineBlock) {
    this.#first = opening[0]!;
    const number = leadingNumber(this.#first.text);
    this.#form = number?.form;
    this.#number = (number?.value ?? 1) - 1;
    this.#take(opening);
  }

  /** Returns the list, and the index of its last block. */
  readOn(blocks: readonly LineBlock[], opening: number): { lines: TextLine[]; end: number } {
    let end = opening;
    for (let at = end + 1; at < blocks.length; at++) {
      const block = blocks[at]!;
      const startsAnother = isBibliographyHeading(block[0]!) && this.#state !== "open";
      if (startsAnother || this.#pagesOn(block) > MOST_PAGES_SKIPPED) break;
      const count = this.#lines.length;
      if (block.some(({ text }) => text.length > 3) || this.#continuesEntry(block)) this.#consider(block);
      if (this.#lines.length > count) end = at;
    }
    return { lines: this.#lines, end };
  }

  #consider(block: LineBlock): void {
    const first = block[0]!;
    const fits = sameSize(first, this.#first) && !isCaption(first);
    const next = this.#nextEntryIn(block);
    const leastScore = { open: Number.NEGATIVE_INFINITY, interrupted: 0, closed: LIKELY }[this.#state];
    if (next >= 0 && (fits || next === 0) && (this.#state === "open" || referenceScore(block) > leastScore)) {
      this.#take(this.#state === "closed" || opensBackMatter(first) ? block.slice(next) : block);
    } else if (opensBackMatter(first) && referenceScore(block.slice(1)) < SURE)
      this.#stop(/^(?:©|copyright)/i.test(first.text) ? "interrupted" : "closed");
    else if (this.#isHeading(block)) this.#stop("closed");
    else if (!fits) this.#stop("interrupted");
    else if (this.#continuesEntry(block) || (this.#form === undefined && this.#holdsEntries(block))) this.#take(block);
    else if (this.#state === "open" && block.length <= 5 && referenceScore(block) >= -0.5)
      this.#doubtful.push(...block);
    else this.#stop("interrupted");
  }

  #holdsEntries(block: LineBlock): boolean {
    if (!block.some(isWide)) return false;
    const score = referenceScore(block);
    if (this.#state === "closed") return score >= SURE && block.length >= 4 && this.#pagesOn(block) <= 1;
    if (this.#state === "open" || block.length >= 8) return score >= LIKELY;
    return score >= SURE && block.length >= 2;
  }

  /** The rest of an entry that a column's end, or a change of font, has cut off. */
  #continuesEntry(block: LineBlock): boolean {
    const [first, last] = [block[0]!, this.#lines.at(-1)!];
    if (this.#state === "closed" || block.length > 6 || this.#pagesOn(block) > 1 || this.#doubtful.length > 0)
      return false;
    const below =
      this.#pagesOn(block) === 0 &&
      first.baseline > last.baseline - first.size / 2 &&
      first.left < last.right + 8 * first.size;
    if (below) return Math.abs(first.baseline - last.baseline) < 1.5 * first.size && referenceScore(block) >= 0;
    const isUnfinished = !/[.\]]$/.test(last.text) && this.#state === "open" && first.text.length > 3;
    return referenceScore(block) >= (isUnfinished ? 0 : LIKELY);
  }

  #nextEntryIn(lines: LineBlock): number {
    return this.#form === undefined ? -1 : lines.findIndex((line) => this.#numberOf(line) !== undefined);
  }

  #numberOf({ text }: TextLine): number | undefined {
    const number = leadingNumber(text);
    const step = number && number.form === this.#form ? number.value - this.#number : 0;
    return step >= 1 && step <= LONGEST_STEP ? number!.value : undefined;
  }

  #pagesOn(block: LineBlock): number {
    return block[0]!.page - this.#lines.at(-1)!.page;
  }

  #isHeading(block: LineBlock): boolean {
    const first = block[0]!;
    const isBolder =
      !this.#first.font.bold && first.words.every(({ font }) => font.bold) && first.size >= this.#first.size;
    const standsOut = isBolder || first.size > 1.15 * this.#first.size;
    const isShort = block.length <= 2 && !isCaption(first) && !isBibliographyHeading(first);
    return standsOut && isShort && /\p{L}{4}/u.test(first.text) && !/\d{4}|[.,]$/.test(first.text);
  }

  #stop(state: "interrupted" | "closed"): void {
    if (this.#state !== "closed") this.#state = state;
    this.#doubtful = [];
  }

  #take(block: LineBlock): void {
    this.#lines.push(...this.#doubtful);
    this.#doubtful = [];
    this.#state = "open";
    for (const [at, line] of block.entries()) {
      const number = this.#numberOf(line);
      if (at > 0 && number === undefined && opensBackMatter(line) && this.#endsAt(block, at)) {
        this.#stop("closed");
        return;
      }
      this.#number = number ?? this.#number;
      this.#lines.push(line);
    }
  }

  /** A title may start a line with "Funding" too, but then more references follow. */
  #endsAt(block: LineBlock, at: number): boolean {
    const rest = block.slice(at);
    if (this.#form !== undefined) return this.#nextEntryIn(rest) < 0 && block[at]!.left <= block[at - 1]!.left + 1;
    return /[.\d)\]]$/.test(block[at - 1]!.text) && (rest.length < 6 || referenceScore(rest) < SURE);
  }
}
