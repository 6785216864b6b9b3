import { relative, sep } from "node:path";
import { isStream } from "../annotation/source.ts";
import { parseAddress, urlToIri } from "../net/address.ts";
import type { UnreadFile } from "./document.ts";
import { extensionOf } from "./folders.ts";
import { commonFolder, isOneDocument, STANDARD_INPUT } from "./paths.ts";

export type Locate = <Local extends UnreadFile>(source: Local) => Local;

/** Gives each saved page the address that it had, if the folder that holds the `inputs` was served at `base`. */
export function savedUnder(base: string, inputs: readonly string[]): Locate {
  const { url } = parseAddress(base);
  const endsInSlash = url.pathname.endsWith("/") && !url.search;
  const isOwnAddress = !endsInSlash && isOneDocument(inputs);
  const folder = commonFolder(inputs);
  const namesFolder = !url.pathname.endsWith("/") && !url.search && !extensionOf(url.pathname);
  const served = namesFolder ? new URL(`${url.href}/`) : url;
  const streams = new Set(inputs.filter(isStream));
  return (source) => {
    if (isOwnAddress && source.name === inputs[0]) return locatedAt(source, url);
    // With no name to add to the base, its graph stays named by its content.
    if (source.name === STANDARD_INPUT || streams.has(source.name)) return { ...source, url: urlToIri(served) };
    const isPiped = source.name.startsWith(`${STANDARD_INPUT}/`);
    const path = relative(isPiped ? STANDARD_INPUT : folder, source.name)
      .split(sep)
      .join("/")
      .toWellFormed();
    return locatedAt(source, new URL(`./${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}`, served));
  };
}

function locatedAt<Local extends UnreadFile>(source: Local, address: URL): Local {
  const url = urlToIri(address);
  return { ...source, url, iri: url };
}
