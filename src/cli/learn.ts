import type { Command } from "commander";
import {
  type ElementReport,
  type LearnFilesOptions,
  learnFromFiles,
  serialiseRules,
  writeFileWhole,
} from "../index.ts";
import { addInputOptions, type InputFlags } from "./options.ts";
import { printable, reportFailures } from "./problems.ts";

export function define(command: Command): void {
  command
    .argument("<examples...>", "pages labelled in place, or their values as JSON Lines or CSV")
    .requiredOption("-o, --output <file>", "where to save the rules")
    .option("--ontology <name-or-file>", "talk, or an ontology file (default: one made from the examples' keys)")
    .option("--class <name>", "the ontology's class that a page describes")
    .option("--unlabelled <pages...>", "other pages of the site, which show what is template and what is data")
    .option("--pruning <examples...>", "further examples that only score the rules")
    .option("--wildcards <file>", "wildcards of your own, as JSON");
  addInputOptions(command).action(learn);
}

async function learn(examples: string[], options: LearnFilesOptions & InputFlags & { output: string }): Promise<void> {
  const { rules, report, unlabelled, warnings, failures } = await learnFromFiles(examples, options);
  writeFileWhole(options.output, serialiseRules(rules));
  for (const element of report) console.error(describe(element, unlabelled));
  if (unlabelled === 0) console.error("Rules hold better if --unlabelled names some more pages of the site.");
  for (const { message } of warnings) console.error(printable(`warning: ${message}`));
  reportFailures(failures, options);
}

function describe({ path, rules, labelled, right, fired }: ElementReport, unlabelled: number): string {
  const outcome = `${right} of ${labelled} right in the examples${unlabelled > 0 ? `, fires on ${fired} of ${unlabelled} unlabelled pages` : ""}`;
  const width = Math.max(5, ...rules.map(([finds]) => finds.length));
  const lines =
    rules.length > 0
      ? rules.map(([finds, rule]) => `${finds.padEnd(width)}  ${rule}`)
      : ["no rule was found: label it on another page"];
  return [`${path}: ${outcome}`, ...lines].map(printable).join("\n  ");
}
