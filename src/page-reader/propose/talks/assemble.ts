import type { Item } from "../../../annotation/annotation.ts";
import { addTo, best, sum } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import { anyOf } from "../../../text/patterns.ts";
import { clusterMentions } from "../tagger/clusters.ts";
import { domContextsOf } from "../tagger/dom-context.ts";
import { type Mention, type MentionTree, mapMentions, mentionsOf } from "../tagger/mentions.ts";
import type { PageText } from "../tagger/page-text.ts";
import { itemsOf, LEAST_PROBABILITY } from "../tagger/reader.ts";
import { applyConstraints, keepAdjacentSpeakers } from "./constraints.ts";
import type { TalkModel } from "./model.ts";
import { isInDocumentTitle, Proximity } from "./proximity.ts";
import { FEWEST_LISTED, SURELY_LISTED, TalkSchedule } from "./schedule.ts";
import { talksIn } from "./timetable.ts";

/** Each element's weight as evidence of a talk. Titles, names and dates are common on any page, and times less so. */
const EVIDENCE: Readonly<Record<string, number>> = { title: 1, speaker: 1, date: 1, location: 1, beginTime: 1.5 };
/** The thresholds for a page with a word such as "seminar", and for one without. */
const [LEAST_EVIDENCE, LEAST_WITHOUT_KEYWORD] = [2.2, 3.4];
const TALK_STEMS = anyOf(
  "s[eé]min|[ck]olloqui|coloqui|lectur|talks?$|speak|presenter|abstract|keynote|[ck]onf[eé]ren",
  "symposi|tagung|[ck]ongres|workshop|webinar|vortr|referent|ponen|charla|palestra|orat|relator|lezing|spreker|семинар",
  "доклад|講|讲",
);
const TALK_WORD = new RegExp(`^${TALK_STEMS}`);
const LONGEST_CAPTION = 12;
const MOST_TITLES_TRIED = 4;

/** Assembles the taggers' mentions into a timetable, a list of talks or a single talk. */
export function assembleTalks(
  pageText: PageText,
  found: readonly MentionTree[],
  { element, listElement }: TalkModel,
): Item {
  const parts = applyConstraints(pageText, found);
  const schedule = TalkSchedule.of(pageText, parts);
  const isAnnounced = announcementTest(pageText);
  const entry = listElement.children[0]!;
  const listOf = (talks: readonly Item[]): Item => ({ element: listElement, children: withoutOrganisers(talks) });
  const nothing = { element, children: [] };
  if (schedule && followsTalk(schedule)) {
    const above = mapMentions(parts, (_, own) => own.filter(({ end }) => end <= schedule.start));
    return oneTalk(pageText, element, above) ?? nothing;
  }
  const timetabled = ifMostlyTalks(schedule ? talksIn(schedule, entry) : []);
  if (2 * timetabled.filter(isAnnounced).length > timetabled.length) return listOf(timetabled);
  const listed = ifMostlyTalks(listedTalks(pageText, entry, parts));
  if (listed.some(isAnnounced)) return listOf(listed);
  const talk = oneTalk(pageText, element, parts);
  return talk && !(schedule && mixesEntries(talk, schedule)) ? talk : nothing;
}

/** The entries of a list that are talks, if most of them are. */
function ifMostlyTalks(entries: readonly Item[]): Item[] {
  const talks = entries.filter((entry) => evidenceIn(entry) >= LEAST_EVIDENCE);
  return talks.length >= FEWEST_LISTED && 2 * talks.length >= entries.length ? talks : [];
}

/** Whether a schedule only follows the page's own talk: its main heading, with a day, a time and a speaker. */
function followsTalk(schedule: TalkSchedule): boolean {
  const { pageText, start } = schedule;
  const title = schedule
    .credible("title", { first: 0, end: start })
    .findLast(
      (one) =>
        isInDocumentTitle(pageText, one) || schedule.contextOf(pageText.words[one.first]!.token).heading === "h1",
    );
  const has = (key: string, first: number): boolean => schedule.credible(key, { first, end: start }).length > 0;
  return title !== undefined && has("name", 0) && has("date", title.end) && has("beginTime", title.end);
}

/** Whether a single talk is only pieced together from the entries of a schedule. */
function mixesEntries(talk: Item, { anchors }: TalkSchedule): boolean {
  const speakers = talk.children.filter(({ element }) => element.key === "speaker");
  return anchors.length >= SURELY_LISTED || speakers.length >= anchors.length;
}

function listedTalks(pageText: PageText, element: Element, parts: readonly MentionTree[]): Item[] {
  const titles = parts.find(({ key }) => key === "title")!;
  const listed = { ...titles, own: listedTitles(pageText, titles.own!) };
  return itemsOf(pageText, element, { key: "talk", parts: [listed, ...parts.filter((part) => part !== titles)] });
}

/** Drops a co-speaker of a third of the talks or more, who is probably the organiser. */
function withoutOrganisers(talks: readonly Item[]): Item[] {
  const nameOf = ({ element, children }: Item): string | undefined =>
    element.key === "speaker" ? children[0]?.text : undefined;
  const counts = new Map<string, number>();
  for (const name of talks.flatMap(({ children }) => children.flatMap((part) => nameOf(part) ?? []))) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const isOrganiser = (part: Item): boolean =>
    (counts.get(nameOf(part) ?? "") ?? 0) >= Math.max(FEWEST_LISTED, talks.length / 3);
  return talks.map((talk) => {
    const children = talk.children.filter((part) => !isOrganiser(part));
    return children.some(nameOf) ? { ...talk, children } : talk;
  });
}

/** Tries each of the likeliest titles, and keeps the one with the most evidence of a talk near it. */
function oneTalk(pageText: PageText, element: Element, parts: readonly MentionTree[]): Item | undefined {
  const titles = mentionsOf(parts, (key) => key === "title");
  const proximity = new Proximity(pageText);
  const candidates = clusterMentions(
    pageText,
    titles.map((title) => proximity.asTitle(title)),
  )
    .filter(({ probability }) => probability >= LEAST_PROBABILITY)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, MOST_TITLES_TRIED)
    .flatMap(({ mentions, probability }) =>
      mentions.slice(0, MOST_TITLES_TRIED).map((mention) => ({ ...mention, probability })),
    );
  const hypotheses = candidates.map((title) =>
    mapMentions(parts, (key, own) => (key === "title" ? [title] : proximity.around(title, own))),
  );
  // An announcement may well name no title.
  if (hypotheses.length === 0)
    hypotheses.push(
      mapMentions(parts, (key, own) => (key === "title" ? [] : proximity.around({ first: 0, end: 1 }, own))),
    );
  const talks = hypotheses.flatMap((hypothesis) =>
    itemsOf(pageText, element, { key: "talk", parts: keepAdjacentSpeakers(hypothesis) }),
  );
  return best(talks, (talk) => evidenceIn(talk) + 2 * confidenceIn(talk, "title"));
}

/** Returns a test of whether an item has enough evidence to be a talk on this page. */
export function announcementTest({ page, lines, words }: PageText): (talk: Item) => boolean {
  const captions = lines.filter(({ first, end }) => !page.isHtml || end - first <= LONGEST_CAPTION);
  const speaksOfTalks = captions.some(({ first, end }) =>
    words.slice(first, end).some(({ folded }) => TALK_WORD.test(folded)),
  );
  return (talk) => evidenceIn(talk) >= (speaksOfTalks ? LEAST_EVIDENCE : LEAST_WITHOUT_KEYWORD);
}

function evidenceIn(talk: Item): number {
  return sum(Object.entries(EVIDENCE).map(([key, weight]) => weight * confidenceIn(talk, key)));
}

function confidenceIn({ children }: Item, key: string): number {
  const item = children.find(({ element }) => element.key === key);
  return item?.confidence ?? item?.children[0]?.confidence ?? 0;
}

/**
 * The titles of a list of talks: several on one tag path, with no likelier title above them. Each one's probability is
 * raised by the mean of the group.
 */
function listedTitles(pageText: PageText, titles: readonly Mention[]): Mention[] {
  const contextOf = domContextsOf(pageText.page);
  const alike = new Map<number, Mention[]>();
  for (const title of titles) {
    const { path } = contextOf(pageText.words[title.first]!.token);
    addTo(alike, path, title);
  }
  const weightOf = (group: readonly Mention[]): number =>
    sum(clusterMentions(pageText, group).map(({ probability }) => probability));
  const group = best(alike.values(), weightOf) ?? [];
  const leading = best(
    titles.filter(({ first }) => first < (group[0]?.first ?? 0)),
    ({ probability }) => probability,
  );
  if (weightOf(group) < FEWEST_LISTED * Math.max(0.5, 1.5 * (leading?.probability ?? 0))) return [];
  // Plain text has no markup to set titles apart.
  if (!pageText.page.isHtml) return group;
  const typical = weightOf(group) / group.length;
  return group.map((title) => ({ ...title, probability: 1 - 0.3 * (1 - title.probability) * (1 - typical) }));
}
