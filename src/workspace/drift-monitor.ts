import { evenSample } from "../collections.ts";
import { OntomarkError } from "../errors.ts";
import { EXAMPLES, type Folder, RULES } from "./folder.ts";
import type { Threads } from "./threads.ts";
import type { RepairView } from "./views.ts";

const MOST_PAGES = 100;

/** Watches the pages that arrive after the rules were learned, and offers new rules if the site has changed. */
export class DriftMonitor {
  offer: RepairView | undefined;
  #repaired: string | undefined;

  constructor(
    private readonly folder: Folder,
    private readonly threads: Threads,
  ) {}

  withdraw(): void {
    this.offer = this.#repaired = undefined;
  }

  async check(pages: readonly string[], rules: string, signal: AbortSignal): Promise<void> {
    const learned = this.folder.writtenAt(RULES);
    const newer = pages.filter((page) => this.folder.writtenAt(page) > learned);
    if (newer.length === 0) return;
    const task = { root: this.folder.root, pages: evenSample(newer, MOST_PAGES), rules };
    const found = await this.threads.background.run("findRepair", task, { signal });
    if (!found || signal.aborted) return;
    const { rules: repaired, ...view } = found;
    this.#repaired = repaired;
    this.offer = { ...view, olderPages: pages.length - newer.length };
  }

  /** The old labels go to the archive with the old rules, or learning again would bring the old design back. */
  accept(): void {
    if (!this.#repaired) throw new OntomarkError("no-repair", "There is no repair to accept. Label a changed page.");
    this.folder.archive([EXAMPLES, RULES]);
    this.folder.write(RULES, this.#repaired);
    this.folder.change({ guessed: {} });
    this.withdraw();
  }
}
