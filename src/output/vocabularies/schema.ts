import type { Annotation } from "../../annotation/annotation.ts";
import { SCHEMA, TALK, XSD } from "../../rdf/vocabulary.ts";
import { isScholarly } from "../../scholarly/elements.ts";
import type { Entity } from "../entity.ts";
import { below, digest } from "../identity.ts";
import { endingDay } from "../moments.ts";
import { inSchemaShape } from "./scholarly.ts";
import { isKindOf, linkedProperty, translate } from "./translate.ts";

const term = (name: string): string => SCHEMA + name;
const [NAME, START, END, URL] = [term("name"), term("startDate"), term("endDate"), term("url")];
const ADDRESS_PARTS = new Set(
  ["streetAddress", "addressLocality", "addressRegion", "postalCode", "addressCountry"].map(term),
);
const ONLINE = /^(online|virtual|zoom|https?:\/\/\S+)$/i;

function member(iri: string): string | undefined {
  return iri.startsWith(SCHEMA) ? iri : iri.startsWith("http://schema.org/") ? iri.replace(":", "s:") : undefined;
}

/** schema.org's terms where the ontology links to them, with events in the shape that search engines read. */
export function schemaVocabulary(root: Entity, { source, root: item }: Annotation): Entity[] {
  const translated = toSchema(isScholarly(item.element) ? inSchemaShape(root) : root);
  if (root.class) return [withAddress(translated, source.url)];
  const isThing = (entity: Entity): boolean => entity.class?.startsWith(SCHEMA) ?? false;
  const rest = translated.children.filter((child) => !isThing(child));
  return [...(rest.length > 0 ? [{ ...translated, children: rest }] : []), ...translated.children.filter(isThing)];
}

function withAddress(entity: Entity, url: string | undefined): Entity {
  if (!url || !/^https?:/.test(url) || !entity.class?.startsWith(SCHEMA) || partOf(entity, URL)) return entity;
  const link = { property: URL, value: { lexical: url, datatype: `${XSD}anyURI` }, items: [], children: [] };
  return { ...entity, children: [...entity.children, link] };
}

function toSchema(original: Entity): Entity {
  const isEvent = isKindOf(original, term("Event"), member);
  const children = isEvent ? eventParts(original) : original.children.map((child) => toPart(child, original));
  const entity = translate(original, member, children);
  return entity.class?.startsWith(SCHEMA) ? named(entity) : entity;
}

function toPart(original: Entity, parent: Entity): Entity {
  const part = toSchema(original);
  return part.property === term("affiliation") ? asResource(part, parent, term("Organization")) : part;
}

function asResource(entity: Entity, parent: Entity, type: string): Entity {
  if (entity.path || !entity.text) return entity;
  const path = below(parent.path!, `${entity.items[0]!.element.key}-${digest(entity.text)}`);
  return { ...entity, path, class: type, textProperty: NAME, value: undefined };
}

/** Everything has one name. A person's whole text may hold more than that, such as an affiliation. */
function named(entity: Entity): Entity {
  if (partOf(entity, NAME)) return { ...entity, textProperty: undefined };
  if (entity.class !== term("Person")) return { ...entity, textProperty: NAME };
  const [given, family] = [partOf(entity, term("givenName")), partOf(entity, term("familyName"))];
  if (entity.text) return { ...entity, textProperty: NAME, text: beforeDetails(entity.text, entity) };
  return given && family ? withName(entity, [given, family], " ") : entity;
}

function beforeDetails(text: string, person: Entity): string {
  const details = [partOf(person, term("affiliation")), partOf(person, term("email"))];
  const starts = details.map((detail) => (detail?.text ? text.indexOf(detail.text) : -1)).filter((start) => start > 0);
  return starts.length > 0 ? text.slice(0, Math.min(...starts)).replace(/[\s,;:([<–—-]{1,8}$/, "") : text;
}

function withName(entity: Entity, parts: readonly Entity[], separator: string): Entity {
  const text = parts.map((part) => part.text).join(separator);
  const name = { property: NAME, text, items: parts.flatMap((part) => part.items), children: [] };
  return { ...entity, children: [name, ...entity.children] };
}

function eventParts(event: Entity): Entity[] {
  const [starts, ends, others]: [Entity[], Entity[], Entity[]] = [[], [], []];
  for (const part of event.children) {
    const property = linkedProperty(part, member);
    if (property === START) starts.push(part);
    else if (property === END) ends.push(part);
    else others.push(property === term("location") ? place(toSchema(part), event) : toPart(part, event));
  }
  const start = moment(starts);
  const end = moment(ends);
  end.day ??= start.day && end.time && endingDay(start.day, start.time, end.time);
  return [...others, ...dated(START, start, starts), ...dated(END, end, ends)];
}

interface DateTimeParts {
  day?: string;
  time?: string;
}

function moment(parts: readonly Entity[]): DateTimeParts {
  const lexical = (type: string): string | undefined =>
    parts.find(({ value }) => value?.datatype === XSD + type)?.value?.lexical;
  const [day, time] = lexical("dateTime")?.split("T") ?? [];
  return { day: lexical("date")?.slice(0, 10) ?? day, time: lexical("time") ?? time };
}

/** Without its day, a moment is no `startDate` or `endDate`, and stays in the ontology's own terms. */
function dated(property: string, { day, time }: DateTimeParts, parts: readonly Entity[]): readonly Entity[] {
  if (!day) return parts;
  const value = time
    ? { lexical: `${day}T${time}`, datatype: `${XSD}dateTime` }
    : { lexical: day, datatype: `${XSD}date` };
  const items = parts.flatMap((part) => (part.value ? part.items : []));
  return [{ property, value, items, children: [] }, ...parts.filter((part) => !part.value)];
}

function place(location: Entity, event: Entity): Entity {
  const found = asResource(location, event, term("Place"));
  if (found.class !== term("Place") || partOf(found, term("address"))) return found;
  const whole = found.text ?? partOf(found, NAME)?.text;
  if (whole && ONLINE.test(whole)) return { ...found, class: term("VirtualLocation") };
  const inAddress = found.children.filter(({ property }) => ADDRESS_PARTS.has(property));
  const rooms = found.children.filter(({ property }) => property === `${TALK}room` || property === `${TALK}building`);
  let venue: Entity = { ...found, children: found.children.filter((part) => !inAddress.includes(part)) };
  if (!whole && rooms.length > 0) venue = withName(venue, rooms, ", ");
  // Search engines require an address. One whose parts are unknown is named by the place's whole text.
  const text = inAddress.length > 0 ? undefined : (whole ?? partOf(venue, NAME)?.text);
  if (!text && inAddress.length === 0) return venue;
  const path = below(found.path!, "address");
  const address = {
    path,
    property: term("address"),
    class: term("PostalAddress"),
    textProperty: NAME,
    text,
    items: [],
    children: inAddress,
  };
  return { ...venue, children: [...venue.children, address] };
}

function partOf({ children }: Entity, property: string): Entity | undefined {
  return children.find((child) => child.property === property);
}
