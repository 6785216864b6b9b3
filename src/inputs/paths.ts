import { basename, dirname, join, relative, resolve, sep } from "node:path";
import type { Failure } from "../annotation/annotation.ts";
import { failure } from "../annotation/failure.ts";
import { OntomarkError } from "../errors.ts";
import { statIfPossible } from "../files.ts";
import { isWebAddress } from "../net/address.ts";
import { archiveKind } from "./archives/kinds.ts";
import {
  extensionOf,
  isAuxiliaryFolder,
  isDocumentName,
  type NameFilter,
  sortNaturally,
  walkFolder,
} from "./folders.ts";

export const STANDARD_INPUT = "-";

const WILDCARD = /[*?[{]/;

export function isLocal(input: string): boolean {
  return input !== STANDARD_INPUT && !isWebAddress(input);
}

/** The files that one path or glob stands for. A file that is named outright is always wanted. */
export async function listFiles(
  input: string,
  wanted: NameFilter = isDocumentName,
): Promise<Iterable<string | Failure>> {
  const stats = statIfPossible(input);
  if (stats?.isDirectory()) {
    const problem = "holds no file of a kind that is read here. To read other kinds, name them, as in 'FOLDER/*.zip'.";
    return orElse(walkFolder(input, wanted), failure(input, "empty-folder", problem));
  }
  if (stats || !WILDCARD.test(input)) return [input];
  return orElse(await matchGlob(input, wanted), failure(input, "not-found", "matches no document. Check the pattern."));
}

/**
 * The files that paths, folders and globs stand for. `extensions`, such as `[".jsonl", ".csv"]`, picks those of a
 * folder; the default is documents. An input that stands for no file is an error.
 */
export async function expandPaths(inputs: readonly string[], extensions?: readonly string[]): Promise<string[]> {
  const wanted = extensions && ((name: string): boolean => extensions.includes(extensionOf(name) ?? ""));
  const paths: string[] = [];
  for (const input of inputs) {
    for (const found of await listFiles(input, wanted)) {
      if (typeof found !== "string") throw new OntomarkError(found.error.code, found.error.message);
      paths.push(found);
    }
  }
  return paths;
}

/** The deepest folder that holds all the local inputs. Paths relative to it tell any two of their files apart. */
export function commonFolder(inputs: readonly string[]): string {
  let common: string | undefined;
  for (const input of inputs.filter(isLocal)) {
    const stats = statIfPossible(input);
    if (!stats && !WILDCARD.test(input)) continue;
    const folder = resolve(
      stats?.isDirectory() || (stats && archiveKind(input)) ? input : stats ? dirname(input) : splitGlob(input).folder,
    );
    common ??= folder;
    while (!isWithin(common, folder) && common !== dirname(common)) common = dirname(common);
  }
  return common ?? resolve();
}

/** Whether `path` is `folder` or lies below it, going by their names alone. */
export function isWithin(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== "..";
}

/** Whether the inputs name just one document outright, which is so unless it proves to be a sitemap. */
export function isOneDocument([input, ...others]: readonly string[]): boolean {
  if (input === undefined || others.length > 0 || archiveKind(input)) return false;
  return !isLocal(input) || statIfPossible(input)?.isDirectory() === false;
}

function splitGlob(glob: string): { folder: string; pattern: string } {
  const segments = glob.replaceAll(sep, "/").split("/");
  const fixed = segments.findIndex((segment) => WILDCARD.test(segment));
  return { folder: fixed ? `${segments.slice(0, fixed).join("/")}/` : ".", pattern: segments.slice(fixed).join("/") };
}

async function matchGlob(glob: string, wanted: NameFilter): Promise<Iterable<string | Failure>> {
  const { globSync } = await import("tinyglobby");
  const { folder, pattern } = splitGlob(glob);
  const matches = globSync(pattern, { cwd: folder, expandDirectories: false, onlyFiles: pattern.includes("**") });
  const picksKind = /\.[^*/]+$/.test(pattern);
  return sortNaturally(matches, String).flatMap((match) => {
    const folders = match.split("/").slice(0, -1);
    if (folders.some((name, depth) => isAuxiliaryFolder(join(folder, ...folders.slice(0, depth)), name))) return [];
    const path = join(folder, match);
    if (match.endsWith("/")) return [...walkFolder(path, wanted)];
    return picksKind || wanted(basename(path)) ? [path] : [];
  });
}

function* orElse<T>(items: Iterable<T>, fallback: T): Generator<T> {
  let empty = true;
  for (const item of items) {
    empty = false;
    yield item;
  }
  if (empty) yield fallback;
}
