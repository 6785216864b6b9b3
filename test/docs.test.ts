import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { COMMANDS } from "../src/cli/commands.ts";
import * as library from "../src/public.ts";
import { projectRoot, scratchFolder } from "./support/cli.ts";

const read = (page) => readFileSync(join(projectRoot, page), "utf8");
const blocksOf = (page, language) =>
  [...read(page).matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter(([, kind]) => kind === language)
    .map(([, , code]) => code);
const MANUAL = readdirSync(join(projectRoot, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

describe("the library's page", () => {
  it.each(blocksOf("docs/library.md", "ts"))("has an example that prints what it says: %#", (code) => {
    const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      input: code,
      cwd: projectRoot,
      encoding: "utf8",
    });
    expect([stdout.trim(), stderr]).toEqual([/^\/\/ (.*)$/m.exec(code)[1], ""]);
  });

  it("lists the whole API", () => {
    expect(Object.keys(library).filter((name) => !read("docs/library.md").includes(`\`${name}\``))).toEqual([]);
  });
});

it("has a tutorial that runs", () => {
  const cwd = scratchFolder();
  symlinkSync(join(projectRoot, "fixtures"), join(cwd, "fixtures"));
  const script = ['set -e; ontomark() { "$NODE" "$CLI" "$@"; }', ...blocksOf("docs/tutorial.md", "sh")].join("\n");
  const env = { ...process.env, NODE: process.execPath, CLI: join(projectRoot, "dist/cli.js") };
  const { status, stdout } = spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
  expect(status).toBe(0);
  expect(stdout).toMatch(/One Street, Five Names.*2025-10-07/);
  expect(stdout).toMatch(/DTSTART:20250416T150000Z/);
});

describe.each(["README.md", ...MANUAL])("%s", (page) => {
  it("links to what exists, and imports what is exported", () => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map(([, target]) => target);
    const names = [...read(page).matchAll(/import \{ (.*) \} from "ontomark"/g)].flatMap(([, list]) =>
      list.split(", "),
    );
    expect(links.filter((target) => !existsSync(join(projectRoot, dirname(page), target)))).toEqual([]);
    expect(names.filter((name) => !(name in library))).toEqual([]);
  });
});

it("has a README that leads to every page and names every command", () => {
  expect(MANUAL.filter((page) => !read("README.md").includes(`(${page}`))).toEqual([]);
  expect(Object.keys(COMMANDS).filter((name) => !read("README.md").includes(`\`${name}\``))).toEqual([]);
});
