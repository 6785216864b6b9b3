import { type Command, Option } from "commander";
import { type TrainOptions, trainModels } from "../index.ts";
import { SOME_FAILED } from "./exit.ts";
import { wholeNumber } from "./options.ts";
import { say } from "./problems.ts";

export function define(command: Command): void {
  command
    .argument(
      "<inputs...>",
      "PDFs with their JATS, labelled TrueViz, JSON Lines of header values or labelled strings, or their folders",
    )
    .requiredOption("-o, --output <folder>", "where to save the models, for `extract --models`")
    .option("--trueviz <folder>", "also save each paper's ground truth there, to check or correct")
    .option("--from-scratch", "learn from these papers alone, and not on top of the bundled models")
    .addOption(new Option("--only <models>", "train just these").choices(["zones", "strings"]))
    .option("--word-lists <files...>", "roughly labelled strings, to learn only their words from")
    .option("--seed <number>", "the same papers and seed give the same models (default: 1)", wholeNumber(0))
    .action(train);
}

async function train(inputs: string[], options: TrainOptions): Promise<void> {
  const { report, failures } = await trainModels(inputs, { ...options, onProgress: console.error });
  process.stdout.write(report);
  for (const { message } of failures) say(message);
  if (failures.length > 0) process.exitCode = SOME_FAILED;
}
