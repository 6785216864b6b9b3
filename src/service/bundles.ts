import type { RunOptions, WorkerPool } from "../executor/threads/pool.ts";
import type { Extraction, ExtractionJob, Upload } from "./extraction.ts";
import type { ServiceTasks } from "./worker.ts";

interface Request {
  readonly documents: readonly Upload[];
  readonly signal?: AbortSignal;
  resolve(extraction: Extraction | Promise<Extraction>): void;
  reject(reason: unknown): void;
}

interface Bundle {
  readonly requests: Request[];
  bytes: number;
}

/** For a heavier request, the hand-over is the least of its costs. */
export const HEAVIEST_BUNDLED: number = 2 ** 21;
const MOST_BYTES = 2 * HEAVIEST_BUNDLED;
const MOST_REQUESTS = 24;
/** The longest that a slow page can hold up those that came with it. */
const BUNDLE_SECONDS = 5;

/**
 * Requests for pages that wait with the same settings go to a thread together, since the hand-over costs more than a
 * small page does. None waits for others to come, and none fails by another's fault.
 */
export class Bundles {
  /** Those that wait for a thread and have room, by their settings. */
  readonly #open = new Map<string, Bundle>();

  constructor(private readonly pool: WorkerPool<ServiceTasks>) {}

  extract(documents: readonly Upload[], bytes: number, job: ExtractionJob, signal?: AbortSignal): Promise<Extraction> {
    return new Promise((resolve, reject) => {
      const request = { documents, signal, resolve, reject };
      const key = JSON.stringify(job.settings);
      const open = this.#open.get(key);
      if (open && open.requests.length < MOST_REQUESTS && open.bytes + bytes <= MOST_BYTES) {
        open.requests.push(request);
        open.bytes += bytes;
      } else this.#queue(key, { requests: [request], bytes }, job);
    });
  }

  async #queue(key: string, bundle: Bundle, job: ExtractionJob): Promise<void> {
    this.#open.set(key, bundle);
    let wanted: Request[] = [];
    try {
      const extractions = await this.pool.inTurn((run) => {
        if (this.#open.get(key) === bundle) this.#open.delete(key);
        for (const { signal, reject } of bundle.requests) if (signal?.aborted) reject(signal.reason);
        wanted = bundle.requests.filter(({ signal }) => !signal?.aborted);
        const { requests, buffer } = copied(wanted, bundle.bytes);
        const seconds = wanted.length > 1 ? BUNDLE_SECONDS : undefined;
        return run("extract", { ...job, requests }, { seconds, transfer: [buffer] });
      });
      for (const [at, { resolve }] of wanted.entries()) resolve(extractions[at]!);
    } catch (error) {
      if (wanted.length === 1) wanted[0]!.reject(error);
      else
        for (const { documents, signal, resolve } of wanted)
          resolve(extractAlone(this.pool, documents, job, { signal }));
    }
  }
}

/** The documents, with their bytes in one buffer that can be moved. The originals stay, for a second try. */
function copied(originals: readonly Request[], size: number): { requests: Upload[][]; buffer: ArrayBuffer } {
  const all = Buffer.allocUnsafeSlow(size);
  let end = 0;
  const copy = ({ name, bytes, charset, url }: Upload): Upload => {
    all.set(bytes, end);
    end += bytes.length;
    return { name, bytes: all.subarray(end - bytes.length, end), charset, url };
  };
  return { requests: originals.map(({ documents }) => documents.map(copy)), buffer: all.buffer };
}

export async function extractAlone(
  pool: WorkerPool<ServiceTasks>,
  documents: readonly Upload[],
  job: ExtractionJob,
  options: RunOptions,
): Promise<Extraction> {
  return (await pool.run("extract", { ...job, requests: [documents] }, options))[0]!;
}
