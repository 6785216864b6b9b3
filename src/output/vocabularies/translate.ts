import type { Entity } from "../entity.ts";

/** Gives a term's spelling in a vocabulary, if it belongs to it. */
export type Membership = (term: string) => string | undefined;

/** The vocabulary's nearest property that the ontology's axioms link to the entity's. */
export function linkedProperty({ property, items }: Entity, member: Membership): string | undefined {
  return nearest(property, items[0]?.element.broaderProperties, member);
}

function linkedClass(entity: Entity, member: Membership): string | undefined {
  return entity.class && nearest(entity.class, entity.items[0]?.element.broaderClasses, member);
}

export function isKindOf(entity: Entity, kind: string, member: Membership): boolean {
  return linkedClass(entity, (term) => (member(term) === kind ? kind : undefined)) !== undefined;
}

/** The entity in the vocabulary's terms where it has them, and in its own where not. */
export function translate(entity: Entity, member: Membership, children: readonly Entity[]): Entity {
  return {
    ...entity,
    property: linkedProperty(entity, member) ?? entity.property,
    class: linkedClass(entity, member) ?? entity.class,
    children,
  };
}

function nearest(own: string, broader: readonly string[] = [], member: Membership): string | undefined {
  let found = member(own);
  for (const term of broader) found ??= member(term);
  return found;
}
