import type { Command } from "commander";
import { DriftCheck, type DriftReport, readRules, visitPages } from "../index.ts";
import { SOME_FAILED } from "./exit.ts";
import { addInputOptions, type InputFlags } from "./options.ts";
import { printable, reportFailures } from "./problems.ts";

interface CheckOptions extends InputFlags {
  readonly rules: string;
  readonly json?: boolean;
}

/** With fewer pages, only a gross change stands out from chance. */
const ENOUGH_PAGES = 5;

export function define(command: Command): void {
  command
    .argument("<pages...>", "the site's pages as they are now")
    .requiredOption("-r, --rules <file>", "the rules to check")
    .option("--json", "write the report as JSON");
  addInputOptions(command).action(check);
}

async function check(pages: string[], options: CheckOptions): Promise<void> {
  const drift = new DriftCheck(readRules(options.rules));
  const failures = await visitPages(pages, options, (source) => drift.add(source));
  reportFailures(failures, options);
  const { report } = drift;
  if (report.pages === 0) return;
  if (options.json) console.log(JSON.stringify(report));
  else for (const line of describe(report)) console.log(printable(line));
  if (report.drifted) process.exitCode = SOME_FAILED;
}

function describe({ drifted, pages, misfits, elements }: DriftReport): string[] {
  const count = `${pages} ${pages === 1 ? "page" : "pages"}`;
  const calm = pages < ENOUGH_PAGES ? ` Give at least ${ENOUGH_PAGES} to be sure.` : "";
  return [
    ...elements.flatMap(({ path, evidence }) => [path, ...evidence.map(({ message }) => `  ${message}`)]),
    ...(misfits > 0 ? [`Pages that do not fit the rules: ${misfits} of ${pages}.`] : []),
    drifted ? "The site has changed: see `ontomark repair`." : `No sign of change in ${count}.${calm}`,
  ];
}
