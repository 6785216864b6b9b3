import { memoised } from "../../collections.ts";
import type { Utf8Builder } from "../../text/utf8-builder.ts";
import { RDF } from "../vocabulary.ts";
import { encodeIri, forEachResource, isLiteral, type Literal, type Prefixes, type Resource } from "./graph.ts";
import type { Syntax } from "./syntax.ts";

const ESCAPES: Readonly<Record<string, string>> = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };
const PLAIN_NAME = /^[A-Za-z][\w-]*$/;

type Spell = (term: string) => Buffer;

export function nTriples(): Syntax {
  return lines(() => " .\n");
}

export function nQuads(): Syntax {
  return lines((name) => ` <${name}> .\n`);
}

export function turtle(prefixes: Prefixes): Syntax {
  const spell = abbreviations(prefixes);
  const declarations = Object.entries(prefixes).map(([prefix, namespace]) => `@prefix ${prefix}: <${namespace}> .\n`);
  return {
    header: declarations.join(""),
    separator: "",
    footer: "",
    write: (resources, _, output) => forEachResource(resources, (resource) => writeParagraph(resource, spell, output)),
  };
}

export function trig(prefixes: Prefixes): Syntax {
  const body = turtle(prefixes);
  return {
    ...body,
    write(resources, name, output) {
      body.write(resources, name, output.add(`\n<${name}> {`));
      output.add("}\n");
    },
  };
}

function lines(endingIn: (name: string) => string): Syntax {
  const spell = abbreviations({});
  const isA = spell(`${RDF}type`);
  return {
    header: "",
    separator: "",
    footer: "",
    write(resources, name, output) {
      const ending = Buffer.from(endingIn(name));
      forEachResource(resources, ({ iri, type, statements }) => {
        const subject = Buffer.from(`<${iri}> `);
        if (type) output.add(subject).add(isA).add(" ").add(spell(type)).add(ending);
        for (const { predicate, object } of statements) {
          output.add(subject).add(spell(predicate)).add(" ");
          writeObject(object, spell, output);
          output.add(ending);
        }
      });
    },
  };
}

function writeParagraph({ iri, type, statements }: Resource, spell: Spell, output: Utf8Builder): void {
  output.add("\n<").add(iri).add("> ");
  if (type) output.add("a ").add(spell(type));
  let isFirst = !type;
  for (const { predicate, object } of statements) {
    if (!isFirst) output.add(" ;\n  ");
    isFirst = false;
    output.add(spell(predicate)).add(" ");
    writeObject(object, spell, output);
  }
  output.add(" .\n");
}

function writeObject(object: Literal | Resource, spell: Spell, output: Utf8Builder): void {
  if (!isLiteral(object)) {
    output.add("<").add(object.iri).add(">");
    return;
  }
  const escaped = object.lexical.replace(/["\\\n\r\t]/g, (character) => ESCAPES[character]!);
  output.add('"').add(escaped).add('"');
  if (object.datatype) output.add("^^").add(spell(object.datatype));
}

function abbreviations(prefixes: Prefixes): Spell {
  return memoised((term) => {
    for (const [prefix, namespace] of Object.entries(prefixes)) {
      const name = term.slice(namespace.length);
      if (term.startsWith(namespace) && PLAIN_NAME.test(name)) return Buffer.from(`${prefix}:${name}`);
    }
    return Buffer.from(`<${encodeIri(term)}>`);
  });
}
