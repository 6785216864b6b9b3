import { valuesIn } from "../../../workspace/records.ts";
import type { ValueMark } from "../../../workspace/views.ts";
import { hueOf } from "../parts/hues.ts";
import { keyName } from "../wording.ts";
import type { HighlightedRange } from "./highlighter.ts";

export function highlightsOf(marks: readonly ValueMark[], guessed: boolean): HighlightedRange[] {
  return [...valuesIn(marks)].flatMap(([path, { key, range }]) =>
    range ? [{ range, hue: hueOf(path), tag: keyName(key), guessed }] : [],
  );
}

/** The labels, and whatever else the rules find. */
export function allHighlights(
  labels: readonly ValueMark[] | undefined,
  found: readonly ValueMark[],
): HighlightedRange[] {
  const own = highlightsOf(labels ?? [], false);
  const starts = new Set(own.map(({ range }) => range.from));
  const further = highlightsOf(found, true).filter(({ range }) => !starts.has(range.from));
  return [...(labels ? further.map((highlight) => ({ ...highlight, tag: undefined })) : further), ...own];
}
