import { countWhile } from "../../../collections.ts";
import { NONE } from "../../../page/tokens.ts";
import { isBoilerplate } from "../tagger/dom-context.ts";
import type { Mention } from "../tagger/mentions.ts";
import type { WordSpan } from "../tagger/page-text.ts";
import { phrasesIn } from "../tagger/phrases.ts";
import { lineOf, overlapping, POSITIONAL_PROBABILITY, type TalkSchedule } from "./schedule.ts";

/** A time or a date that applies to the titles after it, up to the word `reach`. */
interface ScheduleHeading extends Mention {
  readonly reach: number;
}

/** In words. A longer line is a sentence, and heads nothing. */
const LONGEST_HEADING = 16;
/** In words, from a time's beginning to its end. */
const END_REACH = 3;
const JOINS_DAYS = /^(?:[-–—&/,]|to|and|bis|und|au|et|al|y)$/;

/** Values that several talks of a timetable share: the day above them, their row's time and their column's room. */
export class ScheduleHeadings {
  private readonly columnHeads: readonly WordSpan[];
  /** The column heads, if most of them name rooms. */
  private readonly rooms: readonly WordSpan[];
  private readonly days: readonly ScheduleHeading[];
  /** The times start again under the only day that is named, so there may be other days. */
  private readonly lacksDays: boolean;
  private readonly times: readonly ScheduleHeading[];
  private readonly ends: ReadonlySet<Mention>;

  constructor(
    private readonly schedule: TalkSchedule,
    private readonly titles: readonly WordSpan[],
    private readonly cells: readonly WordSpan[],
  ) {
    const heads = new Map(titles.flatMap((title) => schedule.headOf(title) ?? []).map((head) => [head.first, head]));
    // A table need not open with heads.
    this.columnHeads = [...heads.values()]
      .filter((head) => overlapping(titles, head).length === 0)
      .sort((a, b) => a.first - b.first);
    this.rooms = this.roomsAmong(this.columnHeads);
    this.days = this.leading("date").filter((day, at, all) => this.isOneDay(day, all[at - 1], all[at + 1]));
    this.lacksDays = this.days.length === 1 && startsAgain(schedule.anchors.map((anchor) => schedule.print(anchor)));
    const times = overlapping(this.leading("beginTime"), schedule.extent);
    this.times = times[0] && times[0].first < titles[0]!.first ? times : [];
    this.ends = new Set(this.times.flatMap((time) => this.endOf(time) ?? []));
  }

  /** Whether a mention is a heading, and so belongs to no single entry. */
  has(key: string, mention: Mention): boolean {
    if (key === "endTime") return this.ends.has(mention);
    const headings = key === "date" ? this.days : key === "beginTime" ? this.times : [];
    return [headings, this.columnHeads].some((all) => overlapping(all, mention).length > 0);
  }

  /** The headings of a title, by their elements' keys. */
  over(title: WordSpan): Record<string, Mention | undefined> {
    const column = this.schedule.headOf(title);
    const [head] = column ? overlapping(this.columnHeads, column) : [];
    const day = head && this.phraseIn(head, "DATE");
    const [room] = head ? overlapping(this.rooms, head) : [];
    const beginTime = lastBefore(this.times, title);
    const above = this.lacksDays ? undefined : lastBefore(this.days, title);
    return {
      date: day ? { ...day, probability: POSITIONAL_PROBABILITY } : above,
      beginTime,
      endTime: beginTime && this.endOf(beginTime),
      location: room && { ...room, probability: POSITIONAL_PROBABILITY },
    };
  }

  private roomsAmong(heads: readonly WordSpan[]): WordSpan[] {
    const names = heads.filter((head) => head.end > head.first && isShort(head) && !this.phraseIn(head, "DATE"));
    const rooms = names.filter((head) => this.schedule.credible("location", head)[0] ?? this.phraseIn(head, "PLACE"));
    return names.length > 1 && 2 * rooms.length >= names.length ? names : [];
  }

  private phraseIn(head: WordSpan, kind: string): WordSpan | undefined {
    return isShort(head) ? phrasesIn(this.schedule.pageText, head, [kind])[0] : undefined;
  }

  /** The mentions in short lines outside any entry. Each applies to the end of the nearest element with a title. */
  private leading(key: string): ScheduleHeading[] {
    const { schedule, titles, cells, columnHeads } = this;
    const { pageText, extent } = schedule;
    return schedule.credible(key, { first: 0, end: extent.end }).flatMap((mention) => {
      const inBoilerplate = isBoilerplate(schedule.contextOf(pageText.words[mention.first]!.token));
      if (inBoilerplate || !isShort(lineOf(pageText, mention)) || overlapping(columnHeads, mention).length > 0)
        return [];
      const ancestors = schedule.ancestorsOf(mention);
      const spanning = ancestors.findIndex((one) => Number(pageText.page.attributes(one).get("rowspan")?.value) > 1);
      if (spanning < 0 && overlapping(cells, mention).length > 0) return [];
      const beyondItsRow = spanning < 0 ? ancestors : ancestors.slice(spanning + 2);
      const around = [...beyondItsRow, NONE].map((element) => schedule.wordsIn(element));
      return { ...mention, reach: around.find((words) => overlapping(titles, words).length > 0)!.end };
    });
  }

  /** Not an end of `12–13 June`, nor one of a row of tabs with no talk between them. */
  private isOneDay(day: Mention, ...neighbours: (Mention | undefined)[]): boolean {
    const { pageText, contextOf, anchors } = this.schedule;
    const { words } = pageText;
    const isDayNumber = (at: number): boolean => /^\d\d?$/.test(words[at]?.text ?? "") && words[at + 1]?.text !== ":";
    const joins = (link: number, other: number): boolean =>
      JOINS_DAYS.test(words[link]?.folded ?? "") && isDayNumber(other);
    if (joins(day.first - 1, day.first - 2) || joins(day.end, day.end + 1)) return false;
    const pathOf = ({ first }: WordSpan): number => contextOf(words[first]!.token).path;
    const isTab = (other: Mention | undefined): boolean => {
      if (!other || pathOf(other) !== pathOf(day)) return false;
      const between = { first: Math.min(day.first, other.first), end: Math.max(day.end, other.end) };
      return overlapping(this.titles, between).length === 0;
    };
    return overlapping(anchors, day).length > 0 || !neighbours.some(isTab);
  }

  private endOf({ end }: WordSpan): Mention | undefined {
    return this.schedule.credible("endTime", { first: end, end: end + END_REACH })[0];
  }
}

function isShort({ first, end }: WordSpan): boolean {
  return end - first <= LONGEST_HEADING;
}

function startsAgain(times: readonly string[]): boolean {
  return times.some((time, at) => at > 0 && time === times[0] && times[at - 1] !== time);
}

function lastBefore(headings: readonly ScheduleHeading[], title: WordSpan): ScheduleHeading | undefined {
  const heading = headings[countWhile(headings.length, (at) => headings[at]!.end <= title.first) - 1];
  return heading && title.end <= heading.reach ? heading : undefined;
}
