import type { PersonName } from "../../scholarly/record.ts";
import { matchesIn } from "../../text/patterns.ts";
import { collapseSpaces } from "../../text/spaces.ts";
import { loadTagger, type ParseOptions } from "./models.ts";
import { fieldText, type TaggedField } from "./tagger.ts";
import { type TextRange, tokenise } from "./tokens.ts";

/** A name, and where it stands in its list. */
export interface FoundName extends TextRange {
  readonly name: PersonName;
}

/** The labels of a name's parts, by the label of the part that it follows. */
const SECOND_PART: Readonly<Record<string, string>> = { given: "family", leadingFamily: "trailingGiven" };

/** Styles put these almost anywhere in a name. `II` and `IV` may be initials too, unless initials follow. */
const SUFFIX = /(?<=[\p{L}.]),? ((?:[JS]n?r\b\.?|2nd|3rd|4th|III|(?<=\p{Ll} )I[IV](?=, \p{Lu}\.)))(?![\p{L}\d])/gu;

/** Splits a list of authors or editors, in any order of given and family names, into people and groups. */
export function parseNames(text: string, options: ParseOptions = {}): PersonName[] {
  return findNames(collapseSpaces(text), options).map(({ name }) => name);
}

/** The model reads the list without its plain suffixes, which then go to the names that they stand in or after. */
export function findNames(text: string, options: ParseOptions = {}): FoundName[] {
  const suffixes = matchesIn(text, SUFFIX);
  const rest = suffixes.length > 0 ? text.replace(SUFFIX, ({ length }) => " ".repeat(length)) : text;
  const found = namesOf(rest, loadTagger("names", options.models).fields(tokenise(rest)));
  let at = 0;
  for (const { index, 0: printed, 1: suffix } of suffixes) {
    while (found[at + 1] && found[at + 1]!.start < index) at++;
    if (!found[at]) break;
    const { start, end, name } = found[at]!;
    found[at] = {
      start,
      end: Math.max(end, index + printed.length),
      name: { ...name, family: collapseSpaces(name.family), suffix },
    };
  }
  return found;
}

function namesOf(text: string, fields: readonly TaggedField[]): FoundName[] {
  const found: FoundName[] = [];
  for (let at = 0; at < fields.length; ) {
    const first = fields[at++]!;
    if (first.label === "suffix") continue;
    let suffix = fields[at]?.label === "suffix" ? fields[at++] : undefined;
    const second = fields[at] && fields[at]!.label === SECOND_PART[first.label] ? fields[at++] : undefined;
    if (fields[at]?.label === "suffix") suffix = fields[at++];
    const [given, family] = second && first.label === "given" ? [first, second] : [second, first];
    const name: PersonName = given
      ? { given: abbreviated(text, given), family: fieldText(text, family) }
      : { family: fieldText(text, family) };
    if (suffix) name.suffix = abbreviated(text, suffix);
    found.push({ start: first.start, end: fields[at - 1]!.end, name });
  }
  return found;
}

/** The full stop after an initial or `Jr` is part of it. */
function abbreviated(text: string, field: TaggedField): string {
  const part = fieldText(text, field);
  return text[field.end] === "." && /(?:^|[ .‐-])(?:[^ a-z]|[JS]r)$/.test(part) ? `${part}.` : part;
}
