import { overlapAcross } from "../boxes.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { isBareLead } from "../zones/leads.ts";
import type { Front } from "./front.ts";
import { languageOf } from "./language.ts";

/** The labels of a structured abstract. */
export const PART = new RegExp(
  `^(?:${`background|context|introduction|importance|rationale|objectives?|aims?|purposes?|(?:study |research )?design
    |settings?|participants|patients|subjects|interventions?|exposures?|(?:main |primary )?(?:and secondary )?outcomes?
    |measurements|(?:materials? ?and ?)?method(?:s|ology)?|data (?:sources|extraction|synthesis)|study selection|results?
    |(?:principal|main|key|recent)? ?findings|discussion|conclusions?|interpretation|significance|implications|limitations
    |clinical (?:significance|relevance)|ethics and dissemination|(?:(?:clinical )?trial |systematic review )?registration
    |case (?:presentation|report|description|summary)|level of evidence|availability|motivation|reviewers`.replace(
    /\n */g,
    "",
  )})\\b`,
  "i",
);
export const NO_ABSTRACT = /^(?:fig(?:ure|\.)|table|to the editor|dear |sir[,:]|\(?continued)/i;
const SHORT = 6;

export function isFinished({ zone }: ZoneContext): boolean {
  return /[.?!][)”"\]]?[\d,–]*$/.test(zone.lines.at(-1)!.text);
}

export function isSameType({ zone: one }: ZoneContext, { zone: other }: ZoneContext): boolean {
  const [a, b] = [one.lines.at(-1)!, other.lines.at(-1)!];
  return Math.abs(a.size - b.size) < 0.3 && a.font.name === b.font.name;
}

/** Follows an abstract from its first zone, past footnotes and side columns, over columns and onto the next page. */
export function abstractRun(front: Front, start: ZoneContext, zones: readonly ZoneContext[]): ZoneContext[] {
  const later = zones.slice(zones.indexOf(start) + 1).filter(({ depth }) => depth <= start.depth + 1);
  const run = new Run(front, start);
  for (const [at, context] of later.entries()) {
    const isClosed = (): boolean => later.slice(at + 1, at + 30).some(closes);
    if (!run.offer(context, isClosed)) break;
  }
  return run.zones;
}

function closes({ own, zone }: ZoneContext): boolean {
  return own.lead === "keywords" || own.lead === "introduction" || (zone.label === "abstract" && PART.test(own.text));
}

class Run {
  readonly zones: ZoneContext[];
  /** Its last zone that is more than a heading. */
  #last: ZoneContext | undefined;
  /** Whether text that could be the abstract's has been passed over since. */
  #interrupted = false;

  constructor(
    private readonly front: Front,
    start: ZoneContext,
  ) {
    this.zones = [start];
    this.#last = isBareLead(start.zone) ? undefined : start;
  }

  /** Takes a zone or passes it over, and tells whether the abstract may still go on. */
  offer(context: ZoneContext, isClosed: () => boolean): boolean {
    const last = this.#last;
    if (last ? this.#goesOn(last, context, isClosed) : this.#opens(context)) {
      this.zones.push(context);
      if (context.own.allWords > SHORT) this.#last = context;
      this.#interrupted = false;
      return true;
    }
    if (!last) return context.own.lead !== "abstract";
    const isAside = context.own.first.size < last.zone.lines.at(-1)!.size - 0.3 || context.own.characters < 3;
    const isMetadata = context.zone.label !== undefined && context.zone.label !== "abstract";
    if (!isAside && !isMetadata) this.#interrupted = true;
    return !this.#ends(last, context, isAside);
  }

  get #isStructured(): boolean {
    return this.zones.some(({ own }) => PART.test(own.text.replace(/^abstract\W*/i, "")));
  }

  /** The first text under a heading that stands alone. */
  #opens(context: ZoneContext): boolean {
    const { zone, own, page } = context;
    const [heading] = this.zones as [ZoneContext];
    if (own.lead || NO_ABSTRACT.test(own.text)) return false;
    if (page === heading.page && (zone.bottom < heading.zone.top || zone.right < heading.zone.left)) return false;
    if (PART.test(own.text)) return true;
    const isText = own.small > own.words / 3 && (zone.label === undefined || context.previous === this.zones.at(-1));
    return own.allWords > SHORT && (isText || this.front.margin(context, "abstract") > -0.3);
  }

  #goesOn(last: ZoneContext, context: ZoneContext, isClosed: () => boolean): boolean {
    const { own, zone } = context;
    if (own.lead || NO_ABSTRACT.test(own.text) || speakDifferently(last, context)) return false;
    const margin = this.front.margin(context, "abstract");
    const isPart = PART.test(own.text) && this.#isStructured && !/^(?:introduction|background)/i.test(own.text);
    if (isPart && own.allWords <= SHORT) return margin > -0.3 || isClosed();
    if (Math.abs(zone.lines.at(-1)!.size - last.zone.lines.at(-1)!.size) > 0.3) return false;
    if (zone.label !== undefined && zone.label !== "abstract" && margin < -0.5) return false;
    if (
      isPart ||
      (context.previous === this.zones.at(-1) && context.previous !== last && PART.test(context.previous!.own.text))
    )
      return true;
    return isFinished(last)
      ? this.#startsParagraph(last, context, margin, isClosed)
      : this.#endsSentence(context, margin);
  }

  #endsSentence({ own, zone }: ZoneContext, margin: number): boolean {
    const startsSmall = /^[\p{Ll}\d(]/u.test(own.text) && zone.label !== "bibInfo";
    if (this.#interrupted) return margin > 0.3 || (startsSmall && own.allWords > SHORT && own.small > own.words / 3);
    return own.small > own.words / 3 || (margin > 0 && !own.first.font.bold);
  }

  #startsParagraph(last: ZoneContext, context: ZoneContext, margin: number, isClosed: () => boolean): boolean {
    const isFullLine = !isFinished(context) && isSameType(last, context) && context.zone.right > last.zone.right - 3;
    if ((context.own.allWords <= SHORT && !isFullLine) || !(isSameType(last, context) || this.#isStructured))
      return false;
    if (this.#interrupted) return margin > 0.3 && context.under?.own.lead !== "note";
    return margin > 0 || isClosed();
  }

  #ends(last: ZoneContext, { own, zone, page }: ZoneContext, isAside: boolean): boolean {
    if (own.lead === "abstract") return true;
    const isBelow = overlapAcross(zone, last.zone) && zone.top > last.zone.top;
    const isInColumn = page !== last.page || isBelow;
    if (own.lead === "introduction") return isInColumn || isFinished(last);
    if (own.lead === "keywords") return isFinished(last) && (isInColumn || !this.#isStructured);
    const isHeading = own.allWords <= SHORT && own.first.font.bold && !own.lead;
    return isInColumn && !isAside && isFinished(last) && (zone.category === "body" || isHeading);
  }
}

function speakDifferently({ own: one }: ZoneContext, { own: other }: ZoneContext): boolean {
  return isProse(one) && isProse(other) && languageOf(one.text) !== languageOf(other.text);
}
