import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { MEGABYTE, OntomarkError, openService, type ServiceOptions } from "../index.ts";
import { Documents } from "./documents.ts";
import { addExtractTool } from "./extract-tool.ts";
import { addQueryTool, addSearchTool } from "./store-tools.ts";

export interface McpOptions extends ServiceOptions {
  /** The folders whose files a request may name. */
  readonly folders: readonly string[];
  readonly version: string;
}

/** A larger document is named by its path. */
const MAX_MESSAGE_BYTES = 16 * MEGABYTE;

/**
 * Serves the Model Context Protocol on standard input and output until the input ends. Requests that are under
 * way then are still answered: their threads keep the process alive, and idle ones do not.
 */
export async function serveMcp({ folders, version, ...options }: McpOptions): Promise<void> {
  const service = await openService(options);
  const { limits } = service.settings;
  const server = new McpServer({ name: "ontomark", version });
  addExtractTool(server, service, new Documents(folders, limits.uploadMegabytes * MEGABYTE));
  if (options.store !== undefined) {
    await addSearchTool(server, service);
    addQueryTool(server, service);
  }
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }));
  await new Promise<void>((resolve, reject) => {
    process.stdin.once("end", resolve);
    // The transport closes for one reason only.
    server.server.onclose = (): void => {
      const problem = `A message is larger than the limit of ${MAX_MESSAGE_BYTES / MEGABYTE} MB. Name a file instead.`;
      process.stdin.destroy();
      reject(new OntomarkError("too-large", problem));
    };
  });
}
