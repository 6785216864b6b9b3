import { best, groupBy, mean } from "../../../collections.ts";
import { areCoreferent } from "../tagger/coreference.ts";
import { cueOf } from "../tagger/cues.ts";
import { isBoilerplate } from "../tagger/dom-context.ts";
import { type ByField, byField, TALK_FIELDS, type TalkField } from "./fields.ts";
import type { FieldMention, MentionLinks } from "./links.ts";
import type { TalkClassifier, TalkFeatures } from "./model.ts";

/** A mention with the probability that it is right for its talk, if that is one. */
export interface LinkedValue {
  readonly mention: FieldMention;
  readonly text: string;
  readonly probability: number;
  readonly affiliation?: LinkedValue;
}

/** What may be a talk, with the features by which that is judged. */
export interface TalkRecord {
  readonly head: FieldMention;
  /** Only `name` may have several. */
  readonly values: ByField<readonly LinkedValue[]>;
  readonly features: TalkFeatures;
}

type UnjudgedRecord = Omit<TalkRecord, "features">;

const [LEAST_FOR_VALUE, LEAST_FOR_MORE] = [0.2, 0.45];

/** A record for each title and for each name. */
export function recordsOn(links: MentionLinks, classify: TalkClassifier): TalkRecord[] {
  const records = [...links.mentions.title, ...links.mentions.name].map((head) => ({
    head,
    values: byField((field) => (field === "affiliation" ? [] : valuesOf(links, classify, head, field))),
  }));
  // How far a record leads its rivals: all of its kind, and those with the same speaker or at the same time.
  const leads = [[], ["name"], ["date", "beginTime"]].map((shared) => {
    const keyOf = ({ head, values }: UnjudgedRecord): string =>
      [head.field, ...shared.map((field) => values[field as TalkField][0]?.mention.first)].join();
    return new Map([...groupBy(records, keyOf).values()].flatMap(leadsAmong));
  });
  const groups = groupBy(records, ({ head }) => `${head.field} ${links.layout.contextOf(head).path}`);
  // The talk that the page is named after, if it has a speaker and a date.
  const own = best(
    records.filter(
      ({ head, values }) =>
        head.field === "title" &&
        values.name[0] &&
        values.date[0] &&
        links.layout.analysis.titleMatchOf(head) !== "none",
    ),
    strengthOf,
  );
  const sureTitles = links.mentions.title.filter(({ probability }) => probability > 0.5).length;
  return [...groups.values()].flatMap((group) => {
    const ofGroup = [mean(group.map(({ head }) => head.probability)), mean(group.map(strengthOf))];
    const withSpeakers = mean(group.map(({ values }) => values.name[0]?.probability ?? 0));
    return group.map((record): TalkRecord => {
      const lacksSpeaker = record.values.name.length === 0 ? withSpeakers : 0;
      const followsOwn = own && own.head.first < record.head.first && !sharesSpeaker(own, record) ? strengthOf(own) : 0;
      const rising = [
        ...ownFeatures(links, record),
        ...ofGroup,
        ...leads.map((all) => all.get(record)!),
        -lacksSpeaker,
        -followsOwn,
      ];
      return {
        ...record,
        features: [
          rising,
          [TALK_FIELDS.indexOf(record.head.field), Math.min(5, group.length), Math.min(4, sureTitles)],
        ],
      };
    });
  });
}

export function sharesSpeaker(one: UnjudgedRecord, other: UnjudgedRecord): boolean {
  return one.values.name.some(({ mention }) => other.values.name.some((name) => name.mention === mention));
}

function strengthOf({ head, values }: UnjudgedRecord): number {
  const others = [values[head.field === "title" ? "name" : "affiliation"], values.date, values.beginTime];
  return (head.probability * (1 + mean(others.map(([one]) => one?.probability ?? 0)))) / 2;
}

function leadsAmong(records: readonly UnjudgedRecord[]): [UnjudgedRecord, number][] {
  const [first, second = 0] = records.map(strengthOf).sort((a, b) => b - a);
  return records.map((record) => [record, strengthOf(record) - (strengthOf(record) === first ? second : first!)]);
}

function valuesOf(links: MentionLinks, classify: TalkClassifier, head: FieldMention, field: TalkField): LinkedValue[] {
  const linked = links
    .near(head, field)
    .map((mention) => ({ mention, probability: classify(links.featuresOf(head, mention)) }))
    .filter(({ mention, probability }) => mention === head || probability >= LEAST_FOR_VALUE)
    .sort((a, b) => b.probability - a.probability)
    .filter(({ probability }, at) => at === 0 || (field === "name" && probability >= LEAST_FOR_MORE))
    .map((value) => ({ ...value, text: links.layout.print(value.mention) }));
  if (field !== "name") return linked;
  return linked
    .filter(({ text }, at) => !linked.slice(0, at).some((other) => areCoreferent(other.text, text)))
    .sort((a, b) => a.mention.first - b.mention.first)
    .map((name) => ({ ...name, affiliation: valuesOf(links, classify, name.mention, "affiliation")[0] }));
}

function ownFeatures({ layout }: MentionLinks, record: UnjudgedRecord): number[] {
  const { head, values } = record;
  const nearness = ([value]: readonly LinkedValue[]): number =>
    -Math.min(20, value ? Math.abs(layout.lineIndexOf(value.mention) - layout.lineIndexOf(head)) : 20);
  return [
    head.probability,
    strengthOf(record),
    ...TALK_FIELDS.map(
      (field) => (field === "affiliation" ? values.name[0]?.affiliation : values[field][0])?.probability ?? 0,
    ),
    ...[values.name, values.date, values.beginTime].map(nearness),
    Math.min(5, head.end - head.first),
    -Number(layout.pageText.words.slice(head.first, head.end).some(({ folded }) => cueOf(folded)?.name === "break")),
    -Number(isBoilerplate(layout.contextOf(head))),
    Number(layout.analysis.titleMatchOf(head) !== "none"),
  ];
}
