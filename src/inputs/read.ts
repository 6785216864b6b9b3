import { createReadStream } from "node:fs";
import type { Failure } from "../annotation/annotation.ts";
import { toFailure } from "../annotation/failure.ts";
import { bytesSource, type Source } from "../annotation/source.ts";
import { OntomarkError } from "../errors.ts";
import { fileError, readFileStart, readStreamBytes, statIfPossible } from "../files.ts";
import { isWebAddress } from "../net/address.ts";
import type { CrawlOptions } from "../net/crawler.ts";
import { isMail, isMailbox, POSTMARK_BYTES } from "../page/mail.ts";
import type { Members } from "./archives/archive.ts";
import type { Captures } from "./archives/captures.ts";
import { archiveKind } from "./archives/kinds.ts";
import { type InputDocument, readDocument, type UnreadFile } from "./document.ts";
import { messagesIn, readMailbox } from "./mailbox.ts";
import { isLocal, listFiles, STANDARD_INPUT } from "./paths.ts";
import { type Locate, savedUnder } from "./saved-pages.ts";
import type { WebReader } from "./web.ts";

export { expandPaths } from "./paths.ts";

export interface InputOptions extends CrawlOptions {
  /** The address that the local inputs were saved from. It names their graphs and resolves their links. */
  readonly base?: string;
  /** Gives addresses to local inputs, over those of `base`. */
  readonly locate?: Locate;
  /** Leaves out files, such as those that the run itself has written. */
  readonly skip?: (path: string) => boolean;
  /** Hears of how many more documents are to come than was thought, as archives and sitemaps are read. */
  readonly expect?: (more: number) => void;
}

const unchanged: Locate = (document) => document;
const isName = (input: string | Source): input is string => typeof input === "string";

/** A folder never yields such a file, so only a sitemap that the user named leads to the network. */
const SITEMAP_NAME = /\.(xml|gz)$/i;
/** Nearly every file of a large batch, and not worth opening twice to see whether it is mail. */
const NEVER_MAIL = /\.(html?|pdf)$/i;

/**
 * The documents that files, folders, globs, archives, `-`, URLs and sitemaps stand for, in order, each read when it is
 * asked for. One that cannot be read is a `Failure` in its place. A call that is wrong as a whole throws at once.
 */
export function readInputs(inputs: readonly string[], options: InputOptions = {}): AsyncIterable<Source | Failure> {
  return readEach(listDocuments(inputs, options));
}

async function* readEach(documents: AsyncIterable<InputDocument>): AsyncGenerator<Source | Failure> {
  for await (const document of documents) yield readDocument(document);
}

/** The same, but ordinary files are left unread. */
export function listDocuments(
  inputs: readonly (string | Source)[],
  options: InputOptions,
): AsyncIterable<InputDocument> {
  if (inputs.indexOf(STANDARD_INPUT) !== inputs.lastIndexOf(STANDARD_INPUT)) {
    throw new OntomarkError("bad-option", "Standard input can be read only once. Name - only once.");
  }
  const { base, locate = unchanged } = options;
  const underBase = base === undefined ? unchanged : savedUnder(base, inputs.filter(isName));
  return new Lister(inputs, options, (local) => locate(underBase(local))).list();
}

class Lister {
  #web: Promise<WebReader> | undefined;
  #captures: Captures | undefined;

  constructor(
    private readonly inputs: readonly (string | Source)[],
    private readonly options: InputOptions,
    private readonly locate: Locate,
  ) {}

  async *list(): AsyncGenerator<InputDocument> {
    for (const input of this.inputs) {
      if (!isName(input)) yield* this.#opened(readDocument(input), unchanged);
      else if (input === STANDARD_INPUT) yield* this.#stream(input, process.stdin);
      else if (isWebAddress(input)) {
        for await (const page of (await this.#openWeb()).readUrl(input)) yield* this.#opened(page, unchanged);
      } else yield* this.#files(input);
    }
    yield* this.#captures?.finish() ?? [];
  }

  async *#files(input: string): AsyncGenerator<InputDocument> {
    for (const path of await listFiles(input)) {
      if (typeof path !== "string") yield path;
      else if (this.options.skip?.(path)) continue;
      // A pipe can be read only once, and a document may have to be tried twice.
      else if (path === input && statIfPossible(path)?.isFile() === false) {
        yield* this.#stream(path, createReadStream(path));
      } else if (archiveKind(path)) yield* this.#unpacked({ name: path }, this.locate);
      else if (SITEMAP_NAME.test(path)) yield* this.#possibleSitemap(path);
      else if (path !== input && NEVER_MAIL.test(path)) yield this.locate({ name: path });
      else yield* this.#possibleMail(path);
    }
  }

  async *#possibleMail(name: string): AsyncGenerator<InputDocument> {
    const bytes = readFileStart(name, POSTMARK_BYTES);
    if (isMailbox(bytes) && !/\.eml$/i.test(name)) yield* this.#counted(readMailbox(name, createReadStream(name)));
    else if (isMail({ name, bytes })) yield* this.#opened(readDocument({ name }), this.locate);
    else yield this.locate({ name });
  }

  /** Only a mailbox is not read whole. */
  async *#stream(name: string, stream: AsyncIterable<Buffer>): AsyncGenerator<InputDocument> {
    let source: Source;
    try {
      const { start, blocks } = await peek(stream, POSTMARK_BYTES);
      if (isMailbox(start)) return yield* this.#counted(readMailbox(name, blocks));
      source = bytesSource(await readStreamBytes(blocks, name), name);
    } catch (error) {
      return yield toFailure(name, fileError(error, name, "read"));
    }
    yield* this.#opened(source, this.locate);
  }

  async *#opened(source: Source | Failure, locate: Locate): AsyncGenerator<InputDocument> {
    if ("error" in source) yield source;
    else if (archiveKind(source.name, source.bytes)) yield* this.#unpacked(source, locate);
    else yield* this.#counted(messagesIn(locate(source)));
  }

  /** For the documents that were thought to be one. */
  async *#counted(documents: AsyncIterable<InputDocument>): AsyncGenerator<InputDocument> {
    let count = 0;
    for await (const document of documents) {
      if (count++ > 0) this.options.expect?.(1);
      yield document;
    }
  }

  async *#unpacked(archive: UnreadFile | Source, locate: Locate): AsyncGenerator<InputDocument> {
    const { readArchive } = await import("./archives/read.ts");
    let captures: Captures | undefined;
    try {
      for await (const member of readArchive(archive, this.options.expect)) {
        if (!("fields" in member)) yield* this.#opened(member, locate);
        else {
          captures ??= await this.#survey(archive);
          for (const capture of captures.take(member)) yield* "error" in capture ? [capture] : messagesIn(capture);
        }
      }
    } catch (error) {
      yield toFailure(archive.name, error);
    }
  }

  /** Looks through all the archives on disk when the first WARC record comes up, and through any other on arrival. */
  async #survey(archive: UnreadFile | Source): Promise<Captures> {
    const { readArchive } = await import("./archives/read.ts");
    if (!this.#captures) {
      this.#captures = new (await import("./archives/captures.ts")).Captures();
      await this.#captures.survey(membersOnDisk(this.inputs.filter(isName)));
    }
    if ("bytes" in archive) await this.#captures.survey(readArchive(archive));
    return this.#captures;
  }

  async *#possibleSitemap(path: string): AsyncGenerator<InputDocument> {
    const source = readDocument(this.locate({ name: path }));
    yield* "error" in source ? [source] : (await this.#openWeb()).readPossibleSitemap(source);
  }

  #openWeb(): Promise<WebReader> {
    this.#web ??= import("./web.ts").then(({ WebReader }) => new WebReader(this.options));
    return this.#web;
  }
}

async function* membersOnDisk(inputs: readonly string[]): Members {
  const { readArchive } = await import("./archives/read.ts");
  for (const input of inputs.filter(isLocal)) {
    for (const name of await listFiles(input)) {
      if (typeof name === "string" && archiveKind(name) && statIfPossible(name)?.isFile()) yield* readArchive({ name });
    }
  }
}

/** The start of a stream, and then still all of it. */
async function peek(
  stream: AsyncIterable<Buffer>,
  length: number,
): Promise<{ start: Buffer; blocks: AsyncIterable<Buffer> }> {
  const rest = stream[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < length) {
    const { done, value } = await rest.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* blocks(): AsyncGenerator<Buffer> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { start, blocks: blocks() };
}
