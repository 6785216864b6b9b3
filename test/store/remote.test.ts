import { hash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { openStore } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { behavesAsAStore } from "./contract.ts";
import { mockStore } from "./mock-store.ts";
import { graph, numbers, valuesIn } from "./support.ts";

const connect = (url, options = {}) =>
  openStore(url, { outbox: scratchFolder(), backoff: 0.001, credentials: {}, ...options });
const writes = ({ requests }) =>
  requests.filter(({ method, form }) => ["PUT", "DELETE"].includes(method) || form.has("update"));

describe("by the Graph Store Protocol", () => behavesAsAStore(async () => connect((await mockStore()).url)));
describe("by SPARQL Update", () => behavesAsAStore(async () => connect((await mockStore({ graphs: null })).url)));

describe("endpoints", () => {
  const fuseki = { headers: { "fuseki-request-id": "1" }, isUnion: false };
  const oxigraph = { headers: { server: "Oxigraph/0.5.0" }, isUnion: false };
  const repository = "/repositories/talks";
  const graphDb = { query: repository, update: `${repository}/statements`, graphs: `${repository}/rdf-graphs/service` };
  const blazegraph = "/blazegraph/namespace/kb/sparql";

  it.each([
    ["/ds", { ...fuseki, query: "/ds" }, "PUT /ds"],
    ["/ds/data", { ...fuseki, query: "/ds/query", update: "/ds/update", graphs: "/ds/data" }, "PUT /ds/data"],
    ["/", { ...oxigraph, query: "/query", update: "/update", graphs: "/store" }, "PUT /store"],
    [graphDb.update, graphDb, `PUT ${graphDb.graphs}`],
    [blazegraph, { query: blazegraph, graphs: null }, `POST ${blazegraph}`],
    ["/", { query: "/" }, "PUT /"],
  ])("are worked out from %s", async (path, product, write) => {
    const mock = await mockStore(product);
    const store = await connect(mock.origin + path);
    await store.publish([graph("a", 1)]);
    expect(writes(mock).map(({ method, path }) => `${method} ${path}`)).toEqual([write]);
    expect(await valuesIn(store)).toEqual(["1"]);
  });

  it("that ignore ?graph= get no PUT or DELETE, which could empty the store", async () => {
    const mock = await mockStore();
    mock.intercept = ({ method }) => (method === "GET" ? [200, {}, "<urn:x:s> <urn:x:p> <urn:x:o> ."] : undefined);
    const store = await connect(mock.url);
    await store.publish([graph("a", 1)]);
    await store.remove(["urn:x:a"]);
    expect(writes(mock).map(({ method }) => method)).toEqual(["POST", "POST"]);
  });

  it("that refuse PUT get updates", async () => {
    const mock = await mockStore();
    mock.intercept = ({ method }) => (method === "PUT" ? [405] : undefined);
    const store = await connect(mock.url);
    await store.publish(numbers(9).map((n) => graph(n, n)));
    expect(await valuesIn(store)).toHaveLength(9);
  });

  it("are not found in a page that says 200 to anything", async () => {
    const mock = await mockStore();
    mock.intercept = () => [200, { "content-type": "text/html" }, "Please sign in"];
    await expect((await connect(mock.url)).publish([graph("a", 1)])).rejects.toThrow(/does not answer SPARQL/);
  });
});

describe("delivery", () => {
  it("retries a passing fault", async () => {
    const mock = await mockStore();
    mock.intercept = ({ method }) => (method === "PUT" && writes(mock).length < 3 ? [503] : undefined);
    await (await connect(mock.url)).publish([graph("a", 1)]);
    expect(mock.quads.size).toBe(1);
  });

  it("keeps the last word on each graph through an outage, and sends it once", async () => {
    const [mock, outbox] = [await mockStore(), scratchFolder()];
    const store = await connect(mock.url, { outbox });
    await store.publish([graph("gone", 0)]);
    mock.intercept = () => [503];
    await expect(store.publish([graph("a", "old"), graph("b", "old")])).rejects.toThrow(/503.*2 changes are kept/);
    const attempts = mock.requests.length;
    await expect(store.publish([graph("a", "later")])).rejects.toMatchObject({ code: "unsent" });
    await expect(store.remove(["urn:x:gone"])).rejects.toThrow(/3 changes/);
    expect(mock.requests).toHaveLength(attempts);

    mock.intercept = () => undefined;
    const nextRun = await connect(mock.url, { outbox });
    await nextRun.publish([graph("b", "newest")]);
    expect(await valuesIn(nextRun)).toEqual(["later", "newest"]);
    mock.requests.length = 0;
    await nextRun.publish([]);
    expect(mock.requests).toEqual([]);
  });

  it("lets a graph that is refused cost no other", async () => {
    const mock = await mockStore();
    mock.intercept = ({ graph }) => (graph === "urn:x:0" ? [413, {}, "too large"] : undefined);
    const published = (await connect(mock.url)).publish(numbers(20).map((n) => graph(n, n)));
    await expect(published).rejects.toThrow(/^urn:x:0: .*413: too large\. 1 change is kept/);
    expect(mock.quads.size).toBe(19);
  });

  it("keeps the old graph when an update in parts breaks off", async () => {
    const mock = await mockStore({ graphs: null });
    const store = await connect(mock.url);
    await store.publish([graph("a", "old")]);
    mock.intercept = ({ form }) => (form.get("update")?.includes('"2400"') ? [400] : undefined);
    await expect(store.publish([graph("a", ...numbers(2500))])).rejects.toMatchObject({ code: "unsent" });
    expect(await valuesIn(store)).toEqual(["old"]);
  });
});

describe("authentication", () => {
  const login = { user: "zoë", password: "pä:ss" };
  const basic = `Basic ${Buffer.from("zoë:pä:ss").toString("base64")}`;

  async function guarded(challenge, isValid) {
    const mock = await mockStore();
    mock.intercept = (request) =>
      isValid(request.headers.authorization ?? "", request) ? undefined : [401, { "www-authenticate": challenge() }];
    return mock;
  }

  it.each([
    [login, basic],
    [{ token: "abc" }, "Bearer abc"],
    [{ token: "GDB abc\n" }, "GDB abc"],
  ])("sends %j", async (credentials, expected) => {
    const mock = await guarded(
      () => 'Basic realm="x"',
      (given) => given === expected,
    );
    await (await connect(mock.url, { credentials })).publish([graph("a", 1)]);
    expect(mock.quads.size).toBe(1);
  });

  it.each([
    ["MD5", "md5"],
    ["SHA-256", "sha256"],
  ])("prefers Digest with %s to Basic, and follows a change of nonce", async (algorithm, name) => {
    let nonce = "first";
    const digest = (...parts) => hash(name, parts.join(":"));
    const mock = await guarded(
      () =>
        `Basic realm="x", Digest realm="a, \\"b\\"", qop="auth-int, auth", nonce="${nonce}", algorithm=${algorithm}`,
      (given, { method, url }) => {
        const field = (key) => new RegExp(` ${key}="?([^",]*)`).exec(given)?.[1];
        const secret = digest(login.user, 'a, "b"', login.password);
        return field("response") === digest(secret, nonce, field("nc"), field("cnonce"), "auth", digest(method, url));
      },
    );
    const store = await connect(mock.url, { credentials: login });
    await store.publish([graph("a", 1)]);
    nonce = "second";
    expect(await valuesIn(store)).toEqual(["1"]);
    expect(mock.requests.map(({ headers }) => headers.authorization)).not.toContain(basic);
  });

  it.each([login, { token: "abc" }])("sends %j to no other origin", async (credentials) => {
    const other = await guarded(
      () => 'Basic realm="x"',
      () => false,
    );
    const mock = await mockStore();
    mock.intercept = ({ method, headers }) => {
      if (!headers.authorization) return [401, { "www-authenticate": 'Basic realm="x"' }];
      return method === "GET" ? [307, { location: other.url }] : undefined;
    };
    const store = await connect(mock.url, { credentials, updateEndpoint: other.url });
    await expect(store.publish([graph("a", 1)])).rejects.toThrow(/401/);
    await (await connect(mock.url, { credentials })).publish([graph("a", 1)]);
    expect(other.requests.map(({ method, headers }) => [method, headers.authorization])).toEqual([
      ["POST", undefined],
      ["GET", undefined],
    ]);
  });

  it("echoes no secret", async () => {
    const mock = await mockStore();
    mock.intercept = ({ headers }) => [400, {}, `bad request with ${headers.authorization}`];
    const messageOf = (url, token) =>
      connect(url, { credentials: { token } })
        .then((store) => store.query("ASK {}"))
        .catch(({ message }) => message);
    expect(await messageOf(mock.url, "s3cret")).toMatch(/with Bearer \*\*\*$/);
    expect(await messageOf(mock.url, "s3c\nret")).toMatch(/^The token or the user name holds a character[^3]*$/);
    expect(await messageOf(mock.url.replace("//", "//me:s3cret@"))).toMatch(/^http:\/\/127.* has a login in it/);
    expect(await messageOf(`${mock.url}?access-token=s3cret`)).toMatch(/sparql: has a login in it/);
  });
});
