import type { Layout } from "../../layout/layout.ts";
import type { NextPage } from "../layout/read.ts";
import { type ClassifiedZones, classifyZones } from "../zones/classify.ts";
import { hasCue } from "../zones/cues.ts";
import type { ZoneModels } from "../zones/models.ts";
import { FRONT_PAGES, findPaperStart } from "../zones/paper-start.ts";
import { type HeaderResult, readHeader } from "./read.ts";
import { isPaper } from "./recognise.ts";

/** A header, with the labelled pages that it was read from. */
export interface ReadPages {
  readonly layout: Layout;
  readonly zones: ClassifiedZones;
  readonly reading: HeaderResult;
}

/** Affiliations at the end stand just before the references, or after them. */
const MOST_LAST_PAGES = 6;

/** Decides, page by page, how little of a PDF must be read for its header. */
export class HeaderPageSelector {
  /** Set where the first pages were enough, so that they need not be labelled again. */
  result: ReadPages | undefined;
  /** How many of the first pages were read, once they have proved too few. */
  #front: number | undefined;
  #seeksAffiliations = false;

  constructor(private readonly models: ZoneModels) {}

  progress(layout: Layout): NextPage {
    const { pages } = layout;
    if (this.#front !== undefined) {
      const isOver = pages.length - this.#front >= MOST_LAST_PAGES || hasCue(pages[this.#front]!, "affiliations");
      return this.#seeksAffiliations && isOver ? "enough" : "from-the-end";
    }
    const own = pages.slice(findPaperStart(layout).page.number - 1);
    const isPastHeader = own.length >= FRONT_PAGES || own.some((page) => hasCue(page, "introduction"));
    if (!isPastHeader) return "onwards";

    const read = this.#read(layout);
    // A second page shows which lines of the first are running heads, and how the pages are numbered.
    const { journal, volume, pages: range, doi } = read.reading.header;
    if (own.length === 1 && !(journal && volume && range && doi)) return "onwards";
    const isRecognised = isPaper(read.reading, read.zones);
    if (isRecognised && !read.reading.lacksAffiliations) {
      this.result = read;
      return "enough";
    }
    if (own.length === 1) return "onwards";
    [this.#front, this.#seeksAffiliations] = [pages.length, isRecognised];
    return "from-the-end";
  }

  /** Works on a copy, since labelling changes zones and reading may yet go on. */
  #read(original: Layout): ReadPages {
    const pages = original.pages.map((page) => ({ ...page, zones: page.zones.map((zone) => ({ ...zone })) }));
    const layout = { ...original, pages };
    const zones = classifyZones(layout, this.models);
    return { layout, zones, reading: readHeader(layout, zones) };
  }
}
