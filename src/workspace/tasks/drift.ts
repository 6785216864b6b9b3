import type { Source } from "../../annotation/source.ts";
import { repairRules } from "../../page-reader/repair.ts";
import { serialiseRules } from "../../page-reader/rules-file/rules-file.ts";
import { Folder } from "../folder.ts";
import type { RepairView } from "../views.ts";
import { cachedWrapper } from "./extraction.ts";
import { visit } from "./learning.ts";
import { rowsOf } from "./rows.ts";

const ROWS_SHOWN = 4;

/** Nothing, if the pages show no sign of a redesign. `rules` are missing if no element was found again. */
export async function findRepair(task: {
  root: string;
  pages: readonly string[];
  rules: string;
}): Promise<(Omit<RepairView, "olderPages"> & { rules?: string }) | undefined> {
  const old = cachedWrapper(task.rules).rules;
  const sources: Source[] = [];
  await visit(new Folder(task.root), task.pages, (page) => sources.push(page));
  if (!old.habits?.memory || sources.length === 0) return undefined;
  const repair = repairRules(old, sources);
  if (!repair.drift.drifted) return undefined;
  const rules = repair.rules && serialiseRules(repair.rules);
  const rows = rules ? rowsOf({ ...task, rules, pages: task.pages.slice(0, ROWS_SHOWN) }).flat() : [];
  const drifted = repair.drift.elements.map(({ path }) => path);
  return { rules, drifted, lost: repair.lost, pages: sources.length, rows: rows.slice(0, ROWS_SHOWN) };
}
