import { type Additions, sumOfAdditions } from "../../../workspace/views.ts";
import { call } from "../api.ts";

export interface NamedFile {
  /** Its path within the folder that was dropped or picked. */
  readonly path: string;
  readonly file: File;
}

const BATCH_BYTES = 8 * 2 ** 20;
const BATCH_FILES = 200;
/** What comes along in a folder of saved pages, and is not worth sending or complaining of. */
const ASSET = /\/\.|\.(css|js|map|png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf|eot|mp[34]|json|jsonl)$/i;

export function pickedFiles(files: FileList | null): NamedFile[] {
  const named = [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return withinFolder(named);
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<NamedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? withinFolder((await Promise.all(entries.map(filesIn))).flat()) : pickedFiles(files);
}

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: NamedFile[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found;
    found.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

function withinFolder(files: readonly NamedFile[]): NamedFile[] {
  const top = files[0]?.path.match(/^[^/]*\//)?.[0];
  const start = top && files.every(({ path }) => path.startsWith(top)) ? top.length : 0;
  const pages = new Set(files.map(({ path }) => path.replace(/\.x?html?$/i, "")));
  const belongsToPage = (path: string): boolean =>
    [...path.matchAll(/_files\//g)].some(({ index }) => pages.has(path.slice(0, index)));
  return files
    .filter(({ path }) => !(path.includes("/") && (ASSET.test(path) || belongsToPage(path))))
    .map(({ path, file }) => ({ path: path.slice(start), file }));
}

export function formOf(files: readonly NamedFile[]): FormData {
  const form = new FormData();
  for (const { path, file } of files) form.append(encodeURIComponent(path), file);
  return form;
}

/** Sends files a batch at a time, so that any number fit the server's limit. */
export async function upload(files: readonly NamedFile[], onProgress: (done: number) => void): Promise<Additions> {
  const parts: Additions[] = [];
  let done = 0;
  for (const batch of batchesOf(files)) {
    const refused = ({ message }: Error): Additions => ({
      succeeded: 0,
      replaced: 0,
      failures: batch.map(({ path }) => `${path}: ${message}`),
    });
    parts.push(await call("documents", formOf(batch)).catch(refused));
    done += batch.length;
    onProgress(done);
  }
  return sumOfAdditions(parts);
}

function batchesOf(files: readonly NamedFile[]): NamedFile[][] {
  const batches: NamedFile[][] = [];
  let bytes = 0;
  for (const named of files) {
    const batch = batches.at(-1);
    bytes += named.file.size;
    if (batch && batch.length < BATCH_FILES && bytes <= BATCH_BYTES) batch.push(named);
    else {
      batches.push([named]);
      bytes = named.file.size;
    }
  }
  return batches;
}
