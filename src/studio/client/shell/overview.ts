import { signal } from "@preact/signals";
import type { Overview } from "../../../workspace/views.ts";
import { call, type RequestError } from "../api.ts";

const PAUSE_MILLISECONDS = 30;
const RETRY_MILLISECONDS = 2000;

export const overview = signal<Overview | undefined>(undefined);
/** Why the workspace cannot be reached. */
export const outage = signal<RequestError | undefined>(undefined);

/** For a step that goes on from a change that it has just made. */
export async function refresh(after?: number): Promise<void> {
  const next = await call("overview", { after });
  if (next.revision >= (overview.value?.revision ?? 0) || outage.value) overview.value = next;
  outage.value = undefined;
}

export async function watchWorkspace(): Promise<never> {
  await call("reload", {}).catch(() => {});
  for (;;) {
    await refresh(outage.value ? undefined : overview.value?.revision).catch((error) => {
      outage.value = error;
    });
    await new Promise((resolve) => setTimeout(resolve, outage.value ? RETRY_MILLISECONDS : PAUSE_MILLISECONDS));
  }
}
