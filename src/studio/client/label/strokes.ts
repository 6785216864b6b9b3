import { valuesIn } from "../../../workspace/records.ts";
import type { Mark } from "../../../workspace/views.ts";
import { hueOf } from "../parts/hues.ts";
import { keyName } from "../wording.ts";
import type { Stroke } from "./painter.ts";

export function strokesOf(marks: readonly Mark[], guessed: boolean): Stroke[] {
  return [...valuesIn(marks)].flatMap(([path, { key, range }]) =>
    range ? [{ range, hue: hueOf(path), tag: keyName(key), guessed }] : [],
  );
}

/** The labels, and whatever else the rules find. */
export function strokesOver(labels: readonly Mark[] | undefined, found: readonly Mark[]): Stroke[] {
  const own = strokesOf(labels ?? [], false);
  const starts = new Set(own.map(({ range }) => range.from));
  const further = strokesOf(found, true).filter(({ range }) => !starts.has(range.from));
  return [...(labels ? further.map((stroke) => ({ ...stroke, tag: undefined })) : further), ...own];
}
