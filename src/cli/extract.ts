import type { Command } from "commander";
import { type ExtractOptions, extractAll, FORMATS } from "../index.ts";
import { SOME_FAILED, tidyUpOnSignals } from "./exit.ts";
import {
  addDocumentLimitOptions,
  addInputOptions,
  jobsOption,
  modelsOption,
  queueOption,
  vocabularyOption,
  wholeNumber,
} from "./options.ts";
import { ProblemLog, say } from "./problems.ts";
import { ProgressDisplay } from "./progress.ts";
import { addUpdateEndpointOption, reportPublished, STORE_HELP } from "./store-options.ts";

export function define(command: Command): void {
  const formats = FORMATS.map(({ name }) => name).join(", ");
  command
    .argument("<inputs...>", "files, folders, globs, ZIP and WARC files, URLs, sitemaps, or - for standard input")
    .option("-r, --rules <file>", "the rules that `learn` made for these pages (PDFs need none)")
    .option("--ontology <name>", "talk: without rules, read talks from any page or message")
    .option("--header-only", "of a PDF, read only the metadata, from as few pages as it takes")
    .addOption(modelsOption())
    .option("--corrections <file>", "corrections to papers, as the studio saves them")
    .option("--addresses <file>", "where saved documents were fetched from, as the studio saves it")
    .option("-f, --format <name>", `${formats} (default: by the extension of --output, or else turtle)`)
    .option("-o, --output <path>", "the file to write, or the folder for a format with a file for each document")
    .option("-s, --store <place>", `${STORE_HELP}, to publish to`)
    .addOption(vocabularyOption())
    .option("--provenance", "add where each value stands, the rule that found it and its confidence")
    .option("--cited", "in bibtex, csl-json, ris and tei, list the works that each paper cites")
    .option("--sentences", "in tei, mark each sentence")
    .option("--year <year>", "the year of dates that are printed without one", wholeNumber(1000, 9999))
    .option("--timezone <zone>", "the time zone of the pages' times, such as Europe/Paris")
    .addOption(jobsOption())
    .addOption(queueOption())
    .option("--journal <file>", "where results are kept for resuming (default: by --output, or in the store)")
    .option("--fresh", "reuse nothing of an interrupted run")
    .option("--progress", "show progress even if standard error is not a terminal")
    .option("--no-progress", "show no progress");
  addInputOptions(addDocumentLimitOptions(addUpdateEndpointOption(command))).action(extract);
}

async function extract(
  inputs: string[],
  options: ExtractOptions & { verbose?: boolean; progress?: boolean },
): Promise<void> {
  if (options.output) tidyUpOnSignals();
  const problems = new ProblemLog(options.verbose);
  const fillsTerminal = process.stdout.isTTY && !options.output && !(options.store && !options.format);
  const display = (options.progress ?? (process.stderr.isTTY && !fillsTerminal)) ? new ProgressDisplay() : undefined;
  const summary = await extractAll(inputs, {
    ...options,
    onResult: (report) => problems.add(report),
    onProgress: display && ((progress) => display.show(progress)),
    onNotice: say,
  }).finally(() => display?.stop());
  if (summary.resumed) say(`Took ${summary.resumed} of the results from an interrupted run.`);
  problems.finish(summary);
  if (summary.published) reportPublished(summary.published, "Stored");
  if (summary.failed > 0) process.exitCode = SOME_FAILED;
}
