import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OntomarkError } from "../../errors.ts";
import { makeFolderDurably, removeStaleTemporaries, replaceDurably, writeDurably } from "../durable.ts";
import { damaged } from "./segment.ts";

const MARKER = "ontomark-store.json";
const VERSION = 2;
const MARKER_BYTES = Buffer.from(`${JSON.stringify({ format: "ontomark-store", version: VERSION })}\n`);

export function isStoreFolder(folder: string): boolean {
  return existsSync(join(folder, MARKER));
}

/** Makes a store in a folder that is new or empty, unless there is one. */
export function createStoreFolder(folder: string): void {
  makeFolderDurably(folder);
  const holdsFiles = readdirSync(folder).some((name) => !name.startsWith(".") && name !== "lost+found");
  if (!isStoreFolder(folder)) {
    if (holdsFiles) {
      const problem = "holds other files, and is not a store. Name a new or empty folder.";
      throw new OntomarkError("not-a-store", problem, { file: folder });
    }
    writeDurably(folder, [[MARKER_BYTES]], (claim) => claim(MARKER));
  }
  checkStoreFolder(folder);
  removeStaleTemporaries(folder);
}

export function checkStoreFolder(folder: string): void {
  if (!isStoreFolder(folder)) {
    const problem = "there is no store here. Check the path, or fill one with `ontomark extract --store`.";
    throw new OntomarkError("not-a-store", problem, { file: folder });
  }
  const file = join(folder, MARKER);
  const version = versionIn(readFileSync(file, "utf8"));
  if (typeof version !== "number") throw damaged(file, "it gives no version");
  if (version > VERSION) {
    const problem = `is a store of version ${version}, and this release reads up to ${VERSION}. Upgrade Ontomark.`;
    throw new OntomarkError("newer-store", problem, { file: folder });
  }
}

/** Must come before metadata is written, which a release that knows only version 1 would take for a graph. */
export function upgradeStoreFolder(folder: string): void {
  if (versionIn(readFileSync(join(folder, MARKER), "utf8")) === 1)
    replaceDurably(folder, new Map([[MARKER, MARKER_BYTES]]));
}

function versionIn(marker: string): unknown {
  try {
    return JSON.parse(marker).version;
  } catch {
    return undefined;
  }
}
