import { OntomarkError } from "../../errors.ts";
import { MAX_FILE_BYTES } from "../../files.ts";

/** Pages pack to a fifth or a tenth, and a bomb to a thousandth. */
const MOST_TIMES_ITS_SIZE = 200;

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
