import { OntomarkError } from "../../errors.ts";
import type { ClassifiedZones } from "../zones/classify.ts";
import type { HeaderResult } from "./read.ts";

const ENOUGH = 3;

/** Any document has a largest line and some names, so a paper needs evidence that a letter or a manual lacks. */
export function isPaper({ header, hasAbstractHeading }: HeaderResult, { contexts }: ClassifiedZones): boolean {
  const { authors = [], affiliations = [], keywords = [] } = header;
  const citedYears = contexts.reduce(
    (sum, { zone, stats }) => sum + (zone.category === "references" ? stats.years : 0),
    0,
  );
  const evidence: [unknown, number][] = [
    [header.doi ?? header.arxiv, 2],
    [header.journal && (header.volume ?? header.pages), 2],
    [header.accepted ?? header.revised, 1],
    [citedYears >= 2, 2],
    [hasAbstractHeading, 1],
    [header.abstract && authors.length > 0, 1],
    [keywords.length > 1, 1],
    [authors.length > 0 && affiliations.length > 0, 1],
    [authors.length > 0 && contexts.some(({ stats }) => stats.cue === "introduction" || stats.cue === "references"), 1],
  ];
  return (
    header.title !== undefined && evidence.reduce((sum, [shown, weight]) => sum + (shown ? weight : 0), 0) >= ENOUGH
  );
}

export function notAPaper(file: string): OntomarkError {
  const problem =
    "has text, but is not a scholarly paper: it shows too few of authors, an abstract, references, a journal and a DOI. " +
    "If it is one, teach its layout with `ontomark train`.";
  return new OntomarkError("not-a-paper", problem, { file });
}
