import { hash } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { readFileBytes, writeFileWhole } from "../../files.ts";
import { MODEL_FILES } from "../../paper/model-files.ts";
import { type Job, jobOf } from "../job.ts";
import { pack, unpack } from "../packing.ts";

const CORRECTIONS = "corrections.json";

type Files = Readonly<Record<string, Buffer>>;

/** Puts the content of each file that a job names in place of its path. */
export function packJob(job: Job): Buffer {
  const { models, corrections, ...settings } = job.settings;
  const names = MODEL_FILES.filter((name) => models !== undefined && existsSync(join(models, name)));
  return pack({
    job: { ...job, settings },
    models: models && Object.fromEntries(names.map((name) => [name, readFileBytes(join(models, name))])),
    corrections: corrections && { [CORRECTIONS]: readFileBytes(corrections) },
  });
}

/** Writes a job's files below `root`. No job can name any other file of this machine. */
export function unpackJob(packed: Buffer, root: string): Job {
  const { job, models, corrections } = unpack<{ job: Job; models?: Files; corrections?: Files }>(packed);
  // Threads know models by their folder, so the same files always get the same one.
  const save = (files: Files, names: readonly string[]): string => {
    const folder = join(root, hash("sha256", pack(files)));
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const name of names) if (files[name]) writeFileWhole(join(folder, name), files[name]);
    return folder;
  };
  const paths = {
    models: models && save(models, MODEL_FILES),
    corrections: corrections && join(save(corrections, [CORRECTIONS]), CORRECTIONS),
  };
  return { ...job, settings: jobOf({ ...job.settings, ...paths }, job.outputs).settings };
}
