import type { Origin, PersonName, Reference } from "../../scholarly/record.ts";
import { collapseSpaces } from "../../text/spaces.ts";
import { kindOfWork } from "./kind.ts";
import { findLinks } from "./links.ts";
import { loadTagger, type ParseOptions } from "./models.ts";
import { findNames } from "./names.ts";
import { fieldText, type TaggedField } from "./tagger.ts";
import { type TextRange, tokenise } from "./tokens.ts";
import { withoutFirstEdition, yearOf, yearOfImprint } from "./years.ts";

export interface ReferenceOptions extends ParseOptions {
  /** The reference above this one, whose authors a leading dash repeats. */
  readonly previous?: Reference;
  /** The stretches of the text that are in italics, in order. The text must then have no spare white space. */
  readonly italics?: readonly TextRange[];
}

const LABEL = /^(?:\[ ?([^\s\]]{1,16}(?: \d\d[a-z]?)?) ?\]\.?|\((\d{1,3})\)|(\d{1,3}) ?[.)](?!\d)) ?/;
const SAME_AUTHORS = /^(?:[-–—―_─⸺⸻] ?){2,}|^[—―⸺⸻]|^[-–] ?[.,(]|^(?:Idem|Id\.|Ders\.|Dies\.)[ ,.:]/;

/** The key of a reference that each label of the model fills. */
const KEYS: Readonly<Record<string, "title" | "source" | "volume" | "issue" | "pages" | "publisher" | "place">> = {
  title: "title",
  journal: "source",
  book: "source",
  volume: "volume",
  issue: "issue",
  pages: "pages",
  publisher: "publisher",
  place: "place",
};

/** Splits a printed reference into its fields. */
export function parseReference(printed: string, options: ReferenceOptions = {}): Reference {
  const whole = collapseSpaces(printed);
  const label = LABEL.exec(whole);
  const skipped = label?.[0].length ?? 0;
  const text = whole.slice(skipped);
  const italics = options.italics?.map(({ start, end }) => ({ start: start - skipped, end: end - skipped }));
  const links = findLinks(text);
  const fields = loadTagger("references", options.models).fields(
    tokenise(withoutFirstEdition(text), links),
    options.confidence,
    italics,
  );

  const reference: Reference = label ? { text, label: label[1] ?? label[2] ?? label[3] } : { text };
  const origins: Record<string, Origin> = {};
  for (const field of ofFirstWork(fields, text)) {
    const key = fill(reference, field, options);
    if (key && options.confidence) origins[key] ??= { confidence: field.confidence, foundBy: "references" };
  }
  const reprinted = reference.year && yearOfImprint(fields, text);
  if (reprinted && reprinted > reference.year!) reference.year = reprinted;
  for (const { doi, arxiv, url } of links) {
    if (doi) reference.doi ??= doi;
    if (arxiv) reference.arxiv ??= arxiv;
    if (url) reference.url ??= url;
  }
  if (options.previous && SAME_AUTHORS.test(text)) repeatAuthors(reference, options.previous);
  reference.kind = kindOfWork(reference, fields);
  if (options.confidence) reference.origins = origins;
  return reference;
}

/** Parses the references of one list, in which a dash stands for the authors above it. */
export function parseReferences(list: readonly string[], options: ParseOptions = {}): Reference[] {
  const references: Reference[] = [];
  for (const text of list) references.push(parseReference(text, { ...options, previous: references.at(-1) }));
  return references;
}

/** A string may go on to a second work after a semicolon, and that one's authors are not this one's. */
function ofFirstWork(fields: readonly TaggedField[], text: string): readonly TaggedField[] {
  const source = fields.findIndex(({ label }) => label === "journal");
  const next = fields.findIndex(
    ({ label, start }, at) => source >= 0 && at > source && label === "author" && text.startsWith("; ", start - 2),
  );
  return next < 0 ? fields : fields.slice(0, next);
}

/** In "Okafor N, Wu L." the full stop ends the list, and is no part of the initial. */
function withoutClosingStop(names: PersonName[]): PersonName[] {
  const [before, last] = [names.at(-2), names.at(-1)];
  if (last?.given && /^\p{Lu}+$/u.test(before?.given ?? "")) last.given = last.given.replace(/^([^.]+)\.$/, "$1");
  return names;
}

/** Returns the key that the field went to. Of two fields with one label, the first counts. */
function fill(reference: Reference, field: TaggedField, options: ParseOptions): string | undefined {
  const { text } = reference;
  if (field.label === "author" || field.label === "editor") {
    const key = field.label === "author" ? "authors" : "editors";
    const list = fieldText(text, field) + (text[field.end] === "." ? "." : "");
    const names = withoutClosingStop(findNames(list, options).map(({ name }) => name));
    if (names.length > 0) reference[key] = reference[key]?.concat(names) ?? names;
    return key;
  }
  if (field.label === "date") {
    const year = yearOf(text, field);
    if (year) reference.year ??= year;
    return year ? "year" : undefined;
  }
  const key = KEYS[field.label];
  if (key) reference[key] ??= tidy(key, fieldText(text, field), text.slice(field.end, field.end + 2));
  return key;
}

function tidy(key: string, value: string, following: string): string {
  if (key === "pages" || key === "issue" || key === "volume") return value.replace(/ ?[-‐-―−~]+ ?/g, "-");
  if (key === "title") return value + (/^(?:[?!]|[+⁺⁻]+|%)/.exec(following)?.[0] ?? "");
  // In "Phys. Rev. Lett." the last full stop belongs to the name.
  const isAbbreviated = following === ".," ? value.includes(". ") : /\. ?[^\s.]{2,}$|\.[A-Z]$/.test(value);
  return following[0] === "." && isAbbreviated ? `${value}.` : value;
}

function repeatAuthors(reference: Reference, previous: Reference): void {
  const repeated = (previous.authors ?? previous.editors ?? []).map((name): PersonName => ({ ...name }));
  const own = (reference.authors ?? []).filter(({ family }) => !/^(?:Idem|Id|Ders|Dies)$/.test(family));
  if (repeated.length === 0) return;
  if (/^[^\p{L}]+(?:eds?|editors?|Hrsg)\b/iu.test(reference.text)) reference.editors = repeated;
  else reference.authors = own.length > 0 ? [repeated[0]!, ...own] : repeated;
}
