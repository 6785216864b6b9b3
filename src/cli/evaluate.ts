import { type Command, Option } from "commander";
import {
  type Accuracy,
  ablationChart,
  ablationTable,
  accuracyTable,
  checkReplacesNoInput,
  crossValidate,
  evaluate,
  meanAccuracy,
  readRules,
  readSites,
  runAblation,
  type SiteOptions,
  sitesTable,
  writeFileWhole,
} from "../index.ts";
import { wholeNumber } from "./options.ts";

interface EvaluateOptions extends SiteOptions {
  rules?: string;
  folds?: number;
  ablation?: boolean;
  partitions?: number;
  chart?: string;
  seed?: number;
  format: "table" | "json";
}

export function define(command: Command): void {
  const ablationOption = (flags: string, description: string): Option =>
    new Option(flags, description).conflicts(["rules", "folds"]).implies({ ablation: true });
  command
    .argument("<examples...>", "labelled pages, or their values as JSON Lines or CSV")
    .option("-r, --rules <file>", "the rules to score (default: learn from the examples, and cross-validate)")
    .option("--ontology <name>", "the ontology that the examples follow: talk, or a file")
    .option("--class <name>", "the class that the examples describe")
    .option("--sites", "take each file or folder as a site of its own, and average them")
    .option("--complete", "take every list as labelled to its end")
    .addOption(
      new Option("--folds <count>", "folds to cross-validate in (default: 10)")
        .argParser(wholeNumber(2))
        .conflicts("rules"),
    )
    .addOption(ablationOption("--ablation", "compare basic STALKER, each of four techniques, and the full system"))
    .addOption(
      ablationOption("--partitions <count>", "the ablation's random partitions (default: 10)").argParser(
        wholeNumber(1, 1000),
      ),
    )
    .addOption(ablationOption("--chart <file>", "draw the ablation as SVG"))
    .option("--seed <number>", "the seed of folds and partitions (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .addOption(new Option("-f, --format <name>", "how to print the result").choices(["table", "json"]).default("table"))
    .action((inputs: string[], options: EvaluateOptions) => (options.ablation ? ablate : measure)(inputs, options));
}

async function measure(inputs: string[], options: EvaluateOptions): Promise<void> {
  const rules = options.rules === undefined ? undefined : readRules(options.rules);
  const sites = new Map<string, Accuracy>();
  for (const [name, set] of await readSites(inputs, options, rules?.element)) {
    sites.set(name, await (rules ? evaluate(rules, set) : crossValidate(set, options)));
  }
  const accuracy = meanAccuracy([...sites.values()]);
  if (options.format === "json") printJson({ ...accuracy, ...(options.sites && { sites: Object.fromEntries(sites) }) });
  else process.stdout.write(options.sites ? sitesTable(sites) : accuracyTable(accuracy));
  noteUnjudged(accuracy.overall.unjudged);
}

async function ablate(inputs: string[], options: EvaluateOptions): Promise<void> {
  if (options.chart) await checkReplacesNoInput(options.chart, [...inputs, options.ontology]);
  const onProgress = process.stderr.isTTY ? showProgress : undefined;
  const ablation = await runAblation(await readSites(inputs, options), { ...options, onProgress });
  if (options.format === "json") printJson(ablation);
  else process.stdout.write(ablationTable(ablation));
  noteUnjudged(ablation.unjudged);
  if (options.chart) writeFileWhole(options.chart, ablationChart(ablation));
}

function printJson(result: object): void {
  console.log(JSON.stringify(result, null, 2));
}

function noteUnjudged(count: number): void {
  if (count === 0) return;
  console.error(
    `ontomark: values found past the last labelled item of a list were not judged (${count}). If your lists are labelled to their ends, pass --complete.`,
  );
}

function showProgress(done: number, total: number): void {
  process.stderr.write(done < total ? `\rRun ${done} of ${total}` : "\r\x1b[K");
}
