import type { Layout } from "../../layout/layout.ts";
import type { NextPage } from "../layout/read.ts";
import type { ClassifiedZones } from "../zones/classify.ts";
import { hasCue } from "../zones/cues.ts";
import { FRONT_PAGES, findPaperStart } from "../zones/paper-start.ts";
import type { HeaderResult } from "./read.ts";
import { isPaper } from "./recognise.ts";

/** Pages with labelled zones, and the metadata that was read from them. */
export interface LabelledPages {
  readonly layout: Layout;
  readonly zones: ClassifiedZones;
  readonly metadata: HeaderResult;
}

/** Affiliations at the end stand just before the references, or after them. */
const MOST_LAST_PAGES = 6;

/** Decides, page by page, which pages of a PDF must be read for its header alone. */
export class HeaderPageSelector {
  /** Set where the first pages were enough, so that they need not be labelled again. */
  result: LabelledPages | undefined;
  /** How many of the first pages were read, once they have proved too few. */
  #firstPages: number | undefined;
  #seeksAffiliations = false;

  constructor(private readonly label: (layout: Layout) => LabelledPages) {}

  nextPage(layout: Layout): NextPage {
    const { pages } = layout;
    if (this.#firstPages !== undefined) {
      const isOver =
        pages.length - this.#firstPages >= MOST_LAST_PAGES || hasCue(pages[this.#firstPages]!, "affiliations");
      return this.#seeksAffiliations && isOver ? "enough" : "from-the-end";
    }
    const own = pages.slice(findPaperStart(layout).page.number - 1);
    const isPastHeader = own.length >= FRONT_PAGES || own.some((page) => hasCue(page, "introduction"));
    if (!isPastHeader) return "onwards";

    const read = this.#labelCopy(layout);
    // A second page shows which lines of the first are running heads, and how the pages are numbered.
    const { journal, volume, pages: range, doi } = read.metadata.header;
    if (own.length === 1 && !(journal && volume && range && doi)) return "onwards";
    const isRecognised = isPaper(read.metadata, read.zones);
    if (isRecognised && !read.metadata.lacksAffiliations) {
      this.result = read;
      return "enough";
    }
    if (own.length === 1) return "onwards";
    [this.#firstPages, this.#seeksAffiliations] = [pages.length, isRecognised];
    return "from-the-end";
  }

  /** Works on a copy, since labelling changes zones and reading may yet go on. */
  #labelCopy(original: Layout): LabelledPages {
    const pages = original.pages.map((page) => ({ ...page, zones: page.zones.map((zone) => ({ ...zone })) }));
    return this.label({ ...original, pages });
  }
}
