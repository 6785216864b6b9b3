import type { Item } from "../../../annotation/annotation.ts";
import { best, memoised } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page } from "../../../page/page.ts";
import { attachParts } from "./attachment.ts";
import { clusterMentions, type MentionCluster } from "./clusters.ts";
import { observeText, type PageObservations } from "./features.ts";
import { TaggerLexicon } from "./lexicon.ts";
import type { Mention, MentionTree } from "./mentions.ts";
import type { ElementTagger, StoredMentionTagger, TaggerModel } from "./model.ts";
import { type PageText, pageTextOf, rangeOf, wordSpanOf } from "./page-text.ts";
import { FOUND_BY_TAGGER, MentionTagger } from "./tagger.ts";

/** A value less likely than this is left out. */
export const LEAST_PROBABILITY = 0.2;
/** Pages name many people and places, so a list's further values have a higher threshold. */
const LEAST_FOR_MORE = 0.7;

/** Applies a `TaggerModel` to pages. */
export class FreeTextReader {
  private readonly lexicon: TaggerLexicon;
  private readonly taggerOf = memoised((stored: StoredMentionTagger) => new MentionTagger(stored));

  constructor(private readonly model: TaggerModel) {
    this.lexicon = new TaggerLexicon(model.lexicon);
  }

  observe(page: Page): PageObservations {
    return observeText(pageTextOf(page), this.lexicon);
  }

  mentionsIn(observed: PageObservations, parts: readonly ElementTagger[] = this.model.parts): MentionTree[] {
    return parts.map(({ key, tagger, parts: inner = [] }) => ({
      key,
      own: tagger && this.taggerOf(tagger).mentionsIn(observed),
      parts: this.mentionsIn(observed, inner),
    }));
  }

  /** What the rules found on a page, with the tagged elements replaced by the taggers' result. */
  complete(page: Page, root: Item): Item {
    const observed = this.observe(page);
    const mentions = this.mentionsIn(observed);
    const children = root.element.children.flatMap((element) => {
      const ruled = root.children.filter((item) => item.element === element);
      const at = this.model.parts.findIndex(({ key }) => key === element.key);
      return at < 0
        ? ruled
        : combineWithRules(observed.pageText, element, mentions[at]!, ruled, this.model.parts[at]!.trust);
    });
    return { ...root, children };
  }
}

/** Each value of the rules counts as one more mention, with `trust` as its probability. */
export function combineWithRules(
  pageText: PageText,
  element: Element,
  mentions: MentionTree,
  ruled: readonly Item[],
  trust = 0,
): Item[] {
  const joined = ({ key, own, parts }: MentionTree, items: readonly Item[]): MentionTree => {
    const wordSpans = items.flatMap(({ span }) =>
      span && !span.attribute ? wordSpanOf(pageText, pageText.page.rangeOf(span)) : [],
    );
    const trusted = wordSpans
      .filter(({ first, end }) => first < end)
      .map((wordSpan) => ({ ...wordSpan, probability: trust }));
    const inner = (part: MentionTree): Item[] =>
      items.flatMap(({ children }) => children.filter((child) => child.element.key === part.key));
    return { key, own: own && [...own, ...trusted], parts: parts.map((part) => joined(part, inner(part))) };
  };
  return itemsOf(pageText, element, trust > 0 ? joined(mentions, ruled) : mentions);
}

/** The items of one element, in the order of the page. */
export function itemsOf(
  pageText: PageText,
  element: Element,
  mentions: MentionTree,
  least: number = LEAST_PROBABILITY,
): Item[] {
  const partsOf = (parts: readonly MentionTree[]): Item[] =>
    element.children.flatMap((child) =>
      parts.flatMap((part) => (part.key === child.key ? itemsOf(pageText, child, part, least) : [])),
    );
  if (!mentions.own && !element.list) return groupItem(element, partsOf(mentions.parts));
  const likely = clusterMentions(pageText, keyMentions(mentions)).filter(({ probability }) => probability >= least);
  const likeliest = best(likely, ({ probability }) => probability);
  const joins = (cluster: MentionCluster): boolean => element.list === true && cluster.probability >= LEAST_FOR_MORE;
  const clusters = withoutOverlappingClusters(likely.filter((cluster) => cluster === likeliest || joins(cluster)));
  const attached = attachParts(pageText, clusters, mentions.parts);
  return clusters.flatMap((cluster, at) =>
    mentions.own
      ? itemOf(pageText, element, cluster, partsOf(attached[at]!))
      : groupItem(element, partsOf(attached[at]!)),
  );
}

function keyMentions({ own, parts }: MentionTree): readonly Mention[] {
  return own ?? (parts[0] ? keyMentions(parts[0]) : []);
}

/** The rules and the tagger may give one value different boundaries. The likelier is kept. */
function withoutOverlappingClusters(clusters: readonly MentionCluster[]): MentionCluster[] {
  const beats = (one: MentionCluster | undefined, other: MentionCluster): boolean =>
    one !== undefined &&
    one.probability > other.probability &&
    one.chosen.first < other.chosen.end &&
    other.chosen.first < one.chosen.end;
  return clusters.filter((cluster, at) => !beats(clusters[at - 1], cluster) && !beats(clusters[at + 1], cluster));
}

function groupItem(element: Element, children: Item[]): Item[] {
  return children.length > 0 ? [{ element, children }] : [];
}

function itemOf(
  pageText: PageText,
  element: Element,
  { text, chosen, probability }: MentionCluster,
  children: Item[],
): Item {
  const span = pageText.page.offsetsOf(rangeOf(pageText, chosen));
  return { element, text, span, confidence: Number(probability.toFixed(3)), foundBy: FOUND_BY_TAGGER, children };
}
