import type { Feed, FeedOptions } from "../output/feed/feed.ts";
import type { SearchOptions } from "./options.ts";
import type { SearchResults } from "./search.ts";
import { hitsTable } from "./table.ts";

export interface SearchFormat {
  readonly mediaType: string;
  /** The options that it takes where none are given. */
  readonly defaults?: SearchOptions;
  render(results: SearchResults, feed: FeedOptions): Promise<Feed>;
}

export type SearchFormatName = "table" | "json" | "ics" | "atom";

export const SEARCH_FORMATS: Readonly<Record<SearchFormatName, SearchFormat>> = {
  table: { mediaType: "text/plain", render: async ({ hits }) => ({ text: hitsTable(hits), warnings: [] }) },
  json: {
    mediaType: "application/json",
    render: async (results) => ({ text: `${JSON.stringify(results, undefined, 2)}\n`, warnings: [] }),
  },
  ics: {
    mediaType: "text/calendar",
    defaults: { kind: "talk", limit: 10_000 },
    render: async ({ hits }, feed) => (await import("../output/feed/icalendar.ts")).calendarFeed(hits, feed),
  },
  atom: {
    mediaType: "application/atom+xml",
    defaults: { limit: 100 },
    render: async ({ hits }, feed) => (await import("../output/feed/atom.ts")).atomFeed(hits, feed),
  },
};

/** Such as `Talks: modal logic, Gothenburg`. */
export function feedTitle({ kind, words, person, place, interests }: SearchOptions): string {
  const subject = kind === "talk" ? "Talks" : kind === "paper" ? "Papers" : "Talks and papers";
  return [subject, [words, person, place, interests].filter(Boolean).join(", ")].filter(Boolean).join(": ");
}
