import type { Failure } from "../annotation/annotation.ts";
import { bytesSource, type Source } from "../annotation/source.ts";
import type { Warning } from "../errors.ts";
import type { JobSettings } from "../executor/job.ts";
import type { RenderedChunk } from "../executor/render.ts";
import { keyNumberer } from "../output/writer.ts";

/** A file that came with a request. */
export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
  readonly charset?: string;
  /** The address that it came from, which names its graph and resolves its links. It is never fetched. */
  readonly url?: string;
}

export interface ExtractionSettings extends Omit<JobSettings, "models" | "corrections" | "relativeTo"> {
  /** The name of a file in the rules folder, or a rules file itself. */
  readonly rules?: string | Upload;
  readonly format: string;
}

export interface PaperRequest extends Pick<JobSettings, "sentences" | "coordinates"> {
  readonly document: Upload;
  readonly part: "header" | "references" | "whole";
  readonly format: "tei" | "jats" | "bibtex";
}

export interface Extraction {
  /** What `ontomark extract` would write. */
  readonly output: Buffer<ArrayBuffer>;
  /** Each message of a mailbox counts as a document. */
  readonly succeeded: number;
  readonly failures: Failure["error"][];
  /** Each message starts with its document's name. */
  readonly warnings: Warning[];
}

export function uploadedSource({ bytes, ...options }: Upload): Source {
  return bytesSource(bytes, options);
}

/** Joins the documents of a request into one file. */
export function extractionOf({ documents, frame }: RenderedChunk): Extraction {
  const pieces: Uint8Array[] = [];
  const numberKeys = keyNumberer({ keys: frame.keys && new RegExp(...frame.keys) });
  const failures: Failure["error"][] = [];
  const warnings: Warning[] = [];
  for (const { report, piece } of documents) {
    if (piece.length > 0) pieces.push(Buffer.from(pieces.length > 0 ? frame.separator : ""), numberKeys(piece));
    if ("error" in report) failures.push(report.error);
    else for (const one of report.warnings) warnings.push({ ...one, message: `${report.source.name}: ${one.message}` });
  }
  const output = Buffer.concat([Buffer.from(frame.header), ...pieces, Buffer.from(frame.footer)]);
  return { output, succeeded: documents.length - failures.length, failures, warnings };
}
