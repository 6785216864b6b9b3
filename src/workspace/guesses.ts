import { filterMarks, marksOfRecord, pathsIn, recordOfMarks } from "./records.ts";
import type { PageExample } from "./views.ts";

/**
 * A field that an example lacks is taken to be absent from its page. So when a field is labelled for the first time,
 * the pages that were labelled before must get it too. This gives those pages, with the paths to guess emptied.
 */
export function pagesToGuess(
  before: ReadonlyMap<string, PageExample>,
  page: string,
  labels: PageExample,
): Map<string, PageExample> {
  const own = pathsIn(marksOfRecord(labels.record));
  const known = new Set([...before.values()].flatMap(({ record }) => [...pathsIn(marksOfRecord(record))]));
  const others = [...before].flatMap(([other, theirs]): [string, PageExample][] => {
    const open = [...own].filter((path) => !known.has(path) || theirs.guessed?.includes(path));
    if (other === page || open.length === 0) return [];
    return [[other, { ...without(theirs, open), guessed: [...new Set([...(theirs.guessed ?? []), ...open])] }]];
  });
  return new Map(others);
}

/** Drops the guesses for fields that nobody labels any more, as after an undo. */
export function withoutStrayGuesses(examples: ReadonlyMap<string, PageExample>): Map<string, PageExample> {
  const labelled = new Set(
    [...examples.values()].flatMap((labels) => [...pathsIn(marksOfRecord(without(labels, labels.guessed).record))]),
  );
  return new Map(
    [...examples].map(([page, labels]) => {
      const stray = labels.guessed?.filter((path) => !labelled.has(path));
      return [page, { ...without(labels, stray), guessed: labels.guessed?.filter((path) => labelled.has(path)) }];
    }),
  );
}

function without(labels: PageExample, paths: readonly string[] = []): PageExample {
  if (paths.length === 0) return labels;
  return {
    ...labels,
    record: recordOfMarks(filterMarks(marksOfRecord(labels.record), (path) => !paths.includes(path))),
  };
}
