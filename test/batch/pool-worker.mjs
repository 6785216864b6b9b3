import { threadId } from "node:worker_threads";
import { tsImport } from "tsx/esm/api";

const { offerTasks } = await tsImport("../../src/executor/threads/tasks.ts", import.meta.url);
let warm = false;

export default offerTasks({
  thread: () => threadId,
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds, threadId)),
  warmUp: async (milliseconds) => {
    warm = await new Promise((resolve) => setTimeout(resolve, milliseconds, true));
  },
  isWarm: () => warm,
  hang() {
    for (;;);
  },
  exit: () => process.exit(3),
  crash: () => new Promise(() => setTimeout(() => JSON.parse("{"))),
  hoard() {
    for (const kept = []; ; ) kept.push(new Array(10_000).fill(kept.length));
  },
  trap() {
    throw new Error("The query failed.", { cause: new WebAssembly.RuntimeError("unreachable") });
  },
});
