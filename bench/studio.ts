// Times the studio's answer to a label: npx tsx bench/studio.ts SITE...
// A site is a folder with truth.jsonl and pages/. Its pages are copied until there are 1,000.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { openWorkspace, type Workspace } from "../src/index.ts";

const PAGES = 1000;
const LABELLED_ITEMS = 2;

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function until(workspace: Workspace, isDone: (work: string[]) => boolean): Promise<void> {
  let overview = await workspace.overview();
  while (!isDone(overview.work.map(({ what }) => what))) overview = await workspace.overview(overview.revision);
}

console.log("site\tKB a page\tmedian label, CPU ms\tslowest\tall pages after the last, CPU ms\ttable, ms");
for (const site of process.argv.slice(2)) {
  const folder = mkdtempSync(join(tmpdir(), "ontomark-"));
  const workspace = await openWorkspace(folder);
  const names = readdirSync(join(site, "pages"));
  const pages = Array.from({ length: PAGES }, (_, index) => {
    const name = names[index % names.length]!;
    return { name: `${Math.floor(index / names.length)}/${name}`, bytes: readFileSync(join(site, "pages", name)) };
  });
  workspace.add(pages);
  await workspace.site.choose({ class: "Item", many: false, fields: [] });
  await workspace.site.field([]);
  const { page, record } = JSON.parse(readFileSync(join(site, "truth.jsonl"), "utf8").split("\n")[0]!);
  const fields = Object.entries(record).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.slice(0, LABELLED_ITEMS) : value,
  ]);
  const times: number[] = [];
  let all = 0;
  for (let count = 1; count <= fields.length; count++) {
    const start = cpuMilliseconds();
    const labels = { record: Object.fromEntries(fields.slice(0, count)), complete: false };
    await workspace.site.label(`pages/0/${basename(page)}`, labels, workspace.site.pages.slice(1, 5));
    await until(workspace, (work) => !work.includes("Learning"));
    times.push(cpuMilliseconds() - start);
    await until(workspace, (work) => work.length === 0);
    all = cpuMilliseconds() - start;
  }
  const start = cpuMilliseconds();
  workspace.site.table({ order: "doubt", limit: 50 });
  const table = cpuMilliseconds() - start;
  times.sort((a, b) => a - b);
  const size = pages.reduce((sum, { bytes }) => sum + bytes.length, 0) / PAGES / 1000;
  console.log(
    [basename(site), ...[size, times[times.length >> 1]!, times.at(-1)!, all, table].map(Math.round)].join("\t"),
  );
  await workspace.close();
  rmSync(folder, { recursive: true });
}
