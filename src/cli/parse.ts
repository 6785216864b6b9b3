import { Argument, type Command, Option } from "commander";
import { type ParseFileOptions, parseFile, type StringsKind, spareHelperThreads } from "../index.ts";
import { SOME_FAILED, tidyUpOnSignals } from "./exit.ts";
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
    .option("--models <folder>", "models that `train` made")
    .addOption(new Option("--vocabulary <name>", "whose terms the triples use").choices(["ontology", "schema"]))
    .option("--provenance", "add each field's confidence")
    .action(parse);
}

async function parse(kind: StringsKind, file: string, options: ParseFileOptions): Promise<void> {
  spareHelperThreads();
  if (options.output) tidyUpOnSignals();
  const problems = new ProblemLog();
  const summary = await parseFile(kind, file, { ...options, onResult: (result) => problems.add(result) });
  problems.finish(summary);
  if (summary.failed > 0) process.exitCode = SOME_FAILED;
}
