import { ICalCalendar, ICalEvent } from "ical-generator";
import { type Annotation, isFailure } from "../../annotation/annotation.ts";
import type { Warning } from "../../errors.ts";
import { encodeIri, forEachTriple, isLiteral, literal } from "../../rdf/write/graph.ts";
import { describe } from "../triples.ts";
import { schemaVocabulary } from "../vocabularies/schema.ts";
import type { Writer } from "../writer.ts";
import { type FeedEntry, headline, peopleLine } from "./entry.ts";
import { type Feed, type FeedOptions, uuidOf } from "./feed.ts";
import { type Period, periodOf } from "./period.ts";
import { readEntries } from "./read-entries.ts";
import { TripleIndex } from "./triple-index.ts";

const HEADER = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Ontomark//Ontomark//EN\r\n";
const FOOTER = "END:VCALENDAR\r\n";
/** Every event needs one to belong to, though each is written by itself. */
const CALENDAR = new ICalCalendar();
/** A line may have 75 bytes, and a folded one begins with a space. */
const LINE_ROOM = new Uint8Array(74);
const UTF8 = new TextEncoder();

export function calendarFeed(entries: readonly FeedEntry[], { title, updated }: FeedOptions): Feed {
  const { text, warnings } = events(entries, updated);
  const name = plain(title)
    .replace(/\s+/g, " ")
    .replace(/[\\;,]/g, "\\$&");
  return { text: HEADER + folded(`NAME:${name}\r\nX-WR-CALNAME:${name}\r\n`) + text + FOOTER, warnings };
}

/** Talks that it leaves out are added to their annotation's warnings. */
export function calendarWriter(): Writer {
  const now = new Date();
  return {
    header: HEADER,
    separator: "",
    footer: FOOTER,
    render(result) {
      if (isFailure(result)) return "";
      const entries = entriesOf(result);
      const { text, warnings } = events(entries, now);
      if (entries.length === 0) warnings.push({ code: "no-talk", message: "has no talk to put in the calendar." });
      for (const warning of warnings) result.warnings.push(warning);
      return text;
    },
  };
}

/** In schema.org's terms, which is how an ontology of the user's own says that a class is an event. */
function entriesOf(annotation: Annotation): FeedEntry[] {
  const triples = new TripleIndex(encodeIri(annotation.source.iri));
  forEachTriple(describe(annotation, schemaVocabulary), (subject, { predicate, object }) => {
    triples.add(subject, predicate, isLiteral(object) ? object.lexical : object.iri);
  });
  return readEntries(triples);
}

function events(entries: readonly FeedEntry[], stamp: Date): Feed {
  const warnings: Warning[] = [];
  let text = "";
  for (const entry of entries) {
    const period = entry.kind === "talk" && periodOf(entry);
    if (period) text += event(entry, period, stamp);
    else warnings.push(leftOut(entry));
  }
  return { text, warnings };
}

function event(entry: FeedEntry, { clock, start, end }: Period, stamp: Date): string {
  const details = {
    id: uuidOf(entry.id),
    stamp,
    start: new Date(start),
    end: end === undefined ? null : new Date(end),
    allDay: clock === "all-day",
    floating: clock === "floating",
    summary: plain(headline(entry)),
    description: plain([peopleLine(entry), entry.series, entry.abstract].filter(Boolean).join("\n\n")) || null,
    location: entry.place ? plain(entry.place) : null,
    url: entry.url ? encodeIri(entry.url) : null,
    categories: entry.topics.map((topic) => ({ name: plain(topic) })),
  };
  return folded(new ICalEvent(details, CALENDAR).toString());
}

/** Folds between characters, as RFC 5545 asks. The library's own `foldLines` takes longer than reading the page. */
function folded(lines: string): string {
  return lines.replace(/[^\r\n]+/g, (line) => {
    const parts: string[] = [];
    for (let rest = line; rest; rest = rest.slice(parts.at(-1)!.length))
      parts.push(rest.slice(0, UTF8.encodeInto(rest, LINE_ROOM).read));
    return parts.join("\r\n ");
  });
}

/** iCalendar has no way to write a control character. */
function plain(text: string): string {
  return literal(text).lexical;
}

function leftOut(entry: FeedEntry): Warning {
  const [code, cause] =
    entry.kind === "paper"
      ? ["no-talk", "it is a paper"]
      : entry.date?.startsWith("--")
        ? ["undated-talk", "its date has no year. Give one with `extract --year`"]
        : ["undated-talk", "its day is not known"];
  return { code, message: `"${headline(entry)}" is left out of the calendar: ${cause}.` };
}
