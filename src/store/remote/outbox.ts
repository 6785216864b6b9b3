import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { OntomarkError } from "../../errors.ts";
import { fileError } from "../../files.ts";
import { type Change, checkGraph } from "../change.ts";
import { makeFolderDurably, replaceDurably } from "../durable.ts";

const VERSION = 1;
const ENTRY = /^[\da-f]{32}\.json$/;

/** The changes that one store has yet to take: a file for each graph, with the last thing said about it. */
export class Outbox {
  readonly folder: string;

  constructor(address: URL, parent: string = defaultParent()) {
    this.folder = join(parent, `${address.host.replace(/[^\w.]+/g, "-")}-${digest(address.href).slice(0, 12)}`);
  }

  keep(changes: readonly Change[]): void {
    if (changes.length === 0) return;
    this.#guarded("write", () => {
      makeFolderDurably(this.folder, 0o700);
      const entry = (change: Change): Buffer => Buffer.from(JSON.stringify({ version: VERSION, ...change }));
      replaceDurably(this.folder, new Map(changes.map((change) => [fileName(change), entry(change)])));
    });
  }

  holds(change: Change): boolean {
    return existsSync(join(this.folder, fileName(change)));
  }

  get size(): number {
    return this.#files().length;
  }

  /** Each is read only when its turn comes, as another process may have sent or replaced it by then. */
  *waiting(): Generator<Change> {
    for (const file of this.#files()) {
      const change = this.#read(file);
      if (change) yield change;
    }
  }

  /** Forgets a change that has arrived, unless a later one has taken its place. */
  settle(change: Change): void {
    const file = fileName(change);
    if (this.#read(file)?.triples !== change.triples) return;
    this.#guarded("write", () => rmSync(join(this.folder, file), { force: true }));
  }

  #files(): string[] {
    const names = existsSync(this.folder) ? this.#guarded("read", () => readdirSync(this.folder)) : [];
    return names.filter((name) => ENTRY.test(name));
  }

  #read(name: string): Change | undefined {
    const file = join(this.folder, name);
    try {
      const { version, ...change } = JSON.parse(readFileSync(file, "utf8"));
      if (version > VERSION) throw new Error("a later release wrote it");
      checkGraph(change);
      return change;
    } catch (cause) {
      const { code, message } = cause as NodeJS.ErrnoException;
      if (code === "ENOENT" || code === "ENOTDIR") return undefined;
      const problem = `cannot be sent (${message}). Delete it, and publish its document again.`;
      throw new OntomarkError("damaged-outbox", problem, { file }, { cause });
    }
  }

  #guarded<T>(action: "read" | "write", step: () => T): T {
    try {
      return step();
    } catch (error) {
      throw fileError(error, this.folder, action);
    }
  }
}

function defaultParent(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), ".local", "state"), "ontomark", "outbox");
}

function fileName({ name }: Change): string {
  return `${digest(name)}.json`;
}

function digest(text: string): string {
  return hash("sha256", text, "hex").slice(0, 32);
}
