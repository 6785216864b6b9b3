import { z } from "zod";
import { OntomarkError } from "../errors.ts";
import { isOnCalendar } from "../output/feed/read-entries.ts";

export const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"] as const;

/** What a person cares about, and when and where they can attend. */
export interface Profile {
  readonly version: 1;
  /** These rank the results. A negative weight pushes a topic down. */
  readonly interests?: readonly (string | { readonly topic: string; readonly weight: number })[];
  /** Speakers and authors whose work ranks higher. */
  readonly people?: readonly string[];
  /** A talk that is known to be anywhere else is left out. */
  readonly places?: readonly string[];
  /** The free hours of each week. A talk that is known not to fit into one stretch is left out. */
  readonly available?: readonly {
    readonly days?: readonly (typeof WEEKDAYS)[number][];
    readonly from?: string;
    readonly to?: string;
  }[];
  /** Days (both inclusive) or local times between which no talk can be attended. */
  readonly busy?: readonly { readonly from: string; readonly to?: string }[];
  /** The zone of those hours. Without it, each talk is judged by its own local time. */
  readonly timezone?: string;
}

const VERSION = 1;
const MOST_ITEMS = 200;

const phrase = z.string().trim().min(1).max(200);
const list = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> =>
  z.array(item).max(MOST_ITEMS).optional();
const clock = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'Give a time such as "09:30"');
const moment = z
  .string()
  .refine(
    (text) => /^\d{4}-\d\d-\d\d(T([01]\d|2[0-3]):[0-5]\d)?$/.test(text) && isOnCalendar(text.slice(0, 10)),
    'Give a day or a local time, such as "2027-03-05" or "2027-03-05T14:00"',
  );
const weekday = z.preprocess(
  (day) => (typeof day === "string" ? day.slice(0, 3).toLowerCase() : day),
  z.enum(WEEKDAYS),
);
const hours = z
  .strictObject({ days: list(weekday), from: clock.optional(), to: clock.optional() })
  .refine(({ from = "00:00", to = "24:00" }) => from < to, '"from" must be before "to"');
const absence = z
  .strictObject({ from: moment, to: moment.optional() })
  .refine(({ from, to = from }) => from <= `${to}U`, '"from" must not be after "to"');

export const profileSchema: z.ZodType<Profile> = z.strictObject({
  version: z.literal(VERSION, `This release reads profiles with "version": ${VERSION}`),
  interests: list(z.union([phrase, z.strictObject({ topic: phrase, weight: z.number().min(-100).max(100) })])),
  people: list(phrase),
  places: list(phrase).describe("Talks known to be elsewhere are left out"),
  available: list(hours).describe("Free hours of each week, as HH:MM"),
  busy: list(absence).describe("Days or local times, as 2027-03-05 or 2027-03-05T14:00"),
  timezone: phrase.optional().describe("The IANA zone of those hours"),
});

/** Reads a profile: JSON, or plain words with a line, a comma or a semicolon between interests. */
export function parseProfile(text: string, file?: string): Profile {
  const isJson = /^\s*[{[]/.test(text);
  const data = isJson ? parseJson(text, file) : { version: VERSION, interests: splitInterests(text) };
  return checked(profileSchema, data, "bad-profile", file);
}

export function splitInterests(text: string): string[] {
  return text.split(/[\r\n,;]/).flatMap((interest) => interest.trim() || []);
}

export function checked<Value>(schema: z.ZodType<Value>, data: unknown, code: string, file?: string): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new OntomarkError(code, `${path.length > 0 ? `${path.join(".")}: ` : ""}${message}.`, { file });
}

function parseJson(text: string, file: string | undefined): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new OntomarkError(
      "bad-profile",
      `The profile is not JSON: ${(cause as Error).message}.`,
      { file },
      { cause },
    );
  }
}
