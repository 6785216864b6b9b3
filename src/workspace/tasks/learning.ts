import { fileSource, type Source } from "../../annotation/source.ts";
import { exampleSet } from "../../examples/build.ts";
import { visitPages } from "../../inputs/pages.ts";
import { Page } from "../../page/page.ts";
import { type Learned, learn } from "../../page-reader/induce/learn.ts";
import { Suggester } from "../../page-reader/induce/suggest.ts";
import { serialiseRules } from "../../page-reader/rules-file/rules-file.ts";
import { Wrapper } from "../../page-reader/wrapper.ts";
import { Folder } from "../folder.ts";
import { filterMarks, marksOfRecord, merged, recordOfMarks } from "../records.ts";
import type { Overview, PageExample, SiteSubject } from "../views.ts";
import { cachedWrapper, textSource } from "./extraction.ts";
import { cachedOntology } from "./fields.ts";
import { marksOfItems } from "./marks.ts";

export interface LearningTask {
  readonly root: string;
  /** Its ontology is a bundled one's name or an absolute path. */
  readonly subject?: SiteSubject;
  readonly examples: ReadonlyMap<string, PageExample>;
  readonly unlabelled: readonly string[];
}

export async function learnRules(learning: LearningTask): Promise<{ rules: string; warnings: string[] }> {
  const { rules, warnings, report } = await learnFrom(learning);
  const unlearned = report.filter(({ labelled, right }) => right < labelled);
  return {
    rules: serialiseRules(rules),
    warnings: [
      ...unlearned.map(({ path, labelled, right }) => `${path}: the rules find ${right} of your ${labelled} labels.`),
      ...warnings.map(({ message }) => message),
    ],
  };
}

/** Fills the `guessed` paths of other labelled pages by rules learned from the task's examples alone. */
export async function guessFields(
  task: LearningTask & { others: ReadonlyMap<string, PageExample> },
): Promise<Map<string, PageExample>> {
  const wrapper = new Wrapper((await learnFrom(task)).rules);
  const filled = [...task.others].map(([name, labels]): [string, PageExample] => {
    const page = new Page(textSource(new Folder(task.root).path(name)));
    const found = marksOfItems(wrapper.markUp(page, false).children);
    const guesses = filterMarks(found, (path) => labels.guessed!.includes(path));
    return [name, { ...labels, record: recordOfMarks(merged(marksOfRecord(labels.record), guesses)) }];
  });
  return new Map(filled);
}

async function learnFrom({ root, subject, examples, unlabelled }: LearningTask): Promise<Learned> {
  const folder = new Folder(root);
  const ontology = subject?.ontology === undefined ? undefined : await cachedOntology(subject.ontology);
  const pages = [...examples].map(([page, labels]) => ({ ...labels, source: fileSource(folder.path(page)) }));
  const others: Source[] = [];
  await visit(folder, unlabelled, (page) => others.push(page));
  return learn(exampleSet(pages, { ontology, class: subject?.class }), { unlabelled: others });
}

export async function suggestPage(task: {
  root: string;
  pages: readonly string[];
  rules: string;
}): Promise<Overview["suggestion"]> {
  const folder = new Folder(task.root);
  const suggester = new Suggester(cachedWrapper(task.rules).rules);
  await visit(folder, task.pages, (page) => suggester.add(page));
  const [suggestion] = suggester.suggestions(1);
  if (!suggestion) return undefined;
  const { element, reason } = suggestion.doubts[0]!;
  return { page: folder.nameOf(suggestion.guess.source.name), field: element, reason };
}

/** A page that cannot be read is told of in its own row. */
export async function visit(folder: Folder, pages: readonly string[], take: (page: Source) => void): Promise<void> {
  await visitPages(
    pages.map((page) => folder.path(page)),
    {},
    take,
  );
}
