import type { Annotation, Item } from "../../../annotation/annotation.ts";
import { type RecordObject, toRecord } from "../../../annotation/record.ts";
import type { Source } from "../../../annotation/source.ts";
import type { Element } from "../../../ontology/element.ts";
import { requireWhole } from "../../../page/ending.ts";
import { asSeen } from "../../../page/hidden.ts";
import { Page } from "../../../page/page.ts";
import { addTimeContext, applyTypes, inferConventions, type TypingOptions } from "../../../values/index.ts";
import { talksInMarkup } from "../markup/events.ts";
import { isTooLong, pageTextOf } from "../tagger/page-text.ts";
import { talkFinder } from "./finder.ts";
import { alignWithText, itemFromMarkup } from "./from-markup.ts";
import { shippedTalkModel, type TalkModel } from "./model.ts";

const FEWEST_IN_PROGRAMME = 5;
const NO_TALK = {
  code: "nothing-found",
  message: "No talk was recognised. If there is one, label it and make rules with `ontomark learn`.",
};

/** Markup that lacks a value is evidence that the talk has none. */
function isLikely({ confidence, children }: Item): boolean {
  return (confidence ?? children[0]?.confidence ?? 0) >= 0.5;
}

/** Reads talks from pages and messages that have no rules. One reader serves any number of them. */
export class TalkReader {
  private readonly find: ReturnType<typeof talkFinder>;

  /** @internal */
  constructor(private readonly model: TalkModel = shippedTalkModel()) {
    this.find = talkFinder(model);
  }

  get element(): Element {
    return this.model.element;
  }

  /** The page's own markup decides, and the model supplies what that leaves out. */
  extract(source: Source, options: TypingOptions = {}): Annotation {
    const page = new Page(source);
    requireWhole(page, source.name);
    const { talks, warnings } = talksInMarkup(page);
    const typed = (root: Item): Annotation => {
      addTimeContext(page, root);
      const { conventions } = inferConventions(root.element, [root]);
      return { source, root, warnings: [...warnings, ...applyTypes(root, conventions, options)] };
    };
    const { element, listElement } = this.model;
    if (talks.length > 1) {
      return typed({
        element: listElement,
        children: talks.map((talk) => itemFromMarkup(talk, listElement.children[0]!)),
      });
    }
    const [talk] = talks;
    if (talk && isTooLong(page)) return typed(itemFromMarkup(talk, element));
    const pageText = pageTextOf(asSeen(page));
    const tagged = this.find(pageText, talk !== undefined && !talk.isLong);
    const isAnnounced = tagged.children.length > 0;
    // Markup may describe the meeting whose talks the page lists.
    const isProgramme = tagged.element === listElement && tagged.children.length >= FEWEST_IN_PROGRAMME;
    if (!talk && !isAnnounced) return { source, root: tagged, warnings: [...warnings, NO_TALK] };
    if (!talk || (talk.isLong && isAnnounced) || isProgramme) return typed(tagged);
    const fromMarkup = itemFromMarkup(talk, element);
    const lacks = (item: Item): boolean => !fromMarkup.children.some((other) => other.element === item.element);
    const supplied = tagged.element === element ? tagged.children.filter(lacks).filter(isLikely) : [];
    const annotation = typed({ element, children: [...fromMarkup.children, ...supplied] });
    // After typing, since the visible text may lack the year or the time zone that the markup has.
    alignWithText(pageText, fromMarkup);
    return annotation;
  }
}

/** The talks of a page's own markup as a record to learn from: those of their values that the page prints. */
export function recordOfMarkup(source: Source): RecordObject | undefined {
  const page = new Page(source);
  const { talks } = talksInMarkup(page);
  if (talks.length === 0) return undefined;
  const [{ element }, pageText] = [shippedTalkModel(), pageTextOf(page)];
  const printed = (item: Item): Item => ({
    ...item,
    children: item.children.filter(({ text, span }) => !text || (span && !span.attribute)).map(printed),
  });
  const items = talks.map((talk) => itemFromMarkup(talk, element));
  alignWithText(pageText, { element, children: items });
  const records = items.map((item) => toRecord(printed(item))).filter(({ title }) => title);
  return records.length > 1 ? { talk: records } : records[0];
}
