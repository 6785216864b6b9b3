import { mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { formatNamed } from "../output/formats.ts";
import type { DocumentCounts } from "./views.ts";

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** What `write` puts at a path. A format that makes a file for each document comes as a ZIP archive. */
export async function download(
  format: string,
  write: (output: string) => Promise<DocumentCounts>,
): Promise<DocumentCounts & { file?: Download }> {
  const { extensions, perDocument } = formatNamed(format);
  const scratch = await mkdtemp(join(tmpdir(), "ontomark-"));
  try {
    const name = perDocument ? `ontomark-${format}` : `ontomark${extensions[0]}`;
    const output = join(scratch, name);
    const counts = await write(output);
    if (counts.succeeded === 0) return counts;
    const bytes = await (perDocument ? zipped(output) : readFile(output));
    return { ...counts, file: { name: perDocument ? `${name}.zip` : name, bytes } };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** One file at a time, so that the server answers in between. */
async function zipped(folder: string): Promise<Buffer<ArrayBuffer>> {
  const { Zip, ZipDeflate } = await import("fflate");
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const name of await readdir(folder, { recursive: true })) {
    if (!(await stat(join(folder, name))).isFile()) continue;
    const entry = new ZipDeflate(name.split(sep).join("/"), { level: 1 });
    zip.add(entry);
    entry.push(await readFile(join(folder, name)), true);
  }
  zip.end();
  return Buffer.concat(parts);
}
