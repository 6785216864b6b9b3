import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const projectRoot = join(import.meta.dirname, "../..");
export const fixture = (...segments) => join(projectRoot, "fixtures", ...segments);

/** Runs the built command line without blocking, so that a server in the test can answer it. */
export async function ontomark(args, { input = "", cwd = projectRoot, env = {} } = {}) {
  const child = spawn(process.execPath, [join(projectRoot, "dist/cli.js"), ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const exit = new Promise((resolve) => child.on("close", resolve));
  child.stdin.end(input);
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
  return { status, stdout, stderr };
}

/** A folder that holds `files` and goes when the test ends. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ontomark-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** For `skipIf`. In CI a missing program is a failure. */
export function lacksProgram(name) {
  if (spawnSync("sh", ["-c", 'command -v "$0"', name]).status === 0) return false;
  if (process.env.CI) throw new Error(`${name} is not installed`);
  console.warn(`${name} is not installed: skipping the tests that need it`);
  return true;
}

/** The paths of the files that the published package holds. */
export function packedFiles() {
  const options = { cwd: projectRoot, encoding: "utf8" };
  const { stdout } = spawnSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], options);
  return JSON.parse(stdout.slice(stdout.indexOf("[\n")))[0].files.map(({ path }) => path);
}
