import { join } from "node:path";
import { loadOntology } from "../../src/index.ts";
import { PREFIXES } from "../../src/rdf/vocabulary.ts";
import { scratchFolder } from "../support/cli.ts";

export const EX = "https://example.org/ns#";

export const turtle = (body) =>
  `${Object.entries({ ...PREFIXES, "": EX })
    .map(([prefix, iri]) => `@prefix ${prefix}: <${iri}> .`)
    .join(" ")}\n${body}`;

/** Loads the first of some files. */
export const loadFiles = (files) => loadOntology(join(scratchFolder(files), Object.keys(files)[0]));
export const loadTurtle = (body) => loadFiles({ "o.ttl": turtle(body) });

export const keys = (element) => element.children.map(({ key }) => key);
export const at = (root, path) =>
  path.split(".").reduce((element, key) => element.children.find((child) => child.key === key), root);
