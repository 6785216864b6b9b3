import { readFileSync } from "node:fs";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../src/server/server.ts";
import { ontomark } from "../support/cli.ts";
import { PAGES, plainRequest, RULES_FOLDER, serve, serveAll } from "./support.ts";

const server = await serveAll();
const TOKEN = "a-token-for-the-tests";
const statusWith = async (headers, { url } = server) => (await plainRequest(`${url}/api/rules`, { headers })).status;

test("it listens on loopback", () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
});

test.each([
  [{ host: "localhost:8070" }, 200],
  [{ host: "LOCALHOST" }, 200],
  [{ host: "[::1]:8070" }, 200],
  [{ host: "example.org" }, 403],
  [{ host: "localhost.example.org" }, 403],
  [{ host: "127.0.0.1.example.org" }, 403],
  [{ origin: server.url }, 200],
  [{ origin: "https://example.org" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
  [{ origin: "null" }, 403],
  [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "image" }, 403],
  [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }, 200],
])("%j gets %i", async (headers, status) => {
  expect(await statusWith(headers)).toBe(status);
});

test.each([
  [["--host", "0.0.0.0"], "", "needs a token"],
  [["--host", ""], "", "needs a token"],
  [["--allow-host", "talks.example.org"], "", "needs a token"],
  [[], "short", "at least 16 characters"],
  [["--allow-origin", "*"], "", "is not an origin"],
  [["--store", "no-such-folder"], "", "there is no store here"],
  [["--rules", "package.json"], "", "Name a folder"],
  [[], "", "another program has that port"],
])("it does not start with %j and the token %j", async (args, token, message) => {
  const port = new URL(server.url).port;
  const { status, stderr } = await ontomark(["serve", "--port", port, ...args], { env: { ONTOMARK_TOKEN: token } });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a token is asked of every request, and opens no other host", async () => {
  const own = await serve(["--allow-host", "talks.example.org"], { ONTOMARK_TOKEN: TOKEN });
  const authorization = `Bearer ${TOKEN}`;
  expect((await own.fetch("/")).headers.get("www-authenticate")).toContain("Basic");
  expect(await statusWith({}, own)).toBe(401);
  expect(await statusWith({ authorization: `${authorization}x` }, own)).toBe(401);
  expect(await statusWith({ authorization: `Basic ${btoa(`${TOKEN}:`)}` }, own)).toBe(401);
  expect(await statusWith({ authorization: `Basic ${btoa(`anyone:${TOKEN}`)}` }, own)).toBe(200);
  expect(await statusWith({ authorization, host: "talks.example.org" }, own)).toBe(200);
  expect(await statusWith({ authorization, host: "example.org" }, own)).toBe(403);
  expect(own.log()).not.toContain(TOKEN);
});

test("an allowed origin may call, with a token too", async () => {
  const origin = "https://example.org";
  const own = await serve(["--allow-origin", `${origin}/`], { ONTOMARK_TOKEN: TOKEN });
  const asked = { origin, "access-control-request-method": "GET", "access-control-request-headers": "authorization" };
  const preflight = await plainRequest(`${own.url}/api/rules`, { method: "OPTIONS", headers: asked });
  expect([preflight.status, preflight.headers["access-control-allow-origin"]]).toEqual([204, origin]);
  const answer = await plainRequest(`${own.url}/api/rules`, { headers: { origin, authorization: `Bearer ${TOKEN}` } });
  expect([answer.status, answer.headers["access-control-allow-origin"]]).toEqual([200, origin]);
  expect(await statusWith({ origin: "https://example.com" }, own)).toBe(403);
});

test("an app at the root stands behind the guards", async () => {
  const home = new Hono().get("/", (c) => c.text("home"));
  const own = await startServer({ host: "127.0.0.1", port: 0, home });
  onTestFinished(own.close);
  expect((await plainRequest(own.url)).text).toBe("home");
  expect((await plainRequest(own.url, { headers: { host: "example.org" } })).status).toBe(403);
});

test("when it is told to stop, it finishes what it has begun", async () => {
  const own = await serve(["--rules", RULES_FOLDER]);
  const { readable, writable } = new TransformStream();
  const upload = writable.getWriter();
  const answer = own.fetch("/api/extract?rules=talks", { method: "POST", body: readable, duplex: "half" });
  await upload.write(readFileSync(PAGES[0]));
  await own.fetch("/api/rules");
  const stopped = own.stop();
  await upload.close();
  expect(await (await answer).text()).toContain("Counting Birds by Ear");
  expect(await stopped).toBe(0);
});
