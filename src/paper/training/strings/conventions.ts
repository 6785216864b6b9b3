import type { StringKind } from "../../strings/features/index.ts";
import { type LabelledSpan, type LabelledString, type LabelledText, sampleOf } from "./sample.ts";

/** For each kind of string, the labels that data may use, and the model's label for each. */
// biome-ignore format: grouped by the model's label
export const LABELS: Readonly<Record<StringKind, Readonly<Record<string, string | null>>>> = {
  references: {
    author: "author", collaboration: "author", editor: "editor",
    title: "title", journal: "journal", book: "book",
    date: "date", volume: "volume", issue: "issue", pages: "pages",
    publisher: "publisher", institution: "publisher", place: "place",
    note: "note", genre: "note", series: "note", edition: "note", identifier: "note", source: "note", medium: "note",
    translator: "note", director: "note", producer: "note",
    doi: null, arxiv: null, url: null, marker: null,
  },
  names: { given: "given", middle: "given", family: "family", group: "whole", suffix: "suffix", marker: null, role: null },
  affiliations: {
    institution: "institution", department: "department", laboratory: "department",
    city: "city", country: "country", region: "region", street: "street", postBox: "street", postCode: "postCode",
    marker: "marker",
  },
};

/** Some data keeps cue words inside its fields, and some outside. The models have them outside. */
const CUES: Readonly<Record<string, RegExp>> = {
  journal: /^(\W*(?:in|dans)\b\W*)?(.*?)()$/is,
  book: /^(\W*(?:in|dans)\b\W*)?(.*?)()$/is,
  editor:
    /^(\W*(?:in\b\W*)?(?:(?:ed(?:s|ited|itors?)?|hrsg|hg)\b\.?(?: (?:by|von|v\.))?\W*)?)(.*?)(\W+(?:[eé]ds?|editors?|hrsg|hg|dir|orgs?|coords?)\W*)?$/is,
  pages: /^(\W*(?:(?:pp?|pages?|pgs?|S)(?:\b|(?=\d))\W*)?)(.*?)(\W*\b(?:pp?|pages)\W*)?$/s,
};
const VOLUME_PART =
  /(?<cue>\b(?:vols?|volume|v|nos?|nr|n|number|issue|heft|h|band|bd|jg|t|tome|part|et)(?![a-z]))|[\p{L}\d]+(?:[-–/]\w+)?/giu;

/** Converts a labelled string to its model's conventions. Returns nothing for one that is labelled only in part. */
export function conform(kind: StringKind, segments: readonly LabelledText[]): LabelledString | undefined {
  const renamed = segments.map(
    ([text, label]): LabelledText => [text.replace(/\s/g, " "), label && LABELS[kind][label]],
  );
  if (kind === "affiliations") return sampleOf(renamed);
  if (kind === "names") return hasUnlabelledName(segments) ? undefined : withNameOrder(sampleOf(renamed));
  return sampleOf(renamed.flatMap(withoutCues));
}

function withoutCues([text, label]: LabelledText): LabelledText[] {
  if (label === "volume") return splitVolume(text);
  const [, before = "", value = text, after = ""] = CUES[label ?? ""]?.exec(text) ?? [];
  return [[before], [value, label], [after]];
}

/** `58(2):123-130` is a volume, an issue and pages. */
function splitVolume(text: string): LabelledText[] {
  if (/^\d+ vol/i.test(text)) return [[text, "note"]];
  if (/^[A-Z] ?\d+\W*$/.test(text)) return [[text, "volume"]];
  const segments: LabelledText[] = [];
  let end = 0;
  let values = 0;
  for (const { 0: part, index, groups } of text.matchAll(VOLUME_PART)) {
    const gap = text.slice(end, index);
    end = index + part.length;
    const isPages = gap.includes(":") && (values > 1 || /[-–]/.test(part));
    if (groups!.cue) segments.push([gap + part]);
    else if (/^\d{4} ?;/.test(text.slice(index))) segments.push([gap], [part, "date"]);
    else segments.push([gap], [part, isPages ? "pages" : ["volume", "issue"][values++]]);
  }
  return [...segments, [text.slice(end)]];
}

function hasUnlabelledName(segments: readonly LabelledText[]): boolean {
  return segments.some(([text, label]) => !label && /\b(?!And|Von|Par)\p{Lu}\p{Ll}{2}/u.test(text));
}

/** Joins given and middle names, and tells `Ada Byron` from `Byron, Ada` by their labels. */
export function withNameOrder({ text, spans }: LabelledString): LabelledString {
  const parts: LabelledSpan[] = [];
  for (const span of spans) {
    const last = parts.at(-1);
    const joins =
      last?.label === "given" && span.label === "given" && /^[-. ]*$/.test(text.slice(last.end, span.start));
    if (joins) parts[parts.length - 1] = { ...last, end: span.end };
    else parts.push(span);
  }
  for (let at = 0; at < parts.length; at++) {
    const { label } = parts[at]!;
    const next = parts[at + 1]?.label === "suffix" ? at + 2 : at + 1;
    if (label === "given" && parts[next]?.label === "family") at = next;
    else if (label === "family" && parts[next]?.label === "given") {
      parts[at] = { ...parts[at]!, label: "leadingFamily" };
      parts[next] = { ...parts[next]!, label: "trailingGiven" };
      at = next;
    } else if (label !== "suffix") parts[at] = { ...parts[at]!, label: "whole" };
  }
  return { text, spans: parts };
}
