import { deflateSync } from "node:zlib";
import { OntomarkError } from "../../errors.ts";
import { readFileBytes } from "../../files.ts";
import type { LayoutPage } from "../../layout/layout.ts";
import { writeTrueViz } from "../../layout/trueviz.ts";
import { readLayout } from "../../paper/layout/read.ts";
import { withPdf } from "../../paper/pdf/document.ts";
import { readPaper } from "../../paper/pipeline.ts";
import type { Correction, PagePicture, PaperView } from "../views.ts";

export interface PaperTask {
  readonly path: string;
  readonly name: string;
  readonly models?: string;
  readonly correction?: Correction;
}

const PICTURE_PIXELS = 1700;
const ZONE_TEXT_LENGTH = 120;

export async function viewPaper({ path, name, models, correction }: PaperTask): Promise<PaperView> {
  const layout = await readLayout(readFileBytes(path), { file: name });
  const { body: _, ...record } = readPaper(layout, name, { models, correction });
  return { pages: layout.pages.map(pageView), record, correction: correction ?? {} };
}

function pageView({ width, height, zones }: LayoutPage): PaperView["pages"][number] {
  const views = zones.map(({ left, top, right, bottom, category = "other", label, artifact, lines }) => {
    const text = lines
      .map((line) => line.text)
      .join(" ")
      .slice(0, ZONE_TEXT_LENGTH);
    return {
      left,
      top,
      right,
      bottom,
      artifact,
      text,
      label: label ?? (category === "metadata" ? "other" : category),
    };
  });
  return { width, height, zones: views };
}

export async function trueVizOf({ path, name, models, correction }: PaperTask): Promise<string> {
  const layout = await readLayout(readFileBytes(path), { file: name, characters: true });
  readPaper(layout, name, { models, correction });
  return writeTrueViz(layout);
}

/** Pages count from 1. */
export function pictureOf({ path, name, page }: PaperTask & { page: number }): Promise<PagePicture> {
  return withPdf(readFileBytes(path), name, (document) => {
    if (page > document.pageCount) throw new OntomarkError("not-found", `has no page ${page}.`, { file: name });
    const { width, pixels } = document.drawPage(page - 1, PICTURE_PIXELS);
    return { width, deflated: deflateSync(pixels, { level: 1 }) };
  });
}
