import type { Citation, Reference } from "../../annotation/paper-record.ts";
import { matchesIn } from "../../text/patterns.ts";
import type { Draft } from "./passage.ts";

const LIST = String.raw`\d{1,4}[a-z]?(?: ?(?:[,;–—−-]+|,? ?and|&) ?\d{1,4}[a-z]?)*`;
const PLACE = String.raw`(?:[,:] ?(?:pp?\.|chap|sec|§|theorem|thm|lemma|prop|cor|def|eq|fig|table|ch\.)[^\[\]()]{0,25})?`;
const PREFACE = String.raw`(?:(?:see|e\.g\.|cf\.|reviewed in|also|refs?\.?|references?),? ?)*`;
const BRACKETS = new RegExp(String.raw`\[ ?${PREFACE}(${LIST}(?:\] ?[–—−-] ?\[${LIST})*)${PLACE},? ?\]`, "gi");
const PARENTHESES = new RegExp(String.raw`\( ?${PREFACE}(${LIST})${PLACE} ?\)`, "gi");
const BY_NAME = new RegExp(String.raw`\b[Rr]efs?\.? ?(${LIST})`, "g");
const RAISED = new RegExp(String.raw`^[(\[]?(${LIST})[)\]]?`);
const NOT_CITED = /\b(?:eqs?|eqns?|equations?|formulae?|formulas|steps?|compounds?)\.? ?$/i;
const LONGEST_RANGE = 60;

type Finder = (draft: Draft) => Citation[];

/** A finder for each way of citing by label: in brackets, in parentheses and raised. */
export function labelFinders(
  references: readonly Reference[],
  isFootnote: (mark: string, page: number) => boolean,
): Finder[] {
  const labels = new Labels(references);
  const inText = (text: string, pattern: RegExp): Citation[] =>
    matchesIn(text, pattern).flatMap((match) =>
      NOT_CITED.test(text.slice(Math.max(match.index - 12, 0), match.index)) && pattern === PARENTHESES
        ? []
        : labels.cite(match[0], match.index, match[1]!),
    );
  const raised: Finder = (draft) => [...raisedCitations(draft, labels, isFootnote), ...inText(draft.text, BY_NAME)];
  return [
    ({ text }) => (labels.hasKeys ? keyCitations(text, labels) : inText(text, BRACKETS)),
    ({ text }) => inText(text, PARENTHESES),
    raised,
  ];
}

class Labels {
  readonly indexes = new Map<string, number>();
  /** Labels such as `Knu84`. */
  readonly hasKeys: boolean;

  constructor(references: readonly Reference[]) {
    const labelled = references.filter(({ label }) => label);
    for (const [index, { label }] of references.entries()) {
      const key = labelled.length > references.length / 2 ? label : String(index + 1);
      if (key && !this.indexes.has(key)) this.indexes.set(key, index);
    }
    this.hasKeys = labelled.filter(({ label }) => /\p{L}{2}|\p{Lu}/u.test(label!)).length > references.length / 2;
  }

  /** The citation that a list of numbers and ranges makes, unless it is an interval or a measure. */
  cite(text: string, start: number, list: string): Citation[] {
    const numbers: number[] = [];
    for (const [, from, to = from] of list.matchAll(/(\d+)[a-z]?(?:\]? ?[–—−-]+ ?\[?(\d+))?/g)) {
      const [first, last] = [Number(from), Number(to)];
      if (from!.startsWith("0") || last < first || last - first > LONGEST_RANGE) return [];
      for (let number = first; number <= last; number++) numbers.push(number);
    }
    const references = numbers.flatMap((number) => this.indexes.get(String(number)) ?? []);
    const plausible = references.length > 0 && numbers.every((number) => number <= 1.2 * this.indexes.size + 5);
    return plausible ? [{ text, start, references: [...new Set(references)] }] : [];
  }
}

function keyCitations(text: string, { indexes }: Labels): Citation[] {
  return [...text.matchAll(/\[([^[\]]{2,120})\]/g)].flatMap((match) => {
    const references = match[1]!.split(/[,;]/).flatMap((key) => indexes.get(key.replaceAll(" ", "")) ?? []);
    return references.length ? [{ text: match[0], start: match.index, references }] : [];
  });
}

/** What a raised number follows when it is a power or a charge. */
const BASE = /(?:\b10|(?:^|[\s\d(/=])(?:[cmkμµnd]?m|[a-zA-Zχσ]|Ca|Mg|Fe|Zn|Cu|Mn|sp))$/;

function raisedCitations(
  { text, raised }: Draft,
  labels: Labels,
  isFootnote: (mark: string, page: number) => boolean,
): Citation[] {
  const citations: Citation[] = [];
  for (let at = 0; at < raised.length; at++) {
    const { start, page } = raised[at]!;
    while (at + 1 < raised.length && /^[,–-]? ?$/.test(text.slice(raised[at]!.end, raised[at + 1]!.start))) at++;
    const { end } = raised[at]!;
    const match = RAISED.exec(text.slice(start, end));
    if (!match || /^[+−]/.test(text.slice(start + match[0].length, end)) || isFootnote(match[0], page)) continue;
    const before = text.slice(Math.max(start - 6, 0), start);
    const isIsotope = /[\s([-]$|^$/.test(before) && /^\p{Lu}/u.test(text.slice(end, end + 1));
    if (!isIsotope && !(/^[2-9]$/.test(match[0]) && BASE.test(before)))
      citations.push(...labels.cite(match[0], start, match[1]!));
  }
  return citations;
}
