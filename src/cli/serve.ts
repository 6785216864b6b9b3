import type { Command } from "commander";
import { DEFAULT_LIMITS, MAX_FILE_BYTES, MEGABYTE } from "../index.ts";
import type { ServerOptions } from "../server/server.ts";
import type { StudioOptions } from "../studio/studio.ts";
import { wholeNumber } from "./options.ts";

/** GROBID's, so that its clients need no change at all. */
const PORT = 8070;
const DAY_SECONDS = 86_400;

export function define(command: Command): void {
  command
    .option("-w, --workspace <folder>", "where the studio keeps its pages, labels and rules", "ontomark-workspace")
    .option("-s, --store <folder|url>", "the store to answer queries from")
    .option("-r, --rules <folder>", "the folder whose rules files a request may name")
    .option("--models <folder>", "the models for PDFs that `train` made (default: the bundled ones)")
    .option("-p, --port <number>", "the port, or 0 for any free one", wholeNumber(0, 65_535), PORT)
    .option("--host <address>", "the address to listen on; any but loopback needs ONTOMARK_TOKEN", "127.0.0.1")
    .option("--allow-host <name...>", "further names that the server is reached by")
    .option("--allow-origin <url...>", "sites whose scripts may call the server")
    .option("-j, --jobs <count>", "the most documents to work on at once (default: one a core)", wholeNumber(1));
  addLimitOptions(command).action(serve);
}

/** The options of every command that takes requests. Their values are those of `Limits`. */
export function addLimitOptions(command: Command): Command {
  const { uploadMegabytes, extractSeconds, querySeconds, memoryMegabytes } = DEFAULT_LIMITS;
  const seconds = wholeNumber(1, DAY_SECONDS);
  return command
    .option("--upload-megabytes <n>", "the largest request", wholeNumber(1, MAX_FILE_BYTES / MEGABYTE), uploadMegabytes)
    .option("--extract-seconds <n>", "the longest extraction", seconds, extractSeconds)
    .option("--query-seconds <n>", "the longest query or search", seconds, querySeconds)
    .option("--memory-megabytes <n>", "the most memory for a working thread", wholeNumber(64, 4096), memoryMegabytes);
}

async function serve(options: ServerOptions & StudioOptions): Promise<void> {
  const { startServer } = await import("../server/server.ts");
  const studio = (await import("../studio/studio.ts")).createStudio(options);
  const server = await startServer({ ...options, home: studio.app, token: process.env.ONTOMARK_TOKEN || undefined });
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, () => Promise.all([studio.close(), server.close()]));
  console.error(`ontomark: listening on ${server.url}\nontomark: the studio is at ${server.url}${studio.entrance}`);
}
