import type { Item } from "../../annotation/annotation.ts";
import { readMoment } from "../../annotation/typing/reading.ts";
import { best, sum } from "../induction/collections.ts";
import { type Passage, rangeOf } from "../prose/passage.ts";
import { itemsOf, type Mentions } from "../prose/reader.ts";
import { settingsOf } from "../prose/setting.ts";
import { type Mention, withoutOverlaps } from "../prose/tagger.ts";
import { valuesOf } from "../prose/values.ts";
import type { TalkModel } from "./model.ts";

/** Its end is the hardest thing to tell. */
const LEAST_FOR_ABSTRACT = 0.5;
const FEWEST_LISTED = 3;
/** A doubtful mention in a list is taken if it is set like the sure ones. */
const LEAST_IN_LIST = 0.05;

/** The talk or talks that the taggers' mentions make. It has no parts if the page seems to announce none. */
export function guessTalks(passage: Passage, found: readonly Mentions[], { element, listElement }: TalkModel): Item {
  const parts = sensible(passage, found);
  const titles = parts.find(({ key }) => key === "title")!;
  const listed = listedTitles(passage, titles.own!);
  if (listed) {
    const others = parts.filter((part) => part !== titles);
    const talks = itemsOf(passage, listElement.children[0]!, {
      key: "talk",
      parts: [{ ...titles, own: listed }, ...others],
    });
    return { element: listElement, children: talks.filter(isAnnouncement) };
  }
  return itemsOf(passage, element, { key: "talk", parts })[0] ?? { element, children: [] };
}

/** Any page has a title, and many a name or a date. A talk has a time, or two of a speaker, a date and a place. */
export function isAnnouncement({ children }: Item): boolean {
  const keys = new Set(children.map(({ element }) => element.key));
  return (
    sum(["title", "speaker", "date", "location", "beginTime", "beginTime"].map((key) => Number(keys.has(key)))) >= 3
  );
}

/** Dates and times must read as such, and words belong to the likeliest of the elements that claim them. */
function sensible(passage: Passage, found: readonly Mentions[]): Mentions[] {
  const reads = (key: string, mention: Mention): boolean => {
    if (key !== "date" && !key.endsWith("Time")) return true;
    const reading = readMoment(passage.page.print(rangeOf(passage, mention)), key === "date" ? "date" : "time");
    return Boolean(key === "date" ? reading?.dates?.length : reading?.time);
  };
  const claims = (parts: readonly Mentions[]): Mention[] =>
    parts.flatMap(({ key, own = [], parts: inner }) => [
      ...(key === "abstract" ? [] : own.filter((one) => reads(key, one))),
      ...claims(inner),
    ]);
  const upheld = new Set(withoutOverlaps(claims(found)));
  const kept = (parts: readonly Mentions[]): Mentions[] =>
    parts.map(({ key, own, parts: inner }) => ({
      key,
      own: own?.filter((one) => (key === "abstract" ? one.probability >= LEAST_FOR_ABSTRACT : upheld.has(one))),
      parts: kept(inner),
    }));
  return kept(found);
}

/** The titles of a page of many talks: several that are set alike, and together outweigh any other. */
function listedTitles(passage: Passage, titles: readonly Mention[]): Mention[] | undefined {
  const settingOf = settingsOf(passage.page);
  const alike = new Map<number, Mention[]>();
  for (const title of titles.filter(({ probability }) => probability >= LEAST_IN_LIST)) {
    const { path } = settingOf(passage.words[title.first]!.token);
    if (!alike.has(path)) alike.set(path, []);
    alike.get(path)!.push(title);
  }
  const weightOf = (group: readonly Mention[]): number =>
    sum(valuesOf(passage, group).map(({ probability }) => probability));
  const group = best(alike.values(), weightOf);
  if (!group || weightOf(group) < 0.6 * FEWEST_LISTED || valuesOf(passage, group).length < FEWEST_LISTED)
    return undefined;
  const typical = weightOf(group) / group.length;
  // Plain text has no markup to set titles apart.
  const raised = (probability: number): number =>
    passage.page.isHtml ? 1 - (1 - probability) * (1 - typical) * 0.3 : probability;
  return group.map((title) => ({ ...title, probability: raised(title.probability) }));
}
