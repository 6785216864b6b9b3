import type { Failure } from "../annotation/annotation.ts";
import { bytesSource, fileSource, type Source } from "../annotation/source.ts";
import { OntomarkError } from "../errors.ts";
import { fileError, MAX_FILE_BYTES, tooLarge } from "../files.ts";
import { isWebAddress } from "../net/address.ts";
import type { CrawlOptions } from "../net/crawler.ts";
import { toFailure } from "./failure.ts";
import { listFiles, STANDARD_INPUT } from "./paths.ts";
import { type Locate, savedUnder } from "./saved-pages.ts";
import type { WebReader } from "./web.ts";

export { expandPaths } from "./paths.ts";

export interface InputOptions extends CrawlOptions {
  /** The address that the local inputs were saved from. It names their graphs and resolves their links. */
  readonly base?: string;
  /** Leaves out files, such as those that the run itself has written. */
  readonly skip?: (path: string) => boolean;
}

/** A folder never yields such a file, so only a sitemap that the user named leads to the network. */
const SITEMAP_NAME = /\.(xml|gz)$/i;

/**
 * The documents that files, folders, globs, `-`, URLs and sitemaps stand for, in order, each read when it is asked
 * for. One that cannot be read is a `Failure` in its place. A call that is wrong as a whole throws at once.
 */
export function readInputs(inputs: readonly string[], options: InputOptions = {}): AsyncIterable<Source | Failure> {
  if (inputs.indexOf(STANDARD_INPUT) !== inputs.lastIndexOf(STANDARD_INPUT)) {
    throw new OntomarkError("bad-option", "Standard input can be read only once. Name - only once.");
  }
  const locate: Locate = options.base === undefined ? (source) => source : savedUnder(options.base, inputs);
  return readEach(inputs, locate, options);
}

async function* readEach(
  inputs: readonly string[],
  locate: Locate,
  options: InputOptions,
): AsyncGenerator<Source | Failure> {
  let reader: Promise<WebReader> | undefined;
  const web = (): Promise<WebReader> => {
    reader ??= import("./web.ts").then(({ WebReader }) => new WebReader(options));
    return reader;
  };
  for (const input of inputs) {
    if (input === STANDARD_INPUT) yield await readStandardInput().then(locate, (error) => toFailure(input, error));
    else if (isWebAddress(input)) yield* (await web()).readUrl(input);
    else {
      for (const source of readFiles(await listFiles(input), locate, options.skip)) {
        if ("bytes" in source && SITEMAP_NAME.test(source.name)) yield* (await web()).readPossibleSitemap(source);
        else yield source;
      }
    }
  }
}

function* readFiles(
  paths: Iterable<string | Failure>,
  locate: Locate,
  skip: InputOptions["skip"],
): Generator<Source | Failure> {
  for (const path of paths) {
    if (typeof path !== "string") yield path;
    else if (!skip?.(path)) {
      try {
        yield locate(fileSource(path));
      } catch (error) {
        yield toFailure(path, error);
      }
    }
  }
}

async function readStandardInput(): Promise<Source> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of process.stdin) {
      length += chunk.length;
      if (length > MAX_FILE_BYTES) throw tooLarge(STANDARD_INPUT);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(error, STANDARD_INPUT, "read");
  }
  return bytesSource(Buffer.concat(chunks, length), STANDARD_INPUT);
}
