import { z } from "zod";
import { OntomarkError } from "../errors.ts";
import { isOnCalendar } from "../output/feed/read-entries.ts";
import { checkTimezone } from "../values/timezone.ts";
import { checked, type Profile, parseProfile, profileSchema } from "./profile.ts";
import { dayNumber } from "./search-index.ts";

/** Plain data. Each option that is given narrows the search, except `interests`, which only rank. */
export interface SearchOptions {
  /** All of them must occur, in any form; those in double quotes as a phrase. */
  readonly words?: string;
  readonly kind?: "talk" | "paper";
  /** The first day: `2027-03-05`, `2027-03`, `2027`, `today`, or days from today such as `+7d`. */
  readonly from?: string;
  /** The last day, written in the same ways. */
  readonly to?: string;
  readonly place?: string;
  /** A speaker, host or author. */
  readonly person?: string;
  /** Topics with commas between them. */
  readonly interests?: string;
  readonly profile?: Profile;
  /** Default: by relevance, and then the earliest first if there is a `from`, or else the latest. */
  readonly sort?: "relevance" | "earliest" | "latest";
  readonly limit?: number;
  readonly offset?: number;
}

const MOST_RESULTS = 10_000;

const RELATIVE_DAY = /^(?:today|(tomorrow)|([+-]?\d{1,4})d)$/i;
const DAY_ADVICE = "Give a date such as 2027-03-05, 2027-03 or 2027, or today, or days from today such as +7d";

const text = z.string().max(2000).optional();
const day = z
  .string()
  .trim()
  .refine((date) => RELATIVE_DAY.test(date) || (/^\d{4}(-\d\d){0,2}$/.test(date) && isOnCalendar(date)), DAY_ADVICE)
  .optional();
const count = (least: number, most: number): z.ZodOptional<z.ZodCoercedNumber> => {
  const advice = `Give a whole number from ${least} to ${most}`;
  return z.coerce.number(advice).int(advice).min(least, advice).max(most, advice).optional();
};

export const searchSchema: z.ZodObject = z.strictObject({
  words: text.describe('Words that must all occur, in any form. Put a phrase in "double quotes"'),
  kind: z.enum(["talk", "paper"]).optional().describe("Only talks, or only papers"),
  from: day.describe("The first day: 2027-03-05, 2027-03, 2027, today, or days from today such as +7d"),
  to: day.describe("The last day, written in the same ways"),
  place: text.describe("Words of the room, building or city"),
  person: text.describe("The name of a speaker, host or author"),
  interests: text.describe("Topics to rank by, with commas between them. They leave nothing out"),
  profile: profileSchema.optional().describe("A person's interests, places and schedule"),
  sort: z.enum(["relevance", "earliest", "latest"]).optional().describe("The order (default: relevance)"),
  limit: count(1, MOST_RESULTS).describe("The most results to give"),
  offset: count(0, 1e9).describe("How many results to pass over"),
});

/** Checks options from any interface. Numbers may be strings, a profile may be its text, and blanks are absent. */
export function parseSearchOptions(input: object): SearchOptions {
  const given = Object.entries(input)
    .filter(([, value]) => (typeof value === "string" ? value.trim() !== "" : value !== undefined && value !== null))
    .map(([key, value]) => [key, key === "profile" && typeof value === "string" ? parseProfile(value) : value]);
  const options: SearchOptions = checked(searchSchema, Object.fromEntries(given), "bad-search");
  if (options.profile?.timezone) checkTimezone(options.profile.timezone);
  const { first, last } = dayRange(options);
  if (first > last) throw new OntomarkError("bad-search", `from: ${options.from} is after ${options.to}. Swap them.`);
  return options;
}

/** As day numbers, both inclusive. Today is that of this machine's clock. */
export function dayRange({ from, to }: SearchOptions): { first: number; last: number } {
  return {
    first: from ? dayNumber(resolved(from), "first") : 0,
    last: to ? dayNumber(resolved(to), "last") : Number.POSITIVE_INFINITY,
  };
}

function resolved(date: string): string {
  const [isRelative, tomorrow, days = tomorrow ? 1 : 0] = RELATIVE_DAY.exec(date) ?? [];
  if (!isRelative) return date;
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + Number(days))).toJSON().slice(0, 10);
}
