import type { Range as Stretch } from "../../../workspace/views.ts";

const NEIGHBOURS = 10;
const SPACES = /[\s\u200b]+/g;

const startOf = (element: Element): number => Number(element.getAttribute("data-at"));
const printedLength = (text: string): number => text.replace(SPACES, " ").length;

/** Translates between a preview's DOM and positions in the page that it shows. */
export class Positions {
  private readonly runs: readonly Element[];
  #lowerCaseTexts: readonly string[] | undefined;

  constructor(readonly document: Document) {
    this.runs = runsIn(document.documentElement);
  }

  /** The runs that hold some words, in any letter case. */
  runsWith(words: string): Element[] {
    const needle = words.toLowerCase();
    this.#lowerCaseTexts ??= this.runs.map((run) => printedText(run).toLowerCase());
    return this.runs.filter((_, index) => this.#lowerCaseTexts![index]!.includes(needle));
  }

  ofSelection(range: Range): Stretch | undefined {
    const touched = runsIn(range.commonAncestorContainer).filter((run) => range.intersectsNode(run));
    const [first, last] = [touched[0], touched.at(-1)];
    if (!first || !last) return undefined;
    const from = this.#position(first, range.startContainer, range.startOffset) ?? startOf(first);
    const to = this.#position(last, range.endContainer, range.endOffset) ?? this.ofElement(last).to;
    return from < to ? { from, to } : undefined;
  }

  /** Its text or, if it has none, its tag. */
  ofElement(element: Element): Stretch {
    const runs = runsIn(element);
    const [first, last] = [runs[0], runs.at(-1)];
    if (!first || !last) return { from: startOf(element), to: startOf(element) + 1 };
    return { from: startOf(first), to: startOf(last) + printedLength(last.textContent) };
  }

  /** What a click means: the element, unless the text is only one line of it. */
  pointedAt(target: Element): Stretch | undefined {
    const element = target.closest("[data-at]");
    if (!element || /^(html|body)$/.test(element.localName)) return undefined;
    const parent = element.localName === "om-text" ? element.parentElement! : undefined;
    const isOneLine = parent && !parent.querySelector("br, div, p, li, table, h1, h2, h3, h4, h5, h6, hr");
    return this.ofElement(isOneLine ? parent : element);
  }

  /** The nearest element around a stretch that holds more text. */
  around(stretch: Stretch): Stretch | undefined {
    const inner = this.rangeOf(stretch)?.commonAncestorContainer;
    for (let node: Node | null | undefined = inner; node && node !== this.document; node = node.parentNode) {
      const outer = node.nodeType === Node.ELEMENT_NODE && this.ofElement(node as Element);
      if (outer && (outer.from < stretch.from || outer.to > stretch.to)) return outer;
    }
    return undefined;
  }

  rangeOf({ from, to }: Stretch): Range | undefined {
    const range = this.document.createRange();
    const [first, last] = [this.runs[this.#indexBefore(from + 1)], this.runs[this.#indexBefore(to)]];
    if (first && last && from < this.ofElement(first).to) {
      range.setStart(first.firstChild!, writtenOffset(first, from));
      range.setEnd(last.firstChild!, writtenOffset(last, to));
      return range;
    }
    const tag = this.document.querySelector(`[data-at="${from}"]`);
    if (tag) range.selectNode(tag);
    return tag ? range : undefined;
  }

  runsNear(position: number): Element[] {
    const index = this.#indexBefore(position + 1);
    return this.runs.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS);
  }

  #position(run: Element, node: Node, offset: number): number | undefined {
    if (!run.contains(node)) return undefined;
    const before = this.document.createRange();
    before.setStart(run, 0);
    before.setEnd(node, offset);
    return startOf(run) + printedLength(before.toString());
  }

  #indexBefore(position: number): number {
    let [low, high] = [0, this.runs.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (startOf(this.runs[middle]!) < position) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}

/** The runs below a node, or the one that it is part of, in the order of the page's source. */
function runsIn(node: Node): Element[] {
  const element = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : node.parentElement!;
  if (element.localName === "om-text") return [element];
  return [...element.querySelectorAll("om-text")].sort((a, b) => startOf(a) - startOf(b));
}

function writtenOffset(run: Element, position: number): number {
  const text = run.textContent;
  let offset = position - startOf(run);
  for (const { 0: spaces, index } of text.matchAll(SPACES)) {
    if (index >= offset) break;
    offset += spaces.length - 1;
  }
  return Math.min(offset, text.length);
}

/** The text of a run as the page prints it. */
export function printedText(run: Element): string {
  return run.textContent.replace(SPACES, " ");
}
