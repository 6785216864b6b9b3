import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { namedNode, Store } from "oxigraph";
import { onTestFinished } from "vitest";

const TURTLE = "text/turtle";

/**
 * Oxigraph behind the SPARQL protocols, at whichever paths and with whichever headers a product has. `intercept`
 * may answer a request in its place, with a status and perhaps headers and a body.
 */
export async function mockStore({
  query = "/sparql",
  update = query,
  graphs = query,
  headers = {},
  isUnion = true,
} = {}) {
  const quads = new Store();
  const mock = { url: "", origin: "", quads, requests: [], intercept: (_request) => undefined };

  function graphStore({ method, body }, name) {
    const exists = quads.match(null, null, null, namedNode(name)).length > 0;
    if (method !== "GET") quads.update(`DROP SILENT GRAPH <${name}>`);
    if (method === "PUT") quads.load(body, { format: TURTLE, to_graph_name: namedNode(name) });
    return [exists || method === "PUT" ? 204 : 404];
  }

  function answer(request) {
    const { path, graph, form } = request;
    if (path === graphs && graph) return graphStore(request, graph);
    if (path === update && form.has("update")) return [204, {}, quads.update(form.get("update"))];
    if (path !== query || !form.has("query")) return [[query, update].includes(path) ? 400 : 404];
    const named = form.getAll("default-graph-uri").filter((name) => name !== "urn:x-arq:UnionGraph");
    const asksUnion = form.has("union-default-graph") || form.has("default-graph-uri");
    const dataset = named.length
      ? { default_graph: named.map(namedNode) }
      : { use_default_graph_as_union: asksUnion || (isUnion && !form.get("query").includes("FROM")) };
    const type = request.headers.accept.split(",")[0];
    return [200, { "content-type": type }, quads.query(form.get("query"), { ...dataset, results_format: type })];
  }

  const server = createServer(async (incoming, response) => {
    const { pathname: path, searchParams } = new URL(incoming.url, mock.origin);
    const body = await text(incoming);
    const form = new URLSearchParams(incoming.method === "POST" ? body : "");
    const { method, url } = incoming;
    const request = { method, url, path, graph: searchParams.get("graph"), headers: incoming.headers, body, form };
    mock.requests.push(request);
    const [status, ownHeaders, content] = mock.intercept(request) ?? answer(request);
    response.writeHead(status, { ...headers, ...ownHeaders }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  mock.origin = `http://127.0.0.1:${server.address().port}`;
  mock.url = mock.origin + query;
  return mock;
}
