import { CALENDAR, ITTALKS, ITTALKS_ONTOLOGIES, XSD } from "../../rdf/vocabulary.ts";
import type { Entity } from "../entity.ts";
import { below } from "../identity.ts";
import { endingDay } from "../moments.ts";
import { linkedProperty, translate } from "./translate.ts";

const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

function member(iri: string): string | undefined {
  return iri.startsWith(ITTALKS_ONTOLOGIES) ? iri : undefined;
}

/** ITTALKS's terms where the ontology links to them. It holds a date and a time together, in a Calendar. */
export function ittalksVocabulary(root: Entity): Entity[] {
  return [toIttalks(root)];
}

function toIttalks(entity: Entity): Entity {
  const linked = (property: string): Entity | undefined =>
    entity.children.find((part) => part.property !== property && linkedProperty(part, member) === property);
  const [date, begin, end] = [`${CALENDAR}Date`, `${ITTALKS}BeginTime`, `${ITTALKS}EndTime`].map(linked);
  const parts = entity.children.filter((part) => part !== date && part !== begin && part !== end).map(toIttalks);
  if (date || begin) parts.push(calendar(entity, "BeginTime", date && dayOf(date), begin));
  if (end) parts.push(calendar(entity, "EndTime", date && lastDayOf(date, begin, end), end));
  return translate(entity, member, parts);
}

function calendar(talk: Entity, name: string, date: Entity | undefined, time: Entity | undefined): Entity {
  const path = below(talk.path!, name);
  const part = (entity: Entity, property: string, type: string): Entity => ({
    ...entity,
    path: below(path, property),
    property: CALENDAR + property,
    class: CALENDAR + type,
  });
  const children = [date && part(date, "Date", "date"), time && part(toIttalks(time), "Time", "time")];
  return {
    path,
    property: ITTALKS + name,
    class: `${CALENDAR}Calendar`,
    items: [],
    children: children.filter((child) => child !== undefined),
  };
}

function dayOf(date: Entity): Entity {
  return date.value?.datatype === `${XSD}date` ? { ...date, children: dayParts(date.value.lexical) } : toIttalks(date);
}

function lastDayOf(date: Entity, begin: Entity | undefined, end: Entity): Entity | undefined {
  if (!date.value || !end.value) return dayOf(date);
  const lexical = endingDay(date.value.lexical, begin?.value?.lexical, end.value.lexical);
  if (lexical === date.value.lexical) return dayOf(date);
  return lexical ? dayOf({ ...date, text: undefined, value: { ...date.value, lexical } }) : undefined;
}

/** From the value, since ITTALKS's days of the week are resources and not the page's words. */
function dayParts(lexical: string): Entity[] {
  const day = new Date(lexical.slice(0, 10));
  const part = (name: string, value: string | number, type = "integer"): Entity => ({
    property: CALENDAR + name,
    value: { lexical: `${value}`, datatype: XSD + type },
    items: [],
    children: [],
  });
  return [
    part("DayOfWeek", CALENDAR + WEEKDAYS[day.getUTCDay()], "anyURI"),
    part("Day", day.getUTCDate()),
    part("Month", day.getUTCMonth() + 1),
    part("Year", day.getUTCFullYear()),
  ];
}
