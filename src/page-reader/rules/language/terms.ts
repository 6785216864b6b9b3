import { OntomarkError } from "../../../errors.ts";
import type { Page } from "../../../page/page.ts";
import { tagNamed } from "../../../page/tags.ts";
import { closeCode, openCode, TEXT } from "../../../page/tokens.ts";
import { foldCase, isWordEdge, normalForms } from "../../../text/words.ts";
import { unquote } from "./notation.ts";
import { escapePattern, type Wildcards } from "./wildcards.ts";

/** One part of a landmark: a test of a whole token, a search within a run of text, or an edge of one. */
export type LandmarkTerm = TokenTerm | WordsTerm | { readonly kind: "first" } | { readonly kind: "last" };

export interface TokenTerm {
  readonly kind: "token";
  /** The code that a token must have, where there is just one. */
  readonly code?: number;
  test(page: Page, token: number): boolean;
}

export interface WordsTerm {
  readonly kind: "words";
  /** What a literal spells, folded. The text that it searches must be folded too. */
  readonly literal?: string;
  /** The first match that starts at or after `from`. */
  search(text: string, from: number): readonly [start: number, end: number] | undefined;
}

const FIXED_TERMS: Readonly<Record<string, LandmarkTerm>> = {
  "^": { kind: "first" },
  $: { kind: "last" },
  TAG: { kind: "token", test: (page, token) => !page.isText(token) },
  BLOCK: { kind: "token", test: (page, token) => page.isBlock(token) },
  TEXT: { kind: "token", code: TEXT, test: () => true },
};

const TAG_TERM = /^<(\/?)([^\s>]+)(?: ([^\s=>]+)(?:=(.+))?)?>$/s;

export function parseTerm(notation: string, wildcards: Wildcards): LandmarkTerm {
  if (notation.startsWith("'") && notation.length > 2) return literalTerm(foldCase(unquote(notation)));
  const tag = TAG_TERM.exec(notation);
  if (tag) return tagTerm(tag[1] === "/", tag[2]!, tag[3], tag[4] && unquote(tag[4]));
  if (Object.hasOwn(FIXED_TERMS, notation)) return FIXED_TERMS[notation]!;
  const pattern = wildcards.pattern(notation);
  if (!pattern) throw new OntomarkError("bad-rule", `${notation} is no tag, quoted text or known wildcard.`);
  return {
    kind: "words",
    search(text, from) {
      pattern.lastIndex = from;
      const match = pattern.exec(text);
      return match?.[0] ? [match.index, match.index + match[0].length] : undefined;
    },
  };
}

function tagTerm(closing: boolean, name: string, attribute?: string, value?: string): TokenTerm {
  const codes = name.split("|").map((one) => (closing ? closeCode : openCode)(tagNamed(one)));
  if (codes.length > 1 && attribute === undefined)
    return { kind: "token", test: (page, token) => codes.includes(page.tokens.codes[token]!) };
  const code = codes[0]!;
  if (attribute === undefined) return { kind: "token", code, test: () => true };
  if (value === undefined) return { kind: "token", code, test: (page, token) => page.attributes(token).has(attribute) };
  const writtenAsIs = /^[\w:./-]+$/.test(value);
  const plainly = ` ${attribute}="${value}"`;
  return {
    kind: "token",
    code,
    test(page, token) {
      // Most tags need no parsing. The plain spelling can only be a false match inside a single-quoted value.
      const written = page.written(token);
      if (writtenAsIs && !written.includes(value)) return false;
      if (written.includes(plainly) && !written.includes("'")) return true;
      const actual = page.attributes(token).get(attribute)?.value;
      return actual === value || (attribute === "class" && actual !== undefined && actual.split(" ").includes(value));
    },
  };
}

/** Matches whole words in any letter case, and their plural, so that a rule learned on "Speaker" finds "Speakers". */
function literalTerm(literal: string): WordsTerm {
  const mayBePlural = /[a-z]{3}$/.test(literal);
  const spellings = new RegExp(normalForms(literal).map(escapePattern).join("|"), "g");
  return {
    kind: "words",
    literal: literal.normalize(),
    search(text, from) {
      spellings.lastIndex = from;
      for (let match = spellings.exec(text); match; match = spellings.exec(text)) {
        const end = spellings.lastIndex + Number(mayBePlural && text[spellings.lastIndex] === "s");
        if (isWordEdge(text, match.index) && isWordEdge(text, end)) return [match.index, end];
        spellings.lastIndex = match.index + 1;
      }
      return undefined;
    },
  };
}
