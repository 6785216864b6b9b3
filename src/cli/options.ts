import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_LIMITS, DOCUMENT_LIMITS, type InputOptions, MAX_FILE_BYTES, MEGABYTE } from "../index.ts";

const DAY_SECONDS = 86_400;

export interface InputFlags extends InputOptions {
  readonly verbose?: boolean;
}

/** The options of every command that reads documents. Their values are those of `InputFlags`. */
export function addInputOptions(command: Command): Command {
  return command
    .option("--base <url>", "the address that the saved pages came from")
    .option("--delay <seconds>", "the least time between two requests to a host (default: 0.5)", seconds(0))
    .option("--timeout <seconds>", "how long a server may stay silent (default: 30)", seconds(0.001))
    .option("--ignore-robots", "read a site of your own whatever its robots.txt says")
    .addOption(verboseOption());
}

export function verboseOption(): Option {
  return new Option("--verbose", "show every failure and warning, and not only the first few of each kind");
}

export function vocabularyOption(): Option {
  return new Option("--vocabulary <name>", "whose terms the triples use").choices(["ontology", "schema"]);
}

export function modelsOption(): Option {
  return new Option("--models <folder>", "the models that `train` made (default: the bundled ones)");
}

export function jobsOption(): Option {
  return new Option("-j, --jobs <count>", "the most working threads to use (default: one a core)").argParser(
    wholeNumber(1),
  );
}

export function queueOption(): Option {
  return new Option("--queue <url>", "a Redis server, to have the work done by its `ontomark worker` processes");
}

/** Their values are those of `DocumentLimits`. */
export function addDocumentLimitOptions(command: Command): Command {
  const { extractSeconds, memoryMegabytes } = DOCUMENT_LIMITS;
  return command
    .option(
      "--extract-seconds <n>",
      "the longest that an extraction may take",
      wholeNumber(1, DAY_SECONDS),
      extractSeconds,
    )
    .option("--memory-megabytes <n>", "the most memory for a working thread", wholeNumber(64, 4096), memoryMegabytes);
}

/** The options of every command that takes requests. Their values are those of `Limits`. */
export function addLimitOptions(command: Command): Command {
  const { uploadMegabytes, querySeconds } = DEFAULT_LIMITS;
  return addDocumentLimitOptions(command)
    .option("--upload-megabytes <n>", "the largest request", wholeNumber(1, MAX_FILE_BYTES / MEGABYTE), uploadMegabytes)
    .option("--query-seconds <n>", "the longest query or search", wholeNumber(1, DAY_SECONDS), querySeconds);
}

/** Parses an option's value as a whole number from `least` to `most`. */
export function wholeNumber(least: number, most: number = Number.POSITIVE_INFINITY): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of at least ${least}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

const LONGEST_SECONDS = 3600;

/** Parses an option's value as a length of time. */
export function seconds(least: number): (text: string) => number {
  return (text) => {
    if (text.trim() && Number(text) >= least && Number(text) <= LONGEST_SECONDS) return Number(text);
    throw new InvalidArgumentError(`Give a number of seconds from ${least} to ${LONGEST_SECONDS}.`);
  };
}
