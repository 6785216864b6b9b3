import type { Item } from "../../../annotation/annotation.ts";
import type { Element } from "../../../ontology/element.ts";
import { cueOf } from "../tagger/cues.ts";
import { shareOut } from "../tagger/owners.ts";
import type { Passage, Stretch } from "../tagger/passage.ts";
import { phrasesIn } from "../tagger/phrases.ts";
import { itemsOf, type Mentions } from "../tagger/reader.ts";
import { type Mention, withoutOverlaps } from "../tagger/tagger.ts";
import { fieldsOf, peopleIn } from "./fields.ts";
import { Headings } from "./headings.ts";
import { BY_PLACE, isCredible, lineOf, overlapping, type Schedule, SURELY_LISTED } from "./schedule.ts";
import { edited } from "./sense.ts";
import { holdsNames, titlesAmong } from "./titles.ts";

/** An element that this share of the entries has is one of their fields. */
const USUAL = 0.4;
const NO_TITLE_YET = /^t\.?b\.?[acd]\.?$/i;
/** In words. An entry with a shorter title and no speaker is a break or a welcome, where the others have one. */
const SHORTEST_UNSPOKEN = 4;

/** The talks of a timetable: each title with what stands in its cell, and what heads its row, its column and its day. */
export function talksIn(schedule: Schedule, element: Element): Item[] {
  const { passage, parts, extent } = schedule;
  const fields = fieldsOf(schedule);
  const nameFields = fields.filter((field) => holdsNames(schedule, field));
  const titles = titlesAmong(schedule, fields, Math.max(0, ...nameFields.map(({ length }) => length)));
  if (titles.length === 0) return [];
  const cells = titles.map((title) => cellOf(schedule, title, titles));
  const headings = new Headings(schedule, titles, cells);
  const names = withoutOverlaps([...namesByPlace(schedule, nameFields.flat()), ...schedule.mentions("name")]);
  const shared = edited(parts, (key, own) => {
    const beside = overlapping(key === "name" ? names : own, extent).filter(
      (one) => overlapping(titles, one).length === 0 && !headings.has(key, one),
    );
    const isUsual = (some: readonly Mention[]): boolean => some.filter(isCredible).length >= USUAL * titles.length;
    const within = beside.filter((one) => overlapping(cells, one).length > 0);
    return isUsual(beside) && !isUsual(within) ? beside : within;
  }).filter(({ key }) => key !== "title");
  const owners = cells.map((cell) => ({ mentions: [cell] }));
  const talks = shareOut(passage, owners, shared).map((own, at) => {
    const title = titles[at]!;
    return talkOf(passage, element, own, {
      ...headings.over(title),
      ...(!NO_TITLE_YET.test(schedule.print(title)) && { title }),
    });
  });
  const areSpoken = 2 * talks.filter(hasSpeaker).length > talks.length;
  if (!areSpoken && talks.length < SURELY_LISTED) return [];
  return talks.filter((talk, at) => hasSpeaker(talk) || !isInterlude(schedule, titles[at]!, areSpoken));
}

/** An entry's own values, and where it has none, those that it is given. */
function talkOf(
  passage: Passage,
  element: Element,
  own: readonly Mentions[],
  given: Record<string, Mention | undefined>,
): Item {
  const children = element.children.flatMap((child) => {
    const { key } = child;
    const items = own.filter((part) => part.key === key).flatMap((part) => itemsOf(passage, child, part));
    return items.length > 0 || !given[key] ? items : itemsOf(passage, child, { key, own: [given[key]], parts: [] });
  });
  return { element, children };
}

/** The largest element that holds this title and no other. */
function cellOf(schedule: Schedule, title: Stretch, titles: readonly Stretch[]): Stretch {
  const around = schedule.ancestorsOf(title).map((element) => schedule.wordsIn(element));
  const line = lineOf(schedule.passage, title);
  return [title, line, ...around].findLast((words) => overlapping(titles, words).length === 1)!;
}

function namesByPlace(schedule: Schedule, texts: readonly Stretch[]): Mention[] {
  const { passage, marks } = schedule;
  const names = [
    ...texts.flatMap((text) => phrasesIn(passage, text, ["PERSON"])),
    ...marks.flatMap((mark) => peopleIn(schedule, lineOf(passage, mark))),
  ];
  const isTaken = (name: Stretch): boolean =>
    ["affiliation", "location"].some((key) => schedule.credible(key, name).length > 0);
  return names.filter((name) => !isTaken(name)).map(({ first, end }) => ({ first, end, probability: BY_PLACE }));
}

function hasSpeaker({ children }: Item): boolean {
  return children.some(({ element }) => element.key === "speaker");
}

function isInterlude({ passage }: Schedule, { first, end }: Stretch, othersAreSpoken: boolean): boolean {
  const isBreak = passage.words.slice(first, end).some(({ folded }) => cueOf(folded)?.name === "break");
  return end - first < SHORTEST_UNSPOKEN && (isBreak || othersAreSpoken);
}
