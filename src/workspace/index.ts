import type { Workspace, WorkspaceOptions } from "./workspace.ts";

export type { Workspace, WorkspaceOptions };

/** Opens the studio's folder, which need not exist yet. Close it to stop its threads. */
export async function openWorkspace(folder: string, options?: WorkspaceOptions): Promise<Workspace> {
  return new (await import("./workspace.ts")).Workspace(folder, options);
}
