import { addressSpace } from "../runtime/address-space.ts";

const FLAG = "--disable-wasm-trap-handler";
/** WebAssembly reserves all that it may ever use, so an instance gets a share of the limit. `query` has only one. */
const INSTANCE_SHARE = process.argv[2] === "query" ? 1 / 2 : 1 / 12;

/**
 * V8 reserves 10 GB of addresses around each WebAssembly memory, which `ulimit -v` forbids. Only a flag at Node's start
 * turns that off, so under such a limit the command runs again with it, and this process ends as that one does.
 */
export async function restartIfAddressSpaceIsLimited(): Promise<void> {
  const limit = addressSpace();
  if (limit === Infinity || process.execArgv.includes(FLAG)) return;
  const { spawn } = await import("node:child_process");
  const pages = Math.min(2 ** 16, Math.floor((limit * INSTANCE_SHARE) / 2 ** 16));
  const flags = [FLAG, `--wasm-max-mem-pages=${pages}`, ...process.execArgv];
  const stdio = [0, 1, 2];
  // A shell's `<(...)` names an open file, which a child does not get by itself.
  for (const [, file] of process.argv.join(" ").matchAll(/\/(?:dev|proc\/self)\/fd\/(\d+)/g))
    stdio[Number(file)] = Number(file);
  const child = spawn(process.execPath, [...flags, ...process.argv.slice(1)], {
    stdio: Array.from(stdio, (file) => file ?? "ignore"),
    // The C library reserves 64 MB for each thread that allocates.
    env: { MALLOC_ARENA_MAX: "2", ...process.env },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  await new Promise(() => {
    child.on("exit", (status, signal) => {
      if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
      process.exit(status ?? 1);
    });
  });
}
