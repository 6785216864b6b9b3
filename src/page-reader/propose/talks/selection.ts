import { addTo, best, sum } from "../../../collections.ts";
import { parseDateTime } from "../../../values/parse-date-time.ts";
import { areCoreferent } from "../tagger/coreference.ts";
import { cueOf } from "../tagger/cues.ts";
import { alphanumeric } from "../tagger/dom-context.ts";
import { byField, type TalkField } from "./fields.ts";
import type { TalkLayout } from "./layout.ts";
import type { TalkClassifier, TalkFeatures } from "./model.ts";
import { type LinkedValue, sharesSpeaker, type TalkRecord } from "./records.ts";

export interface JudgedTalk extends TalkRecord {
  readonly probability: number;
}

const [LEAST_WITH_TITLE, LEAST_WITHOUT_TITLE, LEAST_FOR_BEST_TITLE] = [0.3, 0.5, 0.08];
const SURE = 0.7;
/** In words. */
const NEAR = 50;
/** Of the talks with one speaker or title, a record is compared with so many. */
const MOST_COMPARED = 20;

/** The records that are talks if the page has any, in page order. Those that tell of the same talk are merged. */
export function talksAmong(layout: TalkLayout, records: readonly TalkRecord[], classify: TalkClassifier): JudgedTalk[] {
  const isTitled = ({ head }: TalkRecord): number => Number(head.field === "title");
  const likely = records
    .map((record) => ({ ...record, probability: classify(record.features) }))
    .sort((a, b) => isTitled(b) - isTitled(a) || b.probability - a.probability)
    .filter(
      (record, at) =>
        record.probability >=
        (!isTitled(record) ? LEAST_WITHOUT_TITLE : at > 0 ? LEAST_WITH_TITLE : LEAST_FOR_BEST_TITLE),
    );
  const talks: JudgedTalk[] = [];
  const byText = new Map<string, number[]>();
  for (const record of likely) {
    const keys = [...record.values.title, ...record.values.name].map(({ text }) => alphanumeric(text));
    const others = keys.flatMap((key) => byText.get(key)?.slice(-MOST_COMPARED) ?? []);
    const sharing = others.find((at) => sharesSpeaker(talks[at]!, record) && isSameTalk(layout, talks[at]!, record));
    const same = sharing ?? others.find((at) => isSameTalk(layout, talks[at]!, record));
    if (
      same === undefined &&
      !isTitled(record) &&
      talks.length === 1 &&
      isTitled(talks[0]!) &&
      hasNoTimeOfItsOwn(record, talks[0]!)
    )
      continue;
    if (same === undefined) talks.push(record);
    else talks[same] = merged(talks[same]!, record);
    for (const key of keys) addTo(byText, key, same ?? talks.length - 1);
  }
  return talks.sort((a, b) => a.head.first - b.head.first);
}

/** Beside a page's only talk, such a name is someone whom that talk mentions. */
function hasNoTimeOfItsOwn({ values }: TalkRecord, talk: TalkRecord): boolean {
  return (["date", "beginTime"] as const).every((field) =>
    values[field].every(({ mention }) => mention === talk.values[field][0]?.mention),
  );
}

/** The two have a speaker's name or a title in common. */
function isSameTalk(layout: TalkLayout, talk: JudgedTalk, record: JudgedTalk): boolean {
  const [one, other] = [talk, record].map(({ values }) => alphanumeric(values.title[0]?.text ?? "")) as [
    string,
    string,
  ];
  const areAlike = layout.contextOf(talk.head).path === layout.contextOf(record.head).path;
  const isOtherTitle = !one.includes(other) && !other.includes(one) && record.probability > SURE;
  if (sharesSpeaker(talk, record)) return !(isOtherTitle && areAlike);
  const differs = (field: TalkField): boolean => {
    const [[first], [second]] = [talk.values[field], record.values[field]];
    if (!first || !second || Math.min(first.probability, second.probability) < SURE) return false;
    if (field !== "date") return !talk.values[field].some(({ text }) => areCoreferent(text, second.text));
    const [day, otherDay] = [first, second].map(({ text }) => parseDateTime(text, "date")?.dates?.[0]);
    return day && otherDay ? day.day !== otherDay.day || day.month !== otherDay.month : first.text !== second.text;
  };
  return !isOtherTitle && !(["date", "beginTime", "name"] as const).some(differs);
}

/** A talk keeps its title. Each other field is taken from the record that is surer of it. */
function merged(talk: JudgedTalk, record: JudgedTalk): JudgedTalk {
  const surer = (field: TalkField): readonly LinkedValue[] => {
    const [own, other] = [talk.values[field], record.values[field]];
    if (field === "title" || (own.length > 0 && record.head.field === "name")) return own;
    return best([own, other], ([one]) => one?.probability ?? 0)!;
  };
  // A sure speaker shows that there is a talk, but not that this is its title.
  const probability = Math.max(talk.probability, record.probability);
  const title = talk.values.title.map((one) => ({
    ...one,
    probability: (one.probability * talk.probability) / probability,
  }));
  return { ...talk, probability, values: { ...byField(surer), title } };
}

/** What tells a page of talks from others with titles, names and dates, such as news and lists of papers. */
export function pageFeatures(layout: TalkLayout, talks: readonly JudgedTalk[]): TalkFeatures {
  const { values, head, probability } = best(talks, (talk) => talk.probability)!;
  const [name] = values.name;
  const isLabelled = (field: TalkField, label: string): number =>
    Number(
      values[field].some(({ mention }) =>
        [layout.lineOf(mention).label, layout.placeOf(mention).columnCue].includes(label),
      ),
    );
  const isByline = Number(followsBy(layout, name));
  const chances = [
    values.title[0],
    name,
    name?.affiliation,
    values.date[0],
    values.beginTime[0],
    values.endTime[0],
    values.location[0],
  ].map((one) => one?.probability ?? 0);
  const complete = talks.filter(({ values }) => values.title.length > 0 && values.name.length > 0);
  const rising = [
    probability,
    ...chances,
    sum(chances),
    chances[0]! * chances[1]!,
    Math.min(4, sum(complete.map((talk) => talk.probability))),
    Math.min(
      4,
      new Set(talks.flatMap(({ values }) => [...values.date, ...values.beginTime].map(({ text }) => text))).size,
    ),
    isLabelled("name", "speaker") + isLabelled("title", "title") + isLabelled("location", "place"),
    -isByline,
    -isByline * Number(layout.talkWords[0]! + layout.talkWords[1]! + chances[2]! + chances[5]! < 0.5),
    -layout.otherWordsIn(layout.lineOf(head)),
    -Math.min(5, layout.otherWordsIn({ first: head.first - NEAR, end: head.end + 3 * NEAR })),
    -isByline * Number(layout.talkWords[1] === 0),
    Math.min(2, layout.talkWordsIn({ first: head.first - NEAR, end: head.end + NEAR })),
    head.probability,
    ...layout.talkWords.map((count) => Math.min(5, count)),
    Math.min(4, sum(layout.talkWords)),
  ];
  return [rising, [Number(layout.pageText.page.isHtml)]];
}

function followsBy({ pageText }: TalkLayout, name: LinkedValue | undefined): boolean {
  return name !== undefined && cueOf(pageText.words[name.mention.first - 1]?.folded ?? "")?.name === "by";
}

/** A web page with a byline, but no end time, no affiliation and no caption that speaks of talks, is a story. */
export function isStory(layout: TalkLayout, talks: readonly TalkRecord[]): boolean {
  const [inTitle, inCaptions] = layout.talkWords;
  const isBylined = ({ values: { name, endTime } }: TalkRecord): boolean =>
    followsBy(layout, name[0]) && !name[0]!.affiliation && endTime.length === 0;
  return layout.pageText.page.isHtml && !inTitle && !inCaptions && talks.length === 1 && isBylined(talks[0]!);
}
