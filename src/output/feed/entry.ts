export interface Person {
  readonly name: string;
  readonly affiliation?: string;
}

/** A talk or a paper as listings, calendars and feeds show it. Plain data. */
export interface FeedEntry {
  /** Its IRI. */
  readonly id: string;
  readonly kind: "talk" | "paper";
  readonly title?: string;
  readonly abstract?: string;
  /** `2019-03-05`, or as much as is known: `2019-03`, `2019`, or `--03-05` with no year. */
  readonly date?: string;
  /** The local time, with its offset from UTC where that is known: `16:00:00`, `16:00:00+01:00`. */
  readonly beginTime?: string;
  /** The last day, where that is not `date`. */
  readonly endDate?: string;
  readonly endTime?: string;
  readonly place?: string;
  /** The speakers or the authors. */
  readonly people: readonly Person[];
  readonly hosts: readonly Person[];
  readonly topics: readonly string[];
  /** The seminar series, conference or journal. */
  readonly series?: string;
  readonly url?: string;
  readonly doi?: string;
  /** The graphs of the documents that it comes from. */
  readonly documents: readonly string[];
}

export function peopleLine({ people }: FeedEntry): string {
  return people.map(({ name, affiliation }) => (affiliation ? `${name} (${affiliation})` : name)).join(", ");
}

/** What to call it, even where its title is yet to be announced. */
export function headline(entry: FeedEntry): string {
  return entry.title ?? (peopleLine(entry) || `Untitled ${entry.kind}`);
}

/** Such as `2019-03-05 16:00-17:00 UTC+01:00`. */
export function whenLine({ date, beginTime, endDate, endTime }: FeedEntry): string {
  const join = (separator: string, ...parts: (string | undefined)[]): string => parts.filter(Boolean).join(separator);
  const [begin, end, zone] = [beginTime?.slice(0, 5), endTime?.slice(0, 5), beginTime?.slice(8)];
  const span = endDate
    ? `${join(" ", date, begin)} to ${join(" ", endDate, end)}`
    : join(" ", date, begin && join("-", begin, end));
  return join(" ", span, zone && `UTC${zone.replace("Z", "")}`);
}
