import type { InputDocument } from "../../inputs/document.ts";
import { type Job, openJob } from "../job.ts";
import { renderChunk } from "../render.ts";

// It stays until its parent has the answer, or has gone.
process.on("message", async ({ documents, job }: { documents: InputDocument[]; job: Job }) => {
  process.send!(await renderChunk(documents, await openJob(job)));
});
