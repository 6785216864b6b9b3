import { z } from "zod";
import { type App, disconnectSignal } from "../../server/context.ts";
import type { Session } from "../session.ts";
import type { Requests } from "./requests.ts";

export function addDocumentRoutes(api: App, session: Session, requests: Requests): void {
  api.post("/overview", async (c) => {
    const { after } = await requests.json(c, { after: z.int().optional() });
    return c.json(await (await session.workspace()).overview(after));
  });
  api.post("/reload", async (c) => {
    (await session.workspace()).load();
    return c.json({});
  });
  api.post("/documents", async (c) => {
    const workspace = await session.workspace();
    return c.json(await requests.files(c, (files) => workspace.add(files)));
  });
  api.post("/fetch", async (c) => {
    const { urls } = await requests.json(c, { urls: z.array(z.string()).min(1) });
    return c.json(await (await session.workspace()).fetch(urls, disconnectSignal(c)));
  });
  api.post("/ontologies", async (c) => {
    const workspace = await session.workspace();
    return c.json(await requests.files(c, (files) => files.map((file) => workspace.addOntology(file))));
  });
  api.post("/example", async (c) => {
    await (await session.workspace()).addExample();
    return c.json({});
  });
  api.post("/start-over", async (c) => c.json({ archive: (await session.workspace()).startOver() }));
}
