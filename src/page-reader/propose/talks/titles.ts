import { best, mean, sum } from "../../../collections.ts";
import { hasLetter } from "../../../text/words.ts";
import { cueOf } from "../tagger/cues.ts";
import type { Stretch } from "../tagger/passage.ts";
import type { Mention } from "../tagger/tagger.ts";
import { BY_PLACE, FEWEST_LISTED, type Schedule } from "./schedule.ts";

/** By its number of words, how like a title a text is before anything else is known. */
const BY_LENGTH = [0, 0.1, 0.35, 0.5];
const LONGEST_TITLE = 25;
/** A text less like a title than this counts against its field. */
const PAR = 0.3;
const MOST_PER_SPEAKER = 1.5;
const OTHER_ELEMENTS = ["name", "affiliation", "location", "date", "beginTime", "abstract"];

/** The field of a schedule that holds its titles. The tagger doubts most of them, but seldom all. */
export function titlesAmong(schedule: Schedule, fields: readonly Stretch[][], speakers: number): Mention[] {
  const rows = schedule.marks.length;
  // Where most rows name a speaker, many more texts than speakers are several fields of each row.
  const most = 2 * speakers >= rows ? Math.max(rows, MOST_PER_SPEAKER * speakers) : Number.POSITIVE_INFINITY;
  const meritOf = (field: readonly Stretch[]): number => {
    const distinct = new Map(field.map((text) => [schedule.print(text), text]));
    return sum([...distinct.values()].map((text) => titleLikeness(schedule, text))) - PAR * field.length;
  };
  const field = best(
    fields.filter(({ length }) => length >= Math.max(FEWEST_LISTED, rows / 2) && length <= most),
    meritOf,
  );
  if (!field || meritOf(field) <= 0) return [];
  return field.map((text) => ({ ...text, probability: Math.max(BY_PLACE, claimOn(schedule, "title", text)) }));
}

function titleLikeness(schedule: Schedule, text: Stretch): number {
  const words = schedule.passage.words.slice(text.first, text.end);
  const length = words.filter((word) => hasLetter(word.text)).length;
  const label = labelOf(schedule, text);
  if (length === 0 || length > LONGEST_TITLE || (label && label !== "title")) return 0;
  const isSentence = words.at(-1)!.text === ".";
  const { heading } = schedule.settingOf(words[0]!.token);
  const byForm = (BY_LENGTH[length] ?? BY_LENGTH.at(-1)!) * (isSentence ? 0.5 : 1) + (heading || label ? 0.2 : 0);
  const claimed = Math.min(1, sum(OTHER_ELEMENTS.map((key) => claimOn(schedule, key, text))));
  return byForm * (1 - claimed) + claimOn(schedule, "title", text);
}

/** What the head of its column says that a text is. */
function labelOf(schedule: Schedule, text: Stretch): string | undefined {
  const head = schedule.headOf(text);
  const cue = head && head.end - head.first === 1 ? cueOf(schedule.passage.words[head.first]!.folded) : undefined;
  return cue?.isLabel ? cue.name : undefined;
}

/** How likely a text's words are to belong to an element, on average. */
function claimOn(schedule: Schedule, key: string, { first, end }: Stretch): number {
  const shared = (one: Stretch): number => Math.min(end, one.end) - Math.max(first, one.first);
  return sum(schedule.mentionsIn(key, { first, end }).map((one) => one.probability * shared(one))) / (end - first);
}

/** Whether the tagger takes most of a field's words for people's names. */
export function holdsNames(schedule: Schedule, field: readonly Stretch[]): boolean {
  return field.length >= FEWEST_LISTED && mean(field.map((text) => claimOn(schedule, "name", text))) >= 0.5;
}
