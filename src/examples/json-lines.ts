import { OntomarkError, type Position } from "../errors.ts";
import { type ExampleEntry, isBlank, isRecord } from "./records.ts";

/** Version 2 adds the keys that say where a value stands, which version 1 takes for fields. */
const VERSION = 2;
const SHAPE = '{"page": "a.html", "record": {"title": "..."}}';
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Reads JSON Lines, or one JSON array or object. The lines that `extract` writes for inputs that it could not read are passed over. */
export function parseJsonExamples(text: string, file: string): ExampleEntry[] {
  if (/^\s*(\[|\{\s*[\r\n])/.test(text)) {
    return [parseJson(text, { file })].flat().flatMap((value) => toEntry(value, { file }));
  }
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const position = { file, line: index + 1 };
    return line.trim() ? toEntry(parseJson(line, position), position) : [];
  });
}

/** Numbers stay as they were written, since the page says 4.50 and not 4.5. */
function parseJson(json: string, position: Position): unknown {
  try {
    JSON.parse(json);
  } catch (cause) {
    const problem = `this is not JSON (${(cause as Error).message}). Write each example on one line, as ${SHAPE}.`;
    throw new OntomarkError("bad-json", problem, position, { cause });
  }
  return JSON.parse(json.replace(STRING_OR_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`)));
}

function toEntry(value: unknown, position: Position): ExampleEntry[] {
  const refusal = (problem: string): OntomarkError => new OntomarkError("bad-example", problem, position);
  if (!isRecord(value)) throw refusal(`an example must be an object, such as ${SHAPE}.`);
  const { version = VERSION, page, record, error, complete, warnings } = value;
  if (!(Number(version) <= VERSION)) {
    const problem = `this example is of version ${version}, and this release reads up to ${VERSION}. Upgrade Ontomark.`;
    throw new OntomarkError("newer-version", problem, position);
  }
  if (error && !record) return [];
  if (typeof page !== "string" || !page.trim()) throw refusal(`this example names no "page". Write it as ${SHAPE}.`);
  if (!isRecord(record)) throw refusal(`this example has no "record" object. Write it as ${SHAPE}.`);
  // That rules found nothing on a page does not say that it holds nothing.
  if (isBlank(record) && [warnings].flat().some((one) => isRecord(one) && one.code === "nothing-found")) return [];
  if (typeof (complete ?? false) !== "boolean") throw refusal('"complete" must be true or false.');
  return [{ page, recordOn: () => record, complete: complete === true, position }];
}
