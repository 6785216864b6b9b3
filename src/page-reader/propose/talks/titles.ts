import { best, mean, sum } from "../../../collections.ts";
import { hasLetter } from "../../../text/words.ts";
import { cueOf } from "../tagger/cues.ts";
import type { Mention } from "../tagger/mentions.ts";
import type { WordSpan } from "../tagger/page-text.ts";
import { FEWEST_LISTED, POSITIONAL_PROBABILITY, type TalkSchedule } from "./schedule.ts";

/** The prior for a text being a title, by its number of words. */
const BY_LENGTH = [0, 0.1, 0.35, 0.5];
const LONGEST_TITLE = 25;
/** A text less like a title than this counts against its field. */
const NEUTRAL_LIKENESS = 0.3;
const MOST_PER_SPEAKER = 1.5;
const OTHER_ELEMENTS = ["name", "affiliation", "location", "date", "beginTime", "abstract"];

/**
 * The field of a schedule that holds its titles. Whole fields are scored, since the tagger misses many single titles.
 */
export function titlesAmong(schedule: TalkSchedule, fields: readonly WordSpan[][], speakers: number): Mention[] {
  const rows = schedule.anchors.length;
  // Where most rows name a speaker, many more texts than speakers are several fields of each row.
  const most = 2 * speakers >= rows ? Math.max(rows, MOST_PER_SPEAKER * speakers) : Number.POSITIVE_INFINITY;
  const scoreOf = (field: readonly WordSpan[]): number => {
    const distinct = new Map(field.map((text) => [schedule.print(text), text]));
    return sum([...distinct.values()].map((text) => titleLikeness(schedule, text))) - NEUTRAL_LIKENESS * field.length;
  };
  const field = best(
    fields.filter(({ length }) => length >= Math.max(FEWEST_LISTED, rows / 2) && length <= most),
    scoreOf,
  );
  if (!field || scoreOf(field) <= 0) return [];
  return field.map((text) => ({
    ...text,
    probability: Math.max(POSITIONAL_PROBABILITY, meanProbability(schedule, "title", text)),
  }));
}

function titleLikeness(schedule: TalkSchedule, text: WordSpan): number {
  const words = schedule.pageText.words.slice(text.first, text.end);
  const length = words.filter((word) => hasLetter(word.text)).length;
  const label = labelOf(schedule, text);
  if (length === 0 || length > LONGEST_TITLE || (label && label !== "title")) return 0;
  const isSentence = words.at(-1)!.text === ".";
  const { heading } = schedule.contextOf(words[0]!.token);
  const byForm = (BY_LENGTH[length] ?? BY_LENGTH.at(-1)!) * (isSentence ? 0.5 : 1) + (heading || label ? 0.2 : 0);
  const claimed = Math.min(1, sum(OTHER_ELEMENTS.map((key) => meanProbability(schedule, key, text))));
  return byForm * (1 - claimed) + meanProbability(schedule, "title", text);
}

/** The label in the heading of a text's column, such as `title`. */
function labelOf(schedule: TalkSchedule, text: WordSpan): string | undefined {
  const head = schedule.headOf(text);
  const cue = head && head.end - head.first === 1 ? cueOf(schedule.pageText.words[head.first]!.folded) : undefined;
  return cue?.isLabel ? cue.name : undefined;
}

/** How likely a text's words are to belong to an element, on average. */
function meanProbability(schedule: TalkSchedule, key: string, { first, end }: WordSpan): number {
  const shared = (one: WordSpan): number => Math.min(end, one.end) - Math.max(first, one.first);
  return sum(schedule.mentionsIn(key, { first, end }).map((one) => one.probability * shared(one))) / (end - first);
}

/** Whether the tagger takes most of a field's words for people's names. */
export function holdsNames(schedule: TalkSchedule, field: readonly WordSpan[]): boolean {
  return field.length >= FEWEST_LISTED && mean(field.map((text) => meanProbability(schedule, "name", text))) >= 0.5;
}
