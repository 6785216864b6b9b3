import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/**
 * A loopback server that lasts as long as the test. A route is a body, or a handler that gets the response, the
 * request and the number of earlier requests for its path. `$ORIGIN` in a text body is the server's own.
 */
export async function serve(routes) {
  const requests = [];
  const server = createServer((request, response) => {
    const earlier = requests.filter(({ path }) => path === request.url).length;
    requests.push({ path: request.url, headers: request.headers, time: performance.now() });
    const route = routes[request.url];
    if (typeof route === "function") route(response, request, earlier);
    else if (route === undefined) response.writeHead(404).end();
    else response.end(typeof route === "string" ? route.replaceAll("$ORIGIN", origin) : route);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;
  return { origin, port, requests, paths: () => requests.map(({ path }) => path) };
}

export const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();
