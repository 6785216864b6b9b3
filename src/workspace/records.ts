import type { RecordObject, RecordValue } from "../annotation/record.ts";
import { groupBy } from "../collections.ts";
import type { Mark } from "./views.ts";

// A browser imports this file too, so it names the key itself.
const WHOLE = "@text";

/** The marks of a record, which have no places yet. */
export function marksOfRecord(record: RecordObject): Mark[] {
  return Object.entries(record).flatMap(([key, value]) => {
    const list = Array.isArray(value);
    return (key === WHOLE ? [] : list ? value : [value]).flatMap((entry): Mark[] => {
      if (!entry) return [];
      if (typeof entry !== "object") return [{ key, list, text: String(entry), parts: [] }];
      const object = entry as RecordObject;
      return [{ key, list, text: object[WHOLE] as string | undefined, parts: marksOfRecord(object) }];
    });
  });
}

export function recordOfMarks(marks: readonly Mark[]): RecordObject {
  const byKey = groupBy(marks, ({ key }) => key);
  return Object.fromEntries(
    [...byKey].map(([key, same]) => [
      key,
      same.length > 1 || same[0]!.list ? same.map(valueOfMark) : valueOfMark(same[0]!),
    ]),
  );
}

function valueOfMark({ text, parts }: Mark): RecordValue {
  if (parts.length === 0) return text ?? "";
  return text === undefined ? recordOfMarks(parts) : { [WHOLE]: text, ...recordOfMarks(parts) };
}

/** Every mark that has a text, with its path of keys. */
export function* valuesIn(marks: readonly Mark[], prefix = ""): Generator<[path: string, mark: Mark]> {
  for (const mark of marks) {
    if (mark.text !== undefined) yield [prefix + mark.key, mark];
    yield* valuesIn(mark.parts, `${prefix}${mark.key}.`);
  }
}

export function pathsIn(marks: readonly Mark[]): Set<string> {
  return new Set([...valuesIn(marks)].map(([path]) => path));
}

/** Keeps the texts that pass, and the groups that still hold any. */
export function keeping(marks: readonly Mark[], passes: (path: string, mark: Mark) => boolean, prefix = ""): Mark[] {
  return marks.flatMap((mark) => {
    const parts = keeping(mark.parts, passes, `${prefix}${mark.key}.`);
    if (mark.text !== undefined && passes(prefix + mark.key, mark)) return [{ ...mark, parts }];
    return parts.length > 0 ? [{ key: mark.key, list: mark.list, parts }] : [];
  });
}

/** Adds to each mark what its counterpart by key and order has, and adds the keys that the marks lack. */
export function merged(marks: readonly Mark[], additions: readonly Mark[]): Mark[] {
  const counts = new Map<string, number>();
  const additionsByKey = groupBy(additions, ({ key }) => key);
  const own = marks.map((mark) => {
    const index = counts.get(mark.key) ?? 0;
    counts.set(mark.key, index + 1);
    const twin = additionsByKey.get(mark.key)?.[index];
    return twin ? { ...mark, text: mark.text ?? twin.text, parts: merged(mark.parts, twin.parts) } : mark;
  });
  return [...own, ...additions.filter(({ key }) => !counts.has(key))];
}
