import type { Citation } from "../../scholarly/record.ts";
import { matchesIn } from "../../text/patterns.ts";
import { isPower } from "../layout/scripts.ts";
import type { JoinedText } from "./joined-text.ts";
import type { ReferenceLabels } from "./reference-labels.ts";

const LIST = String.raw`\d{1,4}[a-z]?(?: ?(?:[,;–—−-]+|,? ?and|&) ?\d{1,4}[a-z]?)*`;
const PLACE = String.raw`(?:[,:] ?(?:pp?\.|chap|sec|§|theorem|thm|lemma|prop|cor|def|eq|fig|table|ch\.)[^\[\]()]{0,25})?`;
const PREFACE = String.raw`(?:(?:see|e\.g\.|cf\.|reviewed in|also|refs?\.?|references?),? ?)*`;
const BRACKETS = new RegExp(String.raw`\[ ?${PREFACE}(${LIST}(?:\] ?[–—−-] ?\[${LIST})*)${PLACE},? ?\]`, "gi");
const PARENTHESES = new RegExp(String.raw`\( ?${PREFACE}(${LIST})${PLACE} ?\)`, "gi");
const BY_NAME = new RegExp(String.raw`\b[Rr]efs?\.? ?(${LIST})`, "g");
const RAISED = new RegExp(String.raw`^[(\[]?(${LIST})[)\]]?`);
const NOT_CITED = /\b(?:eqs?|eqns?|equations?|formulae?|formulas|steps?|compounds?)\.? ?$/i;

export type CitationFinder = (joined: JoinedText) => Citation[];
/** Whether a superscript number on a page points to a footnote that cites nothing. */
export type FootnoteTest = (mark: string, page: number) => boolean;

/** A finder for each style of citing by label: in brackets, in parentheses and as a superscript. */
export function labelFinders(labels: ReferenceLabels, isFootnote: FootnoteTest): CitationFinder[] {
  const inText = ({ text, lines }: JoinedText, pattern: RegExp): Citation[] =>
    matchesIn(text, pattern).flatMap((match) =>
      pattern === PARENTHESES && NOT_CITED.test(text.slice(Math.max(match.index - 12, 0), match.index))
        ? []
        : citation(match[0], match.index, labels.numbered(match[1]!, lines[0]!.page)),
    );
  return [
    (joined) => (labels.hasKeys ? keyCitations(joined, labels) : inText(joined, BRACKETS)),
    (joined) => inText(joined, PARENTHESES),
    (joined) => [...superscriptCitations(joined, labels, isFootnote), ...inText(joined, BY_NAME)],
  ];
}

function citation(text: string, start: number, references: number[]): Citation[] {
  return references.length > 0 ? [{ text, start, references }] : [];
}

function keyCitations({ text, lines }: JoinedText, labels: ReferenceLabels): Citation[] {
  return [...text.matchAll(/\[([^[\]]{2,120})\]/g)].flatMap((match) => {
    const keys = match[1]!.replaceAll(" ", "").replaceAll("⁺", "+").split(/[,;]/);
    return citation(match[0], match.index, labels.keyed(keys, lines[0]!.page));
  });
}

export function superscriptCitations(
  { text, superscripts }: JoinedText,
  labels: ReferenceLabels,
  isFootnote: FootnoteTest,
): Citation[] {
  const citations: Citation[] = [];
  for (let at = 0; at < superscripts.length; at++) {
    const { start, page } = superscripts[at]!;
    while (
      at + 1 < superscripts.length &&
      /^[,–-]? ?$/.test(text.slice(superscripts[at]!.end, superscripts[at + 1]!.start))
    )
      at++;
    const { end } = superscripts[at]!;
    const plain = text.slice(start, end).normalize("NFKC");
    const match = RAISED.exec(plain);
    if (!match || isFootnote(match[0], page)) continue;
    const before = text.slice(Math.max(start - 20, 0), start);
    const isCharge = /^[+−]/.test(plain.slice(match[0].length)) || text[end] === "+";
    const isIsotope = /[\s([-]$|^$/.test(before) && /^\p{Lu}/u.test(text.slice(end, end + 1));
    if (isCharge || isIsotope || isPower(before, match[0])) continue;
    citations.push(...citation(text.slice(start, start + match[0].length), start, labels.numbered(match[1]!, page)));
  }
  return citations;
}
