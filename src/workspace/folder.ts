import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { fileError, statIfPossible, writeFileWhole } from "../files.ts";
import { isDocumentName, walkFolder } from "../inputs/folders.ts";
import { readVersionedFile, versionedText } from "../versioned-file.ts";

export const SETTINGS = "workspace.json";
export const EXAMPLES = "examples.jsonl";
export const RULES = "rules.json";
export const CORRECTIONS = "corrections.json";
export const ADDRESSES = "addresses.json";
export const PAGES = "pages";
export const PAPERS = "papers";
export const ONTOLOGIES = "ontologies";
export const STORE = "store";
const ARCHIVE = "archive";

const VERSION = 1;

const SUBJECT = z.object({
  ontology: z.string().optional(),
  class: z.string().trim().min(1),
  many: z.boolean(),
  fields: z.array(z.string().trim().min(1)),
});
const SETTINGS_SHAPE = z.object({
  subject: SUBJECT.optional(),
  /** By labelled page, the paths that the rules filled in and nobody has checked. */
  guessed: z.record(z.string(), z.array(z.string())).optional(),
});
export type Settings = z.infer<typeof SETTINGS_SHAPE>;

/** The files of a workspace, by their paths within it. The folder is made when the first is written. */
export class Folder {
  readonly root: string;

  constructor(root: string) {
    this.root = resolve(root);
  }

  path(name: string): string {
    return resolve(this.root, name);
  }

  nameOf(path: string): string {
    return relative(this.root, this.path(path)).split(sep).join("/");
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  /** When a file was last written, in milliseconds, or 0 if it does not exist. */
  writtenAt(name: string): number {
    return statIfPossible(this.path(name))?.mtimeMs ?? 0;
  }

  /** The path of a file, if it exists. */
  existing(name: string): string | undefined {
    return this.has(name) ? this.path(name) : undefined;
  }

  /** The path of a file, with the folders that it needs. */
  writable(name: string): string {
    const folder = dirname(this.path(name));
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError(error, folder, "write");
    }
    return this.path(name);
  }

  write(name: string, content: string | Uint8Array): void {
    writeFileWhole(this.writable(name), content);
  }

  /** In the order in which the command line reads them. */
  documents(folder: string): string[] {
    const found = this.has(folder) ? [...walkFolder(this.path(folder), isDocumentName)] : [];
    return found.filter((path) => typeof path === "string").map((path) => this.nameOf(path));
  }

  get settings(): Settings {
    return this.has(SETTINGS) ? readVersionedFile(this.path(SETTINGS), VERSION, SETTINGS_SHAPE) : {};
  }

  change(settings: Settings): void {
    this.write(SETTINGS, versionedText(VERSION, { ...this.settings, ...settings }));
  }

  /** Moves what is being replaced into a dated folder, and gives that folder's name. Nothing is ever deleted. */
  archive(names: readonly string[]): string {
    const stamp = `${ARCHIVE}/${new Date().toISOString().replace(/[:.]/g, "-")}`;
    let archived = stamp;
    for (let count = 2; this.has(archived); count++) archived = `${stamp}-${count}`;
    for (const name of names.filter((name) => this.has(name))) {
      try {
        renameSync(this.path(name), this.writable(join(archived, name)));
      } catch (error) {
        throw fileError(error, this.path(name), "write");
      }
    }
    return archived;
  }
}
