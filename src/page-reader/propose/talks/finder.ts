import type { Item } from "../../../annotation/annotation.ts";
import type { Element } from "../../../ontology/element.ts";
import { observeText } from "../tagger/features.ts";
import { TaggerLexicon } from "../tagger/lexicon.ts";
import { type PageText, rangeOf } from "../tagger/page-text.ts";
import { FOUND_BY_TAGGER, MentionTagger } from "../tagger/tagger.ts";
import { candidatesOn } from "./candidates.ts";
import { byField, type TalkField } from "./fields.ts";
import { TalkLayout } from "./layout.ts";
import { MentionLinks } from "./links.ts";
import { classifierOf, type TalkModel } from "./model.ts";
import { type LinkedValue, recordsOn } from "./records.ts";
import { isStory, type JudgedTalk, pageFeatures, talksAmong } from "./selection.ts";

const LEAST_FOR_PAGE = 0.25;

/**
 * Returns what finds a page's talk, or its list of talks. The taggers propose mentions, and trees judge in turn each
 * mention, its link to a title, the record that results and the page. `hasTalk` says that the page is known to have one.
 */
export function talkFinder(model: TalkModel): (pageText: PageText, hasTalk: boolean) => Item {
  const { element, listElement, trees } = model;
  const lexicon = new TaggerLexicon(model.lexicon);
  const taggers = byField((field) => new MentionTagger(model.taggers[field]));
  const [isValue, isLinked, isTalk, announces] = [trees.mentions, trees.links, trees.records, trees.pages].map(
    classifierOf,
  );
  return (pageText, hasTalk) => {
    const observed = observeText(pageText, lexicon);
    const layout = new TalkLayout(observed.analysis, observed.isOrdinary);
    const candidates = candidatesOn(
      layout,
      byField((field) => taggers[field].alternativesIn(observed)),
    );
    const mentions = candidates.map(({ field, first, end, features }) => ({
      field,
      first,
      end,
      probability: isValue!(features),
    }));
    const talks = talksAmong(layout, recordsOn(new MentionLinks(layout, mentions), isLinked!), isTalk!);
    const chance = talks.length === 0 ? 0 : hasTalk ? 1 : announces!(pageFeatures(layout, talks));
    if (chance < LEAST_FOR_PAGE || (!hasTalk && isStory(layout, talks))) return { element, children: [] };
    const judged = talks.map((talk) => ({ ...talk, probability: chance * talk.probability }));
    if (judged.length === 1) return itemOf(pageText, element, judged[0]!);
    return { element: listElement, children: judged.map((talk) => itemOf(pageText, listElement.children[0]!, talk)) };
  };
}

/** A value is right if its record is a talk and it belongs there. */
function itemOf(pageText: PageText, element: Element, talk: JudgedTalk): Item {
  const valueItem = (part: Element, { text, mention, probability }: LinkedValue, given = 1): Item => ({
    element: part,
    text,
    span: pageText.page.offsetsOf(rangeOf(pageText, mention)),
    confidence: Number((talk.probability * probability * given).toFixed(3)),
    foundBy: FOUND_BY_TAGGER,
    children: [],
  });
  const speakerItem = (speaker: Element, name: LinkedValue): Item => ({
    element: speaker,
    children: speaker.children.flatMap((part) => {
      if (part.key === "name") return valueItem(part, name);
      return name.affiliation ? valueItem(part, name.affiliation, name.probability) : [];
    }),
  });
  const children = element.children.flatMap((part) =>
    part.key === "speaker"
      ? talk.values.name.map((name) => speakerItem(part, name))
      : talk.values[part.key as TalkField].map((value) => valueItem(part, value)),
  );
  return { element, children };
}
