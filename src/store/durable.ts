import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";

const TEMPORARY = /^\.[\da-f-]{36}\.part$/;
/** A temporary file that nobody has written to for so long belongs to a process that was killed. */
const ABANDONED_MILLISECONDS = 3_600_000;

/** Gives a name to a file that is whole and on the disk. It fails, with `false`, if the name is taken. */
export type ClaimName = (name: string) => boolean;

/** Writes a temporary file in a folder, and lets `use` claim names for it. Once this returns, they outlast a power cut. */
export function writeDurably(folder: string, batches: Iterable<Buffer[]>, use: (claim: ClaimName) => void): void {
  const temporary = temporaryIn(folder);
  try {
    writeSynced(temporary, batches);
    use((name) => {
      try {
        fs.linkSync(temporary, join(folder, name));
        return true;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
        throw error;
      }
    });
    syncFolder(folder);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Writes files by name, each of which takes the place of an old one whole or not at all. */
export function replaceDurably(folder: string, files: ReadonlyMap<string, Buffer>): void {
  const temporary = temporaryIn(folder);
  try {
    for (const [name, bytes] of files) {
      writeSynced(temporary, [[bytes]]);
      fs.renameSync(temporary, join(folder, name));
    }
    syncFolder(folder);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

function temporaryIn(folder: string): string {
  return join(folder, `.${randomUUID()}.part`);
}

function writeSynced(path: string, batches: Iterable<Buffer[]>): void {
  const descriptor = fs.openSync(path, "wx");
  try {
    for (const buffers of batches) {
      const written = fs.writevSync(descriptor, buffers);
      // A disk that fills takes a part without complaint, and refuses only the next write.
      const isWhole = written === buffers.reduce((total, { length }) => total + length, 0);
      if (!isWhole) fs.writeFileSync(descriptor, Buffer.concat(buffers).subarray(written));
    }
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function makeFolderDurably(folder: string, mode?: number): void {
  const first = fs.mkdirSync(resolve(folder), { recursive: true, mode });
  if (first === undefined) return;
  for (let made = resolve(folder); made.length >= first.length; made = dirname(made)) syncFolder(dirname(made));
}

function syncFolder(folder: string): void {
  // Windows cannot open a folder, and journals its entries by itself.
  if (process.platform === "win32") return;
  const descriptor = fs.openSync(folder, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function removeStaleTemporaries(folder: string): void {
  for (const name of fs.readdirSync(folder).filter((name) => TEMPORARY.test(name))) {
    const stats = fs.statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MILLISECONDS) fs.rmSync(join(folder, name), { force: true });
  }
}
