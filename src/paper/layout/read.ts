import type { Layout, LayoutPage } from "../../layout/layout.ts";
import { withPdf } from "../pdf/document.ts";
import { readXmp } from "../pdf/metadata.ts";
import { pdfProblem } from "../pdf/problems.ts";
import { CharacterRepair } from "./characters.ts";
import { WordPacker } from "./packing.ts";
import { PageBuilder } from "./page.ts";
import { RunningHeads } from "./running-heads.ts";

/** Which page to read next: the following one, the last one that is still unread, or none. */
export type NextPage = "onwards" | "from-the-end" | "enough";

export interface LayoutOptions {
  /** The name that errors give the PDF. */
  file?: string;
  /** Asked after each page, with the layout so far. Its pages are always in order. */
  nextPage?: (layout: Layout) => NextPage;
  /** Also keep where each character is, as TrueViz needs. Such a layout is plain data, and far larger. */
  characters?: boolean;
}

/** Reads the pages of a PDF into zones, lines and words in reading order. */
export function readLayout(bytes: Buffer, options: LayoutOptions = {}): Promise<Layout> {
  const { file, nextPage, characters = false } = options;
  return withPdf(bytes, file, (document) => {
    const { pageCount, info } = document;
    const layout: Layout = { pages: [], pageCount, info, xmp: readXmp(bytes) };
    const runningHeads = new RunningHeads();
    const characterRepair = new CharacterRepair();
    const packer = characters ? undefined : new WordPacker();
    const builders: PageBuilder[] = [];
    let step: NextPage = "onwards";
    for (let [first, last] = [0, pageCount - 1]; first <= last; ) {
      const [place, index] = [first, step === "from-the-end" ? last-- : first++];
      const drawn = document.readPage(index);
      characterRepair.repair(drawn.glyphs);
      const builder = new PageBuilder(index + 1, drawn, characters);
      packer?.pack(builder.page);
      builders[index] = builder;
      layout.pages.splice(place, 0, builder.page);
      for (const { number } of runningHeads.mark(builder.page)) builders[number - 1]!.order();
      builder.order();
      step = nextPage?.(layout) ?? step;
      if (step === "enough" && !textProblem(layout.pages)) return layout;
    }
    const problem = textProblem(layout.pages);
    if (problem) throw pdfProblem(problem, file);
    return layout;
  });
}

/** A scan may still have a library's stamp or a page number on each page. */
const FEWEST_CHARACTERS = 200;
const SAMPLE_CHARACTERS = 3000;

function textProblem(pages: LayoutPage[]): "no-text-layer" | "unreadable-text" | undefined {
  let text = "";
  for (const { zones } of pages) {
    for (const { lines, artifact } of zones) {
      if (text.length < SAMPLE_CHARACTERS && (!artifact || artifact === "rotated"))
        text += lines.map((line) => line.text).join("");
    }
  }
  if (!text || (text.length < FEWEST_CHARACTERS && pages.every(isScanned))) return "no-text-layer";
  const unreadable = text.replace(/[A-Za-z\d\s.,\u00c0-\u1fff\u3000-\udfff]+/g, "").length;
  return text.length >= FEWEST_CHARACTERS && unreadable > 0.45 * text.length ? "unreadable-text" : undefined;
}

function isScanned({ pictures, width, height }: LayoutPage): boolean {
  return pictures.some(({ left, top, right, bottom }) => (right - left) * (bottom - top) > 0.5 * width * height);
}
