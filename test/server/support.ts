import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, onTestFinished } from "vitest";
import { fixture, ontomark, projectRoot } from "../support/cli.ts";

export const RULES_FOLDER = join(projectRoot, "rules");
export const RULES = join(RULES_FOLDER, "talks.json");
export const PAGES = readdirSync(fixture("talks/pages")).map((name) => fixture("talks/pages", name));

async function launch(args, env) {
  const child = spawn(process.execPath, [join(projectRoot, "dist/cli.js"), "serve", "--port", "0", ...args], {
    env: { ...process.env, ONTOMARK_TOKEN: "", ...env },
  });
  const exit = once(child, "close");
  let log = "";
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => {
      log += chunk;
      const address = /listening on (\S+)/.exec(log);
      if (address) resolve(address[1]);
    });
    exit.then(() => reject(new Error(log)));
  });
  const stop = async () => {
    child.kill();
    return (await exit)[0];
  };
  return { url, stop, log: () => log, fetch: (path, options) => fetch(url + path, options) };
}

/** Runs `ontomark serve` on a free port of loopback until the test ends. */
export async function serve(args = [], env = {}) {
  const server = await launch(args, env);
  onTestFinished(server.stop);
  return server;
}

/** The same for a whole file of tests. */
export async function serveAll(args = []) {
  const server = await launch(args, {});
  afterAll(server.stop);
  return server;
}

/** A store of the fixture talks, for a whole file of tests. */
export async function talksStore() {
  const folder = mkdtempSync(join(tmpdir(), "ontomark-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  await ontomark(["extract", ...PAGES, "--rules", RULES, "--store", folder]);
  return folder;
}

/** Entries are `[field, text]` or `[field, content, file name]`. */
export function form(...entries) {
  const body = new FormData();
  for (const [field, content, name] of entries) {
    if (name === undefined) body.append(field, content);
    else body.append(field, new Blob([content]), name);
  }
  return body;
}

/** For headers that `fetch` will not send. */
export async function plainRequest(url, options = {}, body = undefined) {
  const [response] = await once(request(url, options).end(body), "response");
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

export async function failureOf(answer) {
  const response = await answer;
  return [response.status, (await response.json()).error.code];
}

export function sparqlPath(query, more = {}) {
  return `/sparql?${new URLSearchParams({ query, ...more })}`;
}
