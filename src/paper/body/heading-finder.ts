import { type Font, type TextLine, type Word, wordsText } from "../../layout/layout.ts";
import { widthOf } from "../boxes.ts";
import { endsEarly, type FlowLine, isUnder, startsParagraph } from "./flow.ts";
import { isCapitals, isFormula, isTitle, LABEL, MAIN, OPENS_SMALL } from "./heading-text.ts";
import { endsSentence, haveOneSize, type TextStyle } from "./style.ts";

/** A heading on lines of its own, or one that runs in to its paragraph. */
export interface SectionHeading {
  /** Its first line's index in the flow. */
  readonly at: number;
  /** Its words, line by line. */
  readonly parts: Word[][];
  /** Without its label, and with its hyphens as printed. */
  readonly title: string;
  readonly runIn: boolean;
  readonly label?: string;
  /** How many characters the label and its punctuation take. */
  readonly labelLength: number;
  readonly font: Font;
  readonly size: number;
  readonly capitals: boolean;
}

const MOST_LINES = 4;

/** A line that may start a heading. */
interface HeadingStart {
  readonly at: number;
  /** The first word after the label. */
  readonly first: Word;
  /** Its font or size differs from the text's. */
  readonly marked: boolean;
  /** Its label has several levels, as no list item's has. */
  readonly numbered: boolean;
  readonly capitals: boolean;
}

export class HeadingFinder {
  constructor(
    private readonly flow: readonly FlowLine[],
    private readonly style: TextStyle,
  ) {}

  headingAt(at: number, afterHeading: boolean): SectionHeading | undefined {
    const { line, zone } = this.flow[at]!;
    const before = this.flow[at - 1];
    const follows = afterHeading || endsSentence(before!.line);
    if (!follows && before!.zone === zone) return undefined;
    const [prefix, ...labels] = LABEL.exec(line.text)!;
    const label = labels.find(Boolean)?.replace(/[ ()]/g, "");
    const first = firstWordAfter(line, prefix.length);
    if (!first) return undefined;
    const marked = this.#standsOut(first, at) || this.#standsOut(line, at);
    if (!follows && !this.#isSetOff(at) && !(label && marked)) return undefined;
    const start = {
      at,
      first,
      marked,
      numbered: label?.includes(".") === true,
      capitals: isCapitals(line.text.slice(prefix.length)),
    };
    const opensParagraph =
      afterHeading || first.font.bold || label || startsParagraph(this.flow[at]!, before!, this.style);
    const runIn = marked && opensParagraph ? this.#runIn(start) : undefined;
    const parts = runIn ?? this.#ownLines(start);
    const title = parts?.map(wordsText).join(" ").slice(prefix.length);
    if (
      !parts ||
      !isTitle(title!, label, first) ||
      (runIn && /^\d+$/.test(label ?? "") && !first.font.italic && this.#isPlain(line.words[0]!, at))
    )
      return undefined;
    if (isFormula(parts.flat(), label !== undefined && first.font.bold)) return undefined;
    const { font, size } = runIn ? first : line;
    return {
      at,
      parts,
      title: title!,
      runIn: !!runIn,
      label,
      labelLength: prefix.length,
      font,
      size,
      capitals: isCapitals(title!),
    };
  }

  /** Whether a style is neither that of the paper's text nor that of the text which follows. */
  #standsOut({ font, size }: Pick<Word, "font" | "size">, at: number): boolean {
    if (size > 1.08 * this.style.size) return true;
    if (font === this.style.font) return false;
    if (font.bold) return true;
    const next = this.flow.slice(at + 1, at + 6).findLast(({ line }) => line.words.length > 5);
    const text = next?.line ?? this.style;
    return font !== text.font || size > 1.08 * text.size;
  }

  #isPlain(word: Word, at: number): boolean {
    const { font, size, script } = word;
    if (script !== "normal" || (font.bold && font !== this.style.font) || size > 1.08 * this.style.size) return false;
    return font === this.style.font || (!font.italic && !this.#standsOut(word, at));
  }

  #isSetOff(at: number): boolean {
    const [before, now] = [this.flow[at - 1]!, this.flow[at]!];
    if (!isUnder(now, before.line)) return endsEarly(before, now.line) || now.zone.lines.length <= MOST_LINES;
    return now.line.baseline - before.line.baseline > 1.2 * this.style.leading || endsEarly(before, now.line);
  }

  #ownLines(start: HeadingStart): Word[][] | undefined {
    const { flow } = this;
    const { at, marked, numbered, capitals } = start;
    if (!marked && !numbered && !capitals && flow[at]!.line !== flow[at]!.zone.lines[0]) return undefined;
    let end = at + 1;
    while (end < flow.length && end - at <= MOST_LINES && carriesOn(flow[end - 1]!, flow[end]!, flow[at]!.line, marked))
      end++;
    const next = flow[end];
    if (!next || end - at > MOST_LINES) return undefined;
    const lines = flow.slice(at, end);
    if (
      OPENS_SMALL.test(next.line.text) &&
      next.line.words[0]!.font === this.style.font &&
      !(next.zone !== lines.at(-1)!.zone && start.first.font.bold)
    )
      return undefined;
    const fits = marked ? this.#isMarkedHeading(start, lines, next) : this.#isPlainHeading(start, lines, next);
    return fits ? lines.map(({ line }) => line.words) : undefined;
  }

  #isMarkedHeading({ at, first, numbered }: HeadingStart, lines: FlowLine[], next: FlowLine): boolean {
    const last = lines.at(-1)!;
    const apart = next.zone !== last.zone;
    const emphasised = !first.font.bold && !numbered && first.size <= 1.08 * this.style.size;
    if (emphasised && /[.,;”"]$/.test(last.line.text) && (apart || lines.length > 1)) return false;
    const plain = lines
      .flatMap(({ line }) => line.words)
      .filter((word) => this.#isPlain(word, at) && /\p{L}{2}/u.test(word.text));
    if (plain.length === 0) return true;
    // A name that would be italic in the text is upright in an italic heading.
    const alone = apart && !/[.:,]$/.test(last.line.text) && last.zone.lines.length === lines.length;
    return alone && (numbered || (last.line.font !== this.style.font && plain.length <= 4));
  }

  /** In the font of the text, only a number, capitals or white space on both sides make a heading. */
  #isPlainHeading({ at, numbered, capitals }: HeadingStart, lines: FlowLine[], next: FlowLine): boolean {
    const last = lines.at(-1)!;
    const apart = next.zone !== last.zone;
    if (/[.,;]$/.test(last.line.text) && !(numbered && apart && lines.length === 1)) return false;
    if (numbered) return apart || endsEarly(last, next.line);
    if (this.flow[at - 1]?.zone === last.zone) return false;
    if (capitals) return apart || endsEarly(last, next.line);
    const { line, left } = lines[0]!;
    const leadsProse =
      isUnder(next, last.line) && next.zone.lines.length > 1 && widthOf(next.zone) > 0.9 * this.style.columnWidth;
    const short =
      lines.length === 1 &&
      line.words.length <= 12 &&
      last.right - line.right > 2 * line.size &&
      endsEarly(last, next.line);
    return (
      (apart || short) &&
      leadsProse &&
      line.left - left < 2 &&
      /^\p{Lu}/u.test(line.text) &&
      !/[:\]]$/.test(last.line.text) &&
      !endsSentence(last.line) &&
      haveOneSize(line, this.style)
    );
  }

  /** The words up to where the text starts, within a line. */
  #runIn({ at, first }: HeadingStart): Word[][] | undefined {
    if (this.#isPlain(first, at)) return undefined;
    const parts: Word[][] = [];
    for (let index = at; index < Math.min(at + MOST_LINES, this.flow.length); index++) {
      const now = this.flow[index]!;
      const before = this.flow[index - 1];
      if (
        index > at &&
        (endsEarly(before!, now.line) ||
          this.#isPlain(now.line.words[0]!, at) ||
          now.line.words[0]!.size !== first.size)
      )
        return undefined;
      const { words } = now.line;
      const from = index === at ? words.indexOf(first) : 0;
      const end = words.findIndex(
        (word, place) => place > from && !word.attached && this.#startsText(words[place - 1]!, word, first, at),
      );
      if (end > 0) return [...parts, words.slice(0, end)];
      if (words.slice(from).filter((word) => this.#isPlain(word, at)).length > 3) return undefined;
      parts.push(words);
    }
    return undefined;
  }

  #startsText(previous: Word, word: Word, first: Word, at: number): boolean {
    if (word.font === first.font || this.#isPlain(previous, at)) return false;
    const plain = this.#isPlain(word, at);
    if (/[.:?—–]$/.test(previous.text) || /^[.:—–]/.test(word.text)) {
      const opens = !OPENS_SMALL.test(word.text) || previous.text.endsWith(":") || word.font.italic;
      return (
        opens &&
        !/^(?:\p{Lu}|spp?|al|vs)\.$/u.test(previous.text) &&
        (plain || (word.font.italic && !word.font.bold && !first.font.italic))
      );
    }
    return plain && /^\p{Lu}/u.test(word.text) && (first.font.bold || word.left - previous.right > 0.7 * word.size);
  }
}

function firstWordAfter({ words }: TextLine, skipped: number): Word | undefined {
  let length = 0;
  return words.find((word, at) => {
    length += word.text.length + (at && !word.attached ? 1 : 0);
    return length > skipped;
  });
}

/** Whether a heading goes on in the next line. */
function carriesOn(line: FlowLine, next: FlowLine, first: TextLine, marked: boolean): boolean {
  const { text, font, size, baseline } = next.line;
  if (!isUnder(next, line.line) || Math.abs(size - first.size) > 0.3) return false;
  if (next.zone !== line.zone && baseline - line.line.baseline > 1.35 * size) return false;
  const alike =
    font === first.font ||
    (marked && next.zone === line.zone && next.zone.lines.length <= 3) ||
    (font.bold && first.font.bold);
  if (!alike || LABEL.exec(text)![1]?.includes(".") || (!marked && isCapitals(text) !== isCapitals(first.text)))
    return false;
  if (/^[\p{Ll}(]/u.test(text) || /(?:[,:&–-]|\b(?:of|and|the|in|for|on|to|with|by|from))$/i.test(line.line.text))
    return true;
  if (MAIN.test(line.line.text) || isCapitals(text) !== isCapitals(first.text)) return !endsEarly(line, next.line);
  if (font !== first.font)
    return !endsEarly(line, next.line) || (!font.bold && widthOf(line.line) > 0.75 * (line.right - line.left));
  const share = widthOf(line.line) / (line.right - line.left);
  return !endsEarly(line, next.line) || share > (marked && next.zone === line.zone && font.bold ? 0.45 : 0.62);
}
