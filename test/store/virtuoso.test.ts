import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { openStore, select } from "../../src/index.ts";
import { fixture, lacksProgram, ontomark, scratchFolder } from "../support/cli.ts";
import { behavesAsAStore } from "./contract.ts";
import { graph, numbers, valuesIn } from "./support.ts";

/** The documented login of a new database. */
const credentials = { user: "dba", password: "dba" };

async function freePorts(count) {
  const servers = numbers(count).map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

describe.skipIf(lacksProgram("virtuoso-t"))("Virtuoso", () => {
  let origin = "";
  let stop = async () => {};

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "ontomark-virtuoso-"));
    const [sql, http] = await freePorts(2);
    const settings = [
      `[Parameters]\nServerPort=127.0.0.1:${sql}\nDisableUnixSocket=1`,
      `[HTTPServer]\nServerPort=127.0.0.1:${http}\nServerThreads=10`,
      "[SPARQL]\nResultSetMaxRows=1000\n",
    ];
    writeFileSync(join(folder, "virtuoso.ini"), settings.join("\n"));
    const server = spawn("virtuoso-t", ["+foreground", "+configfile", "virtuoso.ini"], {
      cwd: folder,
      stdio: "ignore",
    });
    const closed = once(server, "close");
    stop = async () => {
      server.kill("SIGKILL");
      await closed;
      rmSync(folder, { recursive: true });
    };
    origin = `http://127.0.0.1:${http}`;
    await vi.waitFor(() => fetch(`${origin}/sparql`), { timeout: 110_000, interval: 250 });
  }, 120_000);
  afterAll(() => stop());

  async function emptyStore(path, options = {}) {
    const store = await openStore(origin + path, { credentials, outbox: scratchFolder(), ...options });
    await store.remove((await store.documents()).filter((name) => name.startsWith("urn:x:")));
    return store;
  }

  describe("by the Graph Store Protocol", () => behavesAsAStore(() => emptyStore("/sparql")));
  describe("by SPARQL Update", () => {
    behavesAsAStore(() => emptyStore("/sparql", { updateEndpoint: `${origin}/sparql-auth` }));
  });

  it.each(["", "/sparql-auth", "/sparql-graph-crud-auth"])("is found from the address %j", async (path) => {
    const store = await emptyStore(path);
    await store.publish([graph("a", 1)]);
    expect(await valuesIn(store)).toEqual(["1"]);
  });

  it("lists more documents than fit in one answer", async () => {
    const store = await emptyStore("/sparql");
    const graphs = numbers(1050).map((number) => graph(`many${number}`, number));
    await store.publish(graphs);
    expect((await store.documents()).filter((name) => name.startsWith("urn:x:"))).toEqual(
      graphs.map(({ name }) => name).sort(),
    );
  });

  it("describes a resource to a reader with no login", async () => {
    await (await emptyStore("/sparql")).publish([graph("a", 1)]);
    const reader = await openStore(`${origin}/sparql`, { credentials: {} });
    expect((await reader.query("DESCRIBE <urn:x:a#it> FROM <urn:x:a>")).text).toMatch(/<urn:x:value>\s"1"/);
  });

  it("answers for both of schema.org's namespaces", async () => {
    const store = await emptyStore("/sparql");
    const book = (scheme) => ({
      name: `urn:x:${scheme}`,
      triples: [
        `<http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <${scheme}://schema.org/Book>`,
        `<${scheme}://schema.org/isbn> "${scheme}"`,
      ]
        .map((statement) => `<urn:x:${scheme}> ${statement} .\n`)
        .join(""),
    });
    const found = async () => {
      const rows = await select(store, "SELECT ?isbn { [] a schema:Book; schema:isbn ?isbn }");
      return rows.map(({ isbn }) => isbn.value).sort();
    };
    await store.publish([book("http")]);
    expect(await found()).toEqual(["http"]);
    await store.publish([book("https")]);
    expect(await found()).toEqual(["http", "https"]);
  });

  it("does not pass off a part of an answer as the whole", async () => {
    const store = await emptyStore("/sparql");
    await store.publish([graph("a", ...numbers(1500))]);
    await expect(valuesIn(store)).rejects.toThrow(/cut the answer short/);
  });

  it("keeps an extraction that a wrong password held back, and sends it later", async () => {
    const store = ["--store", `${origin}/sparql`];
    const state = { XDG_STATE_HOME: scratchFolder(), ONTOMARK_STORE_USER: "dba" };
    const login = (password) => ({ env: { ...state, ONTOMARK_STORE_PASSWORD: password } });
    const count = async () =>
      (await ontomark(["query", "SELECT (COUNT(*) AS ?n) { ?s a talk:Talk }", ...store, "-f", "csv"])).stdout;
    const rules = join(scratchFolder(), "rules.json");
    await ontomark(["learn", fixture("talks/labelled"), "--ontology", "talk", "--output", rules]);

    const refused = await ontomark(["extract", fixture("talks/pages"), "--rules", rules, ...store], login("mistyped"));
    expect(refused.status).toBe(1);
    expect(refused.stderr).toMatch(/did not accept the credentials.*10 changes are kept/);
    expect(refused.stderr).not.toContain("mistyped");
    expect(await count()).toBe("n\n0\n");

    expect(await ontomark(["publish", ...store], login("dba"))).toMatchObject({ status: 0 });
    expect(await count()).toBe("n\n10\n");
  });
});
