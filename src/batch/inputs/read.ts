import type { Failure } from "../../annotation/annotation.ts";
import { bytesSource, type Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { fileError, readStreamBytes } from "../../files.ts";
import { isWebAddress } from "../../net/address.ts";
import type { CrawlOptions } from "../../net/crawler.ts";
import { toFailure } from "../failure.ts";
import { archiveKind } from "./archives/kinds.ts";
import { type Document, readDocument, type UnreadFile } from "./document.ts";
import { statIfPossible } from "./folders.ts";
import { listFiles, STANDARD_INPUT } from "./paths.ts";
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

/** A folder never yields such a file, so only a sitemap that the user named leads to the network. */
const SITEMAP_NAME = /\.(xml|gz)$/i;

/**
 * The documents that files, folders, globs, archives, `-`, URLs and sitemaps stand for, in order, each read when it is
 * asked for. One that cannot be read is a `Failure` in its place. A call that is wrong as a whole throws at once.
 */
export function readInputs(inputs: readonly string[], options: InputOptions = {}): AsyncIterable<Source | Failure> {
  return readEach(listDocuments(inputs, options));
}

async function* readEach(documents: AsyncIterable<Document>): AsyncGenerator<Source | Failure> {
  for await (const document of documents) yield readDocument(document);
}

/** The same, but ordinary files are left unread. */
export function listDocuments(inputs: readonly string[], options: InputOptions): AsyncIterable<Document> {
  if (inputs.indexOf(STANDARD_INPUT) !== inputs.lastIndexOf(STANDARD_INPUT)) {
    throw new OntomarkError("bad-option", "Standard input can be read only once. Name - only once.");
  }
  const { base, locate = unchanged } = options;
  const underBase = base === undefined ? unchanged : savedUnder(base, inputs);
  return new Lister(options, (local) => locate(underBase(local))).list(inputs);
}

class Lister {
  #web: Promise<WebReader> | undefined;

  constructor(
    private readonly options: InputOptions,
    private readonly locate: Locate,
  ) {}

  async *list(inputs: readonly string[]): AsyncGenerator<Document> {
    for (const input of inputs) {
      if (input === STANDARD_INPUT) yield* this.#opened(await readStandardInput(), this.locate);
      else if (isWebAddress(input)) {
        for await (const page of (await this.#openWeb()).readUrl(input)) yield* this.#opened(page, unchanged);
      } else yield* this.#files(input);
    }
  }

  async *#files(input: string): AsyncGenerator<Document> {
    for (const path of await listFiles(input)) {
      if (typeof path !== "string") yield path;
      else if (this.options.skip?.(path)) continue;
      else if (archiveKind(path)) yield* this.#unpacked({ name: path }, this.locate);
      else if (SITEMAP_NAME.test(path)) yield* this.#possibleSitemap(path);
      // A pipe can be read only once, and a document may have to be tried twice.
      else if (path === input && !statIfPossible(path)?.isFile()) yield readDocument(this.locate({ name: path }));
      else yield this.locate({ name: path });
    }
  }

  async *#opened(source: Source | Failure, locate: Locate): AsyncGenerator<Document> {
    if ("error" in source) yield source;
    else if (archiveKind(source.name, source.bytes)) yield* this.#unpacked(source, locate);
    else yield locate(source);
  }

  async *#unpacked(archive: UnreadFile | Source, locate: Locate): AsyncGenerator<Document> {
    const { readArchive } = await import("./archives/read.ts");
    for await (const member of readArchive(archive, this.options.expect)) {
      yield "error" in member || member.url ? member : locate(member);
    }
  }

  async *#possibleSitemap(path: string): AsyncGenerator<Document> {
    const source = readDocument(this.locate({ name: path }));
    yield* "error" in source ? [source] : (await this.#openWeb()).readPossibleSitemap(source);
  }

  #openWeb(): Promise<WebReader> {
    this.#web ??= import("./web.ts").then(({ WebReader }) => new WebReader(this.options));
    return this.#web;
  }
}

async function readStandardInput(): Promise<Source | Failure> {
  try {
    return bytesSource(await readStreamBytes(process.stdin, STANDARD_INPUT), STANDARD_INPUT);
  } catch (error) {
    return toFailure(STANDARD_INPUT, fileError(error, STANDARD_INPUT, "read"));
  }
}
