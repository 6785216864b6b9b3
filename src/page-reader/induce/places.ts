import type { Span } from "../../annotation/annotation.ts";
import { OntomarkError } from "../../errors.ts";
import type { Example, Label } from "../../examples/example.ts";
import type { LabelPlace } from "../../examples/places.ts";
import { Page } from "../../page/page.ts";
import { decodeText, encodingOf } from "../../text/decode.ts";
import { once } from "../../text/patterns.ts";
import type { Occurrence } from "../context/edges.ts";
import { nearestAfter, occurrencesOf, printsText } from "../context/occurrences.ts";
import { abridged } from "../context/text-features.ts";
import { spanOf } from "../wrapper.ts";

/** The example with `spans` for each label that says where it stands. Throws `bad-place` if it does not stand there. */
export function withPlacesFound(example: Example): Example {
  const page = once(() => new Page(example.source));
  const located = (label: Label, path: readonly string[]): Label => ({
    ...label,
    ...(label.place && { spans: spansAt(example, page(), label, label.place, path.join(".")) }),
    children: label.children.map((part) => located(part, [...path, part.element.key])),
  });
  return { ...example, root: located(example.root, []) };
}

function spansAt({ source, position }: Example, page: Page, label: Label, place: LabelPlace, path: string): Span[] {
  const refusal = (problem: string): OntomarkError =>
    new OntomarkError("bad-place", `The ${path} "${abridged(label.text!)}" ${problem}`, position);
  const find = (text: string): Occurrence[] => occurrencesOf(page, { ...label, text }, page.whole);
  const { after, nth, bytes } = place;
  if (bytes) {
    const encoding = encodingOf(source.bytes, source.charset);
    const offsetOf = (byte: number): number => decodeText(source.bytes.subarray(0, byte), encoding).length;
    const span = { start: offsetOf(bytes.start), end: offsetOf(bytes.end) };
    if (printsText(page, span, label.text!)) return [span];
    const there = page.textOf(span);
    throw refusal(
      `is not at bytes ${bytes.start} to ${bytes.end} of ${source.name}, which hold ${there ? `"${abridged(there)}"` : "no text"}. Has the page changed?`,
    );
  }
  let found = find(label.text!);
  // The learner reports a text that is nowhere on its page.
  if (found.length === 0) return [];
  if (after) {
    const words = find(after);
    if (words.length === 0) throw refusal(`is said to follow "${after}", which is not in ${source.name}.`);
    found = nearestAfter(page, words, found);
    if (found.length === 0) throw refusal(`does not come after "${after}" in ${source.name}.`);
  }
  if (nth && nth > found.length) {
    const times = found.length === 1 ? "once" : `${found.length} times`;
    throw refusal(`stands only ${times}${after ? ` after "${after}"` : ""} in ${source.name}, but "@nth" is ${nth}.`);
  }
  return (nth ? [found[nth - 1]!] : found).map((occurrence) => spanOf(page, occurrence));
}
