import type { CheerioAPI } from "cheerio/slim";
import type { PersonName } from "../../../scholarly/record.ts";
import { jatsText } from "../jats.ts";

/** A reference from JATS: its people, and its other values by the labels of the model. */
export interface KnownReference {
  readonly authors: PersonName[];
  readonly editors: PersonName[];
  readonly values: Readonly<
    Record<"title" | "journal" | "book" | "date" | "volume" | "issue" | "publisher" | "place" | "firstPage", string>
  >;
}

export function jatsReferences($: CheerioAPI): KnownReference[] {
  return $("ref")
    .toArray()
    .map((node): KnownReference => {
      const citation = $(node).find("element-citation, mixed-citation, citation, nlm-citation").toArray();
      const fullest = $(citation.find((one) => $(one).find("source, article-title").length > 0) ?? node);
      const text = (selector: string, scope = fullest): string =>
        scope.find(selector).slice(0, 1).toArray().map(jatsText).join("");
      const people = (editors: boolean): PersonName[] =>
        fullest
          .find("name, string-name, collab")
          .toArray()
          .filter((name) => ($(name).parent().attr("person-group-type") === "editor") === editors)
          .map((name) => ({
            given: text("given-names", $(name)) || undefined,
            family: text("surname", $(name)) || (name.name === "collab" ? jatsText(name) : ""),
            suffix: text("suffix", $(name)) || undefined,
          }))
          .filter(({ family }) => family);

      const [title, volume, publisher] = [text("article-title, chapter-title"), text("volume"), text("publisher-name")];
      const source = text("source") || text("conf-name");
      const type = fullest.attr("publication-type") ?? fullest.attr("citation-type") ?? "";
      const inBook = /book|conf/.test(type) || Boolean(publisher) || (!volume && type !== "journal");
      // JATS calls a book that is cited whole a source.
      const citedWhole = !title && (inBook || !volume);
      return {
        authors: people(false),
        editors: people(true),
        values: {
          title: citedWhole ? source : title,
          journal: citedWhole || inBook ? "" : source,
          book: !citedWhole && inBook ? source : "",
          date: /\d{4}/.exec(text("year"))?.[0] ?? "",
          volume,
          issue: text("issue"),
          firstPage: text("fpage, elocation-id"),
          publisher,
          place: text("publisher-loc, conf-loc"),
        },
      };
    });
}
