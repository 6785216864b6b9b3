import type { Command } from "commander";
import type { ServiceOptions } from "../index.ts";
import { addLimitOptions, jobsOption, modelsOption } from "./options.ts";
import { STORE_HELP } from "./store-options.ts";

export function define(command: Command): void {
  command
    .argument("[folders...]", "the folders whose documents the agent may have extracted")
    .option("-s, --store <place>", STORE_HELP)
    .option("-r, --rules <folder>", "the folder whose rules files the agent may name")
    .addOption(modelsOption())
    .addOption(jobsOption());
  addLimitOptions(command).action(async (folders: string[], options: ServiceOptions): Promise<void> => {
    const { serveMcp } = await import("../mcp/server.ts");
    await serveMcp({ ...options, folders, version: command.parent!.version()! });
  });
}
