import { BIBO, DCTERMS, FOAF, PAPER, RDF, SCHEMA } from "../../rdf/vocabulary.ts";
import type { Entity } from "../entity.ts";
import { below } from "../identity.ts";

/** Statements that no element stands behind, and schema.org's names for them. */
const RENAMED: Readonly<Record<string, string>> = {
  [`${BIBO}cites`]: "citation",
  [`${PAPER}work`]: "sameAs",
  [`${PAPER}position`]: "position",
};

const VENUE = [`${PAPER}journal`, `${PAPER}source`, `${BIBO}issn`];

/** Regroups a paper's parts as schema.org nests them. The terms themselves are translated afterwards. */
export function inSchemaShape(entity: Entity): Entity {
  const renamed = RENAMED[entity.property];
  if (renamed) return { ...entity, property: SCHEMA + renamed };
  if (entity.children.length === 0) return entity;
  const parts = new EntityParts(entity);
  parts.take(`${RDF}type`, `${BIBO}authorList`);
  if (entity.class === `${PAPER}Paper` || entity.class === `${PAPER}Reference`) regroupWork(parts);
  if (entity.class === `${PAPER}Affiliation`) regroupAddress(parts);
  if (entity.class === `${PAPER}Person` && !parts.has(`${FOAF}givenName`)) {
    parts.add(parts.take(`${FOAF}familyName`).map(as("name")));
  }
  return { ...entity, children: parts.all };
}

/** An article is part of an issue, which is part of a volume, which is part of a periodical. */
function regroupWork(parts: EntityParts): void {
  const isSerial = parts.has(`${BIBO}volume`) || parts.has(`${BIBO}issue`) || parts.has(`${BIBO}issn`);
  const venue = parts.take(...VENUE).map((part) => (part.property === `${BIBO}issn` ? part : as("name")(part)));
  let container = parts.group("isPartOf", isSerial ? "Periodical" : "CreativeWork", venue);
  for (const [property, type] of [
    [`${BIBO}volume`, "PublicationVolume"],
    [`${BIBO}issue`, "PublicationIssue"],
  ] as const) {
    if (parts.has(property)) container = parts.group("isPartOf", type, [...parts.take(property), ...container]);
  }
  parts.add(container);
  parts.add(parts.group("publisher", "Organization", parts.take(`${PAPER}publisher`).map(as("name"))));
  if (!parts.has(`${DCTERMS}issued`)) parts.add(parts.take(`${PAPER}year`).map(as("datePublished")));
}

function regroupAddress(parts: EntityParts): void {
  const cities = parts.take(`${PAPER}city`).map(as("addressLocality"));
  const countries = parts.take(`${PAPER}country`).map(as("addressCountry"));
  parts.add(parts.group("address", "PostalAddress", [...cities, ...countries]));
}

function as(name: string): (part: Entity) => Entity {
  return (part) => ({ ...part, property: SCHEMA + name });
}

class EntityParts {
  all: Entity[];

  constructor(private readonly whole: Entity) {
    this.all = whole.children.map(inSchemaShape);
  }

  has(property: string): boolean {
    return this.all.some((part) => part.property === property);
  }

  take(...properties: string[]): Entity[] {
    const taken = this.all.filter(({ property }) => properties.includes(property));
    if (taken.length > 0) this.all = this.all.filter((part) => !taken.includes(part));
    return taken;
  }

  add(parts: readonly Entity[]): void {
    this.all.push(...parts);
  }

  /** A new resource around some parts, if there are any. */
  group(property: string, type: string, children: Entity[]): Entity[] {
    const path = below(this.whole.path!, type);
    return children.length > 0
      ? [{ path, property: SCHEMA + property, class: SCHEMA + type, items: [], children }]
      : [];
  }
}
