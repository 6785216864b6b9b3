import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readFileBytes } from "../../files.ts";
import { MODEL_FILES } from "../../paper/model-files.ts";
import { type DocumentLimits, type Job, settingsOf } from "../job.ts";

/** All that a worker needs besides the documents. Files are in base64. */
interface Order {
  readonly job: Job;
  readonly limits: DocumentLimits;
  readonly models?: Readonly<Record<string, string>>;
  readonly corrections?: string;
}

/** Puts the content of each file that a job names in place of its path. */
export function packOrder(job: Job, limits: DocumentLimits): string {
  const { models, corrections, ...settings } = job.settings;
  const pack = (path: string): string => readFileBytes(path).toString("base64");
  const packModels = (folder: string): Order["models"] =>
    Object.fromEntries(
      MODEL_FILES.filter((name) => existsSync(join(folder, name))).map((name) => [name, pack(join(folder, name))]),
    );
  return JSON.stringify({
    job: { ...job, settings },
    limits,
    models: models === undefined ? undefined : packModels(models),
    corrections: corrections && pack(corrections),
  } satisfies Order);
}

/** Writes an order's files into `folder`. No order can name any other file of this machine. */
export function unpackOrder(packed: string, folder: string): { job: Job; limits: DocumentLimits } {
  const { job, limits, models, corrections }: Order = JSON.parse(packed);
  const save = (name: string, base64: string): string => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, name), base64, "base64");
    return join(folder, name);
  };
  for (const name of MODEL_FILES) if (models?.[name]) save(name, models[name]);
  const files = { models: models && folder, corrections: corrections && save("corrections.json", corrections) };
  return { job: { ...job, settings: settingsOf({ ...job.settings, ...files }) }, limits };
}
