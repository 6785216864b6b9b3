import { type Dirent, existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Failure } from "../annotation/annotation.ts";
import { toFailure } from "../annotation/failure.ts";
import { fileError, statIfPossible } from "../files.ts";

/** Says by its name whether a file is wanted. */
export type NameFilter = (name: string) => boolean;

const DOCUMENT_EXTENSION = /^\.([sx]?html?|php|aspx?|jsp|cfm|cgi|txt|text|eml|mbo?x|pdf)$/;
const NEVER_A_DOCUMENT = /^(readme|licen[cs]e|copying|cname|makefile|dockerfile|robots)(\.txt)?$/i;
const NEVER_HOLDS_DOCUMENTS = /^(node_modules|__MACOSX)$/;
/** Browsers name the folder of a saved page's assets in their user's language. */
const ASSETS_SUFFIX = /[_.-](files|Dateien|fichiers|archivos|arquivos|ficheiros|bestanden|file|filer|pliki|soubory)$/;

/** In lower case, with its dot. A mirrored `talk.php?id=3` has `.php`, and `1706.03762` has none. */
export function extensionOf(name: string): string | undefined {
  return /\.(?!\d+(?:\?|$))[a-z\d]{1,8}(?=\?|$)/i.exec(name)?.[0].toLowerCase();
}

/** Mirrors of sites and folders of mail hold documents with no extension. */
export function isDocumentName(name: string): boolean {
  const extension = extensionOf(name);
  return (!extension || DOCUMENT_EXTENSION.test(extension)) && !NEVER_A_DOCUMENT.test(name);
}

/** A message in a Maildir. Its name ends in that of a host, and changes whenever it is read or flagged. */
export function isMaildirPath(path: string): boolean {
  return /(^|[/\\])(cur|new)[/\\]\d{9,}\.[^/\\.]+\.[^/\\]+$/.test(path);
}

/** Whether a folder belongs to a program, as a saved page's `talk_files` beside its `talk.html` does. */
export function isAuxiliaryFolder(
  parent: string,
  name: string,
  exists: (path: string) => boolean = existsSync,
): boolean {
  if (NEVER_HOLDS_DOCUMENTS.test(name)) return true;
  const page = name.replace(ASSETS_SUFFIX, "");
  return page !== name && [".html", ".htm", ".xhtml"].some((extension) => exists(join(parent, page + extension)));
}

/** Puts `2.html` before `10.html`, in the same way on every machine and in every locale. */
export function sortNaturally<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  const keyOf = (name: string): string =>
    `${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`.replaceAll("/", "\0");
  const keyed = items.map((item) => ({ item, key: keyOf(nameOf(item)) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

/** The wanted files in and below a folder. A folder that several links lead to is read once. */
export function* walkFolder(folder: string, wanted: NameFilter, seen = new Set<string>()): Generator<string | Failure> {
  let entries: Dirent[];
  try {
    const real = realpathSync.native(folder);
    if (seen.has(real)) return;
    seen.add(real);
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    yield toFailure(folder, fileError(error, folder, "read"));
    return;
  }
  for (const entry of sortNaturally(withoutHidden(folder, entries), ({ name }) => name)) {
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? statIfPossible(path) : entry;
    if (target?.isDirectory()) {
      if (!isAuxiliaryFolder(folder, entry.name)) yield* walkFolder(path, wanted, seen);
    } else if ((!target || target.isFile()) && wanted(isMaildirPath(path) ? ".eml" : entry.name)) yield path;
  }
}

/** A Maildir hides its subfolders, and keeps indexes and unfinished messages in plain sight. */
function withoutHidden(folder: string, entries: Dirent[]): Dirent[] {
  const isMaildir = ["cur", "new", "tmp"].every((part) => entries.some(({ name }) => name === part));
  return entries.filter(({ name }) =>
    isMaildir ? /^(cur|new)$/.test(name) || existsSync(join(folder, name, "cur")) : !name.startsWith("."),
  );
}
