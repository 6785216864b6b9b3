import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { type ExtractOptions, extractAll } from "../../batch/extract-all.ts";
import { formatNamed } from "../../output/formats.ts";
import { PAGES, PAPERS } from "../folder.ts";
import type { DocumentCounts } from "../views.ts";

export interface PublishTask {
  /** The workspace's folder. */
  readonly root: string;
  readonly inputs: readonly string[];
  readonly options: ExtractOptions;
  readonly done: Int32Array;
}

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** It is `ontomark extract` itself that runs, so the two cannot differ. */
export async function publish({ inputs, options, done }: PublishTask): Promise<DocumentCounts> {
  const failures: string[] = [];
  const { succeeded, published } = await extractAll(inputs, {
    ...options,
    onResult(result): void {
      Atomics.add(done, 0, 1);
      if ("error" in result) failures.push(result.error.message);
    },
  });
  return { succeeded, failures: published?.unsent ? [published.unsent, ...failures] : failures };
}

/** A format that makes a file for each document comes as a ZIP archive. */
export async function download(task: PublishTask): Promise<DocumentCounts & { file?: Download }> {
  const { name: format, extensions, perDocument } = formatNamed(task.options.format!);
  const scratch = mkdtempSync(join(tmpdir(), "ontomark-"));
  try {
    const name = perDocument ? `ontomark-${format}` : `ontomark${extensions[0]}`;
    const output = join(scratch, name);
    const outcome = await publish({ ...task, options: { ...task.options, output } });
    if (outcome.succeeded === 0) return outcome;
    return {
      ...outcome,
      file: perDocument
        ? { name: `${name}.zip`, bytes: zipped(output) }
        : { name, bytes: withoutRoot(output, task.root) },
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A download is passed on, so its rows and errors name each document by its path in the workspace. */
function withoutRoot(file: string, root: string): Uint8Array<ArrayBuffer> {
  const prefix = join(root, sep);
  const spellings = new Set([JSON.stringify(prefix).slice(1, -1), prefix.replaceAll('"', '""')]);
  let text = readFileSync(file, "utf8");
  for (const spelling of spellings) for (const name of [PAGES, PAPERS]) text = text.replaceAll(spelling + name, name);
  return Buffer.from(text);
}

function zipped(folder: string): Uint8Array<ArrayBuffer> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  const files = names.map((name) => [name.split(sep).join("/"), readFileSync(join(folder, name))]);
  return zipSync(Object.fromEntries(files), { level: 1 }) as Uint8Array<ArrayBuffer>;
}
