import { z } from "zod";
import { type App, disconnectSignal, send } from "../../server/context.ts";
import type { Session } from "../session.ts";
import type { Requests } from "./requests.ts";

const paper = z.string();

export function addPaperRoutes(api: App, session: Session, requests: Requests): void {
  api.post("/paper", async (c) => {
    const request = await requests.json(c, { paper });
    return c.json(await (await session.workspace()).papers.view(request.paper));
  });
  api.post("/correct", async (c) => {
    const request = await requests.json(c, { paper, correction: z.unknown().optional() });
    (await session.workspace()).papers.correct(request.paper, request.correction);
    return c.json({});
  });
  api.post("/picture", async (c) => {
    const request = await requests.json(c, { paper, page: z.int().min(1) });
    const { papers } = await session.workspace();
    const { width, deflated } = await papers.picture(request.paper, request.page, disconnectSignal(c));
    const headers = {
      "Content-Type": "application/octet-stream",
      "Content-Encoding": "deflate",
      "Ontomark-Width": `${width}`,
    };
    return c.body(deflated as Uint8Array<ArrayBuffer>, 200, headers);
  });
  api.post("/trueviz", async (c) => {
    const request = await requests.json(c, { paper });
    return send(c, await (await session.workspace()).papers.trueViz(request.paper), "application/xml");
  });
}
