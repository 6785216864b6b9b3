import { headingPattern } from "../../text/headings.ts";
import { overlapAcross } from "../boxes.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { isBareCue } from "../zones/cues.ts";
import type { FrontMatter } from "./front-matter.ts";
import { languageOf } from "./language.ts";

/** The labels of a structured abstract. */
export const PART_LABEL = new RegExp(String.raw`^${headingPattern("abstractPart")}\b`, "i");
export const NO_ABSTRACT = /^(?:fig(?:ure|\.)|table|to the editor|dear |sir[,:]|\(?continued)/i;
const SHORT = 6;

export function isFinished({ zone }: ZoneContext): boolean {
  return /[.?!][)”"\]]?[\d,–]*$/.test(zone.lines.at(-1)!.text);
}

export function isSameFont({ zone: one }: ZoneContext, { zone: other }: ZoneContext): boolean {
  const [a, b] = [one.lines.at(-1)!, other.lines.at(-1)!];
  return Math.abs(a.size - b.size) < 0.3 && a.font.name === b.font.name;
}

/** Follows an abstract from its first zone, past footnotes and side columns, over columns and onto the next page. */
export function abstractZones(front: FrontMatter, start: ZoneContext, zones: readonly ZoneContext[]): ZoneContext[] {
  const later = zones.slice(zones.indexOf(start) + 1).filter(({ pageOffset }) => pageOffset <= start.pageOffset + 1);
  const run = new AbstractExtent(front, start);
  for (const [at, context] of later.entries()) {
    const isClosed = (): boolean => later.slice(at + 1, at + 30).some(closes);
    if (!run.offer(context, isClosed)) break;
  }
  return run.zones;
}

function closes({ stats, zone }: ZoneContext): boolean {
  return (
    stats.cue === "keywords" ||
    stats.cue === "introduction" ||
    (zone.label === "abstract" && PART_LABEL.test(stats.text))
  );
}

class AbstractExtent {
  readonly zones: ZoneContext[];
  /** Its last zone that is more than a heading. */
  #last: ZoneContext | undefined;
  /** Whether text that could be the abstract's has been skipped since then. */
  #interrupted = false;

  constructor(
    private readonly front: FrontMatter,
    start: ZoneContext,
  ) {
    this.zones = [start];
    this.#last = isBareCue(start.zone) ? undefined : start;
  }

  /** Adds or skips a zone, and returns whether the abstract may continue. */
  offer(context: ZoneContext, isClosed: () => boolean): boolean {
    const last = this.#last;
    if (last ? this.#goesOn(last, context, isClosed) : this.#opens(context)) {
      this.zones.push(context);
      if (context.stats.totalWords > SHORT) this.#last = context;
      this.#interrupted = false;
      return true;
    }
    if (!last) return context.stats.cue !== "abstract";
    const isSmallPrint =
      context.stats.firstLine.size < last.zone.lines.at(-1)!.size - 0.3 || context.stats.characters < 3;
    const isMetadata = context.zone.label !== undefined && context.zone.label !== "abstract";
    if (!isSmallPrint && !isMetadata) this.#interrupted = true;
    return !this.#ends(last, context, isSmallPrint);
  }

  get #isStructured(): boolean {
    return this.zones.some(({ stats }) => PART_LABEL.test(stats.text.replace(/^abstract\W*/i, "")));
  }

  /** The first text under a heading that stands alone. */
  #opens(context: ZoneContext): boolean {
    const { zone, stats, page } = context;
    const [heading] = this.zones as [ZoneContext];
    if (stats.cue || NO_ABSTRACT.test(stats.text)) return false;
    if (page === heading.page && (zone.bottom < heading.zone.top || zone.right < heading.zone.left)) return false;
    if (PART_LABEL.test(stats.text)) return true;
    const isText =
      stats.small > stats.words / 3 && (zone.label === undefined || context.previous === this.zones.at(-1));
    return stats.totalWords > SHORT && (isText || this.front.margin(context, "abstract") > -0.3);
  }

  #goesOn(last: ZoneContext, context: ZoneContext, isClosed: () => boolean): boolean {
    const { stats, zone } = context;
    if (stats.cue || NO_ABSTRACT.test(stats.text) || differInLanguage(last, context)) return false;
    const margin = this.front.margin(context, "abstract");
    const isPart =
      PART_LABEL.test(stats.text) && this.#isStructured && !/^(?:introduction|background)/i.test(stats.text);
    if (isPart && stats.totalWords <= SHORT) return margin > -0.3 || isClosed();
    if (Math.abs(zone.lines.at(-1)!.size - last.zone.lines.at(-1)!.size) > 0.3) return false;
    if (zone.label !== undefined && zone.label !== "abstract" && margin < -0.5) return false;
    if (
      isPart ||
      (context.previous === this.zones.at(-1) &&
        context.previous !== last &&
        PART_LABEL.test(context.previous!.stats.text))
    )
      return true;
    return isFinished(last)
      ? this.#startsParagraph(last, context, margin, isClosed)
      : this.#endsSentence(context, margin);
  }

  #endsSentence({ stats, zone }: ZoneContext, margin: number): boolean {
    const startsSmall = /^[\p{Ll}\d(]/u.test(stats.text) && zone.label !== "bibInfo";
    if (this.#interrupted)
      return margin > 0.3 || (startsSmall && stats.totalWords > SHORT && stats.small > stats.words / 3);
    return stats.small > stats.words / 3 || (margin > 0 && !stats.firstLine.font.bold);
  }

  #startsParagraph(last: ZoneContext, context: ZoneContext, margin: number, isClosed: () => boolean): boolean {
    const isFullLine = !isFinished(context) && isSameFont(last, context) && context.zone.right > last.zone.right - 3;
    if ((context.stats.totalWords <= SHORT && !isFullLine) || !(isSameFont(last, context) || this.#isStructured))
      return false;
    if (this.#interrupted) return margin > 0.3 && context.lastCued?.stats.cue !== "note";
    return margin > 0 || isClosed();
  }

  #ends(last: ZoneContext, { stats, zone, page }: ZoneContext, isSmallPrint: boolean): boolean {
    if (stats.cue === "abstract") return true;
    const isBelow = overlapAcross(zone, last.zone) && zone.top > last.zone.top;
    const isInColumn = page !== last.page || isBelow;
    if (stats.cue === "introduction") return isInColumn || isFinished(last);
    if (stats.cue === "keywords") return isFinished(last) && (isInColumn || !this.#isStructured);
    const isHeading = stats.totalWords <= SHORT && stats.firstLine.font.bold && !stats.cue;
    return isInColumn && !isSmallPrint && isFinished(last) && (zone.category === "body" || isHeading);
  }
}

function differInLanguage({ stats: one }: ZoneContext, { stats: other }: ZoneContext): boolean {
  return isProse(one) && isProse(other) && languageOf(one.text) !== languageOf(other.text);
}
