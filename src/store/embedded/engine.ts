import { createRequire } from "node:module";
import type { Store as Oxigraph } from "oxigraph";

/**
 * An empty Oxigraph in a WebAssembly instance of its own. An instance never gives memory back, and one that has
 * overflowed its stack fails ever after, so it must be possible to start afresh.
 */
export function newEngine(): Oxigraph {
  const require = createRequire(import.meta.url);
  const path = require.resolve("oxigraph");
  delete require.cache[path];
  const { Store } = require(path) as typeof import("oxigraph");
  delete require.cache[path];
  return new Store();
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
