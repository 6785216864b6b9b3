import { z } from "zod";
import { FORMATS, givesGraph } from "../../index.ts";
import { type App, disconnectSignal } from "../../server/context.ts";
import type { Session } from "../session.ts";
import type { Requests } from "./requests.ts";

const SETTINGS = {
  only: z.enum(["pages", "papers"]).optional(),
  vocabulary: z.enum(["ontology", "schema"]).optional(),
  cited: z.boolean().optional(),
  provenance: z.boolean().optional(),
  year: z.int().min(1000).max(9999).optional(),
  timezone: z.string().optional(),
};
const MOST_TALKS = 10_000;

export function addStoreRoutes(api: App, session: Session, requests: Requests): void {
  api.post("/outlets", async (c) => {
    const { store } = (await session.workspace()).publishing;
    return c.json({ store, formats: FORMATS.map(({ name }) => name) });
  });
  api.post("/publish", async (c) => {
    const settings = await requests.json(c, SETTINGS);
    return c.json(await (await session.workspace()).publishing.toStore(settings));
  });
  // A form, so that the file and the account of what it leaves out come together.
  api.post("/download", async (c) => {
    const { format, ...settings } = await requests.json(c, { ...SETTINGS, format: z.string() });
    const { file, ...publication } = await (await session.workspace()).publishing.toFile(format, settings);
    const form = new FormData();
    form.append("publication", JSON.stringify(publication));
    if (file) form.append("file", new Blob([file.bytes]), file.name);
    return new Response(form);
  });
  api.post("/query", async (c) => {
    const { sparql } = await requests.json(c, { sparql: z.string() });
    const answer = await (await session.service()).query(sparql, { graphType: "text/turtle" }, disconnectSignal(c));
    return c.json(givesGraph(answer) ? { turtle: answer.text } : JSON.parse(answer.text));
  });
  api.post("/talks", async (c) => {
    const options = { kind: "talk", sort: "latest", limit: MOST_TALKS };
    const { text } = await (await session.service()).search("json", options, undefined, disconnectSignal(c));
    return c.json(JSON.parse(text).hits);
  });
  api.post("/resource", async (c) => {
    const { iri } = await requests.json(c, { iri: z.string() });
    const { labels, ...description } = await (await session.service()).describe(iri, disconnectSignal(c));
    return c.json({ ...description, labels: Object.fromEntries(labels) });
  });
}
