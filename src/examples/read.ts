import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { dirname, extname, isAbsolute, join } from "node:path";
import type { Failure } from "../annotation/annotation.ts";
import { fileSource, type Source } from "../annotation/source.ts";
import { OntomarkError } from "../errors.ts";
import { isWebAddress, withoutLogin } from "../net/address.ts";
import { isMail, mailAsText } from "../page/mail.ts";
import { decodeText, LOST, wrongEncoding } from "../text/decode.ts";
import { buildExampleSets, type ExampleOptions, type WrittenExample } from "./build.ts";
import type { ExampleSet } from "./example.ts";
import { parseJsonExamples } from "./json-lines.ts";
import type { ExampleEntry, ExampleRecord } from "./records.ts";

const JSON_EXTENSIONS = [".jsonl", ".ndjson", ".json"];
const CSV_EXTENSIONS = [".csv", ".tsv"];

/** The files of a folder that are taken for examples. A `.json` file there is more likely to be rules. */
export const EXAMPLE_EXTENSIONS: readonly string[] = [
  ".html",
  ".htm",
  ".xhtml",
  ".txt",
  ".eml",
  ".jsonl",
  ".ndjson",
  ...CSV_EXTENSIONS,
];

export interface ReadExampleOptions extends ExampleOptions {
  /** Gets the pages that examples name by URL, as `readInputs` does. Without it, such examples are refused. */
  readonly readUrls?: (urls: readonly string[]) => AsyncIterable<Source | Failure>;
  /** Gives the values of a page that has no labels, such as those of its own markup. */
  readonly valuesOf?: (page: Source) => Promise<ExampleRecord | undefined>;
}

/** Reads files of examples: JSON Lines, CSV, or pages labelled in place. */
export async function readExamples(paths: readonly string[], options: ReadExampleOptions = {}): Promise<ExampleSet> {
  return (await readExampleGroups([paths], options))[0]!;
}

/** Reads several groups of files, such as a training and a pruning set, into sets that share one element tree. */
export async function readExampleGroups(
  groups: readonly (readonly string[])[],
  options: ReadExampleOptions = {},
): Promise<ExampleSet[]> {
  const written: WrittenExample[][] = [];
  for (const paths of groups) {
    const files: WrittenExample[][] = [];
    for (const path of paths) files.push(await readFile(path, options));
    written.push(files.flat());
  }
  return buildExampleSets(written, options);
}

async function readFile(file: string, options: ReadExampleOptions): Promise<WrittenExample[]> {
  const source = fileSource(file);
  const entries = await parseEntries(source, options);
  if (!entries) return [await labelledPage(await readable(source), options)];
  if (entries.length === 0) throw new OntomarkError("no-examples", "this file holds no examples.", { file });
  const fetched = await fetchPages(entries, options);
  const pages: WrittenExample[] = [];
  for (const entry of entries) {
    const page = await readable(fetched.get(withoutLogin(entry.page)) ?? openPage(entry, dirname(file)));
    const record = entry.recordOn(page);
    requireUngarbled(source, page, JSON.stringify(record));
    pages.push({ source: page, record, complete: entry.complete, position: entry.position });
  }
  return pages;
}

/** Names the cause if a value lost a character in the examples file, or may have lost one on its page. */
function requireUngarbled(file: Source, page: Source, values: string): void {
  if (values.includes(LOST) && !isUtf8(file.bytes)) throw wrongEncoding(file);
  if (isUtf8(page.bytes)) return;
  const text = decodeText(page.bytes, page.charset);
  const isSpoilt = (word: string): boolean =>
    word.includes(LOST) || (!text.includes(word) && text.includes(word.replace(/\P{ASCII}/gu, LOST)));
  if (text.includes(LOST) && values.match(/[\p{L}\ufffd]{2,}/gu)?.some(isSpoilt)) throw wrongEncoding(page);
}

async function readable(source: Source): Promise<Source> {
  return isMail(source) ? mailAsText(source) : source;
}

async function parseEntries({ name, bytes }: Source, options: ExampleOptions): Promise<ExampleEntry[] | undefined> {
  const extension = extname(name).toLowerCase();
  const text = decodeText(bytes);
  if (JSON_EXTENSIONS.includes(extension) || /^\s*\{\s*"/.test(text)) return parseJsonExamples(text, name);
  if (!CSV_EXTENSIONS.includes(extension) && !/^"?page"?[,;\t]/i.test(text)) return undefined;
  const { parseCsvExamples } = await import("./csv.ts");
  return parseCsvExamples(text, name, options.ontology?.element(options.class));
}

async function labelledPage(source: Source, { valuesOf }: ReadExampleOptions): Promise<WrittenExample> {
  const { parseLabels } = await import("./labels.ts");
  const page = parseLabels(source);
  const text = isUtf8(source.bytes) ? "" : page.source.bytes.toString();
  if (page.labels.some(({ span }) => text.slice(span.start, span.end).includes(LOST))) throw wrongEncoding(source);
  if (page.labels.length > 0) return page;
  const record = await valuesOf?.(source);
  if (record) return { source, record };
  const problem =
    "this file has no labels. Enclose each value, as in <<Talk:Title>>...<</Talk:Title>>, or list the values in a .jsonl or .csv file.";
  throw new OntomarkError("no-labels", problem, { file: source.name });
}

async function fetchPages(
  entries: readonly ExampleEntry[],
  { readUrls }: ReadExampleOptions,
): Promise<Map<string, Source>> {
  const urls = [...new Set(entries.map(({ page }) => page).filter(isWebAddress))];
  const sources = new Map<string, Source>();
  for await (const source of readUrls?.(urls) ?? []) {
    if ("error" in source) throw new OntomarkError(source.error.code, source.error.message);
    sources.set(source.name, source);
  }
  return sources;
}

function openPage({ page, position }: ExampleEntry, folder: string): Source {
  if (isWebAddress(page)) {
    throw new OntomarkError(
      "missing-page",
      `"${withoutLogin(page)}" was not fetched. Save the page, and name the file.`,
      position,
    );
  }
  const beside = isAbsolute(page) ? page : join(folder, page);
  // What `extract` writes is relative to the folder that it ran in.
  const path = [beside, page].find((candidate) => existsSync(candidate));
  if (path) return fileSource(path);
  const problem = `there is no page at ${beside}. Give its path from the examples file's folder, or an absolute one.`;
  throw new OntomarkError("missing-page", problem, position);
}
