import { listedElement } from "../examples/build.ts";
import type { ExampleSet } from "../examples/example.ts";
import { EXAMPLE_EXTENSIONS, readExamples } from "../examples/read.ts";
import { expandPaths, readInputs } from "../inputs/read.ts";
import type { Element } from "../ontology/element.ts";
import { loadOntology } from "../ontology/load.ts";
import { TALK } from "../rdf/vocabulary.ts";

export interface SiteOptions {
  /** A bundled ontology's name, or a file. */
  readonly ontology?: string;
  readonly class?: string;
  /** Whether each input is a site of its own. Otherwise they are all one. */
  readonly sites?: boolean;
  /** Whether to take every list as labelled to its end. */
  readonly complete?: boolean;
}

/** Reads files, folders and globs of examples, by site. `learned` is the element tree of the rules to be scored. */
export async function readSites(
  inputs: readonly string[],
  options: SiteOptions = {},
  learned?: Element,
): Promise<Map<string, ExampleSet>> {
  const learnedClass = learned && (listedElement(learned) ?? learned).class;
  const ontologyName = options.ontology ?? (learnedClass === `${TALK}Talk` ? "talk" : undefined);
  const ontology = ontologyName === undefined ? undefined : await loadOntology(ontologyName);
  const sites = new Map<string, ExampleSet>();
  for (const group of options.sites ? inputs.map((input) => [input]) : [inputs]) {
    const paths = await expandPaths(group, EXAMPLE_EXTENSIONS);
    const { element, examples } = await readExamples(paths, { ontology, class: options.class, readUrls: readInputs });
    const completed = examples.map((example) => (options.complete ? { ...example, complete: true } : example));
    sites.set(group.join(" "), { element, examples: completed });
  }
  return sites;
}
