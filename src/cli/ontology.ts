import type { Command } from "commander";
import { describeClasses, describeTree, loadOntology } from "../index.ts";
import { wholeNumber } from "./options.ts";
import { say } from "./problems.ts";

interface OntologyFlags {
  class?: string;
  depth?: number;
}

export function define(command: Command): void {
  command
    .argument("<file>", "a DAML+OIL, RDFS, OWL or SHACL file, or a bundled ontology such as talk")
    .option("--class <name>", "the class to unfold: a local name, prefixed name or IRI")
    .option("--depth <levels>", "how many levels to show (default: as many as fit in 100 lines)", wholeNumber(1))
    .action(showOntology);
}

async function showOntology(file: string, options: OntologyFlags): Promise<void> {
  const ontology = await loadOntology(file);
  for (const { message } of ontology.warnings) say(`warning: ${message}`);
  if (options.class !== undefined || options.depth !== undefined) {
    console.log(describeTree(ontology, ontology.element(options.class), options.depth));
  } else {
    console.log(describeClasses(ontology));
  }
}
