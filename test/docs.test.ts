import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { describe, expect, it } from "vitest";
import { COMMANDS } from "../src/cli/commands.ts";
import * as library from "../src/public.ts";
import { lacksProgram, packedFiles, projectRoot, scratchFolder } from "./support/cli.ts";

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

/** Runs a guide's commands as typed, except that a server goes to the background and takes a free port. */
const SHELL = `set -eo pipefail
ontomark() {
  if [ "$1" != serve ]; then "$NODE" "$CLI" "$@"; return; fi
  "$NODE" "$CLI" "$@" --port 0 > serve.log 2>&1 &
  SERVER=$!
  trap 'kill $SERVER; wait $SERVER' EXIT
  until ADDRESS=$(grep -som1 '127.0.0.1:[0-9]*' serve.log); do kill -0 $SERVER; sleep 0.1; done
}
curl() { command curl --silent --show-error --fail --noproxy '*' "\${@/localhost:8070/$ADDRESS}"; }`;

const GUIDES = {
  "docs/sites.md": {
    prints: [/One Street, Five Names.*2025-10-07/, /^title +100\.0/m, /"title":"Where to Break a Subtitle"/],
    writes: { "marked-up/bird-song.html": /"startDate":.*2025-04-16T16:00:00\+01:00/ },
  },
  "docs/papers.md": {
    prints: [/^# Counting Birds/m, /^\S.* {2}Counting Birds/m, /@article\{okafor2011tidal/, /"country":\["Poland"\]/],
    writes: { "library.bib": /@article\{haddadin2025counting/, "my-models/zones.json": /"version"/ },
  },
  "docs/stores.md": {
    prints: [/One Street, Five Names.*2025-10-07/, /The site has changed/],
    writes: { "repaired.json": /'Venue'/, "backup.store/ontomark-store.json": /"version":2/ },
  },
  "docs/agents.md": {
    prints: [/DTSTART:20250416T150000Z/, /^Recipes as Programs/m, /"title":"The Grammar of Knitting Patterns"/],
    writes: {},
  },
};

describe.skipIf(lacksProgram("curl"))("a guide", () => {
  it.each(Object.entries(GUIDES))("runs: %s", { timeout: 180_000 }, (page, { prints, writes }) => {
    const cwd = scratchFolder();
    for (const folder of ["fixtures", "rules"])
      cpSync(join(projectRoot, folder), join(cwd, folder), { recursive: true });
    const script = [SHELL, ...blocksOf(page, "sh")].join("\n");
    const env = { ...process.env, NODE: process.execPath, CLI: join(projectRoot, "dist/cli.js") };
    const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
    expect(status, stderr).toBe(0);
    for (const text of prints) expect(stdout).toMatch(text);
    for (const [file, text] of Object.entries(writes)) expect(readFileSync(join(cwd, file), "utf8")).toMatch(text);
  });
});

const withoutCode = (page) => read(page).replace(/^```.*?^```$/gms, "");
const anchorsOf = (page) =>
  [...withoutCode(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

it("has no dead link or anchor in the installed package", () => {
  const files = packedFiles();
  expect(files).toEqual(expect.arrayContaining(["README.md", "CHANGELOG.md", ...MANUAL]));
  const links = files
    .filter((file) => file.endsWith(".md"))
    .flatMap((page) =>
      [...withoutCode(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
        page,
        target: path ? posix.join(posix.dirname(page), path) : page,
        anchor,
      })),
    );
  const isDead = ({ target, anchor }) => !files.includes(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links).toContainEqual({ page: "README.md", target: "docs/studio.png" });
  expect(links.filter(isDead)).toEqual([]);
});

it("has a README that leads to every page and names every command", () => {
  expect(MANUAL.filter((page) => !read("README.md").includes(`(${page}`))).toEqual([]);
  expect(Object.keys(COMMANDS).filter((name) => !read("README.md").includes(`\`${name}\``))).toEqual([]);
});
