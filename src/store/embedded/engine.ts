import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";
import type { Store as Oxigraph } from "oxigraph";
import { startError, threadMemoryLimit, withMemoryLimit } from "../../runtime/webassembly.ts";

/**
 * An empty Oxigraph in a WebAssembly instance of its own. An instance never gives memory back, and one that has
 * overflowed its stack fails ever after, so it must be possible to start afresh. Its memory is `room` and the
 * thread's limit.
 */
export function newEngine(room: number): Oxigraph {
  const require = createRequire(import.meta.url);
  const path = require.resolve("oxigraph");
  // The package has no way to be given its binary but the file system that it reads it from.
  const files = { readFileSync: (file: string) => withMemoryLimit(readFileSync(file), room + threadMemoryLimit()) };
  const exports = {} as typeof import("oxigraph");
  const evaluate = compileFunction(readFileSync(path, "utf8"), ["exports", "require", "__dirname"], { filename: path });
  try {
    evaluate(exports, (name: string) => (name === "fs" ? files : require(name)), dirname(path));
  } catch (error) {
    throw startError(error);
  }
  return new exports.Store();
}

/**
 * Grows an engine's memory in one step, by having it copy in some zeros and refuse them. Left to itself it grows
 * by small steps, and each few of them set off a full garbage collection.
 */
export function reserve(engine: Oxigraph, bytes: number): void {
  try {
    engine.load(Buffer.alloc(bytes), { format: "application/n-quads" });
  } catch (error) {
    if (isTrap(error)) throw error;
  }
}

/** Lets an engine be collected without its finaliser, which would crash in a broken instance. */
export function abandon(engine: Oxigraph): void {
  Reflect.get(engine, "__destroy_into_raw").call(engine);
}

/** Whether the instance ran out of stack or memory. */
export function isTrap(error: unknown): boolean {
  return error instanceof Error && (error.name === "RuntimeError" || error.name === "RangeError");
}
