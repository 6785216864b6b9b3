import { type Command, InvalidArgumentError } from "commander";

/** The options of every command that reads documents. Their values are those of `InputOptions`. */
export function addInputOptions(command: Command): Command {
  return command
    .option("--base <url>", "the address that the saved pages came from")
    .option("--delay <seconds>", "the least time between two requests to a host (default: 0.5)", seconds(0))
    .option("--timeout <seconds>", "how long a server may stay silent (default: 30)", seconds(0.001))
    .option("--ignore-robots", "read a site of your own whatever its robots.txt says");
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
