import type { Failure } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { MAX_FILE_BYTES } from "../../files.ts";
import type { WarcRecord } from "./warc-record.ts";

/** Pages pack to a fifth or a tenth, and a bomb to a thousandth. */
const MOST_TIMES_ITS_SIZE = 200;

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

/** How much an archive, with all those inside it, may still unpack to. */
export class ExpansionLimit {
  #left: number;

  constructor(
    private readonly file: string,
    size: number,
  ) {
    this.#left = Math.max(MAX_FILE_BYTES, size * MOST_TIMES_ITS_SIZE);
  }

  spend(bytes: number): void {
    this.#left -= bytes;
    if (this.#left >= 0) return;
    const problem = `unpacks to more than the limit of ${MOST_TIMES_ITS_SIZE} times its size. If you trust it, unpack it yourself.`;
    throw new OntomarkError("archive-bomb", problem, { file: this.file });
  }
}

/** Says in a user's words what a library found wrong. */
export function damaged(file: string, cause: unknown): OntomarkError {
  if (cause instanceof OntomarkError) return cause;
  const problem = `is damaged or cut short (${(cause as Error).message.replace(/\.$/, "")}). Get it again.`;
  return new OntomarkError("bad-archive", problem, { file }, { cause });
}
