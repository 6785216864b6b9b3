import { OntomarkError } from "../errors.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const OFFSET = /^(?:UTC|GMT|Z)?(?: ?([-+−–]) ?(\d\d?)(?::?([0-5]\d))?)?$/i;

/** The minutes ahead of UTC that `Z`, `UTC+1` or `-05:00` stands for. */
export function readOffset(text: string): number | undefined {
  const match = text ? OFFSET.exec(text) : null;
  if (!match) return undefined;
  const minutes = Number(match[2] ?? 0) * 60 + Number(match[3] ?? 0);
  if (minutes > 14 * 60) return undefined;
  return match[1] === "+" ? minutes : 0 - minutes;
}

/** From a local time, given as if it were UTC, to its offset. A time that a clock change skips or repeats has none. */
export type Timezone = (localTime: number) => number | undefined;

let latest: { name: string; timezone: Timezone } | undefined;

export function timezoneNamed(name: string): Timezone {
  if (latest?.name !== name) {
    const fixed = readOffset(name);
    latest = { name, timezone: fixed === undefined ? regionalTimezone(name) : () => fixed };
  }
  return latest.timezone;
}

/** Throws unless the name is that of an IANA time zone or an offset from UTC. */
export function checkTimezone(name: string): void {
  timezoneNamed(name);
}

export function regionalTimezone(name: string): Timezone {
  const format = offsetFormat(name);
  const offsetAt = (instant: number): number | undefined => readOffset(format.format(instant).split(" ").at(-1)!);
  const nearby = new Map<number, (number | undefined)[]>();
  return (localTime) => {
    const day = Math.floor(localTime / DAY);
    if (!nearby.has(day)) nearby.set(day, [offsetAt((day - 1) * DAY), offsetAt((day + 2) * DAY)]);
    const offsets = nearby.get(day)!;
    if (offsets[0] === offsets[1]) return offsets[0];
    const fitting = offsets.filter(
      (offset) => offset !== undefined && offsetAt(localTime - offset * MINUTE) === offset,
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  };
}

function offsetFormat(name: string): Intl.DateTimeFormat {
  const advice = 'Give an IANA name such as "Europe/Madrid", or an offset such as "+01:00".';
  // Intl accepts some abbreviations, and takes BST for Bangladesh and EST for a zone with no summer time.
  if (/^[a-z]{2,3}$/i.test(name)) {
    throw new OntomarkError("bad-timezone", `"${name}" can mean more than one time zone. ${advice}`);
  }
  // Newer releases of Intl accept offsets that no place has.
  if (OFFSET.test(name)) throw new OntomarkError("bad-timezone", `"${name}" is not a time zone. ${advice}`);
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" });
  } catch (cause) {
    throw new OntomarkError("bad-timezone", `"${name}" is not a time zone. ${advice}`, {}, { cause });
  }
}
