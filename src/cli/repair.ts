import { existsSync } from "node:fs";
import type { Command } from "commander";
import {
  checkReplacesNoInput,
  type ElementChange,
  type ElementState,
  readRules,
  repairRules,
  type Source,
  serialiseRules,
  visitPages,
  writeFileWhole,
} from "../index.ts";
import { SOME_FAILED } from "./exit.ts";
import { addInputOptions, type InputFlags } from "./options.ts";
import { printable, reportFailures, say } from "./problems.ts";

interface RepairOptions extends InputFlags {
  readonly rules: string;
  readonly output: string;
}

const MOST_PAGES = 200;
const OUTCOMES: Readonly<Record<ElementChange["outcome"], string>> = {
  unchanged: "the same rules",
  recalled: "found again by its remembered values",
  inferred: "found again by likeness, so look at its values",
  lost: "not found again",
};

export function define(command: Command): void {
  command
    .argument("<pages...>", "the site's pages as they are now, best with those that were labelled")
    .requiredOption("-r, --rules <file>", "the old rules")
    .requiredOption("-o, --output <file>", "where to save the new rules");
  addInputOptions(command).action(repair);
}

async function repair(pages: string[], options: RepairOptions): Promise<void> {
  await checkReplacesNoInput(options.output, pages);
  const old = readRules(options.rules);
  const sources: Source[] = [];
  reportFailures(await visitPages(pages, options, (source) => sources.push(source), MOST_PAGES), options);
  if (sources.length === 0) return;
  const { rules, drift, changes, lost, warnings } = repairRules(old, sources);
  const wouldLose = lost.length > 0 && existsSync(options.output);
  if (rules && !wouldLose) writeFileWhole(options.output, serialiseRules(rules));
  if (drift.drifted) for (const line of changes.flatMap(describe)) console.error(printable(line));
  else say("These pages show no sign of change, so the rules stay as they are.");
  for (const { message } of warnings) say(`warning: ${message}`);
  if (lost.length === 0) return;
  process.exitCode = SOME_FAILED;
  if (!rules) say("No element was found again, so no rules were written. Are these pages of the same site?");
  else if (wouldLose)
    say(`Not found again: ${lost.join(", ")}. ${options.output} is left as it was. Name a new file to save the rest.`);
  else say(`Not found again, and left out: ${lost.join(", ")}. If the pages still have them, label one and learn.`);
}

function describe({ path, outcome, before, after }: ElementChange): string[] {
  const heading = `${path}: ${OUTCOMES[outcome]}`;
  return outcome === "unchanged" ? [heading] : [heading, ...linesOf("-", before), ...linesOf("+", after)];
}

function linesOf(sign: string, { rules, presence, samples }: ElementState): string[] {
  const found = [`in ${Math.round(100 * presence)}%`, ...samples.map((text) => `"${text}"`)].join(", ");
  const rows = presence > 0 ? [...rules, ["found", found]] : [];
  return rows.map(([finds, what]) => `  ${sign} ${finds!.padEnd(5)}  ${what}`);
}
