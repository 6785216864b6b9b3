import { isMainThread } from "node:worker_threads";
import { CHUNK_TASKS, type ChunkWithJob } from "./chunk-tasks.ts";
import { offerTasks } from "./tasks.ts";

export default offerTasks(CHUNK_TASKS);

// As a process of its own, it stays until its parent has the answer, or has gone.
if (isMainThread) process.on("message", async (chunk: ChunkWithJob) => process.send!(await CHUNK_TASKS.render(chunk)));
