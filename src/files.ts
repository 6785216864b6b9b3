import * as fs from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { OntomarkError } from "./errors.ts";
import { decodeText } from "./text/decode.ts";

/** The most bytes that one document or other input file may hold. */
export const MAX_FILE_BYTES: number = 256 * 2 ** 20;

const PIPE_CHUNK_BYTES = 2 ** 16;

export function tooLarge(file: string, limit: number = MAX_FILE_BYTES): OntomarkError {
  return new OntomarkError("too-large", `is larger than the limit of ${limit / 2 ** 20} MB. Split it.`, { file });
}

/** Says in a user's words why the system refused a file. Any other error is returned as it is. */
export function fileError(error: unknown, file: string, action: "read" | "write"): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!syscall || code === "EPIPE") return error;
  const missing = code === "ENOENT" || code === "ENOTDIR";
  const problem = missing
    ? `no such ${action === "read" ? "file or folder" : "folder to write in"}. Check the path.`
    : `cannot ${action} it: ${SYSTEM_CAUSES[code!] ?? message}.`;
  const kind = action === "write" ? "unwritable" : missing ? "not-found" : "unreadable";
  return new OntomarkError(kind, problem, { file }, { cause: error });
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission denied. Check its owner and mode",
  EPERM: "permission denied. Check its owner and mode",
  EISDIR: "it is a folder. Name a file",
  EEXIST: "it is a file. Name a folder",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the name is too long",
  ENOSPC: "the disk is full",
  EROFS: "the file system is read-only",
};

export function readFileBytes(path: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(path, "r");
    const { size } = fs.fstatSync(descriptor);
    if (size > MAX_FILE_BYTES) throw tooLarge(path);
    return size > 0 ? readUpTo(descriptor, size) : readToEnd(descriptor, path);
  } catch (error) {
    throw fileError(error, path, "read");
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** The start of a file, or nothing if it cannot be read. Reading all of it will then say why. */
export function readFileStart(path: string, length: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(path, "r");
    return readUpTo(descriptor, length);
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

function readUpTo(descriptor: number, size: number): Buffer {
  const bytes = Buffer.allocUnsafe(size);
  let length = 0;
  while (length < size) {
    const count = fs.readSync(descriptor, bytes, length, size - length, null);
    if (count === 0) break;
    length += count;
  }
  return bytes.subarray(0, length);
}

/** A pipe or a device does not know its size. */
function readToEnd(descriptor: number, path: string): Buffer {
  const chunks: Buffer[] = [];
  do {
    if (chunks.length * PIPE_CHUNK_BYTES > MAX_FILE_BYTES) throw tooLarge(path);
    chunks.push(readUpTo(descriptor, PIPE_CHUNK_BYTES));
  } while (chunks.at(-1)!.length === PIPE_CHUNK_BYTES);
  return Buffer.concat(chunks);
}

export async function readStreamBytes(stream: AsyncIterable<Uint8Array>, file: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_FILE_BYTES) throw tooLarge(file);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, length);
}

export function readTextFile(path: string): string {
  return decodeText(readFileBytes(path));
}

export function isStandardOutput(path: string): boolean {
  return path === "-" || path === "/dev/stdout";
}

/** Writes a file that appears whole or not at all. */
export function writeFileWhole(path: string, data: string | Uint8Array): void {
  if (isStandardOutput(path)) {
    process.stdout.write(data);
    return;
  }
  const file = new PendingFile(path);
  try {
    file.write(data);
    file.commit();
  } finally {
    file.discard();
  }
}

const OPEN_DESCRIPTOR = /^\/dev\/(stderr|fd\/\d+)$/;
/** A draft's process id means nothing on another machine that shares the disk. */
const MACHINE = hostname().replace(/\W/g, "").slice(0, 24);
const DRAFT = new RegExp(String.raw`^\..*\.${MACHINE}-(\d+)-\d+-\d+\.part$`);
let drafts = 0;

/** A file that is written under another name, and takes the place of `path` only when it is committed. */
export class PendingFile {
  #descriptor: number | undefined;
  #draft: string | undefined;
  #target = "";

  constructor(readonly path: string) {
    this.#guarded(() => {
      const existing = fs.statSync(path, { throwIfNoEntry: false });
      if (OPEN_DESCRIPTOR.test(path) || (existing && !existing.isFile())) {
        this.#descriptor = fs.openSync(path, "a");
        return;
      }
      if (existing) fs.accessSync(path, fs.constants.W_OK);
      this.#target = followLinks(path);
      this.#draft = join(
        dirname(this.#target),
        `.${basename(this.#target).slice(0, 40)}.${MACHINE}-${process.pid}-${Date.now()}-${drafts++}.part`,
      );
      this.#descriptor = fs.openSync(this.#draft, "wx");
      if (existing) fs.fchmodSync(this.#descriptor, existing.mode);
    });
  }

  /** Whether it is a device or a pipe, which takes what is written at once. */
  get direct(): boolean {
    return !this.#target;
  }

  /** Where what has been written lies until it is committed. */
  get draft(): string | undefined {
    return this.#draft;
  }

  write(data: string | Uint8Array): void {
    this.#guarded(() => fs.writeFileSync(this.#descriptor!, data));
  }

  commit(target: string = this.#target): void {
    this.#guarded(() => {
      this.#close();
      if (this.#draft) fs.renameSync(this.#draft, target);
      this.#draft = undefined;
    });
  }

  /** Leaves `path` as it was. Does nothing after `commit`. */
  discard(): void {
    this.#close();
    if (this.#draft) fs.rmSync(this.#draft, { force: true });
    this.#draft = undefined;
  }

  /** Those beside it. */
  removeAbandonedDrafts(): void {
    if (!this.direct) removeAbandonedDrafts(dirname(this.#target));
  }

  #close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }

  #guarded(step: () => void): void {
    try {
      step();
    } catch (error) {
      throw fileError(error, this.path, "write");
    }
  }
}

/** A process that is killed cannot remove its own. */
export function removeAbandonedDrafts(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder)) {
      const owner = DRAFT.exec(name)?.[1];
      if (owner && !isRunning(Number(owner))) fs.rmSync(join(folder, name), { force: true });
    }
  } catch {
    // They only take room.
  }
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** Unlike `realpath`, this also follows a link to a file that is yet to be written. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Changes whenever the file does, even if it is given its old date. */
export function fileVersion(path: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statIfPossible(path) ?? {};
  return `${path} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** What a path leads to, or nothing if that cannot be told. Reading it will then say why. */
export function statIfPossible(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
