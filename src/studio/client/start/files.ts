import type { Outcome } from "../../../workspace/views.ts";
import { call } from "../api.ts";

export interface NamedFile {
  /** Its path within the folder that was dropped or picked. */
  readonly path: string;
  readonly file: File;
}

const BATCH_BYTES = 8 * 2 ** 20;
const BATCH_FILES = 200;
/** What comes along in a folder of saved pages, and is not worth sending or complaining of. */
const ASSET = /(^|\/)\.|_files\/|\.(css|js|map|png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf|eot|mp[34]|json|jsonl)$/i;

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
  return files
    .filter(({ path }) => !(path.includes("/") && ASSET.test(path)))
    .map(({ path, file }) => ({ path: path.slice(start), file }));
}

export function formOf(files: readonly NamedFile[]): FormData {
  const form = new FormData();
  for (const { path, file } of files) form.append(encodeURIComponent(path), file);
  return form;
}

/** Sends files a batch at a time, so that any number fit the server's limit. */
export async function upload(files: readonly NamedFile[], onProgress: (done: number) => void): Promise<Outcome> {
  const total = { succeeded: 0, failures: [] as string[] };
  for (let start = 0, end = 1; start < files.length; start = end++) {
    let bytes = files[start]!.file.size;
    while (end - start < BATCH_FILES && files[end] && bytes + files[end]!.file.size <= BATCH_BYTES)
      bytes += files[end++]!.file.size;
    const batch = files.slice(start, end);
    const { succeeded, failures } = await call("documents", formOf(batch)).catch((error: Error) => ({
      succeeded: 0,
      failures: batch.map(({ path }) => `${path}: ${error.message}`),
    }));
    total.succeeded += succeeded;
    total.failures.push(...failures);
    onProgress(end);
  }
  return total;
}
