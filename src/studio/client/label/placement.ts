import type { Choice, LabelField, Range, ValueMark } from "../../../workspace/views.ts";
import { clipped, keyName } from "../wording.ts";

/** One way to give a field a value, with the page's marks as they would then be. */
export interface Placement {
  readonly description: string;
  readonly marks: readonly ValueMark[];
}

/** The ways to put a value at the end of a chain of fields, the likeliest first. There is one unless it is unclear. */
export function placements(marks: readonly ValueMark[], chain: readonly LabelField[], value: Choice): Placement[] {
  const [field, ...rest] = chain as [LabelField, ...LabelField[]];
  const name = keyName(field.key).toLowerCase();
  const same = marks.filter(({ key }) => key === field.key);
  const added = {
    description: `${same.length > 0 ? "Another" : "The"} ${name}`,
    marks: inserted(marks, fresh(chain, value)),
  };
  const [nearest, next] = same.toSorted((a, b) => distance(a, value.range) - distance(b, value.range));
  if (!nearest) return [added];
  const ways = rest.length === 0 ? [replacing(marks, nearest, value)] : within(marks, nearest, rest, value);
  if (!field.repeats || distance(nearest, value.range) === 0 || (rest.length > 0 && lacks(nearest, rest))) return ways;
  const gap = next && rest.length > 0 && lacks(next, rest) ? within(marks, next, rest, value) : [];
  return nearest.list || same.length > 1 ? [...gap, added, ...ways] : ways.toSpliced(1, 0, added);
}

function replacing(marks: readonly ValueMark[], old: ValueMark, { text, range }: Choice): Placement {
  const mark = { key: old.key, list: old.list, text, range, parts: old.parts };
  const description = old.text === undefined ? `The whole of “${summary(old)}”` : `In place of “${summary(old)}”`;
  return { description, marks: marks.with(marks.indexOf(old), mark) };
}

function within(
  marks: readonly ValueMark[],
  holder: ValueMark,
  chain: readonly LabelField[],
  value: Choice,
): Placement[] {
  return placements(holder.parts, chain, value).map(({ description, marks: parts }) => ({
    description: description.endsWith("”") ? description : `${description} of “${summary(holder)}”`,
    marks: marks.with(marks.indexOf(holder), { ...holder, parts }),
  }));
}

function fresh([field, ...rest]: readonly LabelField[], value: Choice): ValueMark {
  const { key, list } = field!;
  return rest.length > 0
    ? { key, list, parts: [fresh(rest, value)] }
    : { key, list, text: value.text, range: value.range, parts: [] };
}

/** A list is in the order of its page. */
function inserted(marks: readonly ValueMark[], mark: ValueMark): ValueMark[] {
  const { from } = extent(mark)!;
  const following = marks.findIndex((other) => other.key === mark.key && (extent(other)?.from ?? 0) > from);
  const last = marks.findLastIndex(({ key }) => key === mark.key);
  return marks.toSpliced(following >= 0 ? following : last >= 0 ? last + 1 : marks.length, 0, mark);
}

function lacks({ parts }: ValueMark, [field, ...rest]: readonly LabelField[]): boolean {
  return parts.every(
    (part) => part.key !== field!.key || (rest.length > 0 ? lacks(part, rest) : part.text === undefined),
  );
}

export function extent({ range, parts }: ValueMark): Range | undefined {
  const inner = parts.flatMap((part) => extent(part) ?? []);
  if (range || inner.length === 0) return range;
  return { from: Math.min(...inner.map(({ from }) => from)), to: Math.max(...inner.map(({ to }) => to)) };
}

function distance(mark: ValueMark, { from, to }: Range): number {
  const own = extent(mark);
  return own ? Math.max(0, own.from - to + 1, from - own.to + 1) : Number.MAX_SAFE_INTEGER;
}

function summary({ text, parts }: ValueMark): string {
  return text === undefined ? summary(parts[0]!) : clipped(text, 40);
}

/** A group goes with its last part. */
export function without(marks: readonly ValueMark[], unwanted: ValueMark): ValueMark[] {
  return marks
    .filter((mark) => mark !== unwanted)
    .map((mark) => ({ ...mark, parts: without(mark.parts, unwanted) }))
    .filter(({ text, parts }) => text !== undefined || parts.length > 0);
}
