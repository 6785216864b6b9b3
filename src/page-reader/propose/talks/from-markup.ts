import type { Item } from "../../../annotation/annotation.ts";
import { memoised } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page, Range } from "../../../page/page.ts";
import { minutesOf } from "../../../values/clock.ts";
import { parseDateTime } from "../../../values/parse-date-time.ts";
import { occurrencesOf } from "../../context/occurrences.ts";
import type { MarkupTalk } from "../markup/events.ts";
import type { MarkupLiteral } from "../markup/things.ts";
import { type PageText, rangeOf } from "../tagger/page-text.ts";
import { phrasesIn } from "../tagger/phrases.ts";

/** Below 1, since markup can be out of date. */
const CONFIDENCE = 0.99;
const HALF_DAY = 12 * 60;

export function itemFromMarkup({ fields, speaker, syntax }: MarkupTalk, element: Element): Item {
  const partsOf = (parent: Element, literals: Readonly<Record<string, MarkupLiteral | undefined>>): Item[] =>
    parent.children.flatMap((part) => {
      const literal = literals[part.key];
      return literal ? { element: part, ...literal, confidence: CONFIDENCE, foundBy: syntax, children: [] } : [];
    });
  const person = element.children.find(({ key }) => key === "speaker")!;
  const people = speaker.map((literals) => ({ element: person, children: partsOf(person, literals) }));
  return { element, children: [...partsOf(element, fields), ...people] };
}

/** Gives each value that also occurs in the visible text the spelling and the span that it has there. */
export function alignWithText(pageText: PageText, talk: Item): void {
  const { page } = pageText;
  const phrasesOf = memoised((kind: string): Range[] =>
    pageText.lines.flatMap((line) => phrasesIn(pageText, line, [kind])).map((phrase) => rangeOf(pageText, phrase)),
  );
  const align = (item: Item): void => {
    item.children.forEach(align);
    if (!item.text || item.derived || (item.span && !item.span.attribute)) return;
    const { key } = item.element;
    const range =
      key === "date" || key.endsWith("Time")
        ? phrasesOf(key === "date" ? "DATE" : "TIME").find((phrase) => sameDateTime(item.text!, page.print(phrase)))
        : printedAt(page, item);
    if (range) Object.assign(item, { text: page.print(range), span: page.offsetsOf(range) });
  };
  align(talk);
}

function printedAt(page: Page, item: Item): Range | undefined {
  const found = occurrencesOf(page, { ...item, span: undefined }, page.whole).find(({ attribute }) => !attribute);
  return found?.unquoted ? { from: found.from + 1, to: found.to - 1 } : found;
}

function sameDateTime(inMarkup: string, printed: string): boolean {
  const [one, other] = [parseDateTime(inMarkup), parseDateTime(printed)];
  if (one?.time && other?.time) {
    const difference = one.time.hour * 60 + one.time.minute - minutesOf(other.time, { morningFrom: 0 })!;
    return difference === 0 || (difference === HALF_DAY && !other.time.mark);
  }
  const [date] = one?.dates ?? [];
  return (other?.dates ?? []).some(
    ({ day, month, year }) => day === date?.day && month === date?.month && (year ?? date.year) === date.year,
  );
}
