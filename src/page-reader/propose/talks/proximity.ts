import { attached } from "../../../collections.ts";
import { alphanumeric, type DomContext, documentTitles, domContextsOf, isBoilerplate } from "../tagger/dom-context.ts";
import type { Mention } from "../tagger/mentions.ts";
import { lineIndexOf, type PageText, rangeOf, type WordSpan } from "../tagger/page-text.ts";

// In words. An abstract may lie between the parts of a talk, so a long line counts as a short one.
const LONGEST_STEP = 8;
const TALK_REACH = 200;
const TOP_OF_PAGE = 250;
/** A sidebar may hold the talk's own details, but more often those of others. */
const BOILERPLATE_WEIGHT = 0.4;

const documentTitlesOf = attached(documentTitles);

export function isInDocumentTitle(pageText: PageText, title: WordSpan): boolean {
  const text = alphanumeric(pageText.page.print(rangeOf(pageText, title)));
  return documentTitlesOf(pageText).some((own) => own.includes(text));
}

/**
 * Weights mentions by position, since a web page gives its talk in one place, near the top. Plain text is not weighted.
 */
export class Proximity {
  private readonly lineEnds: readonly number[];
  private readonly contextOf: (token: number) => DomContext;

  constructor(private readonly pageText: PageText) {
    let passed = 0;
    this.lineEnds = pageText.lines.map(({ first, end }) => {
      passed += Math.min(end - first, LONGEST_STEP);
      return passed;
    });
    this.contextOf = domContextsOf(pageText.page);
  }

  /** Discounts a title by its distance from the top, unless it is in the page's `<title>`. */
  asTitle(title: Mention): Mention {
    if (!this.pageText.page.isHtml || isInDocumentTitle(this.pageText, title)) return title;
    return { ...title, probability: title.probability / (1 + (this.positionOf(title) / TOP_OF_PAGE) ** 3) };
  }

  around(title: WordSpan, mentions: readonly Mention[]): readonly Mention[] {
    if (!this.pageText.page.isHtml) return mentions;
    return mentions.flatMap((mention) => {
      const proximity = 1 - (Math.abs(this.positionOf(mention) - this.positionOf(title)) / TALK_REACH) ** 1.5;
      const isInSidebar = this.inBoilerplate(mention) && !this.inBoilerplate(title);
      return proximity > 0
        ? { ...mention, probability: mention.probability * proximity * (isInSidebar ? BOILERPLATE_WEIGHT : 1) }
        : [];
    });
  }

  private inBoilerplate({ first }: WordSpan): boolean {
    return isBoilerplate(this.contextOf(this.pageText.words[first]!.token));
  }

  private positionOf(span: WordSpan): number {
    return this.lineEnds[lineIndexOf(this.pageText, span)]!;
  }
}
