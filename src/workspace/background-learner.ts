import { evenSample } from "../collections.ts";
import { OntomarkError } from "../errors.ts";
import { fileVersion } from "../files.ts";
import { MOST_UNLABELLED_PAGES } from "../page-reader/induce/learn.ts";
import type { Activity } from "./activity.ts";
import type { DriftMonitor } from "./drift-monitor.ts";
import { type Folder, RULES } from "./folder.ts";
import type { LearningTask } from "./tasks/learning.ts";
import type { Threads } from "./threads.ts";
import type { Overview, ReviewRow } from "./views.ts";

/** Enough unlabelled pages for a first answer. */
const DRAFT_PAGES = 6;
const PAGES_AT_ONCE = 25;
/** How many of the most doubtful pages, and how many others, are weighed for the next to label. */
const CANDIDATES = 40;

type PendingLearning = Omit<LearningTask, "unlabelled">;
type LearningThread = "drafting" | "background";

export interface SiteUpdate {
  readonly pages: readonly string[];
  readonly labelled: readonly string[];
  /** Without one, the rules stay as they are. */
  readonly learning?: PendingLearning;
  /** The pages that someone is looking at. */
  readonly visible?: readonly string[];
}

/**
 * What the rules find on all the pages. After a change, rules learned with the visible pages answer for those at once.
 * Then the rules are learned as `ontomark learn` would, saved, and applied to every page. A later change cuts in.
 */
export class BackgroundLearner {
  rules: string | undefined;
  rulesRevision = 0;
  problem: string | undefined;
  warnings: readonly string[] = [];
  suggestion: Overview["suggestion"];

  /** By page, with what they were read from and by. They are read again only if either changes. */
  readonly #found = new Map<string, { rows: ReviewRow[]; version: string; rules: string }>();
  #current = new AbortController();
  /** Examples whose rules are not saved yet. */
  #pending: PendingLearning | undefined;
  #saved: Promise<void> = Promise.resolve();

  constructor(
    private readonly folder: Folder,
    private readonly threads: Threads,
    private readonly activity: Activity,
    private readonly drift: DriftMonitor,
  ) {}

  rowsOn(page: string): readonly ReviewRow[] {
    return this.#found.get(page)?.rows ?? [];
  }

  /** Stops, and takes these rules for the saved ones. */
  reset(rules?: string): void {
    this.#current.abort();
    this.#pending = this.problem = this.suggestion = undefined;
    this.warnings = [];
    this.drift.withdraw();
    if (rules !== this.rules) this.#found.clear();
    this.#adopt(rules);
  }

  start(update: SiteUpdate): void {
    this.#current.abort();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.#pending = update.learning ?? this.#pending;
    this.problem = this.suggestion = undefined;
    this.drift.withdraw();
    this.#saved = this.#pending ? this.#learn(update, this.#pending, signal) : Promise.resolve();
    this.#saved.then(() => this.#examine(update, signal)).catch((error) => this.#fail(error, signal));
  }

  /** Returns when the rules file agrees with the labels, and throws if it cannot. */
  async saved(): Promise<void> {
    for (let awaited: Promise<void> | undefined; awaited !== this.#saved; ) {
      awaited = this.#saved;
      await awaited.catch(() => {});
    }
    if (this.#pending) throw new OntomarkError("not-learned", `The rules could not be learned. ${this.problem ?? ""}`);
  }

  async #learn(update: SiteUpdate, learning: PendingLearning, signal: AbortSignal): Promise<void> {
    const { activity } = this;
    // With so few pages, the draft rules would be the final ones.
    if (update.pages.length <= DRAFT_PAGES)
      return activity.during("Learning", () => this.#learnAndSave("drafting", update, learning, signal));
    await activity.during("Learning", () => this.#draft(update, learning, signal));
    await activity.during("Refining the rules", () => this.#learnAndSave("background", update, learning, signal));
  }

  async #draft(
    { pages, labelled, visible = [] }: SiteUpdate,
    learning: PendingLearning,
    signal: AbortSignal,
  ): Promise<void> {
    const others = [...new Set([...visible, ...evenSample(pages, DRAFT_PAGES)])];
    const unlabelled = others.filter((page) => !labelled.includes(page)).slice(0, DRAFT_PAGES);
    const { rules } = await this.threads.drafting.run("learnRules", { ...learning, unlabelled }, { signal });
    await this.#read("drafting", visible, rules, signal);
    this.#adopt(rules);
  }

  async #learnAndSave(
    thread: LearningThread,
    { pages }: SiteUpdate,
    learning: PendingLearning,
    signal: AbortSignal,
  ): Promise<void> {
    const unlabelled = pages.slice(0, MOST_UNLABELLED_PAGES);
    const { rules, warnings } = await this.threads[thread].run("learnRules", { ...learning, unlabelled }, { signal });
    signal.throwIfAborted();
    this.folder.write(RULES, rules);
    this.#pending = undefined;
    this.warnings = warnings;
    this.#adopt(rules);
  }

  async #examine({ pages, labelled, visible = [] }: SiteUpdate, signal: AbortSignal): Promise<void> {
    const { rules } = this;
    if (!rules) return;
    const queue = [...new Set([...visible, ...pages])].filter((page) => !this.#isRead(page, rules));
    const readAll = async (done: Int32Array): Promise<void> => {
      for (let start = 0; start < queue.length; start += PAGES_AT_ONCE) {
        await this.#read("background", queue.slice(start, start + PAGES_AT_ONCE), rules, signal);
        done[0] = Math.min(queue.length, start + PAGES_AT_ONCE);
      }
    };
    await this.activity.during("Reading the pages", readAll, queue.length);
    await this.activity.during("Looking for doubts", async () => {
      const candidates = this.#candidates(pages.filter((page) => !labelled.includes(page)));
      const task = { root: this.folder.root, pages: candidates, rules };
      const suggestion = await this.threads.background.run("suggestPage", task, { signal });
      signal.throwIfAborted();
      this.suggestion = suggestion;
      await this.drift.check(pages, rules, signal);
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
    return found?.rules === rules && found.version === fileVersion(this.folder.path(page));
  }

  async #read(thread: LearningThread, pages: readonly string[], rules: string, signal: AbortSignal): Promise<void> {
    const versions = pages.map((page) => fileVersion(this.folder.path(page)));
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
