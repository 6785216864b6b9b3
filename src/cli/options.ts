import { InvalidArgumentError } from "commander";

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
