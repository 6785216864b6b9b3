import { OntomarkError } from "../errors.ts";
import { Semaphore } from "../executor/threads/semaphore.ts";
import { readTextFile } from "../files.ts";
import type { Activity } from "./activity.ts";
import { BackgroundLearner } from "./background-learner.ts";
import { DriftMonitor } from "./drift-monitor.ts";
import { loadExamples, saveExamples } from "./examples.ts";
import { EXAMPLES, type Folder, ONTOLOGIES, PAGES, RULES } from "./folder.ts";
import { pagesToGuess, withoutStrayGuesses } from "./guesses.ts";
import { marksOfRecord, pathsIn } from "./records.ts";
import { tableOf } from "./table.ts";
import type { Threads } from "./threads.ts";
import type {
  Choice,
  LabelField,
  PageExample,
  PageReading,
  Range,
  ReviewTable,
  SiteSubject,
  TableRequest,
} from "./views.ts";

/** Enough unlabelled pages to guess a new field by. */
const GUIDING_PAGES = 4;

/** The pages of a workspace, with their labels and their rules. */
export class Site {
  pages: readonly string[] = [];
  examples: ReadonlyMap<string, PageExample> = new Map();
  readonly learner: BackgroundLearner;
  readonly drift: DriftMonitor;
  /** Labels are saved in the order in which they were given. */
  readonly #turns = new Semaphore(1);

  constructor(
    private readonly folder: Folder,
    private readonly threads: Threads,
    activity: Activity,
  ) {
    this.drift = new DriftMonitor(folder, threads);
    this.learner = new BackgroundLearner(folder, threads, activity, this.drift);
  }

  /** Takes up what is on the disk. The rules are learned again only if the examples are newer. */
  load(): void {
    this.pages = this.folder.documents(PAGES);
    this.examples = loadExamples(this.folder);
    const rules = this.folder.existing(RULES);
    this.learner.reset(rules && readTextFile(rules));
    this.#update(this.folder.writtenAt(EXAMPLES) > this.folder.writtenAt(RULES));
  }

  /** What is wrong with the labels, or with the rules that were last learned from them. */
  get warnings(): string[] {
    const gone = [...this.examples.keys()].filter((page) => !this.folder.has(page));
    const advice = `so its labels teach nothing. Put it back, or take its line out of ${EXAMPLES}.`;
    return [...gone.map((page) => `${page} is not in the workspace, ${advice}`), ...this.learner.warnings];
  }

  classes(ontology: string): Promise<{ classes: string[]; main?: string; warnings: string[] }> {
    return this.threads.viewing.run("classesOf", this.#locate(ontology));
  }

  /** Labels made for another subject go to the archive, with their rules. */
  async choose(subject: SiteSubject): Promise<void> {
    await this.#fieldOf(subject, []);
    const { subject: old } = this.folder.settings;
    const isSame = old?.ontology === subject.ontology && old?.class === subject.class && old?.many === subject.many;
    if (old && !isSame) this.folder.archive([EXAMPLES, RULES]);
    this.folder.change({ subject: { ...subject, fields: [...subject.fields] } });
    this.load();
  }

  field(path: readonly string[]): Promise<LabelField> {
    const { subject } = this.folder.settings;
    if (!subject) throw new OntomarkError("no-subject", "Say first what the pages are about.");
    // The thread that will learn from the first label gets ready meanwhile.
    if (path.length === 0)
      this.threads.drafting.run("classesOf", this.#locate(subject.ontology ?? "talk")).catch(() => {});
    return this.#fieldOf(subject, path);
  }

  async #fieldOf({ ontology, class: name, fields }: SiteSubject, path: readonly string[]): Promise<LabelField> {
    if (ontology) return this.threads.viewing.run("fieldAt", { ontology: this.#locate(ontology), class: name, path });
    const used = [...this.examples.values()].flatMap(({ record }) => [...pathsIn(marksOfRecord(record))]);
    const prefix = this.folder.settings.subject?.many ? name.length + 1 : 0;
    const paths = [...fields, ...used.map((one) => one.slice(prefix))].filter(Boolean);
    return { key: name, repeats: true, parts: namedFields(paths.map((one) => one.split("."))) };
  }

  preview(page: string, plain: boolean): Promise<string> {
    return this.threads.viewing.run("preview", { path: this.#pathOf(page), plain });
  }

  choicesAt(page: string, range: Range): Promise<Choice[]> {
    return this.threads.viewing.run("choicesAt", { path: this.#pathOf(page), range });
  }

  reading(page: string, skip = 0): Promise<PageReading> {
    const task = { path: this.#pathOf(page), rules: this.learner.rules, labels: this.examples.get(page), skip };
    return this.threads.viewing.run("readPage", task);
  }

  /** Saves a page's labels, or with none makes it unlabelled again. The rules follow, the `visible` pages first. */
  async label(page: string, labels: PageExample | undefined, visible: readonly string[] = []): Promise<void> {
    this.#pathOf(page);
    await this.#turns.run(async () => {
      const before = loadExamples(this.folder);
      const examples = new Map(before);
      if (labels && Object.keys(labels.record).length > 0) {
        examples.set(page, labels);
        for (const [other, guess] of await this.#guess(page, labels, before)) examples.set(other, guess);
      } else examples.delete(page);
      this.examples = withoutStrayGuesses(examples);
      saveExamples(this.folder, this.examples);
      // Rules that came from no labels here could not be learned again.
      const canLearn = this.#withPages(this.examples).size > 0;
      if (this.#withPages(before).size === 0 || !canLearn) this.folder.archive([RULES]);
      if (canLearn)
        this.#update(
          true,
          visible.filter((one) => this.pages.includes(one)),
        );
      else this.learner.reset();
    }, 1);
  }

  acceptRepair(): void {
    this.drift.accept();
    this.load();
  }

  table(request: TableRequest): ReviewTable {
    const rows = (request.pages ?? this.pages).flatMap((page) => this.learner.rowsOn(page));
    const checked = [...this.examples].filter(([, { guessed }]) => !guessed?.length);
    return tableOf(rows, new Map(checked.map(([page, { record }]) => [page, marksOfRecord(record)])), request);
  }

  /** A page that was deleted by hand cannot be learned from. */
  #withPages(examples: ReadonlyMap<string, PageExample>): Map<string, PageExample> {
    return new Map([...examples].filter(([page]) => this.folder.has(page)));
  }

  async #guess(
    page: string,
    labels: PageExample,
    before: ReadonlyMap<string, PageExample>,
  ): Promise<Map<string, PageExample>> {
    const others = pagesToGuess(this.#withPages(before), page, labels);
    if (others.size === 0) return others;
    const unlabelled = [...new Set([...others.keys(), ...this.pages.slice(0, GUIDING_PAGES)])];
    const learning = {
      root: this.folder.root,
      subject: this.#subject,
      examples: new Map([[page, labels]]),
      unlabelled,
    };
    // The label is saved all the same, and the learning that follows says what is wrong with it.
    return this.threads.drafting.run("guessFields", { ...learning, others }).catch(() => others);
  }

  #update(relearn: boolean, visible?: readonly string[]): void {
    const examples = this.#withPages(this.examples);
    const learning =
      relearn && examples.size > 0 ? { root: this.folder.root, subject: this.#subject, examples } : undefined;
    this.learner.start({ pages: this.pages, labelled: [...examples.keys()], learning, visible });
  }

  get #subject(): SiteSubject | undefined {
    const { subject } = this.folder.settings;
    return subject && { ...subject, ontology: subject.ontology && this.#locate(subject.ontology) };
  }

  #locate(ontology: string): string {
    if (ontology === "talk" || ontology === "schema") return ontology;
    if (this.folder.nameOf(ontology).startsWith(`${ONTOLOGIES}/`)) return this.folder.path(ontology);
    throw new OntomarkError("no-such-ontology", `"${ontology}" is not talk, schema or a file in ${ONTOLOGIES}/.`);
  }

  #pathOf(page: string): string {
    if (this.pages.includes(page)) return this.folder.path(page);
    throw new OntomarkError("unknown-resource", `The workspace has no page "${page}". Pick another.`);
  }
}

function namedFields(paths: readonly (readonly string[])[]): LabelField[] {
  return [...new Set(paths.flatMap(([key]) => key ?? []))].map((key) => ({
    key,
    repeats: true,
    parts: namedFields(paths.filter(([first]) => first === key).map((path) => path.slice(1))),
  }));
}
