import { hash } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openStore } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { mockStore } from "./mock-store.ts";
import { graph, valuesIn } from "./support.ts";

const FUSEKI = { headers: { "fuseki-request-id": "1" }, query: "/ds/query", update: "/ds/update", graphs: "/ds/data" };

async function setUp(product) {
  const [mock, outbox] = [await mockStore(product), scratchFolder()];
  const connect = (url) => openStore(url, { outbox, retries: 0, credentials: {} });
  const keep = async (url, graphs) => {
    mock.intercept = () => [503];
    await expect((await connect(url)).publish(graphs)).rejects.toMatchObject({ code: "unsent" });
    mock.intercept = () => undefined;
  };
  return { mock, outbox, connect, keep };
}

it.each([
  ["/sparql/", "/sparql", {}],
  ["/sparql/?b=1&a=2#x", "/sparql?a=2&b=1", {}],
  ["/ds/sparql", "/ds/data", FUSEKI],
  ["/ds", "/ds/update/", FUSEKI],
])("a change that waits for %s never follows a newer one to %s", async (first, second, product) => {
  const { mock, connect, keep } = await setUp(product);
  await keep(mock.origin.replace("127.0.0.1", "localhost") + first, [graph("a", "old"), graph("b", "other")]);
  const store = await connect(mock.origin + second);
  await store.publish([graph("a", "new")]);
  await (await connect(mock.origin + first)).publish([]);
  expect(await valuesIn(store)).toEqual(["new", "other"]);
});

it("of two changes that wait for two endpoints, the later stays", async () => {
  const { mock, connect, keep } = await setUp(FUSEKI);
  await keep(`${mock.origin}/ds/query`, [graph("a", "old")]);
  await new Promise((resolve) => setTimeout(resolve, 20));
  await keep(`${mock.origin}/ds/data`, [graph("a", "new")]);
  const store = await connect(mock.url);
  await store.publish([]);
  expect(await valuesIn(store)).toEqual(["new"]);
});

it("another store on the same server does not get what waits", async () => {
  const { mock, connect, keep } = await setUp({ headers: FUSEKI.headers, query: "/store" });
  await keep(`${mock.origin}/data`, [graph("a", "private")]);
  const store = await connect(mock.url);
  await store.publish([graph("b", "own")]);
  expect(await valuesIn(store)).toEqual(["own"]);
});

it.each(["", "/"])("an outbox of release 0.2.0 for /sparql%s is delivered", async (ending) => {
  const { mock, outbox, connect } = await setUp();
  const folder = `${new URL(mock.url).host.replace(":", "-")}-${hash("sha256", mock.url + ending).slice(0, 12)}`;
  cpSync(join(import.meta.dirname, "../stored/0.2.0/outbox"), join(outbox, folder), { recursive: true });
  await (await connect(mock.url)).publish([]);
  expect(mock.quads.size).toBe(3);
});
