import type { InputDocument } from "../../inputs/document.ts";
import { type Job, openJob } from "../job.ts";
import { type Pipeline, type RenderedChunk, renderChunk } from "../render.ts";
import { offerTasks } from "./tasks.ts";

let pipeline: Pipeline;

const tasks = {
  open: async (job: Job): Promise<void> => {
    pipeline = await openJob(job);
  },
  render: (documents: readonly InputDocument[]): Promise<RenderedChunk> => renderChunk(documents, pipeline),
};

export type BatchTasks = typeof tasks;

function bytesIn(chunk?: RenderedChunk): Uint8Array[] {
  return chunk?.documents.flatMap(({ piece, graph }) => (graph ? [piece, graph.quads] : [piece])) ?? [];
}

export default offerTasks(tasks, bytesIn);
