import { attached } from "../../collections.ts";
import type { Layout, TextLine } from "../../layout/layout.ts";

/** Joins lines. The document's own vocabulary decides which hyphens at line ends belong to a word. */
export class Dehyphenator {
  #words: Set<string> | undefined;

  constructor(private readonly layout?: Pick<Layout, "pages">) {}

  /** Lines as running text, with hyphenated words rejoined. */
  join(lines: readonly (Pick<TextLine, "text"> | string)[]): string {
    const texts = lines.map((line) => (typeof line === "string" ? line : line.text)).filter(Boolean);
    return texts.map((text, at) => (at + 1 < texts.length ? this.before(text, texts[at + 1]!) : text)).join("");
  }

  /** A line as it stands in running text before the next. */
  before(line: string, next: string): string {
    const seam = this.lineBreak(line, next);
    return seam === "broken" ? line.slice(0, -1) : seam === "space" ? `${line} ` : line;
  }

  /** What stands between two lines in running text: a space, nothing, or nothing once the hyphen is dropped. */
  lineBreak(line: string, next: string): "space" | "tight" | "broken" {
    const last = line.slice(line.lastIndexOf(" ") + 1);
    if (!last.endsWith("-")) return staysOpen(last, next) ? "tight" : "space";
    if (last.length === 1 || /^(?:and|or|to|und|oder)\b(?![-.,])/.test(next)) return "space";
    const head = /\p{L}+(?=-$)/u.exec(last)?.[0];
    const tail = /^\p{L}+/u.exec(next)?.[0];
    if (!head || !tail || ADDRESS.test(last)) return "tight";
    return this.#isCompound(head, tail, last) ? "tight" : "broken";
  }

  #isCompound(head: string, tail: string, word: string): boolean {
    if (head.length === 1 || /^\p{Lu}/u.test(tail) !== /\p{Lu}$/u.test(head)) return true;
    const words = this.#known();
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    if (words.has(first + second)) return false;
    if (words.has(`${first}-${second}`) || COMPOUND_HEAD.test(first) || COMPOUND_TAIL.test(second)) return true;
    const wholeWords = words.has(first) && words.has(second);
    if (word.slice(0, -1).includes("-") && words.has(second) && second.length > 3) return true;
    return wholeWords && first.length > 3 && second.length > 3;
  }

  #known(): Set<string> {
    this.#words ??= wordsOf(this.layout?.pages ?? []);
    return this.#words;
  }
}

const ADDRESS = /:\/\/|^\W?www\.|@|\b10\.\d{4,}\//;
const COMPOUND_HEAD = /^(?:self|well|cross|long|short|high|low|two|three|large|small|half)$/;
const COMPOUND_TAIL = /^(?:based|related|specific|dependent|induced|associated|mediated|like|free|term|driven|known)$/;

/** A range, a dash and a web address go on without a space. */
function staysOpen(word: string, next: string): boolean {
  if (word.length > 1 && "–—/".includes(word.at(-1)!) && !ADDRESS.test(word)) return true;
  if (/^\W?(?:https?:\/{0,2}|www\.)$/.test(word)) return true;
  return (
    /[/._=?&@]$/.test(word) &&
    ADDRESS.test(word) &&
    /^(?:[a-z]\S*[\d/._]|[a-z]+$|\d\S*[\w/]{2}|[A-Z]\w*[\d/])/.test(next) &&
    !/^\d{1,3}\.(?:\s|$)/.test(next)
  );
}

/** Every word and hyphenated pair in lower case, but for the pieces of broken words. */
function wordsOf(pages: Layout["pages"]): Set<string> {
  const printed = new Set<string>();
  for (const { lines } of pages.flatMap(({ zones }) => zones)) {
    let broken = 0;
    for (const { words, text } of lines) {
      const from = broken;
      broken = text.endsWith("-") ? 1 : 0;
      for (let at = from; at < words.length - broken; at++) printed.add(words[at]!.text);
    }
  }
  const known = new Set<string>();
  for (const word of printed) {
    if (/^[a-z]+$/.test(word)) {
      known.add(word);
      continue;
    }
    const parts = word
      .toLowerCase()
      .replace(/^\P{L}+|\P{L}+$/gu, "")
      .split("-");
    known.add(parts[0]!);
    for (let at = 1; at < parts.length; at++) known.add(`${parts[at - 1]}-${parts[at]}`).add(parts[at]!);
  }
  return known;
}

/** One for each layout: `dehyphenatorOf(layout).join(zone.lines)` is a zone's text. */
export const dehyphenatorOf: (layout: Pick<Layout, "pages">) => Dehyphenator = attached(
  (layout) => new Dehyphenator(layout),
);
