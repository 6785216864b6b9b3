import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Pool } from "undici";
import { CLI } from "../support.ts";

export const CLIENTS = 50;
const TICKS_A_SECOND = 100;

export interface Call {
  readonly path: string;
  readonly body?: Buffer;
  readonly headers?: Record<string, string>;
}

export interface Served {
  /** Throws unless the answer is a 200. */
  call(call: Call): Promise<void>;
  cpuSeconds(): number;
  megabytes(): number;
  stop(): Promise<unknown>;
}

/** Starts `ontomark serve` on loopback. Its costs are read from /proc, so this needs Linux. */
export async function serve(...options: string[]): Promise<Served> {
  const child = spawn("node", [CLI, "serve", "--port", "0", ...options]);
  process.on("exit", () => child.kill());
  const [line] = await once(child.stderr, "data");
  child.stderr.pipe(process.stderr);
  const connections = new Pool(/http\S+/.exec(line)![0], { connections: CLIENTS });
  const state = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    async call(call) {
      const { statusCode, body } = await connections.request({ ...call, method: call.body ? "POST" : "GET" });
      const answer = Buffer.from(await body.arrayBuffer());
      if (statusCode !== 200) throw new Error(`${call.path}: ${statusCode} ${answer.toString("utf8", 0, 200)}`);
    },
    cpuSeconds() {
      const [user, system] = state("stat").split(") ")[1]!.split(" ").slice(11).map(Number);
      return (user! + system!) / TICKS_A_SECOND;
    },
    megabytes: () => Number(/VmRSS:\s+(\d+)/.exec(state("status"))![1]) / 1024,
    stop: () => Promise.all([connections.close(), once(child, "close"), child.kill()]),
  };
}

export async function formCall(path: string, files: readonly string[]): Promise<Call> {
  const form = new FormData();
  for (const file of files) form.append("input", new Blob([readFileSync(file)]), file);
  const encoded = new Response(form);
  return { path, headers: Object.fromEntries(encoded.headers), body: Buffer.from(await encoded.arrayBuffer()) };
}

export function papersIn(corpora: string, count: number): string[] {
  const folder = join(corpora, "papers", "pdf");
  return readdirSync(folder)
    .sort()
    .slice(0, count)
    .map((name) => join(folder, name));
}

/** Keeps all the clients busy until the calls run out. */
export async function withClients<T>(calls: IterableIterator<T>, make: (call: T) => Promise<void>): Promise<void> {
  const client = async (): Promise<void> => {
    for (const call of calls) await make(call);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}
