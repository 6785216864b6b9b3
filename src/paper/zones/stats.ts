import type { TextLine, Word, Zone } from "../../layout/layout.ts";
import type { SectionCue } from "./cues.ts";
import { cueAfterMark } from "./split.ts";
import { WORD_CLASSES, type WordClass, wordClassIndex } from "./word-classes.ts";

/** Only the first words of a long zone are counted. */
const SAMPLE_WORDS = 60;

/** Counts over a sample of a zone's words. Only `totalWords` is of the whole zone. */
export class ZoneStats {
  readonly firstLine: TextLine;
  cue: SectionCue | undefined;
  readonly wordClasses = new Uint8Array(WORD_CLASSES.length);
  /** The text of the sample. */
  text = "";
  totalWords = 0;
  words = 0;
  characters = 0;
  capitals = 0;
  digits = 0;
  commas = 0;
  stops = 0;
  colons = 0;
  semicolons = 0;
  brackets = 0;
  symbols = 0;
  capitalised = 0;
  /** Words that start in lower case. */
  small = 0;
  initials = 0;
  years = 0;
  superscripts = 0;
  bold = 0;
  italic = 0;

  constructor(readonly zone: Zone) {
    this.firstLine = zone.lines[0]!;
    this.cue = cueAfterMark(this.firstLine);
    for (const line of zone.lines) {
      this.totalWords += line.words.length;
      if (this.words >= SAMPLE_WORDS) continue;
      this.text = this.text ? `${this.text} ${line.text}` : line.text;
      for (const word of line.words) this.#countWord(word);
    }
  }

  count(wordClass: WordClass): number {
    return this.wordClasses[WORD_CLASSES.indexOf(wordClass)]!;
  }

  mentions(...wordClasses: WordClass[]): boolean {
    return wordClasses.some((wordClass) => this.count(wordClass) > 0);
  }

  #countWord({ text, script, font }: Word): void {
    this.words++;
    if (font.bold) this.bold++;
    if (font.italic) this.italic++;
    if (script === "super") {
      this.superscripts++;
      return;
    }
    const [capitals, digits] = [this.capitals, this.digits];
    for (let at = 0; at < text.length; at++) this.#countCharacter(text.charCodeAt(at));
    this.characters += text.length;
    const start = text.charCodeAt(0);
    if (start >= 97 && start <= 122) this.small++;
    else if (start >= 65 && start <= 90) this.capitalised++;
    if (this.digits > digits) {
      if (this.digits - digits >= 4 && YEAR.test(text)) this.years++;
    } else if (this.capitals > capitals && text.length <= 5 && INITIALS.test(text)) this.initials++;
    else {
      const wordClass = wordClassIndex(text);
      if (wordClass >= 0) this.wordClasses[wordClass]!++;
    }
  }

  #countCharacter(code: number): void {
    if (code >= 97 && code <= 122) return;
    if (code >= 65 && code <= 90) this.capitals++;
    else if (code >= 48 && code <= 57) this.digits++;
    else if (code === 44) this.commas++;
    else if (code === 46) this.stops++;
    else if (code === 58) this.colons++;
    else if (code === 59) this.semicolons++;
    else if (code === 40 || code === 91) this.brackets++;
    else if (code === 37 || (code >= 60 && code <= 62) || code === 177 || (code >= 0x2200 && code < 0x2300))
      this.symbols++;
  }
}

const YEAR = /(?:^|\D)(?:19|20)\d\d(?!\d)/;
const INITIALS = /^(?:(?:[A-Z]\.-?){1,2},?|[A-Z]{1,2}[,.])$/;
