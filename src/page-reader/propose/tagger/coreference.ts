import { foldCase } from "../../../text/words.ts";
import { cueOf } from "./cues.ts";

const TIME_OF_DAY = /^(\d\d?)(?:[:.h](\d\d))?(?::00)? ?(?:([ap])\.? ?m\.?|uhr|h)?$/;

/** Whether two mentions on one page refer to the same person, time or thing. */
export function areCoreferent(one: string, other: string): boolean {
  const [first, second] = [foldCase(one), foldCase(other)];
  const times = [first, second].map((text) => TIME_OF_DAY.exec(text.replace(/^(12(:00)? ?)?noon$/, "12 pm")));
  if (times[0] && times[1]) return sameTime(times[0], times[1]);
  const [shorter, longer] = [namingWords(first), namingWords(second)].sort((a, b) => a.length - b.length);
  if (shorter!.length === 0) return first === second;
  if (shorter!.length <= 4 && longer!.length <= 5 && shorter!.every((word) => longer!.includes(word))) return true;
  return shorter!.join(" ") === longer!.join(" ") || sameName(shorter!, longer!);
}

function sameTime(
  [, hour, minute = "00", half]: string[],
  [, otherHour, otherMinute = "00", otherHalf]: string[],
): boolean {
  return (
    Number(hour) % 12 === Number(otherHour) % 12 &&
    minute === otherMinute &&
    (half ?? otherHalf) === (otherHalf ?? half)
  );
}

function namingWords(folded: string): string[] {
  return (folded.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => cueOf(word)?.name !== "honorific");
}

/** `J. Okonedo`, `Jon Okonedo` and `Jonathan K. Okonedo` are one person. */
function sameName(one: readonly string[], other: readonly string[]): boolean {
  if (other.length > 4 || one.at(-1) !== other.at(-1) || /\d/.test(one[0]!)) return false;
  return isShortFor(one[0]!, other[0]!) || isShortFor(other[0]!, one[0]!);
}

/** As `Dave` is for `David`, though `Maria` is not for `Martin`. */
function isShortFor(short: string, full: string): boolean {
  return full.startsWith(short.replace(/(?<=^...)[ey]$/, ""));
}
