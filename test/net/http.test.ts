import { gzipSync } from "node:zlib";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { describe, expect, onTestFinished, test } from "vitest";
import { request } from "../../src/net/http.ts";
import { isPublicAddress } from "../../src/net/public-only.ts";
import { redirectTo, serve } from "../support/server.ts";

const get = (server, path, options = {}) => request(new URL(path, server.origin), { backoff: 0, ...options });
const failing = (times, status, headers) => (response, _, earlier) =>
  earlier < times ? response.writeHead(status, headers).end() : response.end("at last");

test("a long timeout outlasts both undici's own and the longest timer", async () => {
  const usual = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
  onTestFinished(() => setGlobalDispatcher(usual));
  const server = await serve({ "/": (response) => setTimeout(() => response.end("late"), 1500) });
  expect(String((await get(server, "/", { timeout: 1e6, retries: 0 })).body)).toBe("late");
});

describe("retries", () => {
  test("a transient fault is tried again", async () => {
    const server = await serve({ "/": failing(2, 503) });
    expect(String((await get(server, "/")).body)).toBe("at last");
  });

  test("so is a connection that breaks in the body", async () => {
    const broken = (response) =>
      response.writeHead(200, { "content-length": 99 }).write("half", () => response.destroy());
    const server = await serve({ "/": (response, _, earlier) => (earlier ? response.end("whole") : broken(response)) });
    expect(String((await get(server, "/")).body)).toBe("whole");
  });

  test.each([
    ["a lasting fault", failing(9, 503), {}, 4],
    ["a missing page", failing(9, 404), {}, 1],
    ["a POST", failing(9, 503), { method: "POST", body: "x" }, 1],
    ["a wait of an hour", failing(9, 429, { "retry-after": "3600" }), {}, 1],
    ["a wait until a far date", failing(9, 429, { "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" }), {}, 1],
  ])("%s is given up", async (_, route, options, attempts) => {
    const server = await serve({ "/": route });
    expect((await get(server, "/", options)).status).toBeGreaterThan(400);
    expect(server.requests).toHaveLength(attempts);
  });

  test("Retry-After is obeyed", async () => {
    const server = await serve({ "/": failing(1, 429, { "retry-after": "1" }) });
    await get(server, "/");
    expect(server.requests[1].time - server.requests[0].time).toBeGreaterThan(950);
  });
});

describe("limits", () => {
  test("a silent server times out", async () => {
    const server = await serve({ "/": () => {} });
    await expect(get(server, "/", { timeout: 0.05, retries: 0 })).rejects.toMatchObject({ code: "timeout" });
  });

  test("so does one that never ends", async () => {
    const trickle = (response) => {
      const timer = setInterval(() => response.write("."), 5);
      response.on("close", () => clearInterval(timer));
    };
    const server = await serve({ "/": trickle });
    await expect(get(server, "/", { timeout: 0.05, retries: 0 })).rejects.toMatchObject({ code: "timeout" });
  });

  test.each([
    ["declared", (response) => response.writeHead(200, { "content-length": 5000 }).write(".")],
    [
      "compressed",
      (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(".".repeat(5000))),
    ],
  ])("a body too large, %s, is refused", async (_, route) => {
    const server = await serve({ "/": route });
    await expect(get(server, "/", { maxBytes: 1000 })).rejects.toMatchObject({ code: "too-large" });
  });
});

describe("redirects", () => {
  test("are followed, and credentials stay with their origin", async () => {
    const other = await serve({ "/c": "there" });
    const server = await serve({ "/a": redirectTo("b"), "/b": redirectTo(`${other.origin}/c`) });
    const response = await get(server, "/a", { headers: { authorization: "Bearer secret" } });
    expect(response.url.href).toBe(`${other.origin}/c`);
    expect(server.requests[1].headers.authorization).toBe("Bearer secret");
    expect(other.requests[0].headers.authorization).toBeUndefined();
  });

  test.each([
    ["/", "too-many-redirects"],
    ["file:///talks.html", "bad-url"],
  ])("to %s fail", async (location, code) => {
    await expect(get(await serve({ "/": redirectTo(location) }), "/")).rejects.toMatchObject({ code });
  });

  test.each([
    ["127.0.0.1", "localhost"],
    ["localhost", "127.0.0.1"],
  ])("from %s never reach the private %s", async (named, target) => {
    const inner = await serve({ "/": "private" });
    const server = await serve({ "/": redirectTo(`http://${target}:${inner.port}/`) });
    await expect(request(new URL(`http://${named}:${server.port}/`))).rejects.toMatchObject({
      code: "private-address",
    });
    expect(inner.requests).toEqual([]);
  });

  test("private addresses are known in every spelling", () => {
    const addresses = [
      "10.1.2.3",
      "192.168.0.9",
      "100.64.0.1",
      "0.0.0.0",
      "::1",
      "fd00::1",
      "::ffff:7f00:1",
      "93.184.216.34",
    ];
    expect(addresses.filter(isPublicAddress)).toEqual(["93.184.216.34"]);
  });
});
