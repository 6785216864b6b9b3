import { existsSync, readFileSync } from "node:fs";

const LIMITS = "/proc/self/limits";
/** A server has three pools, and a process that runs out of addresses is aborted. */
const BYTES_FOR_A_THREAD = 2e9;

/** The bytes that `ulimit -v` allows this process, where the system tells. */
export function addressSpace(): number {
  const limits = existsSync(LIMITS) ? readFileSync(LIMITS, "latin1") : "";
  return Number(/^Max address space +(\d+)/m.exec(limits)?.[1] ?? Infinity);
}

/** The most threads that one pool may start. */
export function mostThreads(): number {
  return Math.max(1, Math.floor(addressSpace() / BYTES_FOR_A_THREAD));
}
