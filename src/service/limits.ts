import { DOCUMENT_LIMITS } from "../executor/job.ts";

/** What one request from a client or an agent may cost. */
export interface Limits {
  /** The most that the documents of one request may weigh together. */
  readonly uploadMegabytes: number;
  /** How long one extraction may run, once its turn has come. */
  readonly extractSeconds: number;
  /** How long one query or search may run, once its turn has come. */
  readonly querySeconds: number;
  /** The most memory for one working thread's heap, and for its work on a PDF or a query. A loaded store is extra. */
  readonly memoryMegabytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  uploadMegabytes: 64,
  querySeconds: 30,
  ...DOCUMENT_LIMITS,
};

/** The limits among some options, with the default for each that they lack. */
export function limitsFrom(options: Partial<Limits>): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) limits[name] = options[name] ?? limits[name];
  return limits;
}

export const MEGABYTE: number = 2 ** 20;
export const MAX_QUERY_BYTES: number = MEGABYTE;
export const MAX_ANSWER_BYTES: number = 128 * MEGABYTE;
