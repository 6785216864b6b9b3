import type { Layout, MetadataLabel, Zone } from "../../layout/layout.ts";
import type { PaperHeader, Translation } from "../../scholarly/record.ts";
import type { ClassifiedZones } from "../zones/classify.ts";
import type { ZoneContext } from "../zones/context.ts";
import { type Abstract, mainAbstract, readAbstracts } from "./abstract.ts";
import { lacksAffiliations, linkAffiliations } from "./affiliation-links.ts";
import { readAffiliations } from "./affiliations.ts";
import { readAuthors } from "./authors.ts";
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
import { readOtherTitles, readTitle } from "./title.ts";

export interface HeaderResult {
  readonly header: PaperHeader;
  /** Whether a heading announced the abstract. */
  readonly hasAbstractHeading: boolean;
  /** Whether the authors have none, or bear numbers beyond those that were found. */
  readonly lacksAffiliations: boolean;
}

/**
 * Reads the fields of a header from labelled zones. Zones that it takes for a field get that label, and those of a
 * cover or another article become `other`, so that the body holds none of them.
 */
export function readHeader(layout: Layout, classified: ClassifiedZones): HeaderResult {
  const whole = new FrontMatter(layout, classified);
  const title = readTitle(whole);
  const foreign = title ? zonesOfNeighbours(whole, title) : new Set<Zone>();
  const front = new FrontMatter(layout, classified, foreign);
  const authors = readAuthors(front, title);
  const addresses = readAffiliations(front, authors);
  const keywordLists = readKeywords(front);
  const claims = {
    title: title?.zones ?? [],
    author: authors.map(({ context }) => context),
    affiliation: addresses.map(({ context }) => context),
    keywords: keywordLists.flatMap(({ zones }) => zones),
  };
  const claimed = Object.values(claims).flat();
  const abstracts = readAbstracts(front, new Set(claimed.filter(({ stats }) => !stats.cue)));
  const abstract = mainAbstract(abstracts, title && languageOf(title.value));
  const keywords = keywordLists.find(({ language }) => language === abstract?.language) ?? keywordLists[0];
  const imprints = findImprints(front, title?.value);
  const located = withLocators(imprints, title?.value ?? "");
  const placing = readLocatorFields(front, located);
  const history = readHistory(front);
  const year = placing.year ?? readYear(front, history, located);
  const doi = readDoi(front, imprints);
  const emails = readEmails(front, authors);
  linkOrcids(front, authors);

  const fields = {
    title,
    abstract,
    keywords,
    emails: listOf(emails),
    journal: readJournal(front, located, title?.value ?? "", authors),
    ...placing,
    year,
    doi,
    arxiv: readArxiv(front, imprints),
    issn: listOf(readIssns(front, imprints, doi, year?.value)),
    type: readType(front),
    editors: readEditors(front),
    licence: readLicence(front),
    ...history,
  };
  const header: PaperHeader = {
    ...traced(fields),
    authors: authors.map(({ author }) => author),
    affiliations: linkAffiliations(authors, addresses),
    translations: translationsOf(
      title ? readOtherTitles(front, title) : [],
      abstracts.filter((other) => other !== abstract),
      keywordLists.filter((other) => other !== keywords),
    ),
  };

  // What only looked like an abstract is the paper's first words, and must not be lost between header and body.
  for (const { zone, cuesSeen } of classified.contexts) {
    if (zone.label === "abstract" && (!abstract || cuesSeen.has("introduction"))) {
      Object.assign(zone, { category: "body", label: undefined });
    }
  }
  relabel([...foreign, ...front.cover.map(({ zone }) => zone)], {
    ...claims,
    abstract: abstracts.flatMap(({ zones }) => zones),
  });
  return {
    header,
    hasAbstractHeading: abstract?.headed ?? false,
    lacksAffiliations: lacksAffiliations(authors, addresses),
  };
}

function relabel(foreign: readonly Zone[], claims: Partial<Record<MetadataLabel, readonly ZoneContext[]>>): void {
  for (const zone of foreign) Object.assign(zone, { category: "other", label: undefined });
  for (const [label, contexts] of Object.entries(claims)) {
    for (const { zone } of contexts) Object.assign(zone, { category: "metadata", label });
  }
}

type FoundFields = Record<
  string,
  Found<unknown> | { value: unknown[]; origin: Found<unknown>["origin"][] } | undefined
>;
type FieldValues<Fields extends FoundFields> = { [Key in keyof Fields]?: NonNullable<Fields[Key]>["value"] };

/** Values as a record has them: plain, with their origins beside them. */
function traced<Fields extends FoundFields>(fields: Fields): FieldValues<Fields> & Pick<PaperHeader, "origins"> {
  const found = Object.entries(fields).filter(([, field]) => field);
  const pick = (part: "value" | "origin"): object =>
    Object.fromEntries(found.map(([key, field]) => [key, field![part]]));
  return { ...pick("value"), origins: { ...pick("origin") } };
}

function listOf(entries: readonly Found<string>[]): { value: string[]; origin: Found<string>["origin"][] } {
  return { value: entries.map(({ value }) => value), origin: entries.map(({ origin }) => origin) };
}

function translationsOf(
  titles: readonly (Found<string> & { language: string })[],
  abstracts: readonly Abstract[],
  keywords: readonly Keywords[],
): Translation[] {
  const languages = new Set([...titles, ...abstracts, ...keywords].map(({ language }) => language));
  return [...languages].map((language) => {
    const speaks = (field: { language: string | undefined }): boolean => field.language === language;
    return {
      language,
      ...traced({ title: titles.find(speaks), abstract: abstracts.find(speaks), keywords: keywords.find(speaks) }),
    };
  });
}
