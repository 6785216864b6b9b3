import { dirname, resolve } from "node:path";
import { z } from "zod";
import { writeFileWhole } from "../files.ts";
import { realPath } from "../rdf/document-iri.ts";
import { readVersionedFile, versionedText } from "../versioned-file.ts";
import type { Locate } from "./saved-pages.ts";

const VERSION = 1;
/** `iri` is the address that was asked for, and `url` the one that answered. */
const ADDRESSES = z.record(z.string(), z.object({ iri: z.url(), url: z.url() }));

/** Where saved documents came from, by their paths from the folder of the file that lists them. */
export type Addresses = z.infer<typeof ADDRESSES>;

export function readAddresses(file: string): Addresses {
  return readVersionedFile(file, VERSION, z.object({ addresses: ADDRESSES })).addresses;
}

export function writeAddresses(file: string, addresses: Addresses): void {
  writeFileWhole(file, versionedText(VERSION, { addresses }));
}

/** Gives each listed document the address that it was fetched from. */
export function listedIn(file: string): Locate {
  const entries = Object.entries(readAddresses(file));
  const byPath = new Map(entries.map(([path, address]) => [realPath(resolve(dirname(file), path)), address]));
  return (source) => {
    const address = byPath.get(realPath(source.name));
    return address ? { ...source, ...address } : source;
  };
}
