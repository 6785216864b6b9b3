import { randomBytes } from "node:crypto";
import { Hono } from "hono";
import type { App } from "../server/context.ts";
import { addClientRoutes } from "./routes/client.ts";
import { addDocumentRoutes } from "./routes/documents.ts";
import { addPaperRoutes } from "./routes/papers.ts";
import { Requests, requireToken } from "./routes/requests.ts";
import { addSiteRoutes } from "./routes/site.ts";
import { addStoreRoutes } from "./routes/store.ts";
import { Session, type StudioOptions } from "./session.ts";

export type { StudioOptions };

export interface Studio {
  /** To mount at the server's root. */
  readonly app: App;
  /** What to put after the server's address. The token is in its fragment, which no request or log carries. */
  readonly entrance: string;
  close(): Promise<void>;
}

/** It opens no folder and starts no thread until someone who holds the token arrives. */
export function createStudio(options: StudioOptions): Studio {
  const token = randomBytes(18).toString("base64url");
  const session = new Session(options);
  const requests = new Requests(session.limits);
  const api: App = new Hono();
  api.use(requireToken(token));
  for (const add of [addDocumentRoutes, addSiteRoutes, addPaperRoutes, addStoreRoutes]) add(api, session, requests);
  const app: App = new Hono();
  addClientRoutes(app);
  app.route("/studio/api", api);
  return { app, entrance: `/#token=${token}`, close: () => session.close() };
}
