import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { linkSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { extname, join } from "node:path";
import { serialiseRules } from "../src/index.ts";
import { sitesIn } from "../training/corpora.ts";
import { learnSite, split } from "./pages/corpus.ts";
import { CLI, cpuSeconds, rounded, scratch } from "./support.ts";

// Batches through the command line, on Linux: start-up, one core against two, memory, and the cost of a queue.
// Every run writes to a new file, so none reuses a result. SCALE shrinks or grows the batches.
const [corpora, ...only] = process.argv.slice(2);
if (!corpora) throw new Error("usage: [SCALE=0.1] bench/batch.ts CORPORA [start|cores|memory|queue ...]");

const SCALE = Number(process.env.SCALE ?? 1);
const TICKS_A_SECOND = 100;
const PAIRS = 4;

const sites = sitesIn(corpora, "sites").sort(
  (a, b) => a.pages[0]!.source.bytes.length - b.pages[0]!.source.bytes.length,
);
const site = sites[sites.length >> 1]!;
const rules = join(scratch, "rules.json");
writeFileSync(rules, serialiseRules(learnSite(site, split(site, 3))));

function saved(name: string, bytes: Buffer): string {
  writeFileSync(join(scratch, name), bytes);
  return join(scratch, name);
}

const pdfs = readdirSync(join(corpora, "papers"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".pdf"),
);
const KINDS = {
  pages: {
    files: site.pages.map(({ source }, index) => saved(`${index}.html`, source.bytes)),
    options: ["--rules", rules],
    count: 40_000,
  },
  papers: {
    files: pdfs
      .sort()
      .slice(0, 50)
      .map((name, index) => saved(`${index}.pdf`, readFileSync(join(corpora, "papers", name)))),
    options: [],
    count: 1000,
  },
};
type Kind = (typeof KINDS)[keyof typeof KINDS];

function batchOf({ files, count }: Kind, share: number): { folder: string; count: number } {
  const batch = { folder: mkdtempSync(join(scratch, "batch-")), count: Math.ceil(count * share * SCALE) };
  for (let index = 0; index < batch.count; index++) {
    const file = files[index % files.length]!;
    linkSync(file, join(batch.folder, `${index}${extname(file)}`));
  }
  return batch;
}

/** Of a process on all its threads, or with `thread` on its main thread alone. */
function cpuOf({ pid }: ChildProcess, thread = false): number {
  const fields = readFileSync(`/proc/${pid}${thread ? `/task/${pid}` : ""}/stat`, "utf8")
    .split(") ")[1]!
    .split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

/** CPU time and memory are as last seen, at most 20 ms before the end. */
async function extract(batch: { folder: string; count: number }, options: readonly string[], cores?: string) {
  const output = join(mkdtempSync(join(scratch, "out-")), "out.jsonl");
  const command = [
    ...(cores ? ["taskset", "-c", cores] : []),
    process.execPath,
    CLI,
    "extract",
    batch.folder,
    "-o",
    output,
    ...options,
  ];
  const start = performance.now();
  const child = spawn(command[0]!, command.slice(1), { stdio: "ignore" });
  const seen = { cpu: 0, mainThread: 0, megabytes: 0 };
  const timer = setInterval(() => {
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
    if (peak)
      Object.assign(seen, { cpu: cpuOf(child), mainThread: cpuOf(child, true), megabytes: Number(peak[1]) / 1024 });
  }, 20);
  await once(child, "exit");
  clearInterval(timer);
  const wall = (performance.now() - start) / 1000;
  const results = Number(spawnSync("grep", ["-c", '"record":', output], { encoding: "utf8" }).stdout);
  if (results < 0.9 * batch.count) throw new Error(`${results} results of ${batch.count}`);
  rmSync(output);
  return { ...seen, wall };
}

function startUp(): void {
  const least = (...args: string[]): number =>
    Math.min(...Array.from({ length: 7 }, () => cpuSeconds(process.execPath, ...args)));
  const bare = least("-e", "");
  const rows = Object.entries(KINDS).map(([kind, { files, options }]) => {
    const seconds = least(CLI, "extract", files[0]!, "--format", "jsonl", ...options);
    return { "one of": kind, "CPU s": rounded(seconds, 3), "times bare node": rounded(seconds / bare) };
  });
  console.table(rows);
}

/** It needs an idle machine. A virtual one changes its speed by a tenth from minute to minute, so take the median. */
async function cores(): Promise<void> {
  const [first, second] = /Cpus_allowed_list:\s*(\d+)(?:,(\d+))?/
    .exec(readFileSync("/proc/self/status", "utf8"))!
    .slice(1);
  // One core may be slower than the other, so the runs on one take turns.
  const both = [first!, second ?? `${Number(first) + 1}`];
  const rows = [];
  for (const [name, kind] of Object.entries(KINDS)) {
    const batch = batchOf(kind, 0.6);
    for (let pair = 0; pair < PAIRS; pair++) {
      const one = await extract(batch, [...kind.options, "--jobs", "1"], both[pair % 2]);
      const two = await extract(batch, [...kind.options, "--jobs", "2"], both.join());
      rows.push({
        kind: name,
        count: batch.count,
        "wall s": `${rounded(one.wall)} / ${rounded(two.wall)}`,
        "by wall": rounded(one.wall / two.wall, 2),
        "CPU s": `${rounded(one.cpu)} / ${rounded(two.cpu)}`,
        "main thread %": rounded((100 * two.mainThread) / two.cpu),
      });
    }
  }
  console.table(rows);
}

async function memory(): Promise<void> {
  const rows = [];
  for (const [name, kind] of Object.entries(KINDS)) {
    for (const batch of [batchOf(kind, 0.25), batchOf(kind, 2.5)]) {
      const { megabytes } = await extract(batch, [...kind.options, "--jobs", "2"]);
      rows.push({ kind: name, count: batch.count, "peak MB": Math.round(megabytes) });
    }
  }
  console.table(rows);
}

async function started(command: string, args: readonly string[], word: string): Promise<ChildProcess> {
  const child = spawn(command, args, { cwd: scratch });
  process.on("exit", () => child.kill("SIGKILL"));
  await new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", () => reject(new Error(`${command} ended`)));
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (data) => data.includes(word) && resolve(child));
  });
  return child;
}

async function queue(): Promise<void> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const port = `${(probe.address() as AddressInfo).port}`;
  await once(probe.close(), "close");
  const redis = await started("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""], "Ready to accept");
  const address = ["--queue", `redis://127.0.0.1:${port}`];
  const rows = [];
  for (const [name, kind] of Object.entries(KINDS)) {
    const batch = batchOf(kind, 0.25);
    const local = await extract(batch, [...kind.options, "--jobs", "1"]);
    const worker = await started(process.execPath, [CLI, "worker", ...address, "--jobs", "1"], "Waiting for work");
    const [redisBefore, workerBefore] = [cpuOf(redis), cpuOf(worker)];
    const queued = await extract(batch, [...kind.options, ...address, "--jobs", "2"]);
    const [inRedis, inWorker] = [cpuOf(redis) - redisBefore, cpuOf(worker) - workerBefore];
    worker.kill("SIGKILL");
    const each = (seconds: number): number => rounded((1000 * seconds) / batch.count, 2);
    rows.push({
      kind: name,
      count: batch.count,
      "mean KB": Math.round(
        kind.files.reduce((sum, file) => sum + readFileSync(file).length, 0) / kind.files.length / 1000,
      ),
      "local ms": each(local.cpu),
      "extract ms": each(queued.cpu),
      "Redis ms": each(inRedis),
      "worker ms": each(inWorker),
      "times local": rounded((queued.cpu + inRedis + inWorker) / local.cpu, 2),
    });
  }
  redis.kill("SIGKILL");
  console.table(rows);
}

for (const [name, part] of Object.entries({ start: startUp, cores, memory, queue })) {
  if (only.length === 0 || only.includes(name)) await part();
}
