import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const CLI = join(import.meta.dirname, "../dist/cli.js");

export const scratch = mkdtempSync(join(tmpdir(), "ontomark-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const mean = (numbers: readonly number[]): number =>
  numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
export const rounded = (number: number, digits = 1): number => Number(number.toFixed(digits));

/** The CPU seconds that a command takes, on all its threads and in all its children. */
export function cpuSeconds(...command: string[]): number {
  const script = 'TIMEFORMAT="%U %S"; time "$@" >/dev/null 2>&1';
  const { status, stderr } = spawnSync("bash", ["-c", script, "-", ...command], {
    encoding: "utf8",
    env: { ...process.env, LC_NUMERIC: "C" },
  });
  if (status !== 0) throw new Error(`${command.slice(0, 4).join(" ")} exited with ${status}`);
  const [user, system] = stderr.trim().split(" ").map(Number);
  return user! + system!;
}

/** The result of some work in this process, with its CPU seconds. */
export function timed<T>(work: () => T): { result: T; seconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}
