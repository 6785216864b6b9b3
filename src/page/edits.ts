import { firstAtOrAfter } from "./sorted.ts";

/** A stretch of a page's source. */
export interface Offsets {
  readonly start: number;
  readonly end: number;
}

/** Replaces a stretch of the source with new markup and with copies of other stretches. */
export interface SourceEdit extends Offsets {
  readonly parts: readonly (string | Offsets)[];
}

/** An edited source, which knows where each piece of it stood before. */
export class EditedSource {
  readonly text: string;
  private readonly pieces = { starts: [] as number[], origins: [] as number[], lengths: [] as number[] };
  /** The pieces that stay in their place. */
  private readonly kept = { origins: [] as number[], pieces: [] as number[] };

  /** An edit that starts within another is left out. */
  constructor(source: string, edits: readonly SourceEdit[]) {
    const texts: string[] = [];
    let [length, reached] = [0, 0];
    const add = (part: string | Offsets): void => {
      const isNew = typeof part === "string";
      texts.push(isNew ? part : source.slice(part.start, part.end));
      this.pieces.starts.push(length);
      this.pieces.origins.push(isNew ? reached : part.start);
      this.pieces.lengths.push(isNew ? 0 : part.end - part.start);
      length += texts.at(-1)!.length;
    };
    const keepUpTo = (end: number): void => {
      this.kept.origins.push(reached);
      this.kept.pieces.push(texts.length);
      add({ start: reached, end });
    };
    for (const { start, end, parts } of edits.toSorted((a, b) => a.start - b.start)) {
      if (start < reached) continue;
      keepUpTo(start);
      reached = end;
      parts.forEach(add);
    }
    keepUpTo(source.length);
    this.text = texts.join("");
  }

  before({ start, end }: Offsets): Offsets {
    const { starts, origins, lengths } = this.pieces;
    const origin = (offset: number, limit: number): number => {
      const piece = Math.max(0, firstAtOrAfter(starts, limit) - 1);
      return origins[piece]! + Math.min(offset - starts[piece]!, lengths[piece]!);
    };
    const first = origin(start, start + 1);
    return { start: first, end: Math.max(first, origin(end, end)) };
  }

  after({ start, end }: Offsets): Offsets {
    const { starts, origins, lengths } = this.pieces;
    const moved = (offset: number, limit: number): number => {
      const piece = this.kept.pieces[Math.max(0, firstAtOrAfter(this.kept.origins, limit) - 1)]!;
      return starts[piece]! + Math.min(offset - origins[piece]!, lengths[piece]!);
    };
    return { start: moved(start, start + 1), end: moved(end, end) };
  }
}
