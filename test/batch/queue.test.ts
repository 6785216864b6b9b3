import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { serve as serveOntomark } from "../server/support.ts";
import { fixture, lacksProgram, ontomark, projectRoot, scratchFolder } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { HANGING_PAGE, page, site, start, startOntomark, titles, titlesIn, until } from "./batches.ts";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startRedis(...options) {
  const [port, folder] = [await freePort(), scratchFolder()];
  const run = async () => {
    const server = start("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", "", ...options], folder);
    await until(() => server.stdout.includes("Ready to accept"));
    return server;
  };
  let server = await run();
  return {
    url: `redis://127.0.0.1:${port}`,
    kill: () => server.kill(),
    restart: async () => {
      server = await run();
    },
  };
}

/** It works in an empty folder, where no input's path leads anywhere. */
async function startWorker({ url }) {
  const worker = startOntomark(["worker", "--queue", url, "--jobs", "1", "--lease-seconds", "2"], scratchFolder());
  await until(() => worker.stderr.includes("Waiting for work"));
  return worker;
}

const extract = ({ url }, cwd, ...args) =>
  startOntomark(["extract", "-r", "rules.json", "-f", "jsonl", "--queue", url, "--jobs", "2", ...args], cwd);

describe.skipIf(lacksProgram("redis-server"))("a queue", () => {
  test("gives what a local run gives, for pages, papers, failures and the user's models and corrections", async () => {
    const redis = await startRedis();
    await Promise.all([startWorker(redis), startWorker(redis)]);
    const cwd = site(50, { "site/empty.html": "", "site/latin.html": Buffer.from(page("Gödel"), "latin1") });
    cpSync(fixture("papers/lncs.pdf"), join(cwd, "site/paper.pdf"));
    cpSync(join(projectRoot, "models/names.json"), join(cwd, "models/names.json"));
    const paper = hash("sha256", readFileSync(fixture("papers/lncs.pdf")));
    const corrections = { version: 1, papers: { [paper]: { header: { title: "A Corrected Title" } } } };
    writeFileSync(join(cwd, "corrections.json"), JSON.stringify(corrections));
    const args = [
      "extract",
      "site",
      "gone.html",
      "-r",
      "rules.json",
      "-f",
      "trig",
      "--provenance",
      "--models",
      "models",
      "--corrections",
      "corrections.json",
    ];
    const [local, queued] = await Promise.all(
      [args, [...args, "--queue", redis.url]].map((one) => ontomark(one, { cwd })),
    );
    expect(local.stdout).toMatch(/Gödel.*A Corrected Title/s);
    expect(queued).toEqual(local);
  });

  test("has one worker serve batches with other rules and limits at once", async () => {
    const redis = await startRedis();
    await startWorker(redis);
    const cwd = site(40, { "slow.html": HANGING_PAGE });
    const talks = ["extract", fixture("talks/pages"), "-r", join(projectRoot, "rules/talks.json"), "-f", "csv"];
    const [tight, roomy] = [64, 128].map((megabytes, at) =>
      extract(redis, cwd, "site", "slow.html", "--memory-megabytes", megabytes, "--extract-seconds", 2 + at),
    );
    const [queued, local] = await Promise.all([ontomark([...talks, "--queue", redis.url]), ontomark(talks)]);
    await Promise.all([tight.ended, roomy.ended]);
    expect(queued).toEqual(local);
    expect(titlesIn(tight.stdout)).toEqual([...titles(40), "time-limit"]);
    expect(titlesIn(roomy.stdout)).toEqual([...titles(40), "time-limit"]);
    expect([tight.stderr, roomy.stderr].join()).toMatch(/limit of 2 s.*limit of 3 s/s);
  }, 120_000);

  test("does a server's extractions", async () => {
    const redis = await startRedis();
    const server = await serveOntomark(["--rules", site(0), "--queue", redis.url]);
    const ask = (query) => server.fetch(`/api/extract?format=jsonl&${query}`, { method: "POST", body: page("Queued") });
    const [good, bad] = [ask("rules=rules"), ask("rules=rules&timezone=Nowhere")];
    await until(() => server.log().includes("Waiting for a worker"));
    await startWorker(redis);
    expect(titlesIn(await (await good).text())).toEqual(["Queued"]);
    expect((await bad).status).toBe(400);
    expect(await server.stop()).toBe(0);
  });

  test("gives every document one result when a worker is killed", async () => {
    const redis = await startRedis();
    const first = await startWorker(redis);
    // The page that hangs keeps the worker on a task until it is killed.
    const run = extract(redis, site(300, { "site/20.html": HANGING_PAGE }), "site", "--extract-seconds", "3");
    await until(() => run.stdout.length > 0);
    await first.kill();
    await until(() => run.stderr.includes("Waiting for a worker"));
    await startWorker(redis);
    expect(await run.ended).toBe(1);
    expect(titlesIn(run.stdout)).toEqual(titles(300).with(20, "time-limit"));
  });

  test.each([
    ["loses everything", []],
    ["keeps its data", ["--appendonly", "yes", "--appendfsync", "always"]],
  ])("gives every document one result when Redis restarts and %s", async (_, options) => {
    const redis = await startRedis(...options);
    await startWorker(redis);
    const run = extract(redis, site(300, { "site/20.html": HANGING_PAGE }), "site", "--extract-seconds", "3");
    await until(() => run.stdout.length > 0);
    await redis.kill();
    await until(() => run.stderr.includes("Lost the connection"));
    await redis.restart();
    expect(await run.ended).toBe(1);
    expect(titlesIn(run.stdout)).toEqual(titles(300).with(20, "time-limit"));
  });

  test("gives up on a document that three workers die over", async () => {
    const redis = await startRedis();
    const run = extract(redis, site(0, { "a.html": HANGING_PAGE }), "a.html");
    const isLeased = () => `${spawnSync("redis-cli", ["-u", redis.url, "keys", "*:lock"]).stdout}`.includes(":lock");
    for (let deaths = 0; deaths < 3; deaths++) {
      const worker = await startWorker(redis);
      await until(isLeased);
      await worker.kill();
      await until(() => !isLeased());
    }
    await startWorker(redis);
    expect([await run.ended, titlesIn(run.stdout)]).toEqual([1, ["worker-died"]]);
  }, 120_000);

  test("resumes a batch that was killed, and lets a worker stop cleanly", async () => {
    const redis = await startRedis();
    const worker = await startWorker(redis);
    let hangs = true;
    const { origin } = await serve({ "/last": (response) => hangs || response.end(page("Last")) });
    const [cwd, args] = [site(60), ["site", `${origin}/last`, "--delay", "0", "-o", "out.jsonl"]];
    const journal = join(cwd, ".out.jsonl.ontomark-journal");
    const first = extract(redis, cwd, ...args);
    await until(() => existsSync(journal) && readFileSync(journal, "utf8").includes("Talk number"));
    await first.kill();
    hangs = false;
    const second = extract(redis, cwd, ...args);
    expect(await second.ended).toBe(0);
    expect(second.stderr).toContain("from an interrupted run");
    expect(titlesIn(readFileSync(join(cwd, "out.jsonl"), "utf8"))).toEqual([...titles(60), "Last"]);
    expect(await worker.kill("SIGTERM")).toBe(0);
  });

  test.each([
    ["WRONGPASS", ["--requirepass", "right"], ":hunter2@"],
    ["OOM", ["--maxmemory", "1"], ""],
  ])("that answers %s is a wrong call, which shows no password", async (word, options, login) => {
    const { url } = await startRedis(...options);
    const run = extract({ url: url.replace("//", `//${login}`) }, site(1), "site");
    expect(await run.ended).toBe(2);
    expect(run.stderr).toContain(word);
    expect(run.stderr).not.toMatch(/hunter2|^\s+at /m);
  });

  test("that is down is a wrong call", async () => {
    const redis = await startRedis();
    await redis.kill();
    const { stderr, status } = await ontomark(["worker", "--queue", redis.url]);
    expect(stderr).toMatch(/^ontomark: redis:.* cannot use this Redis server .*\n$/);
    expect(status).toBe(2);
  });
});
