import { METADATA_LABELS, type MetadataLabel, wordsText, type ZoneCategory } from "../../layout/layout.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import type { Lead } from "../zones/leads.ts";
import { countHints, namesOrganisation } from "../zones/lexicon.ts";
import { isInSideMargin } from "../zones/margin.ts";
import { FRONT_PAGES } from "../zones/opening.ts";
import { squeeze, zoneText } from "../zones/text.ts";
import type { Truth } from "./jats.ts";
import { TextIndex, wordsOf } from "./text-index.ts";

type Verdict = MetadataLabel | Exclude<ZoneCategory, "metadata"> | undefined;

/** A zone with the forms of its text that are compared. */
interface Probe extends ZoneContext {
  readonly text: string;
  readonly squeezed: string;
  readonly words: readonly string[];
}

/** JATS holds these as data, not as the words that are printed, so their leads speak for them. */
const BY_LEAD: Partial<Record<Lead, Verdict>> = {
  dates: "dates",
  editor: "editor",
  citation: "bibInfo",
  rights: "bibInfo",
  correspondence: "correspondence",
  keywords: "keywords",
  note: "other",
};

/** Labels zones by matching their text against the truth, as GROTOAP2 does. A zone that fits nothing has no label. */
export function labelFromTruth(contexts: readonly ZoneContext[], truth: Truth): void {
  const matcher = new Matcher(truth);
  const verdicts = new Map<ZoneContext | undefined, Verdict>();
  for (const context of contexts) {
    const text = zoneText(context.zone);
    const unraised = context.zone.lines.map(({ words }) => wordsText(words.filter(({ script }) => script !== "super")));
    verdicts.set(
      context,
      matcher.judge({ ...context, text, squeezed: squeeze(text), words: wordsOf(unraised.join(" ")) }),
    );
  }
  for (const context of contexts) {
    const [before, after] = [verdicts.get(context.previous), verdicts.get(context.next)];
    const verdict = amongNeighbours(context, verdicts.get(context), before, after);
    verdicts.set(context, verdict);
    context.zone.label = METADATA_LABELS.find((label) => label === verdict);
    context.zone.category = context.zone.label ? "metadata" : (verdict as ZoneCategory | undefined);
  }
}

/** A heading belongs to what follows it, and a scrap between two zones of one kind to them. */
function amongNeighbours({ own, zone }: ZoneContext, verdict: Verdict, before: Verdict, after: Verdict): Verdict {
  if (zone.furniture || own.allWords > 12) return verdict;
  if (own.lead === "abstract" && after === "abstract") return after;
  if (own.lead === "affiliations" && after === "affiliation") return after;
  if (own.lead === "references" && after === "references") return after;
  if (before === after && (before === "references" || before === "abstract") && !own.lead) return before;
  return verdict;
}

class Matcher {
  readonly #in: Record<
    | "title"
    | "abstract"
    | "authors"
    | "editors"
    | "affiliations"
    | "keywords"
    | "source"
    | "correspondence"
    | "rights"
    | "types"
    | "body"
    | "references"
    | "notes",
    TextIndex
  >;

  constructor(private readonly truth: Truth) {
    const { header, more, rest } = truth;
    const names = (people: typeof header.authors = []): string[] =>
      people.map(({ given, family }) => `${given ?? ""} ${family}`);
    this.#in = {
      title: new TextIndex([header.title, ...(more?.titles ?? [])]),
      abstract: new TextIndex([header.abstract]),
      authors: new TextIndex(names(header.authors)),
      editors: new TextIndex(names(header.editors)),
      affiliations: new TextIndex(header.affiliations?.map(({ text }) => text)),
      keywords: new TextIndex(header.keywords),
      source: new TextIndex([header.journal, header.doi, ...(header.issn ?? []), ...(more?.journals ?? [])]),
      correspondence: new TextIndex(more?.correspondence),
      rights: new TextIndex(more?.rights),
      types: new TextIndex([header.type, ...(more?.types ?? [])]),
      body: new TextIndex(rest?.body),
      references: new TextIndex(rest?.references),
      notes: new TextIndex(rest?.notes),
    };
  }

  judge(probe: Probe): Verdict {
    const { zone, depth, own } = probe;
    if (zone.furniture) return this.#furniture(probe);
    if (depth < 0) return this.#namesSource(probe) ? "bibInfo" : "other";
    const metadata = this.#prominent(probe) ?? this.#marginal(probe);
    if (metadata) return metadata;
    if (this.truth.rest) return this.#rest(probe);
    return depth <= 1 && (isProse(own) || own.lead === "introduction") && probe.passed.has("abstract")
      ? "body"
      : undefined;
  }

  #furniture(probe: Probe): Verdict {
    const { zone, page } = probe;
    if (zone.furniture === "rotated" && !isInSideMargin(zone, page)) return undefined;
    return zone.furniture !== "page-number" && this.#namesSource(probe) ? "bibInfo" : "other";
  }

  #namesSource({ squeezed, text, own }: Probe): boolean {
    if (own.allWords > 70) return false;
    return (
      this.#in.source.occursIn(squeezed) || /\b(?:vol(?:ume|\.)? ?\d|issn\b|proceedings of|www\.|arxiv:)|©/i.test(text)
    );
  }

  /** The title, authors and abstract. */
  #prominent({ depth, own, squeezed, words, passed, previous, text, opening }: Probe): Verdict {
    if (depth >= FRONT_PAGES || (own.lead && own.lead !== "abstract")) return undefined;
    const { title, authors, abstract, body } = this.#in;
    const isLarge = own.first.size > opening.textSize || own.first.font.bold || own.capitals > own.characters / 2;
    if (depth === 0 && isLarge && title.coverage(squeezed) > 0.8 && squeezed.length > (own.first.size > 14 ? 4 : 20)) {
      if (squeezed.length > title.length / 3 || own.first.size > 1.3 * opening.textSize) return "title";
    }
    const names = words.filter((word) => countHints(word, "and", "degree") === 0);
    const underHeading = previous?.own.lead && previous.own.lead in BY_LEAD && previous.own.allWords < 5;
    if (depth === 0 && authors.wordShare(names) > 0.7 && !underHeading && !text.includes("@")) return "author";
    const inAbstract = abstract.coverage(squeezed);
    if (inAbstract < 0.75 || (own.allWords < 8 && !passed.has("abstract"))) return undefined;
    const inBody = body.coverage(squeezed);
    return inAbstract > inBody + 0.03 || (inAbstract >= inBody && !passed.has("introduction")) ? "abstract" : undefined;
  }

  /** The rest of the metadata, which may also stand at the end. */
  #marginal(probe: Probe): Verdict {
    const { own, previous, depth, text, squeezed } = probe;
    const lead =
      own.lead ??
      (previous && previous.own.allWords <= 4 && !/\d|@/.test(previous.own.text) ? previous.own.lead : undefined);
    const inBody = this.#in.body.coverage(squeezed) > 0.9 && own.allWords > 4;
    if (lead === "dates" && !inBody && /(?:19|20)\d\d|history|\d\/\d/i.test(text)) return "dates";
    if (
      lead &&
      lead !== "dates" &&
      BY_LEAD[lead] &&
      (depth === 0 || (lead !== "note" && !inBody && this.#confirms(lead, probe)))
    ) {
      return BY_LEAD[lead];
    }
    if (this.#isAffiliation(probe)) return "affiliation";
    if (depth > 0 || inBody) return undefined;
    return this.#onOpeningPage(probe);
  }

  #confirms(lead: Lead, { squeezed, text, words, depth, own }: Probe): boolean {
    if (lead === "keywords") return depth < FRONT_PAGES;
    if (lead === "editor") return this.#in.editors.wordShare(words) > 0.2;
    if (lead === "correspondence") return text.includes("@") || own.allWords < 4;
    return this.#in.source.occursIn(squeezed) || this.#in.rights.coverage(squeezed) > 0.6;
  }

  #isAffiliation({ squeezed, depth, text, afterTitle = 0, passed, proseBefore, own }: Probe): boolean {
    const { affiliations, body, references } = this.#in;
    if (affiliations.length === 0) {
      return (
        !this.truth.rest && afterTitle > 0 && proseBefore === 0 && !passed.has("abstract") && namesOrganisation(text)
      );
    }
    const share = affiliations.coverage(squeezed);
    if (depth === 0) return share > (namesOrganisation(text) ? 0.55 : 0.8) && squeezed.length > 3 && !own.lead;
    return (
      share > 0.7 &&
      namesOrganisation(text) &&
      own.allWords > 5 &&
      share > Math.max(body.coverage(squeezed) - 0.1, references.coverage(squeezed))
    );
  }

  #onOpeningPage(probe: Probe): Verdict {
    const { squeezed, text, own, words } = probe;
    const { keywords, correspondence, rights, types, editors } = this.#in;
    if (keywords.coverage(squeezed) > 0.8 && squeezed.length > keywords.length / 2) return "keywords";
    if ((text.includes("@") && !isProse(own)) || (own.allWords > 3 && correspondence.coverage(squeezed) > 0.7))
      return "correspondence";
    if (editors.wordShare(words) > 0.6) return "editor";
    if (own.allWords < 25 && countHints(text, "history") > 1 && own.years > 0) return "dates";
    if (this.#namesSource(probe) || (own.allWords > 5 && rights.coverage(squeezed) > 0.7)) return "bibInfo";
    const isGenre = countHints(text.replace(/open access/i, ""), "genre") * 2 >= own.allWords;
    return own.allWords <= 16 &&
      own.lead === undefined &&
      (isGenre || (types.occursIn(squeezed) && types.coverage(squeezed) > 0.8))
      ? "type"
      : undefined;
  }

  #rest({ squeezed, words, depth, own, passed, proseBefore }: Probe): Verdict {
    const { body, references, notes } = this.#in;
    const [inBody, inReferences] = [body.coverage(squeezed), references.coverage(squeezed)];
    const isListed = inReferences > 0.5 && references.wordShare(words) > 0.7;
    if (isListed && own.allWords > 4 && inReferences > inBody + (passed.has("references") ? 0 : 0.15))
      return "references";
    const inHeader =
      depth === 0 && own.allWords < 6 && own.lead !== "introduction" && (proseBefore === 0 || !own.first.font.bold);
    if (inBody > 0.6 && !inHeader) return "body";
    if (depth === 0 || notes.coverage(squeezed) > 0.7) return inBody > 0.4 && own.allWords > 12 ? undefined : "other";
    // The words in figures and formulas are not in the JATS.
    return own.allWords <= 12 && !passed.has("references") ? "body" : undefined;
  }
}
