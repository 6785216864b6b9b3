import type { Failure } from "../../annotation/annotation.ts";
import { OntomarkError } from "../../errors.ts";

export const JOURNAL_SUFFIX = ".ontomark-journal";

/** Takes the rendered documents of a run, in order. An error that it throws ends the run. */
export interface Sink {
  add(name: string, piece: Uint8Array, extension?: string): Promise<void>;
  /** Hears of a document that has no result, whose earlier one must then survive. */
  noteFailure(failure: Failure): void;
  /** Where to keep results until the output is complete, if it is stored at all. */
  readonly journal?: string;
  /** Passes on what it has gathered, so that a slow run shows its results as they come. */
  flush?(): Promise<void>;
  /** Completes the output. If that went beside the existing file, to spare its results, this says where. */
  finish?(anySucceeded: boolean): Promise<string | undefined>;
  /** Always called last. Without `finish`, it leaves an existing file as it was. */
  close?(): void;
  /** Whether this run made the file, which is then no input of it. */
  wrote?(path: string): boolean;
}

export function overwritesInput(file: string): OntomarkError {
  const problem = "is one of the inputs, and the output could replace it. Choose an --output away from the inputs.";
  return new OntomarkError("overwrites-input", problem, { file });
}
