import type { Range as Stretch } from "../../../workspace/views.ts";
import { HUES } from "../parts/hues.ts";
import type { Positions } from "./positions.ts";
import { TAG_HEIGHT, TagSpace } from "./tags.ts";

export interface HighlightedRange {
  readonly range: Stretch;
  readonly hue: number;
  /** Shown beside the text. */
  readonly tag?: string;
  /** The rules found it, and nobody has said that it is right. */
  readonly guessed?: boolean;
}

const MOST_TAGS = 400;
/** From the bottom up. */
const LAYERS = ["guess", "label", "hover", "chosen"] as const;

const HIGHLIGHTS = [
  ...HUES.flatMap((hue) => [
    `::highlight(label-${hue}) { background: hsl(${hue} 90% 84%); color: #111 }`,
    `::highlight(guess-${hue}) { background: hsl(${hue} 90% 94%); color: #111; text-decoration: underline dashed 1px hsl(${hue} 70% 40%) }`,
  ]),
  "::highlight(hover) { background: #2456c426 } ::highlight(chosen) { background: #ffd84d; color: #111 }",
  "* { user-select: text !important } om-text { cursor: text }",
].join("\n");

const TAG_STYLE = `span { position: absolute; padding: 0 4px; border-radius: 3px; color: #fff; white-space: nowrap;
  font: 600 9px/${TAG_HEIGHT}px system-ui, sans-serif; background: hsl(var(--hue) 70% 30%) }`;

/** Colours stretches of a preview without touching its text or its layout. */
export class Highlighter {
  readonly #window: Window & typeof globalThis;
  readonly #host: HTMLElement;
  readonly #tags: HTMLElement;

  constructor(private readonly positions: Positions) {
    const { document } = positions;
    const styleSheet = (textContent: string): HTMLElement =>
      Object.assign(document.createElement("style"), { textContent });
    this.#window = document.defaultView!;
    this.#host = document.createElement("om-tags");
    this.#host.style.cssText =
      "all: initial; position: absolute; top: 0; left: 0; z-index: 2147483647; pointer-events: none";
    this.#tags = document.createElement("div");
    this.#host.attachShadow({ mode: "open" }).append(styleSheet(TAG_STYLE), this.#tags);
    document.documentElement.append(styleSheet(HIGHLIGHTS), this.#host);
  }

  paint(highlights: readonly HighlightedRange[]): void {
    const placed = highlights.flatMap((highlight) => {
      const dom = this.positions.rangeOf(highlight.range);
      return dom ? [{ ...highlight, dom }] : [];
    });
    for (const hue of HUES) {
      const own = placed.filter((highlight) => highlight.hue === hue);
      for (const layer of ["guess", "label"] as const) {
        const ranges = own.filter(({ guessed }) => layer === (guessed ? "guess" : "label")).map(({ dom }) => dom);
        this.#highlight(`${layer}-${hue}`, layer, ranges);
      }
    }
    const origin = this.#host.getBoundingClientRect();
    const tagged = placed.filter(({ tag }) => tag).slice(0, MOST_TAGS);
    const space = new TagSpace(this.positions);
    // All the measuring comes before any change, so that the page is laid out once.
    const tags = tagged.flatMap(({ dom, range, hue, tag }) => {
      const spot = space.place(dom, range.from, tag!);
      if (!spot) return [];
      const element = Object.assign(this.positions.document.createElement("span"), { textContent: tag });
      element.style.cssText = `--hue: ${hue}; left: ${spot.left - origin.left}px; top: ${spot.top - origin.top}px`;
      return element;
    });
    this.#tags.replaceChildren(...tags);
  }

  single(name: "hover" | "chosen", stretch: Stretch | undefined): void {
    const range = stretch && this.positions.rangeOf(stretch);
    this.#highlight(name, name, range ? [range] : []);
  }

  /** Scrolls only the preview, and only if the stretch is out of sight. */
  reveal(stretch: Stretch): void {
    const box = this.positions.rangeOf(stretch)?.getBoundingClientRect();
    const { innerHeight, innerWidth } = this.#window;
    if (!box?.width) return;
    if (box.bottom < TAG_HEIGHT || box.top > innerHeight - 2 * TAG_HEIGHT)
      this.#window.scrollBy(0, box.top - innerHeight / 3);
    if (box.right < 0 || box.left > innerWidth) this.#window.scrollBy(box.left - innerWidth / 3, 0);
  }

  /** Without its style sheets, a page often begins with screens of menus. */
  revealHeading(): void {
    const heading =
      this.positions.document.querySelector("main h1") ?? this.positions.document.querySelector("h1, main");
    if (heading) this.reveal(this.positions.ofElement(heading));
  }

  #highlight(name: string, layer: (typeof LAYERS)[number], ranges: readonly Range[]): void {
    const highlight = Object.assign(new this.#window.Highlight(), { priority: LAYERS.indexOf(layer) });
    for (const range of ranges) highlight.add(range);
    this.#window.CSS.highlights.set(name, highlight);
  }
}
