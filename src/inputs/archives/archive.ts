import type { Failure } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import type { ExpansionLimit } from "./expansion-limit.ts";
import type { WarcRecord } from "./warc-record.ts";

export interface Archive {
  /** Its path, unless it has `bytes`. */
  readonly name: string;
  readonly url?: string;
  readonly bytes?: Buffer;
  readonly size: number;
  readonly expansionLimit: ExpansionLimit;
  /** Takes the latest estimate of how many documents it holds. */
  estimate(documents: number): void;
}

export type Member = Source | Failure | WarcRecord;
export type Members = AsyncGenerator<Member>;

/** Says in a user's words what a library found wrong. */
export function damaged(file: string, cause: unknown): OntomarkError {
  if (cause instanceof OntomarkError) return cause;
  const problem = `is damaged or cut short (${(cause as Error).message.replace(/\.$/, "")}). Get it again.`;
  return new OntomarkError("bad-archive", problem, { file }, { cause });
}
