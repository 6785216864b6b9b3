import { type ExecutorOptions, openExecutor } from "../executor/open.ts";
import { openStore } from "../store/open.ts";
import { grantFolder } from "./confine.ts";
import { type Limits, limitsFrom } from "./limits.ts";
import type { Service } from "./service.ts";

export interface ServiceOptions extends Partial<Limits>, Pick<ExecutorOptions, "queue" | "onNotice"> {
  /** The folder or address of the store. Without one, the service only extracts. */
  readonly store?: string;
  /** The folder whose rules files a request may name. */
  readonly rules?: string;
  /** A folder of models for PDFs that `train` made. */
  readonly models?: string;
  /** The most documents to work on at once. Default: one for each core, and at least two. */
  readonly jobs?: number;
}

/** Checks the store and the folders. No thread starts before the first request. */
export async function openService(options: ServiceOptions = {}): Promise<Service> {
  const { store, rules, models, jobs } = options;
  if (store !== undefined) await openStore(store);
  if (models !== undefined) (await import("../paper/model-files.ts")).checkModelFolder(models);
  const { Service } = await import("./service.ts");
  const rulesFolder = rules === undefined ? undefined : grantFolder(rules);
  const queue = options.queue === undefined ? undefined : await openExecutor(options);
  return new Service({ store, rulesFolder, models, jobs, limits: limitsFrom(options) }, queue);
}
