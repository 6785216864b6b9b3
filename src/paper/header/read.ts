import type { Layout, MetadataLabel, Zone, ZoneLabel } from "../../layout/layout.ts";
import type { Origin, PaperHeader, Translation } from "../../scholarly/record.ts";
import type { ClassifiedZones } from "../zones/classify.ts";
import type { ZoneContext } from "../zones/context.ts";
import type { ZoneLabels } from "../zones/labels.ts";
import { type Abstract, mainAbstract, readAbstracts } from "./abstract.ts";
import { lacksAffiliations, linkAffiliations } from "./affiliation-links.ts";
import { type AffiliationEntry, readAffiliations } from "./affiliations.ts";
import { type BylineAuthor, readAuthors } from "./authors.ts";
import { linkOrcids, readEmails } from "./contacts.ts";
import { readHistory, readYear } from "./dates.ts";
import { type Found, FrontMatter } from "./front-matter.ts";
import { readArxiv, readDoi, readIssns } from "./identifiers.ts";
import { findImprints } from "./imprint.ts";
import { readJournal } from "./journal.ts";
import { type Keywords, readKeywords } from "./keywords.ts";
import { languageOf } from "./language.ts";
import { readLocatorFields, withLocators } from "./locator-fields.ts";
import { zonesOfNeighbours } from "./neighbours.ts";
import { readEditors, readLicence, readType } from "./notices.ts";
import { readOtherTitles, readTitle, type Title } from "./title.ts";

export interface HeaderResult {
  readonly header: PaperHeader;
  /** For the zones that hold a field, a cover or another article, so that the body gets none of them. */
  readonly labels: ZoneLabels;
  readonly hasAbstractHeading: boolean;
  /** Whether the authors have none, or bear numbers beyond those that were found. */
  readonly lacksAffiliations: boolean;
}

/** The fields that fill zones of their own. There is an abstract and a list of keywords for each language. */
interface MainFields {
  readonly title: Title | undefined;
  readonly authors: readonly BylineAuthor[];
  readonly affiliations: readonly AffiliationEntry[];
  readonly keywordLists: readonly Keywords[];
  readonly abstracts: readonly Abstract[];
}

/** Reads a paper's metadata from its classified zones, and changes none of them. */
export function readHeader(layout: Layout, classified: ClassifiedZones): HeaderResult {
  // 1. The title, which tells where another article on the same page ends.
  const withNeighbours = new FrontMatter(layout, classified);
  const title = readTitle(withNeighbours);
  const foreign = title ? zonesOfNeighbours(withNeighbours, title) : new Set<Zone>();
  const front = new FrontMatter(layout, classified, foreign);

  // 2. Authors, affiliations and keywords, and then abstracts among the zones that are left.
  const authors = readAuthors(front, title);
  const affiliations = readAffiliations(front, authors);
  const keywordLists = readKeywords(front);
  const used = Object.values(zonesByLabel({ title, authors, affiliations, keywordLists, abstracts: [] })).flat();
  const abstracts = readAbstracts(front, new Set(used.filter(({ stats }) => !stats.cue)));
  const main = { title, authors, affiliations, keywordLists, abstracts };

  // 3. The abstract and keywords in the title's language. The others are translations.
  const abstract = mainAbstract(abstracts, title && languageOf(title.value));
  const keywords = keywordLists.find(({ language }) => language === abstract?.language) ?? keywordLists[0];
  const translations = translationsOf(
    title ? readOtherTitles(front, title) : [],
    abstracts.filter((other) => other !== abstract),
    keywordLists.filter((other) => other !== keywords),
  );

  // 4. The journal, identifiers, dates and notices.
  const publication = readPublication(front, title?.value, authors);

  // 5. Each author's e-mail address, ORCID iD and affiliations.
  const emails = listOf(readEmails(front, authors));
  linkOrcids(front, authors);
  const linked = linkAffiliations(authors, affiliations);

  return {
    header: {
      ...traced({ title, abstract, keywords, emails, ...publication }),
      authors: authors.map(({ author }) => author),
      affiliations: linked,
      translations,
    },
    labels: zoneLabels(classified, main, [...foreign, ...front.cover.map(({ zone }) => zone)]),
    hasAbstractHeading: abstract?.headed ?? false,
    lacksAffiliations: lacksAffiliations(authors, affiliations),
  };
}

function readPublication(front: FrontMatter, title: string | undefined, authors: readonly BylineAuthor[]): FoundFields {
  const imprints = findImprints(front, title);
  const located = withLocators(imprints, title ?? "");
  const locator = readLocatorFields(front, located);
  const history = readHistory(front);
  const year = locator.year ?? readYear(front, history, located);
  const doi = readDoi(front, imprints);
  return {
    journal: readJournal(front, located, title ?? "", authors),
    ...locator,
    year,
    doi,
    arxiv: readArxiv(front, imprints),
    issn: listOf(readIssns(front, imprints, doi, year?.value)),
    type: readType(front),
    editors: readEditors(front),
    licence: readLicence(front),
    ...history,
  };
}

function zonesByLabel(main: MainFields): Partial<Record<MetadataLabel, readonly ZoneContext[]>> {
  return {
    title: main.title?.zones ?? [],
    author: main.authors.map(({ context }) => context),
    affiliation: main.affiliations.map(({ context }) => context),
    keywords: main.keywordLists.flatMap(({ zones }) => zones),
    abstract: main.abstracts.flatMap(({ zones }) => zones),
  };
}

function zoneLabels({ contexts }: ClassifiedZones, main: MainFields, foreign: readonly Zone[]): ZoneLabels {
  const labels = new Map<Zone, ZoneLabel>();
  // A zone that was wrongly classified as an abstract is the start of the body.
  for (const { zone, cuesSeen } of contexts) {
    const isMisplaced = main.abstracts.length === 0 || cuesSeen.has("introduction");
    if (zone.label === "abstract" && isMisplaced) labels.set(zone, "body");
  }
  for (const zone of foreign) labels.set(zone, "other");
  for (const [label, zones] of Object.entries(zonesByLabel(main))) {
    for (const { zone } of zones) labels.set(zone, label as MetadataLabel);
  }
  return labels;
}

/** The header's fields, each with its origin or, for a list of strings, with one for each entry. */
type FoundFields = {
  [Key in keyof PaperHeader]?: { readonly value: PaperHeader[Key]; readonly origin: Origin | Origin[] };
};

/** Values as a record has them: plain, with their origins beside them. */
function traced(fields: FoundFields): PaperHeader {
  const found = Object.entries(fields).filter(([, field]) => field);
  const pick = (part: "value" | "origin"): object =>
    Object.fromEntries(found.map(([key, field]) => [key, field![part]]));
  return { ...pick("value"), origins: { ...pick("origin") } };
}

function listOf(entries: readonly Found<string>[]): { value: string[]; origin: Origin[] } {
  return { value: entries.map(({ value }) => value), origin: entries.map(({ origin }) => origin) };
}

function translationsOf(
  titles: readonly (Found<string> & { language: string })[],
  abstracts: readonly Abstract[],
  keywords: readonly Keywords[],
): Translation[] {
  const languages = new Set([...titles, ...abstracts, ...keywords].map(({ language }) => language));
  return [...languages].map((language) => {
    const inLanguage = (field: { language: string | undefined }): boolean => field.language === language;
    return {
      language,
      ...traced({
        title: titles.find(inLanguage),
        abstract: abstracts.find(inLanguage),
        keywords: keywords.find(inLanguage),
      }),
    };
  });
}
