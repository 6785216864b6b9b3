import { rmSync } from "node:fs";
import { rounded } from "../support.ts";
import type { Dimension } from "./dimension.ts";
import { PAGE_DIMENSIONS } from "./pages.ts";
import { PAPER_DIMENSIONS } from "./papers.ts";
import { folderOf, ontomark, type Run } from "./run.ts";

/** Tenfold, with room for sorting and for the collector. */
const MOST_GROWTH = 15;

function runAt({ files, commands }: Dimension, size: number): Run[] {
  const folder = folderOf(files(size));
  const runs = commands.map((command) => ontomark(command, folder));
  rmSync(folder, { recursive: true });
  return runs;
}

const shown = ({ status, message, seconds, megabytes }: Run): string =>
  status === 0 ? `${rounded(seconds)} s, ${megabytes} MB` : `ended with ${status} ${message.slice(0, 100)}`;

/** Whether time and memory grew linearly in each dimension whose name matches. */
export function benchGrowth(names = ""): boolean {
  let linear = true;
  for (const dimension of [...PAGE_DIMENSIONS, ...PAPER_DIMENSIONS].filter(({ name }) => name.match(names))) {
    const { name, size, commands } = dimension;
    console.log(`${size} and ${10 * size} ${name}`);
    const [smalls, larges] = [runAt(dimension, size), runAt(dimension, 10 * size)];
    for (const [index, command] of commands.entries()) {
      const [small, large] = [smalls[index]!, larges[index]!];
      const growth = Math.max(large.seconds / small.seconds, large.megabytes / small.megabytes);
      const passed = small.status === 0 && large.status === 0 && growth <= MOST_GROWTH;
      console.log(`  ${passed ? "ok  " : "FAIL"} ${shown(small)}; ${shown(large)}: ${command}`);
      linear &&= passed;
    }
  }
  return linear;
}
