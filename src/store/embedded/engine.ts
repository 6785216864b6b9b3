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

/** Lets an engine be collected without its finaliser, which would crash in a broken instance. */
export function abandon(engine: Oxigraph): void {
  Reflect.get(engine, "__destroy_into_raw").call(engine);
}

/** Whether the instance ran out of stack or memory. */
export function isTrap(error: unknown): boolean {
  return error instanceof Error && (error.name === "RuntimeError" || error.name === "RangeError");
}
