import { randomUUID } from "node:crypto";
import { isSuccess } from "../../net/http.ts";
import type { GraphChange } from "../graphs/check.ts";
import { type Connection, isWebPage } from "./connection.ts";
import type { Endpoints } from "./endpoints.ts";

/** Makes one change in a store. */
export type Send = (change: GraphChange) => Promise<void>;

/** Virtuoso fails on updates of some thousands of triples, and Jetty on forms of over 200,000 bytes. */
const MOST_IN_AN_UPDATE = { triples: 1000, bytes: 60_000 };
const NO_GRAPH_STORE = new Set([404, 405, 415, 501]);

/** The Graph Store Protocol where the store speaks it, and SPARQL Update where it does not. */
export async function chooseProtocol({ graphs, update }: Endpoints, connection: Connection): Promise<Send> {
  const byUpdate = sparqlUpdate(update, connection);
  let address = graphs && (await knowsGraphParameter(graphs, connection)) ? graphs : undefined;
  return async (change) => {
    if (!address) return byUpdate(change);
    const { name, triples } = change;
    const headers = { "content-type": "text/turtle; charset=utf-8" };
    const request = triples ? { method: "PUT", headers, body: triples } : { method: "DELETE" };
    const response = await connection.send(graphAddress(address, name), request);
    if (!NO_GRAPH_STORE.has(response.status)) return void connection.check(response);
    // A DELETE also gets a 404 for a graph that is gone already.
    if (triples) address = undefined;
    await byUpdate(change);
  };
}

/**
 * A server that ignores `?graph=` may take a PUT or a DELETE to mean the whole store, as RDF4J and Blazegraph do.
 * One that knows it has nothing to say of a graph that cannot exist.
 */
async function knowsGraphParameter(address: URL, connection: Connection): Promise<boolean> {
  const headers = { accept: "application/n-triples, text/turtle;q=0.9" };
  const url = graphAddress(address, `urn:ontomark:absent:${randomUUID()}`);
  const response = await connection.send(url, { headers, retries: 0, maxBytes: 2 ** 20 }).catch(() => undefined);
  if (!response || response.url.href !== url.href) return false;
  return response.status === 404 || (isSuccess(response) && !isWebPage(response) && isBlank(response.body));
}

function isBlank(turtle: Buffer): boolean {
  return turtle.toString().replace(/^#.*/gm, "").trim() === "";
}

function graphAddress(address: URL, name: string): URL {
  const url = new URL(address);
  url.searchParams.set("graph", name);
  return url;
}

function sparqlUpdate(address: URL, connection: Connection): Send {
  const run = async (update: string): Promise<void> => {
    connection.check(await connection.postForm(address, [["update", update]]));
  };
  const drop = (name: string): string => `DROP SILENT GRAPH <${name}>`;
  const insert = (name: string, triples: string): string => `INSERT DATA { GRAPH <${name}> {\n${triples}} }`;
  return async ({ name, triples }) => {
    const chunks = chunksOf(triples);
    if (chunks.length <= 1) return run([drop(name), ...chunks.map((chunk) => insert(name, chunk))].join(" ;\n"));
    // The old graph stays until all of the new one has arrived. COPY, unlike MOVE, is safe to repeat.
    const staging = `urn:ontomark:draft:${randomUUID()}`;
    try {
      for (const chunk of chunks) await run(insert(staging, chunk));
      await run(`COPY <${staging}> TO <${name}>`);
    } catch (error) {
      await run(drop(staging)).catch(() => {});
      throw error;
    }
    await run(drop(staging));
  };
}

function chunksOf(triples: string): string[] {
  const chunks: string[] = [];
  let size = { ...MOST_IN_AN_UPDATE };
  for (const [line] of triples.matchAll(/[^\n]*\n/g)) {
    const bytes = Buffer.byteLength(line);
    if (size.triples === MOST_IN_AN_UPDATE.triples || size.bytes + bytes > MOST_IN_AN_UPDATE.bytes) {
      chunks.push("");
      size = { triples: 0, bytes: 0 };
    }
    chunks[chunks.length - 1] += line;
    size.triples++;
    size.bytes += bytes;
  }
  return chunks;
}
