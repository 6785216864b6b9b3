import { existsSync } from "node:fs";
import { dirname, extname, isAbsolute, join } from "node:path";
import { OntomarkError } from "../../errors.ts";
import { isWebAddress } from "../../net/address.ts";
import { decodeText } from "../../text/decode.ts";
import type { ExampleSet } from "../example.ts";
import { fileSource, type Source } from "../source.ts";
import { buildExampleSets, type ExampleOptions, type WrittenExample } from "./build.ts";
import { parseJsonExamples } from "./json-lines.ts";
import type { Entry } from "./values.ts";

const JSON_EXTENSIONS = [".jsonl", ".ndjson", ".json"];
const CSV_EXTENSIONS = [".csv", ".tsv"];

export interface ReadExampleOptions extends ExampleOptions {
  /** Gets the pages that examples name by URL. Without it, such examples are refused. */
  readonly fetchPage?: (url: string) => Promise<Source>;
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
  if (!entries) return [await labelledPage(source)];
  if (entries.length === 0) throw new OntomarkError("no-examples", "this file holds no examples.", { file });
  const pages: WrittenExample[] = [];
  for (const entry of entries) {
    const page = await openPage(entry, dirname(file), options);
    pages.push({ source: page, record: entry.recordOn(page), complete: entry.complete, position: entry.position });
  }
  return pages;
}

async function parseEntries({ name, bytes }: Source, options: ExampleOptions): Promise<Entry[] | undefined> {
  const extension = extname(name).toLowerCase();
  const text = decodeText(bytes);
  if (JSON_EXTENSIONS.includes(extension) || /^\s*\{\s*"/.test(text)) return parseJsonExamples(text, name);
  if (!CSV_EXTENSIONS.includes(extension) && !/^"?page"?[,;\t]/i.test(text)) return undefined;
  const { parseCsvExamples } = await import("./csv.ts");
  return parseCsvExamples(text, name, options.ontology?.element(options.class));
}

async function labelledPage(source: Source): Promise<WrittenExample> {
  const { parseLabels } = await import("./labels.ts");
  const page = parseLabels(source);
  if (page.labels.length > 0) return page;
  const problem =
    "this file has no labels. Enclose each value, as in <<Talk:Title>>...<</Talk:Title>>, or list the values in a .jsonl or .csv file.";
  throw new OntomarkError("no-labels", problem, { file: source.name });
}

async function openPage({ page, position }: Entry, folder: string, { fetchPage }: ReadExampleOptions): Promise<Source> {
  if (isWebAddress(page)) {
    if (fetchPage) return fetchPage(page);
    throw new OntomarkError("missing-page", `"${page}" is a URL. Save the page, and name the file.`, position);
  }
  const beside = isAbsolute(page) ? page : join(folder, page);
  // What `extract` writes is relative to the folder that it ran in.
  const path = [beside, page].find((candidate) => existsSync(candidate));
  if (path) return fileSource(path);
  const problem = `there is no page at ${beside}. Give its path from the examples file's folder, or an absolute one.`;
  throw new OntomarkError("missing-page", problem, position);
}
