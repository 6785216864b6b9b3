import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Failure } from "../../annotation/annotation.ts";
import { fileError, removeAbandonedDrafts, writeFileWhole } from "../../files.ts";
import { extensionOf } from "../../inputs/folders.ts";
import { STANDARD_INPUT } from "../../inputs/paths.ts";
import { isWebAddress } from "../../net/address.ts";
import { JOURNAL_SUFFIX, overwritesInput, type Sink } from "./sink.ts";

const LONGEST_WEB_NAME = 120;

export interface FolderLayout {
  readonly folder: string;
  readonly extension: string;
  /** The folder of inputs whose structure the output repeats. */
  readonly inputFolder: string;
  /** The real paths of the files that must not be written over. */
  readonly inputFiles: ReadonlySet<string>;
}

/** Writes a file for each document. */
export class FolderSink implements Sink {
  /** In lower case, since many file systems ignore case. */
  readonly #taken = new Set<string>();
  readonly #written = new Set<string>();
  readonly #prepared = new Set<string>();

  constructor(private readonly layout: FolderLayout) {}

  get journal(): string {
    return join(this.layout.folder, JOURNAL_SUFFIX);
  }

  async add(name: string, piece: Uint8Array, extension: string = this.layout.extension): Promise<void> {
    const path = this.#freePath(join(this.layout.folder, this.#stem(name)), extension);
    if (existsSync(path) && this.layout.inputFiles.has(realpathSync.native(path))) throw overwritesInput(path);
    this.#prepare(dirname(path));
    writeFileWhole(path, piece);
    this.#written.add(resolve(path));
  }

  /** Its file's name stays taken, or a later document of the same name would be written over it. */
  noteFailure({ source }: Failure): void {
    if (isWebAddress(source.name) && !URL.canParse(source.name)) return;
    this.#freePath(join(this.layout.folder, this.#stem(source.name)), this.layout.extension);
  }

  wrote(path: string): boolean {
    return this.#written.has(resolve(path));
  }

  #prepare(folder: string): void {
    if (this.#prepared.has(folder)) return;
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError(error, folder, "write");
    }
    removeAbandonedDrafts(folder);
    this.#prepared.add(folder);
  }

  #stem(name: string): string {
    if (name === STANDARD_INPUT) return "stdin";
    if (name.startsWith(`${STANDARD_INPUT}/`)) return withoutExtension(name.slice(2));
    if (!isWebAddress(name)) return withoutExtension(relative(this.layout.inputFolder, name));
    const { host, pathname, search } = new URL(name);
    const words = `${host}${withoutExtension(pathname)}${search}`.match(/[\w%]+(\.[\w%]+)*/g) ?? [];
    return words.join("-").slice(0, LONGEST_WEB_NAME);
  }

  #freePath(stem: string, extension: string): string {
    for (let copy = 1; ; copy++) {
      const path = `${stem}${copy > 1 ? `-${copy}` : ""}${extension}`;
      if (this.#taken.has(path.toLowerCase())) continue;
      this.#taken.add(path.toLowerCase());
      return path;
    }
  }
}

function withoutExtension(path: string): string {
  const extension = extensionOf(path);
  return extension && path.toLowerCase().endsWith(extension) ? path.slice(0, -extension.length) : path;
}
