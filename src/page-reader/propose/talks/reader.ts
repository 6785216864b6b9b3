import type { Annotation, Item } from "../../../annotation/annotation.ts";
import { type RecordObject, toRecord } from "../../../annotation/record.ts";
import type { Source } from "../../../annotation/source.ts";
import type { Element } from "../../../ontology/element.ts";
import { requireWhole } from "../../../page/ending.ts";
import { asSeen } from "../../../page/hidden.ts";
import { Page } from "../../../page/page.ts";
import { applyTypes, noteBeside, settleConventions, type TypingOptions } from "../../../values/index.ts";
import { statedTalks } from "../markup/events.ts";
import { isTooLong, passageOf } from "../tagger/passage.ts";
import { ProseReader } from "../tagger/reader.ts";
import { announcementTest, guessTalks } from "./guesses.ts";
import { shippedTalkModel, type TalkModel } from "./model.ts";
import { findInPrint, statedItem } from "./stated.ts";

const NO_TALK = {
  code: "nothing-found",
  message: "No talk was recognised. If there is one, label it and make rules with `ontomark learn`.",
};

/** Reads talks from pages and messages that have no rules. One reader serves any number of them. */
export class TalkReader {
  private readonly prose: ProseReader;

  constructor(private readonly model: TalkModel = shippedTalkModel()) {
    this.prose = new ProseReader(model.prose);
  }

  get element(): Element {
    return this.model.element;
  }

  /** The page's own markup decides, and the model supplies what that leaves out. */
  extract(source: Source, options: TypingOptions = {}): Annotation {
    const page = new Page(source);
    requireWhole(page, source.name);
    const { talks, warnings } = statedTalks(page);
    const typed = (root: Item): Annotation => {
      noteBeside(page, root);
      const { conventions } = settleConventions(root.element, [root]);
      return { source, root, warnings: [...warnings, ...applyTypes(root, conventions, options)] };
    };
    const { element, listElement } = this.model;
    if (talks.length > 1) {
      return typed({ element: listElement, children: talks.map((talk) => statedItem(talk, listElement.children[0]!)) });
    }
    const [talk] = talks;
    if (talk && isTooLong(page)) return typed(statedItem(talk, element));
    const observed = this.prose.observe(asSeen(page));
    const guessed = guessTalks(observed.passage, this.prose.mentionsIn(observed), this.model);
    const isAnnounced = guessed.element === listElement || announcementTest(observed.passage)(guessed);
    if (!talk && !isAnnounced) return { source, root: { element, children: [] }, warnings: [...warnings, NO_TALK] };
    if (!talk || (talk.isLong && isAnnounced)) return typed(guessed);
    const stated = statedItem(talk, element);
    const lacks = (item: Item): boolean => !stated.children.some((other) => other.element === item.element);
    const supplied = guessed.element === element ? guessed.children.filter(lacks) : [];
    const annotation = typed({ element, children: [...stated.children, ...supplied] });
    // Only now, since what is printed may lack the year or the time zone that the markup has.
    findInPrint(observed.passage, stated);
    return annotation;
  }
}

/** The talks of a page's own markup as a record to learn from: those of their values that the page prints. */
export function recordOfMarkup(source: Source): RecordObject | undefined {
  const page = new Page(source);
  const { talks } = statedTalks(page);
  if (talks.length === 0) return undefined;
  const [{ element }, passage] = [shippedTalkModel(), passageOf(page)];
  const printed = (item: Item): Item => ({
    ...item,
    children: item.children.filter(({ text, span }) => !text || (span && !span.attribute)).map(printed),
  });
  const items = talks.map((talk) => statedItem(talk, element));
  findInPrint(passage, { element, children: items });
  const records = items.map((item) => toRecord(printed(item))).filter(({ title }) => title);
  return records.length > 1 ? { talk: records } : records[0];
}
