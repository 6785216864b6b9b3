import { type InputDocument, readDocument } from "../../inputs/document.ts";
import { messagesIn } from "../../inputs/mailbox.ts";
import { type Job, openJob } from "../job.ts";
import { type Pipeline, type RenderedChunk, renderChunk } from "../render.ts";

export interface ChunkWithJob {
  readonly job: Job;
  readonly documents: readonly InputDocument[];
}

export type ChunkTasks = {
  preload(job: Job): Promise<void>;
  render(chunk: ChunkWithJob): Promise<RenderedChunk>;
};

/** What a working thread does for an executor. */
export const CHUNK_TASKS: ChunkTasks = {
  async preload(job: Job): Promise<void> {
    // `render` will tell what is wrong with it.
    await pipelineOf(job).catch(() => {});
  },
  async render({ job, documents }: ChunkWithJob): Promise<RenderedChunk> {
    const pipeline = await pipelineOf(job);
    return renderChunk(job.splitsMailboxes ? await splitMailboxes(documents) : documents, pipeline);
  },
};

const KEPT_PIPELINES = 32;
const recent: { key: string; text?: string; pipeline: Pipeline }[] = [];

/** Compiling rules costs as much as many pages, so a thread keeps the pipelines of its last few jobs. */
async function pipelineOf(job: Job): Promise<Pipeline> {
  const [key, text] = [JSON.stringify({ ...job, rules: undefined }), job.rules?.text];
  const known = recent.find((one) => one.key === key && one.text === text);
  if (known) return known.pipeline;
  const pipeline = await openJob(job);
  if (recent.unshift({ key, text, pipeline }) > KEPT_PIPELINES) recent.pop();
  return pipeline;
}

async function splitMailboxes(documents: readonly InputDocument[]): Promise<InputDocument[]> {
  const split: InputDocument[] = [];
  for (const source of documents.map(readDocument)) {
    if ("error" in source) split.push(source);
    else for await (const message of messagesIn(source)) split.push(message);
  }
  return split;
}
