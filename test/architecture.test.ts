import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";
import { projectRoot } from "./support/cli.ts";

const SOURCE = join(projectRoot, "src");

/** From the bottom up. docs/architecture.md says what each is for. */
const LAYERS = [
  ["errors.ts", "bundled.ts", "collections.ts", "depth.ts"],
  ["text", "learning", "runtime"],
  ["files.ts"],
  ["versioned-file.ts"],
  ["rdf", "net"],
  ["ontology", "page", "layout"],
  ["annotation"],
  ["values", "scholarly", "inputs"],
  ["examples"],
  ["page-reader", "paper", "output"],
  ["extract", "store"],
  ["executor"],
  ["batch"],
  ["evaluation", "search"],
  ["service"],
  ["workspace"],
  ["index.ts"],
  ["public.ts"],
  ["server", "mcp"],
  ["studio"],
  ["cli"],
];
const FACES = LAYERS.slice(-3).flat();
const OPEN_TO_FACES = ["errors.ts", "bundled.ts", "runtime", "index.ts", ...FACES];

const partOf = (file) => relative(SOURCE, file).split(sep)[0];
const layerOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));

const imports = readdirSync(SOURCE, { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .flatMap((name) => {
    const file = join(SOURCE, name);
    const targets = [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)];
    return targets.map(([, target]) => ({ name, from: partOf(file), to: partOf(join(dirname(file), target)) }));
  })
  .filter(({ from, to }) => from !== to);

const listed = (offenders) => [...new Set(offenders.map(({ name, to }) => `${name} imports ${to}`))];

it("has every folder in a layer", () => {
  expect(readdirSync(SOURCE).filter((part) => layerOf(part) < 0)).toEqual([]);
});

it("imports only from lower layers", () => {
  expect(listed(imports.filter(({ from, to }) => layerOf(to) >= layerOf(from)))).toEqual([]);
});

it("has faces that know the library only by its public API", () => {
  // The studio's client runs in a browser, which cannot load the library. It shares only the shapes of what it is sent.
  const onNode = imports.filter(({ name }) => !name.startsWith(join("studio", "client")));
  expect(listed(onNode.filter(({ from, to }) => FACES.includes(from) && !OPEN_TO_FACES.includes(to)))).toEqual([]);
});
