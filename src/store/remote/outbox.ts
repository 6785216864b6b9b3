import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { OntomarkError } from "../../errors.ts";
import { fileError } from "../../files.ts";
import { makeFolderDurably, replaceDurably } from "../durable.ts";
import { checkGraph, type GraphChange } from "../graphs/check.ts";

const VERSION = 1;
const ENTRY = /^[\da-f]{32}\.json$/;
const FOLDER = /-[\da-f]{12}$/;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** The changes that one store has yet to take: a file for each graph, with the last thing said about it. */
export class Outbox {
  readonly folder: string;

  constructor(
    private readonly address: URL,
    private readonly parent: string = defaultParent(),
  ) {
    this.folder = this.#folderOf(plainSpelling(address));
  }

  /** Takes over what waits under other spellings of its address and of these. Of two changes, the later stays. */
  gather(aliases: readonly URL[] = []): void {
    const folders = new Set([this.address, ...aliases].flatMap(spellingsOf).map((url) => this.#folderOf(url)));
    const timeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    for (const folder of this.#others().filter((other) => folders.has(other))) {
      for (const name of this.#files(folder)) {
        const [theirs, own] = [join(folder, name), join(this.folder, name)];
        this.#guarded("write", () => {
          makeFolderDurably(this.folder, 0o700);
          if (timeOf(theirs) > timeOf(own)) renameSync(theirs, own);
          else rmSync(theirs, { force: true });
        });
      }
    }
  }

  /** Whether changes wait for another address on its server, which may be another endpoint of its store. */
  get hasNeighbours(): boolean {
    const servers = spellingsOf(this.address).map(serverOf);
    const isNear = (folder: string): boolean => servers.includes(basename(folder).replace(/-[^-]*$/, ""));
    return this.#others().some((folder) => isNear(folder) && this.#files(folder).length > 0);
  }

  keep(changes: readonly GraphChange[]): void {
    if (changes.length === 0) return;
    this.#guarded("write", () => {
      makeFolderDurably(this.folder, 0o700);
      const entry = (change: GraphChange): Buffer => Buffer.from(JSON.stringify({ version: VERSION, ...change }));
      replaceDurably(this.folder, new Map(changes.map((change) => [fileName(change), entry(change)])));
    });
  }

  holds(change: GraphChange): boolean {
    return existsSync(join(this.folder, fileName(change)));
  }

  get size(): number {
    return this.#files().length;
  }

  /** Each is read only when its turn comes, as another process may have sent or replaced it by then. */
  *waiting(): Generator<GraphChange> {
    for (const file of this.#files()) {
      const change = this.#read(file);
      if (change) yield change;
    }
  }

  /** Forgets a change that has arrived, unless a later one has taken its place. */
  settle(change: GraphChange): void {
    const file = fileName(change);
    if (this.#read(file)?.triples !== change.triples) return;
    this.#guarded("write", () => rmSync(join(this.folder, file), { force: true }));
  }

  #folderOf(address: URL): string {
    return join(this.parent, `${serverOf(address)}-${digest(address.href).slice(0, 12)}`);
  }

  #others(): string[] {
    const isFolder = existsSync(this.parent) && statSync(this.parent).isDirectory();
    const names = isFolder ? this.#guarded("read", () => readdirSync(this.parent)) : [];
    return names
      .filter((name) => FOLDER.test(name))
      .map((name) => join(this.parent, name))
      .filter((folder) => folder !== this.folder);
  }

  #files(folder: string = this.folder): string[] {
    const names = existsSync(folder) ? this.#guarded("read", () => readdirSync(folder)) : [];
    return names.filter((name) => ENTRY.test(name));
  }

  #read(name: string): GraphChange | undefined {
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

function plainSpelling(address: URL): URL {
  const url = new URL(address);
  url.hostname = LOOPBACK.includes(url.hostname) ? LOOPBACK[0]! : url.hostname.replace(/\.$/, "");
  url.pathname = url.pathname
    .replace(/%(2[DE]|3\d|[46][1-9A-F]|[57][\dA]|5F|7E)/gi, decodeURIComponent)
    .replace(/\/+(?=\/|$)/g, "");
  url.searchParams.sort();
  url.hash = "";
  return url;
}

/** Release 0.2.0 named the folder by the address as it was typed. */
function spellingsOf(address: URL): URL[] {
  const plain = plainSpelling(address);
  const hosts = LOOPBACK.includes(plain.hostname) ? LOOPBACK : [plain.hostname];
  const variants = hosts.flatMap((hostname) =>
    [plain.pathname, `${plain.pathname}/`].map((pathname) => Object.assign(new URL(address), { hostname, pathname })),
  );
  return [address, plain, ...variants];
}

function serverOf({ host }: URL): string {
  return host.replace(/[^\w.]+/g, "-");
}

function defaultParent(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), ".local", "state"), "ontomark", "outbox");
}

function fileName({ name }: GraphChange): string {
  return `${digest(name)}.json`;
}

function digest(text: string): string {
  return hash("sha256", text, "hex").slice(0, 32);
}
