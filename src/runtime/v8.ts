import { setFlagsFromString } from "node:v8";

let isOwnProcess = false;

/** Lets V8 be tuned once threads are needed. Only the command line may: a library leaves its host alone. */
export function claimProcess(): void {
  isOwnProcess = true;
}

export function tuneForThreads(): void {
  if (isOwnProcess) spareHelperThreads();
}

/**
 * V8 takes the other cores for idle, and spends a quarter of a batch's time on them: sharing out small collections,
 * and optimising code that is barely warm. The setting holds for the whole process.
 */
export function spareHelperThreads(): void {
  setFlagsFromString("--no-parallel-scavenge");
  setFlagsFromString("--min-semi-space-size=16");
  // Later versions lack the first flag, and have about this value for the second.
  if (!process.versions.node.startsWith("20.")) return;
  setFlagsFromString("--interrupt-budget=600000");
  setFlagsFromString("--wasm-tiering-budget=13000000");
}
