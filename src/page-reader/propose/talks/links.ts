import { best, countWhile, groupBy, memoised } from "../../../collections.ts";
import { type Mention, withoutOverlaps } from "../tagger/mentions.ts";
import type { WordSpan } from "../tagger/page-text.ts";
import { type ByField, byField, TALK_FIELDS, type TalkField } from "./fields.ts";
import { overlapping, rangeSums, type TalkLayout } from "./layout.ts";
import type { TalkFeatures } from "./model.ts";

export interface FieldMention extends Mention {
  readonly field: TalkField;
}

const [LEAST_PROBABILITY, CREDIBLE] = [0.04, 0.4];
/** How many mentions on each side of a head may be its values. */
const [NEIGHBOURS, NEIGHBOURING_NAMES] = [3, 8];
const FAR = 99;
const FEWEST_IN_TWO_DAYS = 6;

/**
 * Describes how the mentions on a page stand to each other, for judging whether one is a value of the talk of another,
 * its head. A talk's head is its title or, without one, its first speaker. An affiliation's head is a name.
 */
export class MentionLinks {
  /** In page order. Only an abstract overlaps others. */
  readonly mentions: ByField<readonly FieldMention[]>;
  private readonly credible: ByField<readonly FieldMention[]>;
  /** The expected number of a field's values that start in a span. */
  private readonly expectedIn: ByField<(span: WordSpan) => number>;
  private readonly likeliest: ByField<FieldMention | undefined>;
  private readonly restarts: readonly FieldMention[];
  /** The times start again under the only day that is named, so it is not known which talks are on it. */
  private readonly lacksDays: boolean;

  constructor(
    readonly layout: TalkLayout,
    scored: readonly FieldMention[],
  ) {
    const likely = scored.filter(({ probability }) => probability >= LEAST_PROBABILITY);
    const kept = [...groupBy(likely, ({ field }) => field === "abstract").values()].flatMap(withoutOverlaps);
    this.mentions = byField((field) => kept.filter((mention) => mention.field === field));
    this.credible = byField((field) => this.mentions[field].filter(({ probability }) => probability >= CREDIBLE));
    this.likeliest = byField((field) => best(this.mentions[field], ({ probability }) => probability));
    this.restarts = restartsAmong(layout, this.credible.beginTime);
    const [opening] = this.credible.beginTime;
    this.lacksDays =
      this.credible.date.length === 1 &&
      this.credible.beginTime.length >= FEWEST_IN_TWO_DAYS &&
      this.restarts.some((time) => layout.print(time) === layout.print(opening!));
    this.expectedIn = byField((field) => {
      const byWord = new Float64Array(layout.pageText.words.length);
      for (const { first, probability } of this.mentions[field]) byWord[first] = probability;
      return rangeSums(byWord);
    });
  }

  /** The mentions that may be a head's value of a field: those near it, its column's head and the page's likeliest. */
  near(head: FieldMention, field: TalkField): FieldMention[] {
    if (field === "title") return head.field === "title" ? [head] : [];
    if (field === "date" && this.lacksDays) return [];
    const [all, reach] = [this.mentions[field], field === "name" ? NEIGHBOURING_NAMES : NEIGHBOURS];
    const next = countWhile(all.length, (at) => all[at]!.first < head.first);
    const around = all
      .slice(Math.max(0, next - reach), next + reach)
      .filter(
        (one) => this.expectedIn.title(between(head, one)) < (one.first < head.first && field !== "name" ? FAR : 1.8),
      );
    const column = this.layout.placeOf(head).column?.head;
    const above = column === undefined ? [] : overlapping(all, this.layout.wordsIn(column));
    const likeliest =
      this.credible.title.length < 3 || field === "date" || field === "location" ? (this.likeliest[field] ?? []) : [];
    return [...new Set(around.concat(above, likeliest))];
  }

  featuresOf(head: FieldMention, value: FieldMention): TalkFeatures {
    const { layout, expectedIn } = this;
    const { field } = value;
    const [gap, side] = [between(head, value), Math.sign(value.first - head.first)];
    const offset = this.offset(head, value);
    const [shared, depth] = this.common(head, value);
    const [otherHead, otherValue] = [this.beyond(head.field, value, side), this.beyond(field, head, -side)];
    const closer = this.beyond(field, head, side);
    const rivalry = (rival: WordSpan | undefined, of: WordSpan): number[] =>
      rival ? [Math.abs(this.offset(of, rival)) - Math.abs(offset), depth - this.common(of, rival)[1]] : [FAR, FAR];
    const [line, place] = [layout.lineOf(value), layout.placeOf(value)];
    const columnHead = layout.placeOf(head).column?.head;
    const above = columnHead === undefined ? undefined : layout.wordsIn(columnHead);
    const [peers, alike] = [this.alikeTo(head), this.alikeTo(value)];
    const rising = [
      value.probability,
      value.probability - this.likeliest[field]!.probability,
      -Math.abs(offset),
      gap.first - gap.end,
      -expectedIn[field](gap),
      ...(["title", "name", "date", "beginTime"] as const).map((one) => -expectedIn[one](gap)),
      value.probability - expectedIn[field](shared),
      // Whether the value is in the record of another head, or stands above them all.
      -expectedIn.title(this.recordOf(value, head)),
      -expectedIn.name(this.recordOf(value, head)),
      -expectedIn[field](this.recordOf(head, value)),
      ...rivalry(otherHead, value),
      ...rivalry(otherValue, head),
      value.probability - (otherValue?.probability ?? 0),
      closer && closer !== value ? depth - this.common(head, closer)[1] : FAR,
      // Whether such values come before their heads or after them, as the first and the last record show.
      side * Math.sign((alike[0] ?? value).first - (peers[0] ?? head).first),
      side * Math.sign((alike.at(-1) ?? value).first - (peers.at(-1) ?? head).first),
      this.shareAtOffset(`${head.field} ${field} ${offset}`),
      // Where a column's head has such a value, any other is wrong.
      above && overlaps(above, value) ? 1 : -(above ? expectedIn[field](above) : 0),
      -overlapping(this.restarts, gap).length,
      -this.restarts.length / Math.max(1, this.credible.date.length),
      Number(line.context.heading !== undefined),
      field === "date" ? Math.min(1, this.credible.date.length - this.restarts.length) : 1,
    ];
    const others = [
      TALK_FIELDS.indexOf(field),
      TALK_FIELDS.indexOf(head.field),
      Math.max(-9, Math.min(9, offset)),
      side,
      ...(["title", "name"] as const).map((one) => Math.min(4, expectedIn[one](shared))),
      Math.min(2, alike.length / Math.max(1, peers.length)),
      Math.min(4, this.credible[field].length),
      Math.min(4, this.credible.title.length),
      line.end - line.first,
      Number(place.column !== undefined),
      expectedIn.beginTime({ first: value.first - 5, end: value.first }),
    ];
    return [rising, others];
  }

  private offset(from: WordSpan, to: WordSpan): number {
    return this.layout.lineIndexOf(to) - this.layout.lineIndexOf(from);
  }

  /** The words and the depth of the innermost element around both spans. */
  private common(one: WordSpan, other: WordSpan): [WordSpan, number] {
    const ancestors = this.layout.ancestorsOf(one);
    const at = this.commonIndex(one, other);
    return [this.layout.wordsIn(ancestors[at]!), ancestors.length - at];
  }

  private commonIndex(one: WordSpan, other: WordSpan): number {
    return this.layout.ancestorsOf(one).findIndex((element) => overlaps(this.layout.wordsIn(element), other));
  }

  /** The largest element or line around a span that leaves another out. */
  private recordOf(span: WordSpan, other: WordSpan): WordSpan {
    const at = this.commonIndex(span, other);
    const line = this.offset(span, other) === 0 ? span : this.layout.lineOf(span);
    const element = at > 0 ? this.layout.wordsIn(this.layout.ancestorsOf(span)[at - 1]!) : line;
    return { first: Math.min(line.first, element.first), end: Math.max(line.end, element.end) };
  }

  /** The next credible mention of a field before a span (`side` -1) or after it. */
  private beyond(field: TalkField, { first }: WordSpan, side: number): FieldMention | undefined {
    const all = this.credible[field];
    return side < 0
      ? all[countWhile(all.length, (at) => all[at]!.first < first) - 1]
      : all[countWhile(all.length, (at) => all[at]!.first <= first)];
  }

  /** The credible mentions of the same field on the same path of tags. */
  private alikeTo(mention: FieldMention): readonly FieldMention[] {
    return this.byPath(mention.field).get(this.layout.contextOf(mention).path) ?? [];
  }

  private readonly byPath = memoised((field: TalkField) =>
    groupBy(this.credible[field], (one) => this.layout.contextOf(one).path),
  );

  private readonly linesWith = memoised(
    (field: TalkField) => new Set(this.credible[field].map((one) => this.layout.lineIndexOf(one))),
  );

  /** The share of the heads that have a field's mention so many lines away. */
  private readonly shareAtOffset = memoised((key: string): number => {
    const [head, field, offset] = key.split(" ") as [TalkField, TalkField, string];
    if (Math.abs(Number(offset)) > 9) return 0;
    const heads = [...this.linesWith(head)];
    return heads.filter((line) => this.linesWith(field).has(line + Number(offset))).length / (heads.length + 1);
  });
}

/** The times whose hour is earlier than the one before them, where a new day may begin. */
function restartsAmong(layout: TalkLayout, times: readonly FieldMention[]): FieldMention[] {
  const hours = times
    .map((time) => Number(/\d\d?/.exec(layout.print(time))?.[0]))
    .map((hour) => (hour < 7 ? hour + 12 : hour));
  return times.filter((_, at) => hours[at]! < hours[at - 1]!);
}

function overlaps(one: WordSpan, other: WordSpan): boolean {
  return one.first <= other.first && other.first < one.end;
}

function between(one: WordSpan, other: WordSpan): WordSpan {
  return { first: Math.min(one.end, other.end), end: Math.max(one.first, other.first) };
}
