import type { Writable } from "node:stream";
import type { Failure } from "../../annotation/annotation.ts";
import { OntomarkError } from "../../errors.ts";
import { fileError } from "../../files.ts";
import type { Format, Writer } from "../../output/formats.ts";
import { keyNumberer } from "../../output/writer.ts";
import type { Sink } from "./sink.ts";

/** Where the bytes of a single output go. */
export interface Channel {
  write(data: Uint8Array): void | Promise<void>;
  /** Whether a run in which every input failed may still write here. */
  readonly nothingToLose: boolean;
  readonly journal?: string;
  noteFailure?(failure: Failure): void;
  /** Gives the file that was written, if that is not the one that was named. */
  commit?(): Promise<string | undefined>;
  discard?(): void;
}

export function streamChannel(stream: Writable): Channel {
  return {
    write: (data) =>
      new Promise((resolve, reject) => {
        stream.write(data, (error) => (error ? reject(fileError(error, "standard output", "write")) : resolve()));
      }),
    nothingToLose: true,
  };
}

const FLUSH_LENGTH = 2 ** 16;

/** Joins the documents' pieces into one output, in few and large writes. */
export class StreamSink implements Sink {
  #waiting: Uint8Array[] = [];
  #waitingLength = 0;
  #started = false;
  readonly #numberKeys: (piece: Uint8Array) => Uint8Array;

  constructor(
    private readonly channel: Channel,
    private readonly format: Format,
    private readonly writer: Writer,
  ) {
    this.#numberKeys = keyNumberer(writer);
  }

  get journal(): string | undefined {
    return this.channel.journal;
  }

  async add(_name: string, piece: Uint8Array): Promise<void> {
    if (this.#started && this.format.perDocument) {
      const problem = `The ${this.format.name} format makes a file for each document. Name a folder with --output.`;
      throw new OntomarkError("bad-option", problem);
    }
    this.#addText(this.#started ? this.writer.separator : this.writer.header);
    this.#started = true;
    // A long piece goes by itself, which spares it a copy.
    if (piece.length >= FLUSH_LENGTH) await this.flush();
    this.#waiting.push(this.#numberKeys(piece));
    this.#waitingLength += piece.length;
    if (this.#waitingLength >= FLUSH_LENGTH) await this.flush();
  }

  noteFailure(failure: Failure): void {
    this.channel.noteFailure?.(failure);
  }

  async flush(): Promise<void> {
    // A lone document waits for the end, since a second one would make the call wrong.
    if (!this.format.perDocument) await this.#write();
  }

  async finish(anySucceeded: boolean): Promise<string | undefined> {
    if (!anySucceeded && !(this.#started && this.channel.nothingToLose)) return undefined;
    this.#addText((this.#started ? "" : this.writer.header) + this.writer.footer);
    await this.#write();
    return this.channel.commit?.();
  }

  close(): void {
    this.channel.discard?.();
  }

  #addText(text: string): void {
    if (text) this.#waiting.push(Buffer.from(text));
  }

  async #write(): Promise<void> {
    const pieces = this.#waiting;
    if (pieces.length === 0) return;
    this.#waiting = [];
    this.#waitingLength = 0;
    await this.channel.write(pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces));
  }
}
