import type { Layout, MetadataLabel, TextLine, Zone } from "../../layout/layout.ts";
import type { Origin } from "../../scholarly/record.ts";
import { boxesOf } from "../../scholarly/to-annotation.ts";
import { overlapAcross } from "../boxes.ts";
import { dehyphenatorOf } from "../layout/dehyphenation.ts";
import type { ClassifiedZones } from "../zones/classify.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { FRONT_PAGES } from "../zones/paper-start.ts";

/** A value, and the zones that it was read from. */
export interface Found<Value> {
  readonly value: Value;
  readonly origin: Origin;
}

/** A paper's classified zones, in the groups that the metadata readers search. */
export class FrontMatter {
  /** The paper's own zones: neither a cover's nor those of an article that ends on its first page. */
  readonly all: readonly ZoneContext[];
  /** Those on its first pages, without artifacts. */
  readonly firstPages: readonly ZoneContext[];
  /** Those on the page of the title. */
  readonly titlePage: readonly ZoneContext[];
  readonly cover: readonly ZoneContext[];
  readonly #texts = new Map<Zone, string>();

  constructor(
    readonly layout: Layout,
    private readonly classified: ClassifiedZones,
    foreign: ReadonlySet<Zone> = new Set(),
  ) {
    this.cover = classified.contexts.filter(({ pageOffset }) => pageOffset < 0);
    this.all = classified.contexts.filter(({ pageOffset, zone }) => pageOffset >= 0 && !foreign.has(zone));
    this.firstPages = this.all.filter(({ pageOffset, zone }) => pageOffset < FRONT_PAGES && !zone.artifact);
    this.titlePage = this.firstPages.filter(({ pageOffset }) => pageOffset === 0);
  }

  margin({ zone }: ZoneContext, label: MetadataLabel): number {
    return this.classified.margin(zone, label);
  }

  /** Whether a zone of the title's page stands below the start of the abstract, or of other text under the title. */
  isBelowText({ zone, paperStart: { title } }: ZoneContext): boolean {
    const isText = ({ stats, zone: text }: ZoneContext): boolean =>
      stats.cue === "abstract" ||
      stats.cue === "introduction" ||
      (isProse(stats) && (text.category === "body" || text.label === "abstract"));
    const isUnderTitle = ({ zone: text }: ZoneContext): boolean =>
      !title || (text.top > title.top && overlapAcross(text, zone));
    return this.titlePage.some((other) => other.zone.top < zone.top && isUnderTitle(other) && isText(other));
  }

  /** A zone as running text. */
  text({ zone }: ZoneContext): string {
    if (!this.#texts.has(zone)) this.#texts.set(zone, this.join(zone.lines));
    return this.#texts.get(zone)!;
  }

  join(lines: readonly (TextLine | string)[]): string {
    return dehyphenatorOf(this.layout).join(lines);
  }

  /** The confidence rises with the classifiers' margin for the label. It is 0.5 where they chose another. */
  origin(contexts: readonly ZoneContext[], label: MetadataLabel, lines = linesOf(contexts)): Origin {
    const margin = Math.max(0, ...contexts.map((context) => this.margin(context, label)));
    const confidence = Math.round(100 * (0.5 + 0.47 * Math.tanh(2.5 * margin))) / 100;
    return { boxes: boxesOf(lines), confidence, foundBy: "zones" };
  }

  found<Value>(value: Value, contexts: readonly ZoneContext[], label: MetadataLabel): Found<Value> {
    return { value, origin: this.origin(contexts, label) };
  }
}

export function linesOf(contexts: readonly ZoneContext[]): TextLine[] {
  return contexts.flatMap(({ zone }) => zone.lines);
}
