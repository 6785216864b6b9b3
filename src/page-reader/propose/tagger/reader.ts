import type { Item } from "../../../annotation/annotation.ts";
import { best, memoised } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page } from "../../../page/page.ts";
import { type Observed, observePassage } from "./features.ts";
import { Lexicon } from "./lexicon.ts";
import type { ProseModel, ProsePart, StoredTagger } from "./model.ts";
import { shareOut } from "./owners.ts";
import { type Passage, passageOf, rangeOf, stretchOf } from "./passage.ts";
import { type Mention, Tagger } from "./tagger.ts";
import { type Value, valuesOf } from "./values.ts";

/** The mentions of an element and of its parts, within the page or within one item. */
export interface Mentions {
  readonly key: string;
  readonly own?: readonly Mention[];
  readonly parts: readonly Mentions[];
}

/** A value less likely than this is left out. */
export const LEAST_PROBABILITY = 0.2;
/** Pages name many people and places, so it takes more to add a second value to a list. */
const LEAST_FOR_MORE = 0.7;
const FOUND_BY_TAGGER = "free-text tagger";

/** A model with the code that applies it. */
export class ProseReader {
  private readonly lexicon: Lexicon;
  private readonly taggerOf = memoised((stored: StoredTagger) => new Tagger(stored));

  constructor(private readonly model: ProseModel) {
    this.lexicon = new Lexicon(model.lexicon);
  }

  observe(page: Page): Observed {
    return observePassage(passageOf(page), this.lexicon);
  }

  mentionsIn(observed: Observed, parts: readonly ProsePart[] = this.model.parts): Mentions[] {
    return parts.map(({ key, tagger, parts: inner = [] }) => ({
      key,
      own: tagger && this.taggerOf(tagger).mentionsIn(observed),
      parts: this.mentionsIn(observed, inner),
    }));
  }

  /** What the rules found on a page, with the model's elements read anew. */
  complete(page: Page, root: Item): Item {
    const observed = this.observe(page);
    const mentions = this.mentionsIn(observed);
    const children = root.element.children.flatMap((element) => {
      const ruled = root.children.filter((item) => item.element === element);
      const at = this.model.parts.findIndex(({ key }) => key === element.key);
      return at < 0 ? ruled : combined(observed.passage, element, mentions[at]!, ruled, this.model.parts[at]!.trust);
    });
    return { ...root, children };
  }
}

/** Each value of the rules counts as one more mention, as likely as they are trusted. */
export function combined(
  passage: Passage,
  element: Element,
  mentions: Mentions,
  ruled: readonly Item[],
  trust = 0,
): Item[] {
  const joined = ({ key, own, parts }: Mentions, items: readonly Item[]): Mentions => {
    const stretches = items.flatMap(({ span }) =>
      span && !span.attribute ? stretchOf(passage, passage.page.rangeOf(span)) : [],
    );
    const trusted = stretches
      .filter(({ first, end }) => first < end)
      .map((stretch) => ({ ...stretch, probability: trust }));
    const inner = (part: Mentions): Item[] =>
      items.flatMap(({ children }) => children.filter((child) => child.element.key === part.key));
    return { key, own: own && [...own, ...trusted], parts: parts.map((part) => joined(part, inner(part))) };
  };
  return itemsOf(passage, element, trust > 0 ? joined(mentions, ruled) : mentions);
}

/** The items of one element, in the order of the page. */
export function itemsOf(
  passage: Passage,
  element: Element,
  mentions: Mentions,
  least: number = LEAST_PROBABILITY,
): Item[] {
  const partsOf = (parts: readonly Mentions[]): Item[] =>
    element.children.flatMap((child) =>
      parts.flatMap((part) => (part.key === child.key ? itemsOf(passage, child, part, least) : [])),
    );
  if (!mentions.own && !element.list) return grouping(element, partsOf(mentions.parts));
  const likely = valuesOf(passage, leadOf(mentions)).filter(({ probability }) => probability >= least);
  const likeliest = best(likely, ({ probability }) => probability);
  const joins = (value: Value): boolean => element.list === true && value.probability >= LEAST_FOR_MORE;
  const values = apart(likely.filter((value) => value === likeliest || joins(value)));
  const shares = shareOut(passage, values, mentions.parts);
  return values.flatMap((value, at) =>
    mentions.own ? itemOf(passage, element, value, partsOf(shares[at]!)) : grouping(element, partsOf(shares[at]!)),
  );
}

function leadOf({ own, parts }: Mentions): readonly Mention[] {
  return own ?? (parts[0] ? leadOf(parts[0]) : []);
}

/** The rules and the tagger may draw one value's ends differently. */
function apart(values: readonly Value[]): Value[] {
  const beats = (one: Value | undefined, other: Value): boolean =>
    one !== undefined &&
    one.probability > other.probability &&
    one.chosen.first < other.chosen.end &&
    other.chosen.first < one.chosen.end;
  return values.filter((value, at) => !beats(values[at - 1], value) && !beats(values[at + 1], value));
}

function grouping(element: Element, children: Item[]): Item[] {
  return children.length > 0 ? [{ element, children }] : [];
}

function itemOf(passage: Passage, element: Element, { text, chosen, probability }: Value, children: Item[]): Item {
  const span = passage.page.offsetsOf(rangeOf(passage, chosen));
  return { element, text, span, confidence: Number(probability.toFixed(3)), foundBy: FOUND_BY_TAGGER, children };
}
