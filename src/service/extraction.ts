import { hash } from "node:crypto";
import { statSync } from "node:fs";
import { type Failure, isFailure } from "../annotation/annotation.ts";
import { bytesSource, type Source } from "../annotation/source.ts";
import { OntomarkError, type Warning } from "../errors.ts";
import type { Piece } from "../executor/render.ts";
import { renderDocument } from "../executor/render.ts";
import type { Extract } from "../extract/extractor.ts";
import { type ExtractorSettings, loadExtractor } from "../extract/extractor.ts";
import { readFileBytes } from "../files.ts";
import { messagesIn } from "../inputs/mailbox.ts";
import { parseAddress, urlToIri } from "../net/address.ts";
import { formatNamed, type Writer, type WriterOptions } from "../output/formats.ts";
import { keyNumberer } from "../output/writer.ts";
import { asBuffer } from "../text/bytes.ts";
import { decodeText } from "../text/decode.ts";
import { rulesPath } from "./rules-folder.ts";

/** A file that came with a request. */
export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Lets its whole buffer be moved to the working thread, which is cheaper than a copy and leaves it empty. */
  readonly movable?: boolean;
  readonly charset?: string;
  /** The address that it came from, which names its graph and resolves its links. It is never fetched. */
  readonly url?: string;
}

export interface ExtractionSettings
  extends Omit<ExtractorSettings, "rules" | "models">,
    Omit<WriterOptions, "element" | "conventions"> {
  /** The name of a file in the rules folder, or a rules file itself. */
  readonly rules?: string | Upload;
  readonly format: string;
}

export interface Extraction {
  /** What `ontomark extract` would write. */
  readonly output: Uint8Array<ArrayBuffer>;
  readonly failures: Failure["error"][];
  /** Each message starts with its document's name. */
  readonly warnings: Warning[];
}

export interface ExtractionJob {
  readonly settings: ExtractionSettings & Pick<ExtractorSettings, "models">;
  readonly rulesFolder?: string;
}

/** `requests` are the documents of each request. */
export async function extractUploads(
  task: ExtractionJob & { readonly requests: readonly (readonly Upload[])[] },
): Promise<Extraction[]> {
  const { requests, settings, rulesFolder } = task;
  const sources = await Promise.all(requests.map(documentsIn));
  if (sources.some(({ length }) => length > 1) && formatNamed(settings.format).perDocument) {
    const problem = `The ${settings.format} format makes a file for each document. Send one document at a time.`;
    throw new OntomarkError("bad-option", problem);
  }
  const pipeline = await pipelineFor(settings, rulesFolder);
  const extractions: Extraction[] = [];
  for (const documents of sources) extractions.push(await extractTogether(documents, pipeline));
  return extractions;
}

/** Each message of a mailbox is a document of its own. */
async function documentsIn(uploads: readonly Upload[]): Promise<(Source | Failure)[]> {
  const documents: (Source | Failure)[] = [];
  for (const upload of uploads) for await (const one of messagesIn(uploadedSource(upload))) documents.push(one);
  return documents;
}

async function extractTogether(
  documents: readonly (Source | Failure)[],
  { extract, writer }: Pipeline,
): Promise<Extraction> {
  const pieces: Piece[] = [];
  const numberKeys = keyNumberer(writer);
  const failures: Failure["error"][] = [];
  const warnings: Warning[] = [];
  for (const document of documents) {
    const { result, piece } = await renderDocument(document, extract, writer);
    if (piece.length > 0) pieces.push(Buffer.from(pieces.length > 0 ? writer.separator : ""), numberKeys(piece));
    if (isFailure(result)) failures.push(result.error);
    else for (const one of result.warnings) warnings.push({ ...one, message: `${result.source.name}: ${one.message}` });
  }
  const parts = [Buffer.from(writer.header), ...pieces, Buffer.from(writer.footer)];
  return { output: Buffer.concat(parts), failures, warnings };
}

export function uploadedSource({ name, bytes, charset, url }: Upload): Source {
  const source = Object.assign(bytesSource(asBuffer(bytes), name), { charset });
  if (url === undefined) return source;
  const address = parseAddress(url).url;
  return { name, bytes: source.bytes, charset, url: address.href, iri: urlToIri(address) };
}

interface Pipeline {
  readonly extract: Extract;
  readonly writer: Writer;
}

const KEPT_PIPELINES = 32;
const pipelines = new Map<string, Pipeline>();

/** Compiling rules costs as much as many pages, so the last few are kept until their file changes. */
async function pipelineFor({ rules, ...settings }: ExtractionJob["settings"], folder?: string): Promise<Pipeline> {
  const file = rules === undefined ? undefined : rulesFile(rules, folder);
  const key = JSON.stringify([file?.version, settings]);
  let pipeline = pipelines.get(key);
  if (!pipeline) {
    const parsed =
      file && (await import("../page-reader/rules-file/rules-file.ts")).parseRules(decodeText(file.read()), file.name);
    const { extract, ...shape } = await loadExtractor({ ...settings, layout: settings.format === "trueviz" }, parsed);
    pipeline = { extract, writer: await formatNamed(settings.format).open({ ...settings, ...shape }) };
    if (pipelines.size >= KEPT_PIPELINES) pipelines.delete(pipelines.keys().next().value!);
    pipelines.set(key, pipeline);
  }
  return pipeline;
}

function rulesFile(rules: string | Upload, folder?: string): { name: string; version: string; read(): Buffer } {
  if (typeof rules !== "string") {
    return { name: rules.name, version: hash("sha256", asBuffer(rules.bytes)), read: () => asBuffer(rules.bytes) };
  }
  const path = rulesPath(folder, rules);
  const { ino, size, ctimeMs } = statSync(path);
  return { name: rules, version: [path, ino, size, ctimeMs].join(), read: () => readFileBytes(path) };
}
