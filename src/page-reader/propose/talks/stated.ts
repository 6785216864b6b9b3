import type { Item } from "../../../annotation/annotation.ts";
import { memoised } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page, Range } from "../../../page/page.ts";
import { minutesOf } from "../../../values/clock.ts";
import { readMoment } from "../../../values/reading.ts";
import { occurrencesOf } from "../../context/occurrences.ts";
import type { StatedTalk } from "../markup/events.ts";
import type { Literal } from "../markup/things.ts";
import { type Passage, rangeOf } from "../tagger/passage.ts";
import { phrasesIn } from "../tagger/phrases.ts";

/** Markup is what the publisher says, but it can be stale. */
const CONFIDENCE = 0.99;
const HALF_DAY = 12 * 60;

/** A talk as its markup states it. */
export function statedItem({ fields, speaker, syntax }: StatedTalk, element: Element): Item {
  const partsOf = (parent: Element, literals: Readonly<Record<string, Literal | undefined>>): Item[] =>
    parent.children.flatMap((part) => {
      const literal = literals[part.key];
      return literal ? { element: part, ...literal, confidence: CONFIDENCE, foundBy: syntax, children: [] } : [];
    });
  const person = element.children.find(({ key }) => key === "speaker")!;
  const people = speaker.map((literals) => ({ element: person, children: partsOf(person, literals) }));
  return { element, children: [...partsOf(element, fields), ...people] };
}

/** Gives each value of a talk the text and the place that it has where the page prints it, if it does. */
export function findInPrint(passage: Passage, talk: Item): void {
  const { page } = passage;
  const phrasesOf = memoised((kind: string): Range[] =>
    passage.lines.flatMap((line) => phrasesIn(passage, line, [kind])).map((phrase) => rangeOf(passage, phrase)),
  );
  const place = (item: Item): void => {
    item.children.forEach(place);
    if (!item.text || item.derived || (item.span && !item.span.attribute)) return;
    const { key } = item.element;
    const range =
      key === "date" || key.endsWith("Time")
        ? phrasesOf(key === "date" ? "DATE" : "TIME").find((phrase) => sameMoment(item.text!, page.print(phrase)))
        : printedAt(page, item);
    if (range) Object.assign(item, { text: page.print(range), span: page.offsetsOf(range) });
  };
  place(talk);
}

function printedAt(page: Page, item: Item): Range | undefined {
  const found = occurrencesOf(page, { ...item, span: undefined }, page.whole).find(({ attribute }) => !attribute);
  return found?.unquoted ? { from: found.from + 1, to: found.to - 1 } : found;
}

function sameMoment(stated: string, printed: string): boolean {
  const [one, other] = [readMoment(stated), readMoment(printed)];
  if (one?.time && other?.time) {
    const difference = one.time.hour * 60 + one.time.minute - minutesOf(other.time, { morningFrom: 0 })!;
    return difference === 0 || (difference === HALF_DAY && !other.time.mark);
  }
  const [date] = one?.dates ?? [];
  return (other?.dates ?? []).some(
    ({ day, month, year }) => day === date?.day && month === date?.month && (year ?? date.year) === date.year,
  );
}
