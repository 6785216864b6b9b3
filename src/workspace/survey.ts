import { evenSample } from "../collections.ts";
import { OntomarkError } from "../errors.ts";
import { MOST_UNLABELLED_PAGES } from "../page-reader/induce/learn.ts";
import type { Activity } from "./activity.ts";
import { type Folder, RULES, versionOf } from "./folder.ts";
import type { Redesign } from "./redesign.ts";
import type { Lesson } from "./tasks/learning.ts";
import type { Threads } from "./threads.ts";
import type { Overview, Row } from "./views.ts";

/** Enough unlabelled pages for a first answer. */
const SKETCH_PAGES = 6;
const PAGES_AT_ONCE = 25;
/** How many of the most doubtful pages, and how many others, are weighed for the next to label. */
const CANDIDATES = 40;

type OwedLesson = Omit<Lesson, "unlabelled">;
type Thread = "sketching" | "surveying";

export interface Course {
  readonly pages: readonly string[];
  readonly labelled: readonly string[];
  /** Without one, the rules stay as they are. */
  readonly lesson?: OwedLesson;
  /** The pages that someone is looking at. */
  readonly visible?: readonly string[];
}

/**
 * What the rules find on all the pages. After a change, rules learned with the visible pages answer for those at once.
 * Then the rules are learned as `ontomark learn` would, saved, and applied to every page. A later change cuts in.
 */
export class Survey {
  rules: string | undefined;
  rulesRevision = 0;
  problem: string | undefined;
  warnings: readonly string[] = [];
  suggestion: Overview["suggestion"];

  /** By page, with what they were read from and by. They are read again only if either changes. */
  readonly #found = new Map<string, { rows: Row[]; version: string; rules: string }>();
  #current = new AbortController();
  /** A lesson whose rules are not saved yet. */
  #owed: OwedLesson | undefined;
  #saved: Promise<void> = Promise.resolve();

  constructor(
    private readonly folder: Folder,
    private readonly threads: Threads,
    private readonly activity: Activity,
    private readonly redesign: Redesign,
  ) {}

  rowsOn(page: string): readonly Row[] {
    return this.#found.get(page)?.rows ?? [];
  }

  /** Stops, and takes these rules for the saved ones. */
  reset(rules?: string): void {
    this.#current.abort();
    this.#owed = this.problem = this.suggestion = undefined;
    this.warnings = [];
    this.redesign.withdraw();
    if (rules !== this.rules) this.#found.clear();
    this.#adopt(rules);
  }

  start(course: Course): void {
    this.#current.abort();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.#owed = course.lesson ?? this.#owed;
    this.problem = this.suggestion = undefined;
    this.redesign.withdraw();
    this.#saved = this.#owed ? this.#learn(course, this.#owed, signal) : Promise.resolve();
    this.#saved.then(() => this.#examine(course, signal)).catch((error) => this.#fail(error, signal));
  }

  /** Returns when the rules file agrees with the labels, and throws if it cannot. */
  async saved(): Promise<void> {
    for (let awaited: Promise<void> | undefined; awaited !== this.#saved; ) {
      awaited = this.#saved;
      await awaited.catch(() => {});
    }
    if (this.#owed) throw new OntomarkError("not-learned", `The rules could not be learned. ${this.problem ?? ""}`);
  }

  async #learn(course: Course, lesson: OwedLesson, signal: AbortSignal): Promise<void> {
    const { activity } = this;
    // With so few pages, a sketch would be the whole lesson.
    if (course.pages.length <= SKETCH_PAGES)
      return activity.during("Learning", () => this.#learnAndSave("sketching", course, lesson, signal));
    await activity.during("Learning", () => this.#sketch(course, lesson, signal));
    await activity.during("Refining the rules", () => this.#learnAndSave("surveying", course, lesson, signal));
  }

  async #sketch({ pages, labelled, visible = [] }: Course, lesson: OwedLesson, signal: AbortSignal): Promise<void> {
    const others = [...new Set([...visible, ...evenSample(pages, SKETCH_PAGES)])];
    const unlabelled = others.filter((page) => !labelled.includes(page)).slice(0, SKETCH_PAGES);
    const { rules } = await this.threads.sketching.run("learnRules", { ...lesson, unlabelled }, { signal });
    await this.#read("sketching", visible, rules, signal);
    this.#adopt(rules);
  }

  async #learnAndSave(thread: Thread, { pages }: Course, lesson: OwedLesson, signal: AbortSignal): Promise<void> {
    const unlabelled = pages.slice(0, MOST_UNLABELLED_PAGES);
    const { rules, warnings } = await this.threads[thread].run("learnRules", { ...lesson, unlabelled }, { signal });
    signal.throwIfAborted();
    this.folder.write(RULES, rules);
    this.#owed = undefined;
    this.warnings = warnings;
    this.#adopt(rules);
  }

  async #examine({ pages, labelled, visible = [] }: Course, signal: AbortSignal): Promise<void> {
    const { rules } = this;
    if (!rules) return;
    const queue = [...new Set([...visible, ...pages])].filter((page) => !this.#isRead(page, rules));
    const readAll = async (done: Int32Array): Promise<void> => {
      for (let start = 0; start < queue.length; start += PAGES_AT_ONCE) {
        await this.#read("surveying", queue.slice(start, start + PAGES_AT_ONCE), rules, signal);
        done[0] = Math.min(queue.length, start + PAGES_AT_ONCE);
      }
    };
    await this.activity.during("Reading the pages", readAll, queue.length);
    await this.activity.during("Looking for doubts", async () => {
      const candidates = this.#candidates(pages.filter((page) => !labelled.includes(page)));
      const task = { root: this.folder.root, pages: candidates, rules };
      const suggestion = await this.threads.surveying.run("suggestPage", task, { signal });
      signal.throwIfAborted();
      this.suggestion = suggestion;
      await this.redesign.check(pages, rules, signal);
    });
  }

  /** The most doubtful pages, and a sample of the rest, which may hold a field that nobody has seen. */
  #candidates(pages: readonly string[]): string[] {
    const doubtOf = (page: string): number => this.rowsOn(page).reduce((most, { doubt }) => Math.max(most, doubt), 0);
    const doubts = new Map(pages.map((page) => [page, doubtOf(page)]));
    const doubtful = pages.toSorted((a, b) => doubts.get(b)! - doubts.get(a)!).slice(0, CANDIDATES);
    return [...new Set([...doubtful, ...evenSample(pages, CANDIDATES)])];
  }

  #isRead(page: string, rules: string): boolean {
    const found = this.#found.get(page);
    return found?.rules === rules && found.version === versionOf(this.folder.path(page));
  }

  async #read(thread: Thread, pages: readonly string[], rules: string, signal: AbortSignal): Promise<void> {
    const versions = pages.map((page) => versionOf(this.folder.path(page)));
    const rows = await this.threads[thread].run("rowsOf", { root: this.folder.root, pages, rules }, { signal });
    signal.throwIfAborted();
    for (const [index, page] of pages.entries())
      this.#found.set(page, { rows: rows[index]!, version: versions[index]!, rules });
  }

  #adopt(rules: string | undefined): void {
    this.rules = rules;
    this.rulesRevision++;
    this.activity.changed();
  }

  #fail(error: unknown, signal: AbortSignal): void {
    if (signal.aborted) return;
    if (!(error instanceof OntomarkError)) console.error("ontomark: learning failed. Please report this.", error);
    this.problem = error instanceof OntomarkError ? error.message : "Ontomark failed. The server's log says why.";
    this.activity.changed();
  }
}
