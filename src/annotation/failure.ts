import { OntomarkError } from "../errors.ts";
import type { Failure } from "./annotation.ts";

/** What an error means for one document. Even a fault of Ontomark's own costs no other result. */
export function toFailure(name: string, error: unknown): Failure {
  const known = error instanceof OntomarkError;
  const problem = known ? error.message : `Ontomark failed on it (${error}). Please report this, with the document.`;
  const message = known && error.position.file === name ? problem : `${name}: ${problem}`;
  return { source: { name }, error: { code: known ? error.code : "internal-error", message } };
}

export function failure(name: string, code: string, problem: string): Failure {
  return toFailure(name, new OntomarkError(code, problem, { file: name }));
}
