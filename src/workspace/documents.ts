import { hash } from "node:crypto";
import { statSync, utimesSync } from "node:fs";
import { toFailure } from "../annotation/failure.ts";
import { bytesSource, type Source } from "../annotation/source.ts";
import { OntomarkError } from "../errors.ts";
import { readFileBytes } from "../files.ts";
import { readAddresses, writeAddresses } from "../inputs/addresses.ts";
import { extensionOf, isAuxiliaryFolder, isDocumentName } from "../inputs/folders.ts";
import { isPdf, requireText } from "../inputs/text-only.ts";
import { decodeText } from "../text/decode.ts";
import { loadExamples, saveExamples } from "./examples.ts";
import { ADDRESSES, EXAMPLES, type Folder, PAGES, PAPERS } from "./folder.ts";
import type { Additions } from "./views.ts";

export type IncomingDocument = Pick<Source, "name" | "bytes" | "charset" | "url"> & { readonly iri?: string };

const LONGEST_NAME = 60;

/** Keeps documents in a workspace. One that is refused costs no other. */
export function saveDocuments(folder: Folder, documents: readonly IncomingDocument[]): Additions {
  const failures: string[] = [];
  let replaced = 0;
  const addresses = folder.has(ADDRESSES) ? readAddresses(folder.path(ADDRESSES)) : {};
  for (const document of documents) {
    try {
      const { name, replaces } = save(folder, document);
      if (replaces) replaced++;
      const { iri, url } = document;
      if (iri && url) addresses[name] = { iri, url };
    } catch (error) {
      failures.push(toFailure(document.name, error).error.message);
    }
  }
  if (documents.some(({ url }) => url)) writeAddresses(folder.writable(ADDRESSES), addresses);
  return { succeeded: documents.length - failures.length, replaced, failures };
}

function save(folder: Folder, document: IncomingDocument): { name: string; replaces: boolean } {
  const source = Object.assign(bytesSource(document.bytes, document.name), { charset: document.charset });
  const isPaper = isPdf(source);
  if (!isPaper) requireText(source);
  const path = document.iri ? fetchedName(document.iri, isPaper) : safePath(document.name);
  let name = `${isPaper ? PAPERS : PAGES}/${path}`;
  if (!isListed(folder, name))
    throw new OntomarkError("not-a-document", "is not a page of HTML or text, nor a PDF.", { file: document.name });
  const bytes = isPaper ? source.bytes : selfDescribing(source);
  const isTaken = (): boolean => folder.has(name) && !readFileBytes(folder.path(name)).equals(bytes);
  // Many a paper is downloaded as `fulltext.pdf`, whereas a page of the same name is a new version.
  for (let count = 2; isPaper && !document.iri && isTaken(); count++)
    name = `${PAPERS}/${path.replace(/(\.pdf)?$/i, `-${count}$1`)}`;
  const replaces = isTaken();
  if (replaces) archiveReplaced(folder, name);
  if (!folder.has(name)) folder.write(name, bytes);
  return { name, replaces };
}

/** Whether a walk of the folder would find a file of this name. */
function isListed(folder: Folder, name: string): boolean {
  const steps = name.split("/");
  const isHidden = steps
    .slice(1, -1)
    .some((step, at) => isAuxiliaryFolder(folder.path(steps.slice(0, at + 1).join("/")), step));
  return !isHidden && isDocumentName(steps.at(-1)!);
}

/** The labels of a page that is replaced stay with the version that they were made on. */
function archiveReplaced(folder: Folder, name: string): void {
  const examples = [...loadExamples(folder)];
  const archived = folder.archive([name]);
  if (!examples.some(([page]) => page === name)) return;
  const { atime, mtime } = statSync(folder.path(EXAMPLES));
  saveExamples(
    folder,
    new Map(examples.map(([page, labels]) => [page === name ? `${archived}/${name}` : page, labels])),
  );
  // They teach nothing new, so the rules stay, and can tell whether the site has changed.
  utimesSync(folder.path(EXAMPLES), atime, mtime);
}

/** A relative path with no step that leads up, hides the file or is refused by some file system. */
export function safePath(name: string): string {
  const steps = name.split(/[/\\]/).map((step) => step.replace(/[<>:"|?*\p{Cc}]/gu, "_").replace(/^[. ]+|[. ]+$/g, ""));
  return steps.filter(Boolean).join("/") || "document";
}

/** Readable, and by its hash as distinct as its address. */
function fetchedName(iri: string, isPaper: boolean): string {
  const { hostname, pathname, search } = new URL(iri);
  const extension = isPaper ? ".pdf" : extensionOf(pathname) === ".txt" ? ".txt" : ".html";
  const words = (pathname.replace(/\.(html?|pdf|txt)$/i, "") + search).match(/[a-z\d]+/gi) ?? ["index"];
  return safePath(`${hostname}/${words.join("-").slice(-LONGEST_NAME)}-${hash("sha256", iri).slice(0, 8)}${extension}`);
}

/** A file has no header to declare its charset, so a page that needed one is saved as UTF-8 with a byte order mark. */
function selfDescribing({ bytes, charset }: Source): Buffer {
  const text = charset && decodeText(bytes, charset);
  return !text || text === decodeText(bytes) ? bytes : Buffer.from(`\ufeff${text}`);
}
