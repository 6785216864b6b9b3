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
import { FreeTextReader } from "../tagger/reader.ts";
import { announcementTest, assembleTalks } from "./assemble.ts";
import { alignWithText, itemFromMarkup } from "./from-markup.ts";
import { shippedTalkModel, type TalkModel } from "./model.ts";

const NO_TALK = {
  code: "nothing-found",
  message: "No talk was recognised. If there is one, label it and make rules with `ontomark learn`.",
};

/** Reads talks from pages and messages that have no rules. One reader serves any number of them. */
export class TalkReader {
  private readonly freeText: FreeTextReader;

  /** @internal */
  constructor(private readonly model: TalkModel = shippedTalkModel()) {
    this.freeText = new FreeTextReader(model.prose);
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
    const observed = this.freeText.observe(asSeen(page));
    const tagged = assembleTalks(observed.pageText, this.freeText.mentionsIn(observed), this.model);
    const isAnnounced = tagged.element === listElement || announcementTest(observed.pageText)(tagged);
    if (!talk && !isAnnounced) return { source, root: { element, children: [] }, warnings: [...warnings, NO_TALK] };
    if (!talk || (talk.isLong && isAnnounced)) return typed(tagged);
    const fromMarkup = itemFromMarkup(talk, element);
    const lacks = (item: Item): boolean => !fromMarkup.children.some((other) => other.element === item.element);
    const supplied = tagged.element === element ? tagged.children.filter(lacks) : [];
    const annotation = typed({ element, children: [...fromMarkup.children, ...supplied] });
    // After typing, since the visible text may lack the year or the time zone that the markup has.
    alignWithText(observed.pageText, fromMarkup);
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
