import type { Positions } from "./positions.ts";

export const TAG_HEIGHT = 12;
const LETTER_WIDTH = 6;
/** How far a tag may reach into a line's box, most of whose edge is blank. */
const SLACK = 2;

/** Finds room for a value's name above or beside it. A name that would hide some text is left out. */
export class TagSpace {
  readonly #taken: DOMRect[] = [];

  constructor(private readonly positions: Positions) {}

  place(value: Range, from: number, name: string): DOMRect | undefined {
    const lines = [...value.getClientRects()].filter(({ width }) => width > 0);
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) return undefined;
    const width = LETTER_WIDTH * name.length + 8;
    const spots = [
      new DOMRect(last.right + 4, last.top + (last.height - TAG_HEIGHT) / 2, width, TAG_HEIGHT),
      new DOMRect(first.left, first.top - TAG_HEIGHT, width, TAG_HEIGHT),
      new DOMRect(last.left, last.bottom, width, TAG_HEIGHT),
    ];
    const obstacles = [...this.#taken, ...this.positions.runsNear(from).flatMap((run) => [...run.getClientRects()])];
    const { clientWidth } = this.positions.document.documentElement;
    const spot = spots.find((one) => one.right <= clientWidth && !obstacles.some((other) => overlap(one, other)));
    if (spot) this.#taken.push(spot);
    return spot;
  }
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top + SLACK < b.bottom && b.top < a.bottom - SLACK;
}
