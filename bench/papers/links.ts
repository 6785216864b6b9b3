import { load } from "cheerio/slim";
import { groupBy } from "../../src/collections.ts";
import type { Citation, PaperRecord } from "../../src/scholarly/record.ts";
import { allSections } from "../../src/scholarly/to-annotation.ts";

/** A citation of one reference, at a place counted in the letters of the text. */
interface Link {
  readonly id: string;
  readonly at: number;
}

export interface LinkCounts {
  readonly right: number;
  readonly found: number;
  readonly wanted: number;
}

const CONTEXT = 24;
/** Publishers tag the year alone, or the names too. */
const SAME_PLACE = 50;

const lettersOf = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");
const wordsOf = (text: string): Set<string> =>
  new Set(
    text
      .normalize("NFKD")
      .toLowerCase()
      .match(/[a-z]{3,}|\d+/g),
  );

/** A link is right if the JATS cites the same reference at the same place. The cells of tables count on neither side. */
export function countLinks(xml: string, record: PaperRecord): LinkCounts {
  const { letters, links, references } = readJats(xml);
  const ids = (record.references ?? []).map(({ text }) => mostAlike(wordsOf(text), references));
  const paragraphs = allSections(record.body).flatMap((section) => section.paragraphs ?? []);
  const passages = [paragraphs, record.figures ?? [], record.tables ?? [], record.footnotes ?? []].flat();
  const open = new Set(links);
  let found = 0;
  for (const { text, citations = [] } of passages) {
    for (const citation of citations) {
      const places = placesOf(citation, text, letters);
      // The JATS has one entry for all the works under one label.
      const entries = groupBy(citation.references, (index) => record.references![index]!.label ?? index);
      for (const works of entries.values()) {
        found++;
        const link = [...open].find(
          ({ id, at }) =>
            works.some((index) => id === ids[index]) && places.some((place) => Math.abs(place - at) <= SAME_PLACE),
        );
        if (link) open.delete(link);
      }
    }
  }
  return { right: links.length - open.size, found, wanted: links.length };
}

function placesOf({ start, text: cited }: Citation, text: string, letters: string): number[] {
  const before = lettersOf(text.slice(0, start + cited.length)).slice(-CONTEXT);
  const after = lettersOf(text.slice(start + cited.length)).slice(0, CONTEXT);
  const occurrences = (context: string): number[] =>
    context.length < CONTEXT / 2 ? [] : [...letters.matchAll(new RegExp(context, "g"))].map(({ index }) => index);
  return [...occurrences(before).map((at) => at + before.length), ...occurrences(after)];
}

function mostAlike(words: Set<string>, references: Map<string, Set<string>>): string | undefined {
  let best: { id?: string; share: number } = { share: 0.25 };
  for (const [id, others] of references) {
    const shared = [...words].filter((word) => others.has(word)).length;
    const share = shared / (words.size + others.size - shared);
    if (share > best.share) best = { id, share };
  }
  return best.id;
}

function readJats(xml: string): { letters: string; links: Link[]; references: Map<string, Set<string>> } {
  const $ = load(xml, { xml: true });
  $("sub-article, front, table, table-wrap-foot, tex-math, pub-id").remove();
  const references = new Map(
    $("ref")
      .toArray()
      .map((ref) => [
        ref.attribs.id!,
        wordsOf(
          $(ref)
            .html()!
            .replace(/<[^>]+>|&[^;]+;/g, " "),
        ),
      ]),
  );
  const order = [...references.keys()];
  $("ref-list").remove();
  const links: Link[] = [];
  let letters = "";
  let sinceLink = "";
  const addLinks = (ids: string[], text: string): void => {
    const first = order.indexOf(ids[0]!);
    // A range is tagged at its two ends, or as a whole with only its first reference.
    const between =
      /^\]?\s*[–—−‐-]+\s*\[?$/.test(sinceLink) && links.length
        ? order.slice(order.indexOf(links.at(-1)!.id) + 1, first)
        : [];
    const range = ids.length === 1 ? /^\W*(\d{1,3})\s*[–—−‐-]\s*(\d{1,3})\W*$/.exec(text) : null;
    const cited = range ? order.slice(first, first + Number(range[2]) - Number(range[1]) + 1) : ids;
    for (const id of [...between, ...cited]) links.push({ id, at: letters.length });
    sinceLink = "";
  };
  const visit = (node: ReturnType<typeof $>[number]): void => {
    if (node.type === "text") {
      letters += lettersOf(node.data);
      sinceLink += node.data;
    } else if ("attribs" in node) {
      const ids = node.name === "xref" ? (node.attribs.rid ?? "").split(" ").filter((id) => references.has(id)) : [];
      if (ids.length) {
        letters += lettersOf($(node).text());
        addLinks(ids, $(node).text());
      } else node.children.forEach(visit);
    }
  };
  $("article").toArray().forEach(visit);
  return { letters, links, references };
}
