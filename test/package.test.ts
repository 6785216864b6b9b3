import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packedFiles, projectRoot } from "./support/cli.ts";

it("imports nothing at run time that installing the package does not bring", () => {
  const { dependencies } = JSON.parse(readFileSync(join(projectRoot, "package.json"), "utf8"));
  const files = packedFiles();
  const imported = files
    .filter((path) => /^dist\/[^/]+\.js$/.test(path))
    .flatMap((path) => [
      ...readFileSync(join(projectRoot, path), "utf8").matchAll(
        /(?:^import .*from |\bimport\()"((?:@[\w-]+\/)?\w[\w.-]*)["/]/gm,
      ),
    ])
    .map(([, name]) => name);
  expect(imported).toContain("commander");
  expect([...new Set(imported)].filter((name) => !(name in dependencies))).toEqual([]);
  expect(files).toEqual(expect.arrayContaining(["models/zones.json", "ontologies/talk.ttl", "dist/index.d.ts"]));
});

it("holds rdflib's store, but nothing of rdflib that could fetch", () => {
  const dist = join(projectRoot, "dist");
  const scripts = readdirSync(dist).filter((name) => name.endsWith(".js"));
  const code = scripts.map((name) => readFileSync(join(dist, name), "utf8")).join("\n");
  expect(code).toContain("rdflib/esm/store.js");
  expect(code).not.toContain("rdflib/esm/fetcher.js");
});
