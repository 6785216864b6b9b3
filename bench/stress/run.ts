import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI, scratch } from "../support.ts";

export type Files = Readonly<Record<string, string | Buffer>>;

export interface Run {
  readonly status: number | string;
  /** The first line of standard error. */
  readonly message: string;
  readonly seconds: number;
  readonly megabytes: number;
}

/** Linux counts a process's heap, buffers and WebAssembly against this cap. */
const MEMORY_CAP_KILOBYTES = 4 * 2 ** 20;
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export function folderOf(files: Files): string {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the command line under caps on memory and CPU time, and measures both. */
export function ontomark(command: string, folder: string, mostSeconds = 60): Run {
  // Without the fork that `exit` forces, the peak would count this process's memory too.
  const capped = `ulimit -c 0 -d ${MEMORY_CAP_KILOBYTES} -t ${mostSeconds}; "$@"; exit`;
  const node = [process.execPath, "--import", REPORT_USAGE, CLI, ...command.split(" ")];
  const { status, signal, output } = spawnSync("bash", ["-c", capped, "-", ...node], {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3] || "{}");
  return {
    status: status ?? signal!,
    message: output[2]!.split("\n")[0]!,
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: Math.round(maxRSS / 1024),
  };
}

export const repeat = (count: number, piece: (index: number) => string, separator = ""): string =>
  Array.from({ length: count }, (_, index) => piece(index)).join(separator);
