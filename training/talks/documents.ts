import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evenSample } from "../../src/collections.ts";
import { parseLabels } from "../../src/examples/labels.ts";
import { bytesSource, fileSource, type Source } from "../../src/index.ts";
import { asSeen } from "../../src/page/hidden.ts";
import { Page } from "../../src/page/page.ts";
import {
  type PageText,
  pageTextOf,
  type WordSpan,
  wordSpanOf,
} from "../../src/page-reader/propose/tagger/page-text.ts";
import { type ByField, byField, TALK_FIELDS, type TalkField } from "../../src/page-reader/propose/talks/fields.ts";
import { readJsonLines, type Site, seminars, sitesIn } from "../corpora.ts";
import type { Announcement } from "./announcements.ts";
import type { Vocabulary } from "./site-generator.ts";

type Speaker = Partial<Record<"name" | "affiliation", string>>;
export type TrueTalk = Partial<Record<TalkField, string>> & { readonly speaker?: readonly Speaker[] };

type RealSite = Site & { readonly corpus: string; readonly origin: string };

/** A page to train on. */
export interface TalkDocument {
  /** Pages of one origin are left out together. Invented pages and messages have none. */
  readonly origin?: string;
  readonly pageText: PageText;
  readonly talks: readonly TrueTalk[];
  /** Where the values are printed. A field that is undefined is unlabelled, and not absent. */
  readonly spans: ByField<readonly WordSpan[] | undefined>;
}

/** The pages of one site are much alike, and more of them would outweigh the other sites. */
const [PAGES_OF_A_SITE, PAGES_OF_A_LIST] = [6, 2];
/** In words, from a time's beginning to its end. */
const END_REACH = 5;

const textOf = (source: Source): PageText => pageTextOf(asSeen(new Page(source)));
export const squeezed = (text: string): string => text.replace(/[\s\u200b\u00ad]/g, "");

export function valuesOf(talk: TrueTalk, field: TalkField): string[] {
  if (field === "name" || field === "affiliation") return (talk.speaker ?? []).flatMap((one) => one[field] ?? []);
  return talk[field] ? [talk[field]] : [];
}

/** The sites with real talks, and the pages with none. */
export function realSites(corpora: string): RealSite[] {
  // A site and its `-list` variant print the same talks.
  const talks = sitesIn(corpora, "talks").map((site) => ({
    ...site,
    corpus: "talks",
    origin: site.name.replace(/-list$/, ""),
  }));
  const others = sitesIn(corpora, "talk-training").flatMap((site): RealSite | RealSite[] => {
    const { origin } = JSON.parse(readFileSync(join(corpora, "talk-training", site.name, "site.json"), "utf8"));
    if (typeof origin === "string") return { ...site, corpus: "talk-training", origin };
    return site.pages.map((page, at) => ({ ...site, corpus: "talk-training", pages: [page], origin: origin[at] }));
  });
  return [...talks, ...others];
}

export function realDocuments(corpora: string): TalkDocument[] {
  return realSites(corpora).flatMap(({ name, origin, pages }) => {
    const talksOn = ({ record }: Site["pages"][number]): TrueTalk[] =>
      Object.keys(record).length > 0 ? ([record.talk ?? record].flat() as TrueTalk[]) : [];
    const all = pages.flatMap(talksOn);
    const isLabelled = (field: TalkField): boolean => all.some((talk) => valuesOf(talk, field).length > 0);
    return evenSample(pages, name.endsWith("-list") ? PAGES_OF_A_LIST : PAGES_OF_A_SITE).map((page) => {
      const [pageText, talks] = [textOf(page.source), talksOn(page)];
      const spansOf = spanFinder(pageText, talks.length > 1);
      const spans = byField((field) => (isLabelled(field) ? talks.flatMap((talk) => spansOf(talk, field)) : undefined));
      return { origin, pageText, talks, spans };
    });
  });
}

/** A value is mentioned wherever its text occurs, but in a list one talk's end is the next one's beginning. */
function spanFinder({ words }: PageText, isList: boolean): (talk: TrueTalk, field: TalkField) => WordSpan[] {
  const wordAt = new Map<number, number>();
  let text = "";
  words.forEach((word, at) => {
    wordAt.set(text.length, at);
    text += squeezed(word.text);
  });
  wordAt.set(text.length, words.length);
  const find = (value = ""): WordSpan[] => {
    const [wanted, found] = [squeezed(value), [] as WordSpan[]];
    for (let at = wanted ? text.indexOf(wanted) : -1; at >= 0; at = text.indexOf(wanted, at + 1)) {
      const [first, end] = [wordAt.get(at), wordAt.get(at + wanted.length)];
      if (first !== undefined && end !== undefined) found.push({ first, end });
    }
    return found;
  };
  return (talk, field) => {
    const found = valuesOf(talk, field).flatMap(find);
    if (!isList || !field.endsWith("Time")) return found;
    const [begins, ends] = [find(talk.beginTime), find(talk.endTime)];
    const isRange = (begin: WordSpan, end: WordSpan): boolean =>
      end.first >= begin.end && end.first - begin.end < END_REACH;
    const paired = found.filter((one) =>
      field === "beginTime" ? ends.some((end) => isRange(one, end)) : begins.some((begin) => isRange(begin, one)),
    );
    return paired.length > 0 ? paired : found;
  };
}

function labelledInPlace(marked: Source, fields: readonly TalkField[], talks: readonly TrueTalk[]): TalkDocument {
  const { source, labels } = parseLabels(marked);
  const pageText = textOf(source);
  const spansOf = (field: TalkField): WordSpan[] =>
    labels
      .filter(({ names }) => names.at(-1)!.toLowerCase() === field.toLowerCase())
      .map(({ span }) => wordSpanOf(pageText, pageText.page.rangeOf(span)));
  return { pageText, talks, spans: byField((field) => (fields.includes(field) ? spansOf(field) : undefined)) };
}

/** The messages label a speaker as a whole, and leave the last full stop off `p.m.`. */
export function messageDocuments(corpora: string): TalkDocument[] {
  return seminars(corpora, "train").map((path) => {
    const { name, bytes } = fileSource(path);
    const text = bytes.toString().replaceAll("Talk:Speaker>>", "Talk:Speaker:Name>>");
    const marked = bytesSource(text.replace(/(?<=\. ?m)(<<\/Talk:\w+Time>>)\./gi, ".$1"), name);
    return labelledInPlace(marked, ["beginTime", "endTime", "location", "name"], []);
  });
}

export function inventedDocument({ name, text, talks }: Announcement): TalkDocument {
  const records = talks.map(talkIn).filter(({ title, speaker }) => title || speaker?.length);
  return labelledInPlace(bytesSource(text, name), records.length > 0 ? TALK_FIELDS : [], records);
}

function talkIn(marked: string): TrueTalk {
  const [talk, speaker] = [{} as Partial<Record<TalkField, string>>, [] as Speaker[]];
  for (const [, label, value] of marked.matchAll(/<<Talk:(?:Speaker:)?(\w+)>>(.*?)<<\//gs)) {
    const field = TALK_FIELDS.find((one) => one.toLowerCase() === label!.toLowerCase())!;
    const text = value!.replace(/<.*?>/g, "");
    if (field === "name") speaker.push({ name: text });
    else if (field === "affiliation") for (const one of speaker) one.affiliation ??= text;
    else talk[field] ??= text;
  }
  return { ...talk, speaker };
}

/** Sentences from the messages, and titles, names and institutions from the strings that the paper models learn from. */
export function vocabularyOf(corpora: string, messages: readonly TalkDocument[]): Vocabulary {
  const strings = (file: string): [string, string][][] =>
    readJsonLines<{ segments: [string, string][] }>(join(corpora, `strings/train/${file}.jsonl`)).map(
      ({ segments }) => segments,
    );
  const texts = (file: string, wanted: string): string[] =>
    strings(file).flatMap((segments) =>
      segments.flatMap(([text, label]) => (label === wanted ? text.trim().replace(/[.,]$/, "") : [])),
    );
  const names = strings("authors-header").flatMap((segments) =>
    segments.flatMap(([given, label], at) => {
      const family = segments.slice(at + 1, at + 3).find(([, next]) => next === "surname" || next === "family");
      return (label === "forename" || label === "given") && family ? `${given.trim()} ${family[0].trim()}` : [];
    }),
  );
  const clean = (all: string[], form: RegExp): string[] => [...new Set(all)].filter((text) => form.test(text));
  return {
    sentences: messages.flatMap(
      ({ pageText: { page } }) => page.print(page.whole).match(/(?<=\. )[A-Z][a-z]*(?:,? [-a-z]+){7,30}\./g) ?? [],
    ),
    titles: clean(texts("references-grobid", "title"), /^\p{Lu}[^<>&$"“”]{12,130}[\p{L}?]$/u),
    names: clean(names, /^\p{Lu}\p{Ll}[-\p{L} ]+\p{Ll}$/u),
    institutions: clean(texts("affiliations", "institution"), /^\p{Lu}[-\p{L} ]{2,50}$/u),
  };
}
