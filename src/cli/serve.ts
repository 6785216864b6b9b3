import type { Command } from "commander";
import type { ServerOptions } from "../server/server.ts";
import type { StudioOptions } from "../studio/studio.ts";
import { addLimitOptions, jobsOption, modelsOption, queueOption, wholeNumber } from "./options.ts";
import { say } from "./problems.ts";

/** GROBID's, so that its clients need no change at all. */
const PORT = 8070;

export function define(command: Command): void {
  command
    .option("-w, --workspace <folder>", "where the studio keeps its pages, labels and rules", "ontomark-workspace")
    .option("-s, --store <folder|url>", "the store to answer queries from")
    .option("-r, --rules <folder>", "the folder whose rules files a request may name")
    .addOption(modelsOption())
    .option("-p, --port <number>", "the port, or 0 for any free one", wholeNumber(0, 65_535), PORT)
    .option("--host <address>", "the address to listen on; any but loopback needs ONTOMARK_TOKEN", "127.0.0.1")
    .option("--allow-host <name...>", "further names that the server is reached by")
    .option("--allow-origin <url...>", "sites whose scripts may call the server")
    .addOption(jobsOption())
    .addOption(queueOption());
  addLimitOptions(command).action(serve);
}

async function serve(options: ServerOptions & StudioOptions): Promise<void> {
  const { startServer } = await import("../server/server.ts");
  const studio = (await import("../studio/studio.ts")).createStudio(options);
  const server = await startServer({
    ...options,
    onNotice: say,
    home: studio.app,
    token: process.env.ONTOMARK_TOKEN || undefined,
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, () => Promise.all([studio.close(), server.close()]));
  console.error(`ontomark: listening on ${server.url}\nontomark: the studio is at ${server.url}${studio.entrance}`);
}
