import type { Failure } from "../annotation/annotation.ts";
import type { RecordObject } from "../annotation/record.ts";
import type { Source } from "../annotation/source.ts";
import { EXAMPLE_EXTENSIONS, readExampleGroups } from "../examples/read.ts";
import { visitPages } from "../inputs/pages.ts";
import { expandPaths, type InputOptions, readInputs } from "../inputs/read.ts";
import { loadOntology } from "../ontology/load.ts";
import { type Learned, learn, MOST_UNLABELLED_PAGES } from "../page-reader/induce/learn.ts";
import { readWildcards } from "../page-reader/rules-file/rules-file.ts";
import { checkReplacesNoInput } from "./sinks/destination.ts";

export interface LearnFilesOptions extends InputOptions {
  /** A bundled ontology's name, or a file. Without one, the examples' keys make one. */
  readonly ontology?: string;
  readonly class?: string;
  readonly unlabelled?: readonly string[];
  readonly pruning?: readonly string[];
  /** A JSON file of the user's own wildcards. */
  readonly wildcards?: string;
  /** Where the caller will save the rules. It is refused if it is one of the inputs. */
  readonly output?: string;
}

/** Learns from files, folders and addresses. An unlabelled page that cannot be read is a failure, and costs nothing else. */
export async function learnFromFiles(
  examples: readonly string[],
  options: LearnFilesOptions = {},
): Promise<Learned & { failures: Failure[] }> {
  const ontology = options.ontology === undefined ? undefined : await loadOntology(options.ontology);
  const wildcards = options.wildcards === undefined ? undefined : readWildcards(options.wildcards);
  const groups = [
    await expandPaths(examples, EXAMPLE_EXTENSIONS),
    await expandPaths(options.pruning ?? [], EXAMPLE_EXTENSIONS),
  ];
  if (options.output !== undefined) {
    const read = [...groups.flat(), ...(options.unlabelled ?? []), options.ontology, options.wildcards];
    await checkReplacesNoInput(options.output, read);
  }
  const readUrls = (urls: readonly string[]): AsyncIterable<Source | Failure> =>
    readInputs(urls, { ...options, base: undefined });
  const valuesOf = async (page: Source): Promise<RecordObject | undefined> =>
    (await import("../page-reader/propose/talks/reader.ts")).recordOfMarkup(page);
  const [training, pruning] = await readExampleGroups(
    groups.filter(({ length }, index) => index === 0 || length > 0),
    { ontology, class: options.class, readUrls, valuesOf },
  );

  const unlabelled: Source[] = [];
  const failures = await visitPages(
    options.unlabelled ?? [],
    options,
    (page) => unlabelled.push(page),
    MOST_UNLABELLED_PAGES,
  );
  const learned = learn(training!, { unlabelled, pruning: pruning?.examples, wildcards });
  return { ...learned, warnings: [...(ontology?.warnings ?? []), ...learned.warnings], failures };
}
