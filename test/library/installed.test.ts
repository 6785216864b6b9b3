import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { projectRoot, scratchFolder } from "../support/cli.ts";

const manifest = JSON.parse(readFileSync(join(projectRoot, "package.json"), "utf8"));

/** A project with a copy of the package, which sees its own dependencies and none of those for development. */
function projectThatInstalled(...others) {
  const project = scratchFolder({ "package.json": '{"type": "module"}' });
  cpSync(join(import.meta.dirname, "consumer"), project, { recursive: true });
  for (const name of ["package.json", ...manifest.files]) {
    cpSync(join(projectRoot, name), join(project, "node_modules/ontomark", name), { recursive: true });
  }
  for (const name of new Set([...Object.keys(manifest.dependencies), ...others])) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(projectRoot, "node_modules", name), link);
  }
  return project;
}

it("compiles and runs in a strict TypeScript project, with N3.js's and rdflib's stores", { timeout: 240_000 }, () => {
  const cwd = projectThatInstalled("n3", "@types/n3", "rdflib");
  const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  const errors = node(join(projectRoot, "node_modules/typescript/bin/tsc")).stdout.split(/\n(?=\S)/);
  // Some of rdflib's own declarations do not compile.
  expect(errors.filter((error) => error && !/^\S*node_modules\/rdflib\//.test(error))).toEqual([]);
  const { stdout, stderr } = node("program.js");
  expect(stderr).toBe("");
  const { titles, sizes, hasTalks, turtle } = JSON.parse(stdout);
  expect(titles.results).toHaveLength(10);
  expect(titles.results).toContain("Counting Birds by Ear");
  expect([titles.n3, titles.rdflib]).toEqual([titles.results, titles.results]);
  expect(sizes).toEqual([sizes[0], sizes[0], sizes[0]]);
  expect(hasTalks).toBe(true);
  expect(turtle).toContain('"Counting Birds by Ear"');
});

it("exports every type that its signatures use, however indirectly", () => {
  const entry = join(projectRoot, "dist/index.d.ts");
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, types: [], noLib: true });
  const checker = program.getTypeChecker();
  const resolved = (symbol) =>
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOurs = (node) => node && dirname(node.getSourceFile().fileName) === dirname(entry);
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))).map(resolved);
  const used = new Set(exported);
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) ? resolved(checker.getSymbolAtLocation(node)) : undefined;
    if (isOurs(symbol?.declarations?.[0])) used.add(symbol);
    ts.forEachChild(node, visit);
  };
  for (const symbol of used) symbol.declarations.forEach(visit);
  const { Class, Interface, TypeAlias } = ts.SymbolFlags;
  const types = [...used].filter(({ flags }) => flags & (Class | Interface | TypeAlias));
  expect(types.map(({ name }) => name)).toContain("PageBox");
  expect(types.filter((type) => !exported.includes(type)).map(({ name }) => name)).toEqual([]);
});

it("loads no heavy library until it is needed", () => {
  const imported = new Set();
  const follow = (file) => {
    const { importedFiles } = ts.preProcessFile(
      readFileSync(join(projectRoot, "dist", file), "utf8").replaceAll("import(", "("),
    );
    for (const { fileName } of importedFiles.filter(({ fileName }) => !imported.has(fileName))) {
      imported.add(fileName);
      if (fileName.startsWith(".")) follow(fileName);
    }
  };
  follow("index.js");
  expect(imported).toContain("node:fs");
  expect(
    [...imported].filter((name) => /^(n3|rdflib|jsonld|oxigraph|sparqljs|bullmq|undici|@embedpdf)/.test(name)),
  ).toEqual([]);
});
