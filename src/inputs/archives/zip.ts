import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import { type Entry, fromBufferPromise, getFileNameLowLevel, openPromise, validateFileName, type ZipFile } from "yauzl";
import type { Failure } from "../../annotation/annotation.ts";
import { toFailure } from "../../annotation/failure.ts";
import { bytesSource, fileIri, type Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { MAX_FILE_BYTES, readStreamBytes, tooLarge } from "../../files.ts";
import { isWebAddress, urlToIri } from "../../net/address.ts";
import { isAuxiliaryFolder, isDocumentName, isMaildirPath } from "../folders.ts";
import { STANDARD_INPUT } from "../paths.ts";
import { type Archive, damaged } from "./archive.ts";
import { archiveKind } from "./kinds.ts";

/** With `decodeStrings`, one bad name would end the whole archive. */
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };
const UTF8_NAME = 0x800;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** The documents and archives in a ZIP archive, which is read as a folder would be. */
export async function* readZip(archive: Archive): AsyncGenerator<Source | Failure> {
  const zip = await (archive.bytes ? fromBufferPromise(archive.bytes, OPTIONS) : openPromise(archive.name, OPTIONS));
  try {
    const entries = await wantedEntries(zip);
    archive.estimate(entries.size);
    const readable = [...entries.values()].filter(({ uncompressedSize }) => uncompressedSize <= MAX_FILE_BYTES);
    // Sizes are declared ahead and then enforced, so a bomb is refused before any of it is unpacked.
    archive.expansionLimit.spend(readable.reduce((sum, entry) => sum + entry.uncompressedSize, 0));
    for (const [path, entry] of entries) yield await readMember(zip, entry, archive.name, path);
  } finally {
    zip.close();
  }
}

async function wantedEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const path = pathOf(entry);
    const steps = path.split("/");
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK;
    const isHidden = steps.some((step) => step.startsWith(".") && step !== "..");
    const name = steps.at(-1)!;
    if (name && !isLink && !isHidden && (isDocumentName(name) || isMaildirPath(path) || archiveKind(name)))
      entries.set(path, entry);
  }
  const exists = (path: string): boolean => entries.has(path.replaceAll("\\", "/"));
  for (const path of [...entries.keys()]) {
    const folders = path.split("/").slice(0, -1);
    const isAuxiliary = folders.some((name, depth) =>
      isAuxiliaryFolder(folders.slice(0, depth).join("/"), name, exists),
    );
    if (isAuxiliary) entries.delete(path);
  }
  return entries;
}

/** Many programs write UTF-8 names and do not say so. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = isUtf8(fileNameRaw) ? UTF8_NAME : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^(\.\/)+/, "");
}

async function readMember(zip: ZipFile, entry: Entry, archive: string, path: string): Promise<Source | Failure> {
  const name = `${archive}/${path}`;
  try {
    if (validateFileName(path)) throw refusal(name, "has a path that leads out of its archive. Pack it again.");
    if (entry.isEncrypted()) throw refusal(name, "is protected by a password. Unpack the archive yourself.");
    if (!entry.canDecodeFileData())
      throw refusal(name, "is packed by a method other than Deflate. Unpack the archive yourself.");
    if (entry.uncompressedSize > MAX_FILE_BYTES) throw tooLarge(name);
    const bytes = await readStreamBytes(await zip.openReadStreamPromise(entry), name);
    if (crc32(bytes) !== entry.crc32) throw new Error("its checksum is wrong");
    if (archive.split("/")[0] === STANDARD_INPUT) return bytesSource(bytes, name);
    return { name, bytes, iri: isWebAddress(name) ? urlToIri(new URL(memberUrl(archive, path))) : fileIri(name) };
  } catch (error) {
    return toFailure(name, damaged(name, error));
  }
}

function memberUrl(archive: string, path: string): string {
  return `${archive}/${path.toWellFormed().split("/").map(encodeURIComponent).join("/")}`;
}

function refusal(file: string, problem: string): OntomarkError {
  return new OntomarkError("bad-archive", problem, { file });
}
