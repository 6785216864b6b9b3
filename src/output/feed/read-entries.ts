import { memoised } from "../../collections.ts";
import { EXAMPLE_TERMS } from "../../examples/terms.ts";
import { endingDay } from "../moments.ts";
import type { FeedEntry, Person } from "./entry.ts";
import type { TripleIndex } from "./triple-index.ts";

type Timing = Pick<FeedEntry, "date" | "beginTime" | "endDate" | "endTime">;

const DATE = /^(\d{4}(?:-\d\d){0,2}|--\d\d-\d\d)(?:$|[TZ+]|-\d\d:)/;
const TIME =
  /^(?:\d{4}-\d\d-\d\dT|(?=\d\d:\d\d:))([01]\d|2[0-3]):([0-5]\d)(:[0-5]\d)?(?:\.\d+)?(Z|[+-][01]\d:[0-5]\d)?$/;
const WEB_ADDRESS = /^https?:\/\/\S+$/i;
const PLACE_PARTS =
  "name room building street streetaddress city addresslocality region addressregion country addresscountry";

const kindOfClass = memoised((iri: string): FeedEntry["kind"] | undefined => {
  if (/[#/:](Talk|Seminar|Lecture|(?!Broadcast|OnDemand|Publication|Delivery)\w*Event)$/.test(iri)) return "talk";
  return /[#/:](Paper|ScholarlyArticle|AcademicArticle)$/.test(iri) ? "paper" : undefined;
});

/** The talks and papers that a document describes. Those that a paper only cites are not among them. */
export function readEntries(triples: TripleIndex): FeedEntry[] {
  const entries: FeedEntry[] = [];
  for (const subject of triples.subjects()) {
    const kind = kindOf(triples, subject);
    if (kind) entries.push(readEntry(triples, subject, kind));
  }
  return entries;
}

function kindOf(triples: TripleIndex, subject: string): FeedEntry["kind"] | undefined {
  // A store gives the class of a paper's further versions as their `dcterms:type`.
  const classes = triples.all(subject, "a", ...(triples.all(subject, "isversionof").length > 0 ? ["type"] : []));
  const kind = classes.map(kindOfClass).find(Boolean);
  if (kind || !classes.every((iri) => iri.startsWith(EXAMPLE_TERMS))) return kind;
  // Rules that were learned with no ontology name no known class.
  const has = (...keys: string[]): boolean => triples.all(subject, ...keys).length > 0;
  return has("title") && has("date") && has("speaker", "speakers", "begintime", "time") ? "talk" : undefined;
}

function readEntry(triples: TripleIndex, id: string, kind: FeedEntry["kind"]): FeedEntry {
  const people = (...keys: string[]): Person[] =>
    triples.all(id, ...keys).flatMap((one) => readPerson(triples, one) ?? []);
  const doi = [id, ...triples.all(id, "isversionof")].find((iri) => iri.startsWith("https://doi.org/"));
  const places = triples.all(id, "location", "place", "venue", "room").flatMap((place) => placeNames(triples, place));
  return {
    id,
    kind,
    title: triples.texts(id, "title", "name", "headline")[0],
    abstract: triples.texts(id, "abstract", "description")[0],
    ...(kind === "talk"
      ? talkTiming(triples, id)
      : { date: dateIn(triples.all(id, "issued", "datepublished", "year")) }),
    place: withoutRepeats(places).join(", ") || undefined,
    people: people("speaker", "speakers", "performer", "creator", "author"),
    hosts: people("host", "organizer"),
    topics: triples.texts(id, "topic", "keyword", "keywords", "about"),
    series: triples.texts(id, "series", "journal", "superevent", "ispartof")[0],
    url: [...triples.all(id, "url", "html-uri"), doi, triples.document].find((link) => link && WEB_ADDRESS.test(link)),
    doi: doi?.slice("https://doi.org/".length),
    documents: [triples.document],
  };
}

function readPerson(triples: TripleIndex, person: string): Person | undefined {
  const [given, family] = [
    triples.all(person, "firstname", "givenname"),
    triples.all(person, "lastname", "familyname"),
  ];
  const parts = [...given, ...family].join(" ");
  const name = triples.all(person, "name")[0] ?? ((given[0] && family[0] && parts) || triples.textOf(person) || parts);
  const affiliation = triples.texts(person, "affiliation", "organization")[0];
  if (!name) return undefined;
  return affiliation && !name.includes(affiliation) ? { name, affiliation } : { name };
}

function placeNames(triples: TripleIndex, place: string): string[] {
  if (!triples.describes(place)) return [place];
  const names = (one: string): string[] =>
    triples.describes(one) ? triples.texts(one, "label", ...PLACE_PARTS.split(" ")) : [one];
  const found = [place, ...triples.all(place, "address")].flatMap(names);
  return found.length > 0 ? found : triples.texts(place, "url");
}

function withoutRepeats(parts: readonly string[]): string[] {
  return parts.filter((part, index) => !parts.slice(0, index).some((earlier) => earlier.includes(part)));
}

function talkTiming(triples: TripleIndex, talk: string): Timing {
  const begins = lexicalForms(triples, triples.all(talk, "startdate", "date", "begintime", "starttime", "time"));
  const ends = lexicalForms(triples, triples.all(talk, "enddate", "endtime"));
  const [date, beginTime, endTime] = [dateIn(begins), timeIn(begins), timeIn(ends)];
  const lastDay = dateIn(ends) ?? (date && endTime && endingDay(date, beginTime, endTime));
  return { date, beginTime, endDate: lastDay === date ? undefined : lastDay, endTime };
}

/** A moment is a literal, a resource with a value, or ITTALKS's Calendar of a Date and a Time. */
function lexicalForms(triples: TripleIndex, moments: readonly string[]): string[] {
  return moments
    .flatMap((moment) => [moment, ...triples.all(moment, "date", "time")])
    .flatMap((moment) => (triples.describes(moment) ? triples.all(moment, "value") : moment));
}

function dateIn(forms: readonly string[]): string | undefined {
  return forms.map((form) => DATE.exec(form)?.[1]).find((date) => date && isOnCalendar(date));
}

/** Whether a whole or partial ISO date exists. */
export function isOnCalendar(date: string): boolean {
  const dated = date.replace(/^-/, "2000");
  return new Date(dated).toJSON()?.startsWith(dated) ?? false;
}

function timeIn(forms: readonly string[]): string | undefined {
  const [, hour, minute, second = ":00", zone = ""] = forms.map((form) => TIME.exec(form)).find(Boolean) ?? [];
  return hour && `${hour}:${minute}${second}${zone}`;
}
