import type { Item } from "../../../annotation/annotation.ts";
import type { Element } from "../../../ontology/element.ts";
import { attachParts } from "../tagger/attachment.ts";
import { cueOf } from "../tagger/cues.ts";
import { type Mention, type MentionTree, mapMentions, withoutOverlaps } from "../tagger/mentions.ts";
import type { PageText, WordSpan } from "../tagger/page-text.ts";
import { phrasesIn } from "../tagger/phrases.ts";
import { itemsOf } from "../tagger/reader.ts";
import { fieldsOf, peopleIn } from "./fields.ts";
import { ScheduleHeadings } from "./headings.ts";
import {
  isCredible,
  lineOf,
  overlapping,
  POSITIONAL_PROBABILITY,
  SURELY_LISTED,
  type TalkSchedule,
} from "./schedule.ts";
import { holdsNames, titlesAmong } from "./titles.ts";

/** An element that this share of the entries has is one of their fields. */
const LEAST_FIELD_SHARE = 0.4;
const NO_TITLE_YET = /^t\.?b\.?[acd]\.?$/i;
/** In words. An entry with a shorter title and no speaker is a break or a welcome, where the others have one. */
const SHORTEST_WITHOUT_SPEAKER = 4;

/** The talks of a timetable: each title with the values in its cell and the headings of its row, column and day. */
export function talksIn(schedule: TalkSchedule, element: Element): Item[] {
  const { pageText, parts, extent } = schedule;
  const fields = fieldsOf(schedule);
  const nameFields = fields.filter((field) => holdsNames(schedule, field));
  const titles = titlesAmong(schedule, fields, Math.max(0, ...nameFields.map(({ length }) => length)));
  if (titles.length === 0) return [];
  const cells = titles.map((title) => cellOf(schedule, title, titles));
  const headings = new ScheduleHeadings(schedule, titles, cells);
  const names = withoutOverlaps([...namesByPosition(schedule, nameFields.flat()), ...schedule.mentions("name")]);
  const shared = mapMentions(parts, (key, own) => {
    const beside = overlapping(key === "name" ? names : own, extent).filter(
      (one) => overlapping(titles, one).length === 0 && !headings.has(key, one),
    );
    const isUsual = (some: readonly Mention[]): boolean =>
      some.filter(isCredible).length >= LEAST_FIELD_SHARE * titles.length;
    const within = beside.filter((one) => overlapping(cells, one).length > 0);
    return isUsual(beside) && !isUsual(within) ? beside : within;
  }).filter(({ key }) => key !== "title");
  const entries = cells.map((cell) => ({ mentions: [cell] }));
  const talks = attachParts(pageText, entries, shared).map((own, at) => {
    const title = titles[at]!;
    return talkOf(pageText, element, own, {
      ...headings.over(title),
      ...(!NO_TITLE_YET.test(schedule.print(title)) && { title }),
    });
  });
  const mostHaveSpeakers = 2 * talks.filter(hasSpeaker).length > talks.length;
  if (!mostHaveSpeakers && talks.length < SURELY_LISTED) return [];
  return talks.filter((talk, at) => hasSpeaker(talk) || !isInterlude(schedule, titles[at]!, mostHaveSpeakers));
}

/** An entry's own values, with `given` for the elements that it lacks. */
function talkOf(
  pageText: PageText,
  element: Element,
  own: readonly MentionTree[],
  given: Record<string, Mention | undefined>,
): Item {
  const children = element.children.flatMap((child) => {
    const { key } = child;
    const items = own.filter((part) => part.key === key).flatMap((part) => itemsOf(pageText, child, part));
    return items.length > 0 || !given[key] ? items : itemsOf(pageText, child, { key, own: [given[key]], parts: [] });
  });
  return { element, children };
}

/** The largest element that holds this title and no other. */
function cellOf(schedule: TalkSchedule, title: WordSpan, titles: readonly WordSpan[]): WordSpan {
  const around = schedule.ancestorsOf(title).map((element) => schedule.wordsIn(element));
  const line = lineOf(schedule.pageText, title);
  return [title, line, ...around].findLast((words) => overlapping(titles, words).length === 1)!;
}

function namesByPosition(schedule: TalkSchedule, texts: readonly WordSpan[]): Mention[] {
  const { pageText, anchors } = schedule;
  const names = [
    ...texts.flatMap((text) => phrasesIn(pageText, text, ["PERSON"])),
    ...anchors.flatMap((anchor) => peopleIn(schedule, lineOf(pageText, anchor))),
  ];
  const isTaken = (name: WordSpan): boolean =>
    ["affiliation", "location"].some((key) => schedule.credible(key, name).length > 0);
  return names
    .filter((name) => !isTaken(name))
    .map(({ first, end }) => ({ first, end, probability: POSITIONAL_PROBABILITY }));
}

function hasSpeaker({ children }: Item): boolean {
  return children.some(({ element }) => element.key === "speaker");
}

function isInterlude({ pageText }: TalkSchedule, { first, end }: WordSpan, othersHaveSpeakers: boolean): boolean {
  const isBreak = pageText.words.slice(first, end).some(({ folded }) => cueOf(folded)?.name === "break");
  return end - first < SHORTEST_WITHOUT_SPEAKER && (isBreak || othersHaveSpeakers);
}
