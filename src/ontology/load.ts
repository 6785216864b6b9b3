import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "node:path";
import { bundledPath } from "../bundled.ts";
import { OntomarkError } from "../errors.ts";
import { nearestName } from "../text/nearest.ts";
import type { Ontology } from "./ontology.ts";

export interface LoadOntologyOptions {
  /** Keeps imports and catalogs to the ontology's own folder and those in it, as is wise for a stranger's files. */
  readonly confined?: boolean;
}

/** Loads an ontology file, or one that ships with Ontomark by its name, such as `talk`. Nothing is fetched. */
export async function loadOntology(
  nameOrPath: string,
  { confined = false }: LoadOntologyOptions = {},
): Promise<Ontology> {
  const [{ rdfFilesIn, readWithImports }, { Ontology }] = await Promise.all([
    import("./imports.ts"),
    import("./ontology.ts"),
  ]);
  const schemaOrg = createRequire(import.meta.url).resolve("@vocabulary/schema/schema.nq");
  const bundled = [...(await rdfFilesIn(bundledPath("ontologies"))), schemaOrg];
  const names = bundled.map((file) => parse(file).name);
  const file = bundled[names.indexOf(nameOrPath.toLowerCase())] ?? nameOrPath;
  if (!existsSync(file)) {
    const nearest = /[./\\]/.test(file) ? undefined : nearestName(file, names);
    const advice = nearest ? `Did you mean ${nearest}?` : `Give a local file, or one of: ${names.join(", ")}.`;
    throw new OntomarkError("no-such-ontology", `there is no such ontology. ${advice}`, { file });
  }
  const { files, warnings } = await readWithImports(file, confined);
  return new Ontology(nameOrPath, files, warnings);
}
