// The CPU time of each of the studio's actions, on all its threads. Run `npm run build` first.
//
//   npx tsx bench/studio.ts site FOLDER [PAGES]    a folder with truth.jsonl and pages/, copied up to PAGES pages
//   npx tsx bench/studio.ts papers PAPER.pdf...
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { openWorkspace, type RecordObject } from "../src/index.ts";
import { readJsonLines } from "../training/corpora.ts";
import { scratch } from "./support.ts";

const LABELLED_ITEMS = 2;
/** As many as the studio sends at once. */
const BATCH_FILES = 200;

let workspace = await openWorkspace(scratch);

async function report(action: string, work: () => unknown): Promise<void> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  console.log(`${action.padEnd(32)}${((user + system) / 1000).toFixed(0).padStart(8)} ms`);
}

/** Waits until one kind of work is over, or all. */
async function finished(kind?: string): Promise<void> {
  let overview = await workspace.overview();
  while (overview.work.some(({ what }) => !kind || what === kind))
    overview = await workspace.overview(overview.revision);
}

async function add(files: readonly { name: string; path: string }[]): Promise<void> {
  for (let start = 0; start < files.length; start += BATCH_FILES)
    workspace.add(
      files.slice(start, start + BATCH_FILES).map(({ name, path }) => ({ name, bytes: readFileSync(path) })),
    );
  await finished();
}

async function timeSite(folder: string, copies?: string): Promise<void> {
  const names = readdirSync(join(folder, "pages"));
  const files = Array.from({ length: Number(copies ?? names.length) }, (_, index) => {
    const name = names[index % names.length]!;
    return { name: `${Math.floor(index / names.length)}/${name}`, path: join(folder, "pages", name) };
  });
  const [truth] = readJsonLines<{ page: string; record: RecordObject }>(join(folder, "truth.jsonl"));
  const page = `pages/0/${basename(truth!.page)}`;
  const { site } = workspace;
  function label(fields: number, items: number): Promise<void> {
    const entries = Object.entries(truth!.record)
      .slice(0, fields)
      .map(([key, value]) => [key, Array.isArray(value) ? value.slice(0, items) : value]);
    return site.label(page, { record: Object.fromEntries(entries), complete: false }, site.pages.slice(1, 5));
  }

  await report(`add ${files.length} pages`, () => add(files));
  await site.choose({ class: "Item", many: false, fields: [] });
  await site.field([]);
  await report("show a page", () => Promise.all([site.preview(page, false), site.reading(page)]));
  await report("select", () => site.choicesAt(page, { from: 0, to: 100 }));
  await label(1, 1).then(() => finished());
  await report("label, until the first answer", () => label(Infinity, LABELLED_ITEMS).then(() => finished("Learning")));
  await report("  then refine, and read all", finished);
  await report("show what is found", () => site.reading(page));
  await report("review", () => site.table({ order: "doubt", limit: 50 }));
  await report("search", () => site.table({ words: "the", limit: 50 }));
  await report("add one more page", () => add([{ ...files.at(-1)!, name: "more.html" }]));
  await report("reload the tab", async () => {
    workspace.load();
    await finished();
  });
  await report("open in a new launch", async () => {
    await workspace.close();
    workspace = await openWorkspace(scratch);
    await finished();
  });
}

async function timePapers(paths: readonly string[]): Promise<void> {
  const { papers } = workspace;
  await report(`add ${paths.length} PDFs`, () => add(paths.map((path) => ({ name: basename(path), path }))));
  const [first, last] = [papers.names[0]!, papers.names.at(-1)!];
  await report("show the first", () => papers.view(first));
  await report("draw its first page", () => papers.picture(first, 1));
  await report("draw its second", () => papers.picture(first, 2));
  await report("correct it", () => {
    papers.correct(first, { header: { title: "Another title" } });
    return papers.view(first);
  });
  await report("show the last", () => papers.view(last));
}

const [kind, ...paths] = process.argv.slice(2);
await (kind === "site" ? timeSite(paths[0]!, paths[1]) : timePapers(paths));
await report("download Turtle", () => workspace.publishing.toFile("turtle", {}));
await report("send to the store", () => workspace.publishing.toStore({}));
await workspace.close();
