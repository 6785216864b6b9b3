import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WorkerPool } from "../../src/executor/threads/pool.ts";

function openPool(options = {}) {
  const module = join(import.meta.dirname, "pool-worker.mjs");
  const pool = new WorkerPool(module, { threads: 1, seconds: 30, megabytes: 64, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

const warmUp = { task: "warmUp", input: 0 };

test("a light load keeps to one thread, and a heavy one to the most allowed", async () => {
  const pool = openPool({ threads: 2 });
  expect(await pool.run("thread")).toBe(await pool.run("thread"));
  const threads = await Promise.all(Array.from({ length: 6 }, () => pool.run("sleep", 10)));
  expect(new Set(threads).size).toBe(2);
});

test.each([
  ["hang", "time-limit", { seconds: 1, warmUp }],
  ["hoard", "memory-limit", {}],
  ["trap", "memory-limit", {}],
  ["exit", "worker-died", {}],
  ["crash", "worker-died", {}],
])("a thread that meets with %s is replaced, and only its task fails", async (task, code, options) => {
  const pool = openPool(options);
  const [before, failed, after] = await Promise.allSettled([pool.run("thread"), pool.run(task), pool.run("thread")]);
  expect(failed.reason).toMatchObject({ name: "OntomarkError", code });
  expect(after.value).toBeGreaterThan(before.value);
});

test("a task with a memory limit of its own gets a thread that has it", async () => {
  const pool = openPool({ megabytes: 128 });
  await pool.run("thread");
  await expect(pool.run("hoard", null, { megabytes: 64 })).rejects.toThrow("limit of 64 MB");
});

test("a warm-up that runs out of memory is not repeated for each task", async () => {
  const pool = openPool({ warmUp: { task: "hoard", input: null } });
  const failure = () => pool.run("thread").catch((error) => error);
  const first = await failure();
  expect(first.code).toBe("memory-limit");
  expect(await failure()).toBe(first);
});

test("neither warming up nor waiting counts against the time limit", async () => {
  const pool = openPool({ seconds: 1, warmUp: { task: "warmUp", input: 1100 } });
  expect(await Promise.all([pool.run("isWarm"), pool.run("isWarm")])).toEqual([true, true]);
});

test("a task that is given up leaves the queue", async () => {
  const pool = openPool();
  const controller = new AbortController();
  const tasks = [pool.run("thread"), pool.run("exit", null, { signal: controller.signal }), pool.run("thread")];
  controller.abort();
  const [first, second, third] = await Promise.allSettled(tasks);
  expect(second.reason.name).toBe("AbortError");
  expect(third).toEqual({ status: "fulfilled", value: first.value });
});

test("closing fails what is running and what is waiting", async () => {
  const pool = openPool();
  await pool.run("thread");
  const tasks = Promise.allSettled([pool.run("hang"), pool.run("thread")]);
  await pool.close();
  expect((await tasks).map(({ reason }) => reason.code)).toEqual(["shut-down", "shut-down"]);
});
