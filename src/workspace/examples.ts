import type { RecordObject } from "../annotation/record.ts";
import { bytesSource } from "../annotation/source.ts";
import { parseJsonExamples } from "../examples/json-lines.ts";
import { readTextFile } from "../files.ts";
import { isWebAddress } from "../net/address.ts";
import { EXAMPLES, type Folder } from "./folder.ts";
import type { PageExample } from "./views.ts";

/** By page. Read from the disk each time, so that an edit by hand is never overwritten. */
export function loadExamples(folder: Folder): Map<string, PageExample> {
  if (!folder.has(EXAMPLES)) return new Map();
  const { guessed = {} } = folder.settings;
  const file = folder.path(EXAMPLES);
  return new Map(
    parseJsonExamples(readTextFile(file), file).map(({ page, recordOn, complete }) => {
      const name = isWebAddress(page) ? page : folder.nameOf(page);
      return [name, { record: recordOn(bytesSource("")) as RecordObject, complete, guessed: guessed[name] }];
    }),
  );
}

export function saveExamples(folder: Folder, examples: ReadonlyMap<string, PageExample>): void {
  const entries = [...examples];
  const lines = entries.map(([page, { record, complete }]) => ({ page, record, complete: complete || undefined }));
  folder.write(EXAMPLES, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  const guesses = entries.flatMap(([page, { guessed }]) => (guessed?.length ? [[page, guessed]] : []));
  folder.change({ guessed: Object.fromEntries(guesses) });
}
