import { encodeIri, literal } from "../../rdf/write/graph.ts";
import { escapeXml } from "../../rdf/write/xml.ts";
import { type FeedEntry, headline, peopleLine, whenLine } from "./entry.ts";
import { type Feed, type FeedOptions, uuidOf } from "./feed.ts";

/** An Atom feed (RFC 4287). Its entries need no date, so it leaves nothing out. */
export function atomFeed(entries: readonly FeedEntry[], { title, identity, updated, url }: FeedOptions): Feed {
  const stamp = element("updated", updated.toISOString());
  const head = [
    element("id", `urn:uuid:${uuidOf(identity)}`),
    element("title", title),
    stamp,
    author("Ontomark"),
    ...(url ? [link("self", url)] : []),
  ];
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom">',
    ...head.map(indent),
    ...entries.flatMap((entry) => ["<entry>", ...entryLines(entry, stamp).map(indent), "</entry>"].map(indent)),
    "</feed>\n",
  ];
  return { text: lines.join("\n"), warnings: [] };
}

function entryLines(entry: FeedEntry, stamp: string): string[] {
  const summary = [whenLine(entry), entry.place, entry.series, peopleLine(entry)].filter(Boolean).join(" · ");
  return [
    element("id", `urn:uuid:${uuidOf(entry.id)}`),
    element("title", headline(entry)),
    stamp,
    ...entry.people.map(({ name }) => author(name)),
    ...(entry.url ? [link("alternate", entry.url)] : []),
    ...entry.topics.map((topic) => `<category term="${xml(topic)}"/>`),
    element("summary", summary),
    element("content", [summary, entry.abstract].filter(Boolean).join("\n\n")),
  ];
}

const indent = (line: string): string => `  ${line}`;
const xml = (text: string): string => escapeXml(literal(text).lexical);
const element = (name: string, text: string): string => `<${name}>${xml(text)}</${name}>`;
const author = (name: string): string => `<author>${element("name", name)}</author>`;
const link = (relation: string, url: string): string => `<link rel="${relation}" href="${xml(encodeIri(url))}"/>`;
