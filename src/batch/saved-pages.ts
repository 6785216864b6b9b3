import { relative, sep } from "node:path";
import type { Source } from "../annotation/source.ts";
import { parseAddress, urlToIri } from "../net/address.ts";
import { extensionOf } from "./folders.ts";
import { commonFolder, isOneDocument, STANDARD_INPUT } from "./paths.ts";

export type Locate = (source: Source) => Source;

/** Gives each saved page the address that it had, if the folder that holds the `inputs` was served at `base`. */
export function savedUnder(base: string, inputs: readonly string[]): Locate {
  const { url } = parseAddress(base);
  const endsInSlash = url.pathname.endsWith("/") && !url.search;
  if (!endsInSlash && isOneDocument(inputs)) return (source) => locatedAt(source, url);

  const folder = commonFolder(inputs);
  const namesFolder = !url.pathname.endsWith("/") && !url.search && !extensionOf(url.pathname);
  const served = namesFolder ? new URL(`${url.href}/`) : url;
  return (source) => {
    // With no name to add to the base, its graph stays named by its content.
    if (source.name === STANDARD_INPUT) return { ...source, url: urlToIri(served) };
    const path = relative(folder, source.name).split(sep).join("/").toWellFormed();
    return locatedAt(source, new URL(`./${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}`, served));
  };
}

function locatedAt({ name, bytes }: Source, address: URL): Source {
  const url = urlToIri(address);
  return { name, bytes, url, iri: url };
}
