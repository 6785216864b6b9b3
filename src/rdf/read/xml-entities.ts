import type { OntomarkError } from "../../errors.ts";

const DECLARATION = /<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')\s*>/g;
const LONGEST = 10_000;

/** Adds the entities that a DOCTYPE spells out, which may be defined by earlier ones. */
export function declareEntities(
  doctype: string,
  entities: Record<string, string>,
  refusal: (problem: string) => OntomarkError,
): void {
  for (const [, name, doubleQuoted, singleQuoted] of doctype.matchAll(DECLARATION)) {
    const value = (doubleQuoted ?? singleQuoted!).replace(/&(#x?)?([^\s&;]+);/g, (reference, radix, key) =>
      radix ? String.fromCodePoint(Number.parseInt(key, radix === "#x" ? 16 : 10)) : (entities[key] ?? reference),
    );
    if (value.length > LONGEST) {
      throw refusal(`the entity ${name} expands to over ${LONGEST} characters. Write its text in place.`);
    }
    entities[name!] = value;
  }
}
