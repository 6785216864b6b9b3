import { Argument, type Command } from "commander";
import { type ParseFileOptions, parseFile, type StringsKind, spareHelperThreads } from "../index.ts";
import { SOME_FAILED, tidyUpOnSignals } from "./exit.ts";
import { modelsOption, verboseOption, vocabularyOption } from "./options.ts";
import { ProblemLog } from "./problems.ts";

export function define(command: Command): void {
  command
    .addArgument(new Argument("<kind>", "what the lines are").choices(["references", "affiliations"]))
    .argument("[file]", "a text file, or - for standard input", "-")
    .option(
      "-f, --format <name>",
      "jsonl, bibtex, csl-json, ris, csv, turtle or another RDF syntax (default: by the extension of --output, or else jsonl)",
    )
    .option("-o, --output <file>", "the file to write")
    .option("--wrapped", "strings run over several lines, and are told apart by numbers, indents or blank lines")
    .addOption(modelsOption())
    .addOption(vocabularyOption())
    .option("--provenance", "add each field's confidence")
    .addOption(verboseOption())
    .action(parse);
}

async function parse(
  kind: StringsKind,
  file: string,
  options: ParseFileOptions & { verbose?: boolean },
): Promise<void> {
  spareHelperThreads();
  if (options.output) tidyUpOnSignals();
  const problems = new ProblemLog(options.verbose);
  const summary = await parseFile(kind, file, { ...options, onResult: (result) => problems.add(result) });
  problems.finish(summary);
  if (summary.failed > 0) process.exitCode = SOME_FAILED;
}
