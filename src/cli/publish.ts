import type { Command } from "commander";
import { OntomarkError } from "../errors.ts";
import { type PublishOptions, publishFiles, removeDocuments } from "../index.ts";
import { SOME_FAILED } from "./exit.ts";
import { seconds, verboseOption } from "./options.ts";
import { ProblemLog } from "./problems.ts";
import { addUpdateEndpointOption, reportPublished, STORE_HELP } from "./store-options.ts";

export function define(command: Command): void {
  command
    .argument("[files...]", "RDF files, folders, globs, an embedded store, or -; with none, sends what is waiting")
    .requiredOption("-s, --store <place>", STORE_HELP)
    .option("--remove", "remove the documents that are named, by path, URL or graph")
    .option("--timeout <seconds>", "how long the store may stay silent (default: 120)", seconds(0.001))
    .addOption(verboseOption());
  addUpdateEndpointOption(command).action(publish);
}

async function publish(files: string[], options: PublishOptions & { remove?: true; verbose?: true }): Promise<void> {
  if (options.remove && files.length === 0) throw new OntomarkError("bad-option", "Name the documents to remove.");
  const problems = new ProblemLog(options.verbose);
  const run = options.remove ? removeDocuments : publishFiles;
  const summary = await run(files, { ...options, onFailure: (failure) => problems.add(failure) });
  problems.finish();
  if (files.length > 0 || summary.unsent) reportPublished(summary, options.remove ? "Removed" : "Stored");
  else console.error("Nothing is left to send.");
  if (summary.failed > 0) process.exitCode = SOME_FAILED;
}
