import { type Command, InvalidArgumentError } from "commander";
import { describeClasses, describeTree, loadOntology } from "../index.ts";

interface OntologyOptions {
  class?: string;
  depth?: number;
}

export function define(command: Command): void {
  command
    .argument("<file>", "a DAML+OIL, RDFS, OWL or SHACL file, or a bundled ontology such as talk")
    .option("--class <name>", "the class to unfold: a local name, prefixed name or IRI")
    .option("--depth <levels>", "how many levels to show (default: as many as fit in 100 lines)", parseDepth)
    .action(showOntology);
}

async function showOntology(file: string, options: OntologyOptions): Promise<void> {
  const ontology = await loadOntology(file);
  for (const { message } of ontology.warnings) console.error(`ontomark: warning: ${message}`);
  if (options.class !== undefined || options.depth !== undefined) {
    console.log(describeTree(ontology, ontology.element(options.class), options.depth));
  } else {
    console.log(describeClasses(ontology));
  }
}

function parseDepth(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}
