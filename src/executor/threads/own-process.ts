import { type ChildProcess, fork } from "node:child_process";
import { OntomarkError } from "../../errors.ts";
import type { RenderedChunk } from "../render.ts";
import type { ChunkWithJob } from "./chunk-tasks.ts";
import { outOfMemory, outOfTime } from "./pool.ts";

const running = new Set<ChildProcess>();

function killAll(): void {
  for (const child of running) child.kill("SIGKILL");
}

/**
 * Renders a chunk in a process of its own. A thread that overshoots its memory by one large allocation, as only a
 * very large page makes it do, takes its whole process with it.
 */
export function renderInOwnProcess(module: string, chunk: ChunkWithJob, signal: AbortSignal): Promise<RenderedChunk> {
  signal.throwIfAborted();
  const { extractSeconds, memoryMegabytes } = chunk.job.limits;
  const child = fork(module, {
    execArgv: [`--max-old-space-size=${memoryMegabytes}`],
    serialization: "advanced",
    stdio: "ignore",
    timeout: extractSeconds * 1000,
    killSignal: "SIGKILL",
    signal,
  });
  if (running.size === 0) process.on("exit", killAll);
  running.add(child);
  return new Promise<RenderedChunk>((resolve, reject) => {
    const died = (cause: unknown): OntomarkError =>
      new OntomarkError("worker-died", `The working process died (${cause}). Please report this, with the input.`);
    child.on("message", resolve).on("error", (error) => reject(died(error.message)));
    child.on("exit", (status, signalName) => {
      const ranOutOfMemory = signalName === "SIGABRT" || status === 134;
      reject(
        child.killed
          ? outOfTime(extractSeconds)
          : ranOutOfMemory
            ? outOfMemory(memoryMegabytes)
            : died(signalName ?? status),
      );
    });
    child.send(chunk);
  }).finally(() => {
    running.delete(child);
    if (running.size === 0) process.off("exit", killAll);
    child.kill("SIGKILL");
  });
}
