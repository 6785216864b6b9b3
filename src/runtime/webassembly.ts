import { resourceLimits } from "node:worker_threads";
import { OntomarkError } from "../errors.ts";

const PAGE_BYTES = 2 ** 16;
export const MOST_WEBASSEMBLY_BYTES: number = 2 ** 32;
const MEMORY_SECTION = 5;

/** The memory limit of this thread in bytes, if it has one. */
export function threadMemoryLimit(): number {
  return (resourceLimits.maxOldGenerationSizeMb ?? Infinity) * 2 ** 20;
}

/**
 * A module whose one memory cannot grow past `bytes`. A thread's limits leave out WebAssembly, and V8's flag holds for
 * the whole process, so the maximum is written into the module (WebAssembly Core, section 5.5.8).
 */
export function withMemoryLimit(binary: Buffer, bytes: number): Buffer {
  if (bytes >= MOST_WEBASSEMBLY_BYTES) return binary;
  let at = 8;
  const number = (): number => {
    const byte = binary[at++]!;
    return byte < 128 ? byte : byte - 128 + 128 * number();
  };
  while (number() !== MEMORY_SECTION) {
    const length = number();
    at += length;
  }
  const start = at;
  const [, count, hasMaximum, minimum] = [number(), number(), number(), number()] as const;
  const maximum = Math.max(minimum, Math.min(hasMaximum ? number() : Infinity, Math.floor(bytes / PAGE_BYTES)));
  const section = [count, 1, ...encoded(minimum), ...encoded(maximum)];
  return Buffer.concat([binary.subarray(0, start), Buffer.from([section.length, ...section]), binary.subarray(at)]);
}

function encoded(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...encoded(value >> 7)];
}

/** Explains why a module could not start, if that was for want of memory. */
export function startError(cause: unknown): unknown {
  if (!/out of memory|could not allocate/i.test(String(cause))) return cause;
  const problem =
    "WebAssembly could not reserve its memory, as under a limit on address space (ulimit -v). " +
    "Raise the limit, or start Node with --disable-wasm-trap-handler, which needs far less.";
  return new OntomarkError("no-address-space", problem);
}
