import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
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
  ["public.ts"],
  ["index.ts"],
  ["server", "mcp"],
  ["studio"],
  ["cli"],
];
const FRONT_ENDS = LAYERS.slice(-3).flat();
const OPEN_TO_FRONT_ENDS = ["errors.ts", "bundled.ts", "runtime", "index.ts", ...FRONT_ENDS];

/** The parts of page-reader/, from the bottom up. */
const PAGE_READER = [
  "rejections.ts",
  "rules",
  "context",
  "propose/rules",
  "propose/tagger",
  "propose/markup",
  "propose/talks",
  "propose",
  "judge",
  "wrapper.ts",
  "drift",
  "induce",
  "repair.ts",
  "rules-file",
].map((part) => join("page-reader", part));

const partOf = (name) => name.split(sep)[0];
const layerOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));

/** For each file, the files that it imports, types included. All are relative to src/. */
const graph = new Map(
  readdirSync(SOURCE, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => {
      const targets = [...readFileSync(join(SOURCE, name), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)];
      return [name, targets.map(([, target]) => join(dirname(name), target))];
    }),
);
const edges = [...graph].flatMap(([name, targets]) => targets.map((target) => ({ name, target })));
const imports = edges
  .map(({ name, target }) => ({ name, from: partOf(name), to: partOf(target) }))
  .filter(({ from, to }) => from !== to);

const listed = (offenders) => [...new Set(offenders.map(({ name, to }) => `${name} imports ${to}`))];

it("has every folder in a layer", () => {
  expect(readdirSync(SOURCE).filter((part) => layerOf(part) < 0)).toEqual([]);
});

it("imports only from lower layers", () => {
  expect(listed(imports.filter(({ from, to }) => layerOf(to) >= layerOf(from)))).toEqual([]);
});

it("has front ends that know the library only by its public API", () => {
  // The studio's client runs in a browser, which cannot load the library. It shares only the shapes of what it is sent.
  const onNode = imports.filter(({ name }) => !name.startsWith(join("studio", "client")));
  expect(
    listed(onNode.filter(({ from, to }) => FRONT_ENDS.includes(from) && !OPEN_TO_FRONT_ENDS.includes(to))),
  ).toEqual([]);
});

it("imports one way within the page reader", () => {
  const rankOf = (name) => PAGE_READER.findIndex((part) => name === part || name.startsWith(part + sep));
  const isInside = (name) => partOf(name) === "page-reader";
  expect([...graph.keys()].filter((name) => isInside(name) && rankOf(name) < 0)).toEqual([]);
  const upward = edges.filter(({ name, target }) => isInside(name) && rankOf(target) > rankOf(name));
  // The type of the rules names the type of the tagger's section.
  expect(upward.map(({ name, target }) => `${name} imports ${target}`.replaceAll(sep, "/"))).toEqual([
    "page-reader/rules/rules.ts imports page-reader/propose/tagger/model.ts",
  ]);
});

it("has no import cycle among files", () => {
  const cycles = [];
  const visited = new Set();
  const visit = (name, path) => {
    if (path.includes(name)) cycles.push([...path.slice(path.indexOf(name)), name].join(" > "));
    if (visited.has(name)) return;
    visited.add(name);
    for (const target of graph.get(name) ?? []) visit(target, [...path, name]);
  };
  for (const name of graph.keys()) visit(name, []);
  expect(cycles).toEqual([]);
});
