import {
  encodeIri,
  forEachResource,
  forEachTriple,
  isLiteral,
  type Literal,
  type Prefixes,
  type Resource,
  spellings,
} from "./graph.ts";
import type { Syntax } from "./syntax.ts";

const ESCAPES: Readonly<Record<string, string>> = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };
const PLAIN_NAME = /^[A-Za-z][\w-]*$/;

type Spell = (term: string) => string;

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
    write(resources) {
      const paragraphs: string[] = [];
      forEachResource(resources, (resource) => paragraphs.push(paragraph(resource, spell)));
      return paragraphs.join("");
    },
  };
}

export function trig(prefixes: Prefixes): Syntax {
  const body = turtle(prefixes);
  return { ...body, write: (resources, name) => `\n<${name}> {${body.write(resources, name)}}\n` };
}

function lines(endingIn: (name: string) => string): Syntax {
  const spell = abbreviations({});
  return {
    header: "",
    separator: "",
    footer: "",
    write(resources, name) {
      const ending = endingIn(name);
      let text = "";
      forEachTriple(resources, (subject, { predicate, object }) => {
        text += `<${subject}> ${spell(predicate)} ${writeObject(object, spell)}${ending}`;
      });
      return text;
    },
  };
}

/** Joined, not concatenated: on a long list, chains of small strings keep the garbage collector busy. */
function paragraph({ iri, type, statements }: Resource, spell: Spell): string {
  const clauses = statements.map(({ predicate, object }) => `${spell(predicate)} ${writeObject(object, spell)}`);
  if (type) clauses.unshift(`a ${spell(type)}`);
  return ["\n<", iri, "> ", clauses.join(" ;\n  "), " .\n"].join("");
}

function writeObject(object: Literal | Resource, spell: Spell): string {
  if (!isLiteral(object)) return `<${object.iri}>`;
  const quoted = `"${object.lexical.replace(/["\\\n\r\t]/g, (character) => ESCAPES[character]!)}"`;
  return object.datatype ? `${quoted}^^${spell(object.datatype)}` : quoted;
}

function abbreviations(prefixes: Prefixes): Spell {
  return spellings((term) => {
    for (const [prefix, namespace] of Object.entries(prefixes)) {
      const name = term.slice(namespace.length);
      if (term.startsWith(namespace) && PLAIN_NAME.test(name)) return `${prefix}:${name}`;
    }
    return `<${encodeIri(term)}>`;
  });
}
