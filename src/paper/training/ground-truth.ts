import { METADATA_LABELS, wordsText, type ZoneCategory, type ZoneLabel } from "../../layout/layout.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import type { SectionCue } from "../zones/cues.ts";
import { isInSideMargin } from "../zones/margin.ts";
import { FRONT_PAGES } from "../zones/paper-start.ts";
import { foldText, zoneText } from "../zones/text.ts";
import { countInClasses, namesOrganisation } from "../zones/word-classes.ts";
import type { GroundTruth } from "./jats.ts";
import { TextIndex, wordsOf } from "./text-index.ts";

/** Undefined where the truth says nothing of a zone. */
type TrueLabel = ZoneLabel | undefined;

/** A zone with the forms of its text that are compared. */
interface ComparedZone extends ZoneContext {
  readonly text: string;
  readonly folded: string;
  readonly words: readonly string[];
}

/** JATS holds these as data, and not as printed, so their zones are labelled by their cues. */
const BY_CUE: Partial<Record<SectionCue, TrueLabel>> = {
  dates: "dates",
  editor: "editor",
  citation: "bibInfo",
  rights: "bibInfo",
  correspondence: "correspondence",
  keywords: "keywords",
  note: "other",
};

/** Labels zones by matching their text against the truth, as GROTOAP2 does. A zone that fits nothing has no label. */
export function labelFromTruth(contexts: readonly ZoneContext[], truth: GroundTruth): void {
  const matcher = new Matcher(truth);
  const guesses = new Map<ZoneContext | undefined, TrueLabel>();
  for (const context of contexts) {
    const text = zoneText(context.zone);
    const unraised = context.zone.lines.map(({ words }) => wordsText(words.filter(({ script }) => script !== "super")));
    guesses.set(
      context,
      matcher.labelOf({ ...context, text, folded: foldText(text), words: wordsOf(unraised.join(" ")) }),
    );
  }
  for (const context of contexts) {
    const [before, after] = [guesses.get(context.previous), guesses.get(context.next)];
    const guess = amongNeighbours(context, guesses.get(context), before, after);
    guesses.set(context, guess);
    context.zone.label = METADATA_LABELS.find((label) => label === guess);
    context.zone.category = context.zone.label ? "metadata" : (guess as ZoneCategory | undefined);
  }
}

/** A heading gets the label of what follows it, and a short zone that of two neighbours that agree. */
function amongNeighbours(
  { stats, zone }: ZoneContext,
  guess: TrueLabel,
  before: TrueLabel,
  after: TrueLabel,
): TrueLabel {
  if (zone.artifact || stats.totalWords > 12) return guess;
  if (stats.cue === "abstract" && after === "abstract") return after;
  if (stats.cue === "affiliations" && after === "affiliation") return after;
  if (stats.cue === "references" && after === "references") return after;
  if (before === after && (before === "references" || before === "abstract") && !stats.cue) return before;
  return guess;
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

  constructor(private readonly truth: GroundTruth) {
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

  labelOf(compared: ComparedZone): TrueLabel {
    const { zone, pageOffset, stats } = compared;
    if (zone.artifact) return this.#artifact(compared);
    if (pageOffset < 0) return this.#namesSource(compared) ? "bibInfo" : "other";
    const metadata = this.#mainMetadata(compared) ?? this.#otherMetadata(compared);
    if (metadata) return metadata;
    if (this.truth.rest) return this.#rest(compared);
    return pageOffset <= 1 && (isProse(stats) || stats.cue === "introduction") && compared.cuesSeen.has("abstract")
      ? "body"
      : undefined;
  }

  #artifact(compared: ComparedZone): TrueLabel {
    const { zone, page } = compared;
    if (zone.artifact === "rotated" && !isInSideMargin(zone, page)) return undefined;
    return zone.artifact !== "page-number" && this.#namesSource(compared) ? "bibInfo" : "other";
  }

  #namesSource({ folded, text, stats }: ComparedZone): boolean {
    if (stats.totalWords > 70) return false;
    return (
      this.#in.source.occursIn(folded) || /\b(?:vol(?:ume|\.)? ?\d|issn\b|proceedings of|www\.|arxiv:)|©/i.test(text)
    );
  }

  /** The title, authors and abstract. */
  #mainMetadata({ pageOffset, stats, folded, words, cuesSeen, previous, text, paperStart }: ComparedZone): TrueLabel {
    if (pageOffset >= FRONT_PAGES || (stats.cue && stats.cue !== "abstract")) return undefined;
    const { title, authors, abstract, body } = this.#in;
    const isLarge =
      stats.firstLine.size > paperStart.textSize || stats.firstLine.font.bold || stats.capitals > stats.characters / 2;
    if (
      pageOffset === 0 &&
      isLarge &&
      title.coverage(folded) > 0.8 &&
      folded.length > (stats.firstLine.size > 14 ? 4 : 20)
    ) {
      if (folded.length > title.length / 3 || stats.firstLine.size > 1.3 * paperStart.textSize) return "title";
    }
    const names = words.filter((word) => countInClasses(word, "and", "degree") === 0);
    const underHeading = previous?.stats.cue && previous.stats.cue in BY_CUE && previous.stats.totalWords < 5;
    if (pageOffset === 0 && authors.wordShare(names) > 0.7 && !underHeading && !text.includes("@")) return "author";
    const inAbstract = abstract.coverage(folded);
    if (inAbstract < 0.75 || (stats.totalWords < 8 && !cuesSeen.has("abstract"))) return undefined;
    const inBody = body.coverage(folded);
    return inAbstract > inBody + 0.03 || (inAbstract >= inBody && !cuesSeen.has("introduction"))
      ? "abstract"
      : undefined;
  }

  /** The rest of the metadata, which may also stand at the end. */
  #otherMetadata(compared: ComparedZone): TrueLabel {
    const { stats, previous, pageOffset, text, folded } = compared;
    const cue =
      stats.cue ??
      (previous && previous.stats.totalWords <= 4 && !/\d|@/.test(previous.stats.text)
        ? previous.stats.cue
        : undefined);
    const inBody = this.#in.body.coverage(folded) > 0.9 && stats.totalWords > 4;
    if (cue === "dates" && !inBody && /(?:19|20)\d\d|history|\d\/\d/i.test(text)) return "dates";
    if (
      cue &&
      cue !== "dates" &&
      BY_CUE[cue] &&
      (pageOffset === 0 || (cue !== "note" && !inBody && this.#confirms(cue, compared)))
    ) {
      return BY_CUE[cue];
    }
    if (this.#isAffiliation(compared)) return "affiliation";
    if (pageOffset > 0 || inBody) return undefined;
    return this.#onTitlePage(compared);
  }

  #confirms(cue: SectionCue, { folded, text, words, pageOffset, stats }: ComparedZone): boolean {
    if (cue === "keywords") return pageOffset < FRONT_PAGES;
    if (cue === "editor") return this.#in.editors.wordShare(words) > 0.2;
    if (cue === "correspondence") return text.includes("@") || stats.totalWords < 4;
    return this.#in.source.occursIn(folded) || this.#in.rights.coverage(folded) > 0.6;
  }

  #isAffiliation({ folded, pageOffset, text, afterTitle = 0, cuesSeen, proseBefore, stats }: ComparedZone): boolean {
    const { affiliations, body, references } = this.#in;
    if (affiliations.length === 0) {
      return (
        !this.truth.rest && afterTitle > 0 && proseBefore === 0 && !cuesSeen.has("abstract") && namesOrganisation(text)
      );
    }
    const share = affiliations.coverage(folded);
    if (pageOffset === 0) return share > (namesOrganisation(text) ? 0.55 : 0.8) && folded.length > 3 && !stats.cue;
    return (
      share > 0.7 &&
      namesOrganisation(text) &&
      stats.totalWords > 5 &&
      share > Math.max(body.coverage(folded) - 0.1, references.coverage(folded))
    );
  }

  #onTitlePage(compared: ComparedZone): TrueLabel {
    const { folded, text, stats, words } = compared;
    const { keywords, correspondence, rights, types, editors } = this.#in;
    if (keywords.coverage(folded) > 0.8 && folded.length > keywords.length / 2) return "keywords";
    if ((text.includes("@") && !isProse(stats)) || (stats.totalWords > 3 && correspondence.coverage(folded) > 0.7))
      return "correspondence";
    if (editors.wordShare(words) > 0.6) return "editor";
    if (stats.totalWords < 25 && countInClasses(text, "history") > 1 && stats.years > 0) return "dates";
    if (this.#namesSource(compared) || (stats.totalWords > 5 && rights.coverage(folded) > 0.7)) return "bibInfo";
    const isGenre = countInClasses(text.replace(/open access/i, ""), "genre") * 2 >= stats.totalWords;
    return stats.totalWords <= 16 &&
      stats.cue === undefined &&
      (isGenre || (types.occursIn(folded) && types.coverage(folded) > 0.8))
      ? "type"
      : undefined;
  }

  #rest({ folded, words, pageOffset, stats, cuesSeen, proseBefore }: ComparedZone): TrueLabel {
    const { body, references, notes } = this.#in;
    const [inBody, inReferences] = [body.coverage(folded), references.coverage(folded)];
    const isListed = inReferences > 0.5 && references.wordShare(words) > 0.7;
    if (isListed && stats.totalWords > 4 && inReferences > inBody + (cuesSeen.has("references") ? 0 : 0.15))
      return "references";
    const inHeader =
      pageOffset === 0 &&
      stats.totalWords < 6 &&
      stats.cue !== "introduction" &&
      (proseBefore === 0 || !stats.firstLine.font.bold);
    if (inBody > 0.6 && !inHeader) return "body";
    if (pageOffset === 0 || notes.coverage(folded) > 0.7)
      return inBody > 0.4 && stats.totalWords > 12 ? undefined : "other";
    // The words in figures and formulas are not in the JATS.
    return stats.totalWords <= 12 && !cuesSeen.has("references") ? "body" : undefined;
  }
}
