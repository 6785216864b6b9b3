import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";

const DRAFT = /^\.[\da-f-]{36}\.part$/;
/** A draft that nobody has written to for so long belongs to a process that was killed. */
const ABANDONED_MILLISECONDS = 3_600_000;
const WRITE_BYTES = 2 ** 20;

/** Gives a name to a file that is whole and on the disk. It fails, with `false`, if the name is taken. */
export type Claim = (name: string) => boolean;

/** Writes a draft in a folder, and lets `use` claim names for it. Once this returns, they outlast a power cut. */
export function writeDurably(folder: string, chunks: Iterable<Buffer>, use: (claim: Claim) => void): void {
  const draft = join(folder, `.${randomUUID()}.part`);
  try {
    writeSynced(draft, chunks);
    use((name) => {
      try {
        fs.linkSync(draft, join(folder, name));
        return true;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
        throw error;
      }
    });
    syncFolder(folder);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function writeSynced(path: string, chunks: Iterable<Buffer>): void {
  const descriptor = fs.openSync(path, "wx");
  try {
    let waiting: Buffer[] = [];
    let length = 0;
    for (const chunk of chunks) {
      waiting.push(chunk);
      length += chunk.length;
      if (length < WRITE_BYTES) continue;
      fs.writeFileSync(descriptor, Buffer.concat(waiting));
      waiting = [];
      length = 0;
    }
    fs.writeFileSync(descriptor, Buffer.concat(waiting));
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

export function syncFolder(folder: string): void {
  // Windows cannot open a folder, and journals its entries by itself.
  if (process.platform === "win32") return;
  const descriptor = fs.openSync(folder, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function removeAbandonedDrafts(folder: string): void {
  for (const name of fs.readdirSync(folder).filter((name) => DRAFT.test(name))) {
    const stats = fs.statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MILLISECONDS) fs.rmSync(join(folder, name), { force: true });
  }
}
