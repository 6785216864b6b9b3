import { hash } from "node:crypto";
import { statSync, utimesSync } from "node:fs";
import { bytesSource, type Source } from "../annotation/source.ts";
import { readAddresses, writeAddresses } from "../batch/addresses.ts";
import { toFailure } from "../batch/failure.ts";
import { extensionOf, isAuxiliaryFolder, isDocumentName } from "../batch/folders.ts";
import { isPdf, requireText } from "../batch/text-only.ts";
import { OntomarkError } from "../errors.ts";
import { readFileBytes } from "../files.ts";
import { decodeText } from "../text/decode.ts";
import { loadExamples, saveExamples } from "./examples.ts";
import { ADDRESSES, EXAMPLES, type Folder, PAGES, PAPERS } from "./folder.ts";
import type { Outcome } from "./views.ts";

export type Arrival = Pick<Source, "name" | "bytes" | "charset" | "url"> & { readonly iri?: string };

const LONGEST_NAME = 60;

/** Keeps documents in a workspace. One that is refused costs no other. */
export function keepDocuments(folder: Folder, arrivals: readonly Arrival[]): Outcome {
  const failures: string[] = [];
  const addresses = folder.has(ADDRESSES) ? readAddresses(folder.path(ADDRESSES)) : {};
  for (const arrival of arrivals) {
    try {
      const name = keep(folder, arrival);
      const { iri, url } = arrival;
      if (iri && url) addresses[name] = { iri, url };
    } catch (error) {
      failures.push(toFailure(arrival.name, error).error.message);
    }
  }
  if (Object.keys(addresses).length > 0) writeAddresses(folder.writable(ADDRESSES), addresses);
  return { succeeded: arrivals.length - failures.length, failures };
}

function keep(folder: Folder, arrival: Arrival): string {
  const source = Object.assign(bytesSource(arrival.bytes, arrival.name), { charset: arrival.charset });
  const isPaper = isPdf(source);
  if (!isPaper) requireText(source);
  const path = arrival.iri ? fetchedName(arrival.iri, isPaper) : safePath(arrival.name);
  const name = `${isPaper ? PAPERS : PAGES}/${path}`;
  const steps = name.split("/");
  const isHidden = steps
    .slice(1, -1)
    .some((step, at) => isAuxiliaryFolder(folder.path(steps.slice(0, at + 1).join("/")), step));
  if (isHidden || !isDocumentName(steps.at(-1)!)) {
    throw new OntomarkError("not-a-document", "is not a page of HTML or text, nor a PDF.", { file: arrival.name });
  }
  const bytes = isPaper ? source.bytes : selfDescribing(source);
  if (folder.has(name)) {
    if (readFileBytes(folder.path(name)).equals(bytes)) return name;
    shelve(folder, name);
  }
  folder.write(name, bytes);
  return name;
}

/** The labels of a page that is replaced stay with the version that they were made on. */
function shelve(folder: Folder, name: string): void {
  const examples = [...loadExamples(folder)];
  const shelf = folder.archive([name]);
  if (!examples.some(([page]) => page === name)) return;
  const { atime, mtime } = statSync(folder.path(EXAMPLES));
  saveExamples(folder, new Map(examples.map(([page, labels]) => [page === name ? `${shelf}/${name}` : page, labels])));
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
