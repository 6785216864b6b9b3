import { signal } from "@preact/signals";
import type { Additions, RunningTask } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { notify, notifyOfError } from "../shell/notices.tsx";
import { counted } from "../wording.ts";
import { type NamedFile, upload } from "./files.ts";

export const progress = signal<RunningTask | undefined>(undefined);
/** Why some of the latest documents were left out. */
export const refusals = signal<readonly string[]>([]);

/** Stops the fetch that is under way. */
export const fetching = signal<AbortController | undefined>(undefined);

function report({ succeeded, replaced, failures }: Additions): void {
  refusals.value = succeeded + failures.length > 0 ? failures : ["There is no page or PDF in that."];
  if (succeeded === 0) return;
  const older = `That moved ${counted(replaced, "older one")} of the same name to the workspace's archive.`;
  notify(`Added ${counted(succeeded, "document")}. ${replaced > 0 ? older : ""}`, { stays: replaced > 0 });
}

export async function addFiles(coming: NamedFile[] | Promise<NamedFile[]>): Promise<void> {
  progress.value = { what: "Adding" };
  try {
    const files = await coming;
    const show = (done: number): void => {
      progress.value = { what: "Adding", done, total: files.length };
    };
    report(await upload(files, show));
  } catch (error) {
    notifyOfError(error as Error);
  }
  progress.value = undefined;
}

/** Says whether everything was fetched. */
export async function fetchAll(urls: string[]): Promise<boolean> {
  const stopping = new AbortController();
  fetching.value = stopping;
  try {
    const additions = await call("fetch", { urls }, stopping.signal);
    report(additions);
    return additions.failures.length === 0;
  } catch (error) {
    if (stopping.signal.aborted) notify("Stopped. What was fetched is kept.");
    else notifyOfError(error as Error);
    return false;
  } finally {
    fetching.value = undefined;
  }
}
