import type { RecordObject, RecordValue } from "../annotation/record.ts";
import { groupBy } from "../collections.ts";
import type { ValueMark } from "./views.ts";

// A browser imports this file too, so it names the key itself.
const WHOLE = "@text";

/** The marks of a record, which have no places yet. */
export function marksOfRecord(record: RecordObject): ValueMark[] {
  return Object.entries(record).flatMap(([key, value]) => {
    const list = Array.isArray(value);
    return (key === WHOLE ? [] : list ? value : [value]).flatMap((entry): ValueMark[] => {
      if (!entry) return [];
      if (typeof entry !== "object") return [{ key, list, text: String(entry), parts: [] }];
      const object = entry as RecordObject;
      return [{ key, list, text: object[WHOLE] as string | undefined, parts: marksOfRecord(object) }];
    });
  });
}

export function recordOfMarks(marks: readonly ValueMark[]): RecordObject {
  const byKey = groupBy(marks, ({ key }) => key);
  return Object.fromEntries(
    [...byKey].map(([key, same]) => [
      key,
      same.length > 1 || same[0]!.list ? same.map(valueOfMark) : valueOfMark(same[0]!),
    ]),
  );
}

function valueOfMark({ text, parts }: ValueMark): RecordValue {
  if (parts.length === 0) return text ?? "";
  return text === undefined ? recordOfMarks(parts) : { [WHOLE]: text, ...recordOfMarks(parts) };
}

/** Every mark that has a text, with its path of keys. */
export function* valuesIn(marks: readonly ValueMark[], prefix = ""): Generator<[path: string, mark: ValueMark]> {
  for (const mark of marks) {
    if (mark.text !== undefined) yield [prefix + mark.key, mark];
    yield* valuesIn(mark.parts, `${prefix}${mark.key}.`);
  }
}

export function pathsIn(marks: readonly ValueMark[]): Set<string> {
  return new Set([...valuesIn(marks)].map(([path]) => path));
}

/** Keeps the texts that pass, and the groups that still hold any. */
export function filterMarks(
  marks: readonly ValueMark[],
  passes: (path: string, mark: ValueMark) => boolean,
  prefix = "",
): ValueMark[] {
  return marks.flatMap((mark) => {
    const parts = filterMarks(mark.parts, passes, `${prefix}${mark.key}.`);
    if (mark.text !== undefined && passes(prefix + mark.key, mark)) return [{ ...mark, parts }];
    return parts.length > 0 ? [{ key: mark.key, list: mark.list, parts }] : [];
  });
}

/** Adds to each mark what its counterpart by key and order has, and adds the keys that the marks lack. */
export function merged(marks: readonly ValueMark[], additions: readonly ValueMark[]): ValueMark[] {
  const counts = new Map<string, number>();
  const additionsByKey = groupBy(additions, ({ key }) => key);
  const own = marks.map((mark) => {
    const index = counts.get(mark.key) ?? 0;
    counts.set(mark.key, index + 1);
    const match = additionsByKey.get(mark.key)?.[index];
    return match ? { ...mark, text: mark.text ?? match.text, parts: merged(mark.parts, match.parts) } : mark;
  });
  return [...own, ...additions.filter(({ key }) => !counts.has(key))];
}
