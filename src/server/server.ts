import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { OntomarkError } from "../errors.ts";
import { openService, type ServiceOptions } from "../index.ts";
import { type AppOptions, createApp } from "./app.ts";
import { checkAccess } from "./guards.ts";

export interface ServerOptions extends ServiceOptions, AppOptions {
  /** 0 takes any free one. */
  readonly port: number;
}

export interface RunningServer {
  readonly url: string;
  /** Takes no more requests, and gives those under way a little time to finish. */
  close(): Promise<void>;
}

const HTTP_OPTIONS = {
  // A request may wait long for its turn with its body unread. The upload has a limit of its own from then on.
  requestTimeout: 0,
  headersTimeout: 60_000,
  // Longer than clients and proxies keep a connection, so that none is closed under a request.
  keepAliveTimeout: 75_000,
  maxHeaderSize: 2 ** 16,
};
const GRACE_MILLISECONDS = 10_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  checkAccess(options);
  const service = await openService(options);
  const server = createServer(HTTP_OPTIONS, getRequestListener(createApp(service, options).fetch));
  const { address, family, port } = await listen(server, options).catch(async (error) => {
    await service.close();
    throw error;
  });
  return {
    url: `http://${family === "IPv6" ? `[${address}]` : address}:${port}`,
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      const sweeper = setInterval(() => server.closeIdleConnections(), 50);
      await Promise.race([closed, sleep(GRACE_MILLISECONDS, undefined, { ref: false })]);
      clearInterval(sweeper);
      await service.close();
      server.closeAllConnections();
    },
  };
}

const LISTEN_CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: "another program has that port. Choose another with --port",
  EACCES: "permission denied. Choose a port above 1023 with --port",
  EADDRNOTAVAIL: "this machine has no such address. Check --host",
  ENOTFOUND: "there is no such host. Check --host",
};

async function listen(server: Server, { host, port }: ServerOptions): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host.replace(/^\[|\]$/g, "")), "listening");
    return server.address() as AddressInfo;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const problem = `Cannot listen on port ${port} of ${host}: ${LISTEN_CAUSES[code!] ?? message}.`;
    throw new OntomarkError("cannot-listen", problem, {}, { cause });
  }
}
