import type { Warning } from "../../../errors.ts";
import type { Page } from "../../../page/page.ts";
import { attributeThings } from "./attributes.ts";
import { jsonLdThings } from "./json-ld.ts";
import { isThing, type MarkupLiteral, type Thing } from "./things.ts";

/** An event that a page marks up, in the terms of a talk. */
export interface MarkupTalk {
  readonly syntax: Thing["syntax"];
  readonly fields: Readonly<
    Record<"title" | "abstract" | "date" | "beginTime" | "endTime" | "location", MarkupLiteral | undefined>
  >;
  readonly speaker: readonly { readonly name: MarkupLiteral; readonly affiliation?: MarkupLiteral }[];
  /** It lasts for several days, and so may be a conference and not a talk. */
  readonly isLong: boolean;
}

const EVENT_TYPE = /Event$|^(Talk|CourseInstance|Festival|Hackathon)$/;
const ISO_DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d?:\d\d.*))?$/;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** The schema.org events in a page's JSON-LD, microdata and RDFa. One that only holds others is left out. */
export function talksInMarkup(page: Page): { talks: MarkupTalk[]; warnings: Warning[] } {
  if (!page.isHtml) return { talks: [], warnings: [] };
  const { things, warnings } = jsonLdThings(page);
  const events = [...things, ...attributeThings(page)].filter(({ types }) =>
    types.some((type) => EVENT_TYPE.test(type)),
  );
  const containers = new Set(events.flatMap((event) => valuesOf(event, "superEvent")));
  const talks = new Map<string, MarkupTalk>();
  for (const event of events) {
    if (containers.has(event) || valuesOf(event, "subEvent", "subEvents").some(isThing)) continue;
    const talk = talkOf(event);
    const { title, date, beginTime } = talk.fields;
    // A page may state one event in two syntaxes.
    const identity = [title?.text, date?.text, beginTime?.text.slice(0, 5)].join();
    if (title && !talks.has(identity)) talks.set(identity, talk);
  }
  return { talks: [...talks.values()], warnings };
}

function talkOf(event: Thing): MarkupTalk {
  const [start, end] = [splitDateTime(textOf(event, "startDate")), splitDateTime(textOf(event, "endDate"))];
  const days = (Date.parse(end.date?.text ?? "") - Date.parse(start.date?.text ?? "")) / DAY_MILLISECONDS;
  // Calendars write a whole day as one that begins at midnight.
  const isAllDay = start.time?.text.startsWith("00:00") && /^(00:00|23:59|$)/.test(end.time?.text ?? "");
  const people = valuesOf(event, "performer", "performers", "speaker", "actor", "instructor");
  return {
    syntax: event.syntax,
    fields: {
      title: textOf(event, "name", "title", "headline"),
      abstract: textOf(event, "description", "abstract"),
      date: start.date ?? textOf(event, "date"),
      beginTime: isAllDay ? undefined : (start.time ?? textOf(event, "beginTime", "startTime")),
      endTime: isAllDay || days > 1 ? undefined : (end.time ?? textOf(event, "endTime")),
      location: textOf(event, "location"),
    },
    speaker: people.flatMap((person) => {
      const name = isThing(person) && person.types.includes("Organization") ? undefined : nameOf(person);
      return name ? { name, affiliation: isThing(person) ? textOf(person, "affiliation", "worksFor") : undefined } : [];
    }),
    isLong: days > 1,
  };
}

function splitDateTime(literal: MarkupLiteral | undefined): { date?: MarkupLiteral; time?: MarkupLiteral } {
  const [, date, time] = ISO_DATE_TIME.exec(literal?.text ?? "") ?? [];
  if (!date) return { date: literal };
  // Without its date or seconds, 19:00-05:00 would be a range.
  const text = time?.replace(/^\d\d?:\d\d(?=-)/, "$&:00");
  return { date: { ...literal, text: date }, time: text ? { ...literal, text } : undefined };
}

function valuesOf({ properties }: Thing, ...names: string[]): (Thing | MarkupLiteral)[] {
  return names.flatMap((name) => properties.get(name) ?? []);
}

function textOf(thing: Thing, ...names: string[]): MarkupLiteral | undefined {
  return valuesOf(thing, ...names)
    .map(nameOf)
    .find(Boolean);
}

function nameOf(value: Thing | MarkupLiteral): MarkupLiteral | undefined {
  if (!isThing(value)) return value.text ? value : undefined;
  const literal = (thing: Thing | MarkupLiteral, name: string): MarkupLiteral[] =>
    isThing(thing) ? valuesOf(thing, name).filter((one): one is MarkupLiteral => !isThing(one) && one.text !== "") : [];
  const [own] = ["name", "value", "address"].flatMap((name) => literal(value, name));
  if (own) return own;
  const address = valuesOf(value, "address")[0] ?? value;
  const person = ["givenName", "familyName"].flatMap((name) => literal(value, name));
  const place = ["streetAddress", "addressLocality"].flatMap((name) => literal(address, name));
  const text = person.map((part) => part.text).join(" ") || place.map((part) => part.text).join(", ");
  return text ? { text } : undefined;
}
