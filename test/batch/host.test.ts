import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { withMemoryLimit } from "../../src/runtime/webassembly.ts";
import { fixture, scratchFolder } from "../support/cli.ts";

const run = promisify(execFile);
const built = (name) => join(import.meta.dirname, "../../dist", name);
const PDF = fixture("papers/counting-birds.pdf");

async function inHost(script, shell = "") {
  const program = `import(${JSON.stringify(pathToFileURL(built("index.js")))}).then(async (ontomark) => { ${script} })`;
  const options = { cwd: scratchFolder() };
  return (await run("sh", ["-c", `${shell} exec "$@"`, "sh", process.execPath, "-e", program], options)).stdout;
}

test("the library leaves its host's flags, handlers and globals alone", async () => {
  const printed = await inHost(`
    const state = () => [require("v8").cachedDataVersionTag(), process.eventNames().map(String), Object.keys(globalThis)];
    const before = state();
    await ontomark.extractAll([${JSON.stringify(PDF)}], { store: "store" });
    await (await ontomark.openStore("store")).query("ASK {}");
    new WebAssembly.Memory({ initial: 0 }).grow(40000);
    console.log(JSON.stringify([before, state()]));`);
  const [before, after] = JSON.parse(printed);
  expect(after).toEqual(before);
});

test("the PDF reader's memory stops at its limit", async () => {
  const require = createRequire(import.meta.url);
  const binary = readFileSync(require.resolve("@embedpdf/pdfium/pdfium.wasm"));
  const { pdfium } = await require("@embedpdf/pdfium").init({
    wasmBinary: withMemoryLimit(binary, 2 ** 26),
    printErr() {},
  });
  expect(pdfium.wasmExports.malloc(2 ** 24)).not.toBe(0);
  expect(pdfium.wasmExports.malloc(2 ** 26)).toBe(0);
});

test.runIf(process.platform === "linux")(
  "under ulimit -v the commands work, and the library names the cause",
  async () => {
    const limit = "ulimit -v 4000000;";
    const cwd = scratchFolder();
    const command = (...words) =>
      run("sh", ["-c", `${limit} exec "$@"`, "sh", process.execPath, built("cli.js"), ...words], { cwd });
    await command("extract", PDF, "--store", "store");
    expect((await command("query", "ASK { ?s ?p ?o }", "--store", "store")).stdout).toBe("true\n");
    await expect(command("query", "ASK {", "--store", "store")).rejects.toMatchObject({ code: 2 });
    const script = `await (await ontomark.openStore("s", { create: true })).query("ASK {}").catch((e) => console.log(e.message))`;
    expect(await inHost(script, limit)).toContain("ulimit -v");
  },
);
