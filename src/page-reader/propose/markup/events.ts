import type { Warning } from "../../../errors.ts";
import type { Page } from "../../../page/page.ts";
import { attributeThings } from "./attributes.ts";
import { jsonLdThings } from "./json-ld.ts";
import { isThing, type Literal, type Thing } from "./things.ts";

/** An event that a page marks up, in the terms of a talk. */
export interface StatedTalk {
  readonly syntax: Thing["syntax"];
  readonly fields: Readonly<
    Record<"title" | "abstract" | "date" | "beginTime" | "endTime" | "location", Literal | undefined>
  >;
  readonly speaker: readonly { readonly name: Literal; readonly affiliation?: Literal }[];
  /** It lasts for days, as the conference does that a talk belongs to. */
  readonly isLong: boolean;
}

const EVENT_TYPE = /Event$|^(Talk|CourseInstance|Festival|Hackathon)$/;
const ISO_MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d?:\d\d.*))?$/;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** The schema.org events in a page's JSON-LD, microdata and RDFa. One that only holds others is left out. */
export function statedTalks(page: Page): { talks: StatedTalk[]; warnings: Warning[] } {
  if (!page.isHtml) return { talks: [], warnings: [] };
  const { things, warnings } = jsonLdThings(page);
  const events = [...things, ...attributeThings(page)].filter(({ types }) =>
    types.some((type) => EVENT_TYPE.test(type)),
  );
  const holders = new Set(events.flatMap((event) => valuesOf(event, "superEvent")));
  const talks = new Map<string, StatedTalk>();
  for (const event of events) {
    if (holders.has(event) || valuesOf(event, "subEvent", "subEvents").some(isThing)) continue;
    const talk = talkOf(event);
    const { title, date, beginTime } = talk.fields;
    // A page may state one event in two syntaxes.
    const identity = [title?.text, date?.text, beginTime?.text.slice(0, 5)].join();
    if (title && !talks.has(identity)) talks.set(identity, talk);
  }
  return { talks: [...talks.values()], warnings };
}

function talkOf(event: Thing): StatedTalk {
  const [start, end] = [momentOf(textOf(event, "startDate")), momentOf(textOf(event, "endDate"))];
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

function momentOf(literal: Literal | undefined): { date?: Literal; time?: Literal } {
  const [, date, time] = ISO_MOMENT.exec(literal?.text ?? "") ?? [];
  if (!date) return { date: literal };
  // Without its date or seconds, 19:00-05:00 would be a range.
  const text = time?.replace(/^\d\d?:\d\d(?=-)/, "$&:00");
  return { date: { ...literal, text: date }, time: text ? { ...literal, text } : undefined };
}

function valuesOf({ properties }: Thing, ...names: string[]): (Thing | Literal)[] {
  return names.flatMap((name) => properties.get(name) ?? []);
}

function textOf(thing: Thing, ...names: string[]): Literal | undefined {
  return valuesOf(thing, ...names)
    .map(nameOf)
    .find(Boolean);
}

function nameOf(value: Thing | Literal): Literal | undefined {
  if (!isThing(value)) return value.text ? value : undefined;
  const literal = (thing: Thing | Literal, name: string): Literal[] =>
    isThing(thing) ? valuesOf(thing, name).filter((one): one is Literal => !isThing(one) && one.text !== "") : [];
  const [own] = ["name", "value", "address"].flatMap((name) => literal(value, name));
  if (own) return own;
  const address = valuesOf(value, "address")[0] ?? value;
  const person = ["givenName", "familyName"].flatMap((name) => literal(value, name));
  const place = ["streetAddress", "addressLocality"].flatMap((name) => literal(address, name));
  const text = person.map((part) => part.text).join(" ") || place.map((part) => part.text).join(", ");
  return text ? { text } : undefined;
}
