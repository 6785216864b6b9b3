import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { openStore } from "../../src/index.ts";
import { ontomark, projectRoot, scratchFolder } from "../support/cli.ts";
import { graph, newFolder, newStore, numbers, valuesIn } from "./support.ts";

function startWriter(...args) {
  const child = spawn(process.execPath, [join(import.meta.dirname, "writer.mjs"), ...args.map(String)]);
  onTestFinished(() => child.kill("SIGKILL"));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, ended: ended.then(([printed, errors]) => ({ rounds: printed.split("\n").filter(Boolean), errors })) };
}

/** A writer's rounds are there from the first, with no gap, and its replaced graph is wholly that of the last. */
function roundsOf(writer, values) {
  const own = values.filter((value) => value.startsWith(`${writer} `));
  expect(own).toEqual(
    numbers(own.length)
      .map((round) => `${writer} ${round}`)
      .sort(),
  );
  const latest = own.length > 0 ? ["a", "b"].map((part) => `latest ${writer} ${own.length - 1} ${part}`) : [];
  expect(values.filter((value) => value.startsWith(`latest ${writer} `))).toEqual(latest);
  return own.length;
}

it("loses nothing that it acknowledged, whenever the writer is killed", async () => {
  const reader = await newStore();
  let next = 0;
  for (const kill of numbers(15)) {
    const before = await reader.revision();
    const { child, ended } = startWriter(reader.location, "w", next, Number.POSITIVE_INFINITY);
    while (child.exitCode === null && (await reader.revision()) === before) await sleep(5);
    await sleep(kill * 3);
    child.kill("SIGKILL");
    const { rounds, errors } = await ended;
    expect(errors).toBe("");
    const acknowledged = next + rounds.length;
    next = roundsOf("w", await valuesIn(kill % 2 ? reader : await openStore(reader.location)));
    expect([acknowledged, acknowledged + 1]).toContain(next);
  }
});

it("takes three writers at once, and shows a reader only whole changes meanwhile", async () => {
  const folder = newFolder();
  const names = ["p", "q", "r"];
  const writers = names.map((name) => startWriter(folder, name, 0, 99));
  let reader = await openStore(folder).catch(() => undefined);
  while (writers.some(({ child }) => child.exitCode === null)) {
    reader ??= await openStore(folder).catch(() => undefined);
    const values = reader ? await valuesIn(reader) : [];
    for (const name of names) roundsOf(name, values);
    await sleep(10);
  }
  for (const { ended } of writers) expect((await ended).errors).toBe("");
  const values = await valuesIn(await openStore(folder));
  expect(names.map((name) => roundsOf(name, values))).toEqual([100, 100, 100]);
});

it("is left as it was by a write that the system cuts off", async () => {
  const store = await newStore();
  await store.publish([graph("a", "kept")]);
  const file = join(scratchFolder({ "large.nt": graph("b", "x".repeat(2 ** 20)).triples }), "large.nt");
  const command = [process.execPath, join(projectRoot, "dist/cli.js"), "publish", file, "--store", store.location];
  const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 100; exec "$@"', "sh", ...command], { encoding: "utf8" });
  expect(stderr).toMatch(/^ontomark: .*cannot write it/);
  expect(await valuesIn(store)).toEqual(["kept"]);
});

it("survives a full disk, and goes on once there is room", async ({ skip }) => {
  const disk = scratchFolder();
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=12m", "tmpfs", disk]).status !== 0) skip("mounting needs root");
  onTestFinished(() => void spawnSync("umount", [disk]));
  const store = await openStore(join(disk, "store"), { create: true });
  writeFileSync(join(disk, "ballast"), Buffer.alloc(10 * 2 ** 20));

  // The disk fills during a compaction first, which costs nothing, and then during a change.
  const { rounds, errors } = await startWriter(store.location, "w", 0, 99).ended;
  expect(errors).toContain("the disk is full");
  expect(rounds.length).toBeGreaterThan(3);
  expect(roundsOf("w", await valuesIn(store))).toBe(rounds.length);

  const input = graph("b", "x".repeat(2 ** 20)).triples;
  const full = await ontomark(["publish", "-", "--store", store.location], { input });
  expect(full).toMatchObject({ status: 2, stderr: expect.stringMatching(/^ontomark: .*the disk is full\.\n$/) });
  expect(readdirSync(store.location).filter((name) => name.endsWith(".part"))).toEqual([]);

  rmSync(join(disk, "ballast"));
  await startWriter(store.location, "w", rounds.length, 19).ended;
  expect(roundsOf("w", await valuesIn(store))).toBe(20);
});
