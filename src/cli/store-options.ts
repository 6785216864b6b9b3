import type { Command } from "commander";
import type { Published } from "../index.ts";
import { SOME_FAILED } from "./exit.ts";

export const STORE_HELP = "a folder, or the address of a SPARQL store";

export function addUpdateEndpointOption(command: Command): Command {
  return command.option("--update-endpoint <url>", "where SPARQL updates go, if the store's address does not tell");
}

/** Tells on standard error what became of the documents. */
export function reportPublished({ documents, unsent }: Published, verb: "Stored" | "Removed"): void {
  if (unsent) {
    console.error(`ontomark: ${unsent}`);
    process.exitCode = SOME_FAILED;
  } else console.error(`${verb} ${documents} ${documents === 1 ? "document" : "documents"}.`);
}
