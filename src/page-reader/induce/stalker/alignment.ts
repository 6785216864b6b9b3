import { best, evenSample, mean } from "../../../collections.ts";
import type { Page } from "../../../page/page.ts";
import type { Occurrence } from "../../context/edges.ts";
import { namesElement } from "../../context/element-names.ts";
import { holdersOf } from "../../context/surroundings.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { contextOf, contextSimilarity, type OccurrenceContext } from "./context.ts";
import type { InductionTask } from "./task.ts";

/** A scope, and the occurrences of its label's text. */
interface AmbiguousLabel {
  readonly scope: Scope;
  readonly occurrences: readonly Occurrence[];
}

/** One occurrence for each scope. */
export interface Alignment {
  readonly targets: readonly Occurrence[];
  readonly score: number;
}

export interface CandidateOccurrence {
  readonly occurrence: Occurrence;
  readonly context: OccurrenceContext;
  readonly score: number;
}

const MOST_OCCURRENCES = 30;
const MOST_REFERENCES = 10;

/** A value may stand in many places. Each alignment picks those whose context agrees across the examples. */
export function alignments(task: InductionTask, labels: readonly AmbiguousLabel[]): Alignment[] {
  const candidates = labels.map((label) => rankOccurrences(task, label));
  const references = evenSample(candidates, 2).flatMap((list) => list.slice(0, MOST_REFERENCES));
  const found = new Map<string, Alignment>();
  for (const { context } of references) {
    // A context with a label is more similar to itself than one without, so that advantage is subtracted.
    const itself = contextSimilarity(context, context);
    const fit = (candidate: CandidateOccurrence): number =>
      contextSimilarity(context, candidate.context) - 0.8 * itself + candidate.score;
    const chosen = candidates.map((list) => best(list, fit)!);
    const targets = chosen.map(({ occurrence }) => occurrence);
    const signature = targets.map(({ from, attribute }) => `${from}${attribute}`).join();
    const score = mean(chosen.map(fit));
    if (score > (found.get(signature)?.score ?? Number.NEGATIVE_INFINITY)) found.set(signature, { targets, score });
  }
  return [...found.values()].sort((a, b) => b.score - a.score);
}

/** The likeliest first. */
export function rankOccurrences(
  task: InductionTask,
  { scope: { page }, occurrences }: AmbiguousLabel,
): CandidateOccurrence[] {
  return occurrences
    .map((occurrence, rank) => {
      const context = contextOf(task, page, occurrence);
      // A page tends to say what it is about before it mentions other things.
      const score = occurrences.length > 1 ? priorOf(task, page, occurrence, context) - 0.3 * Math.log2(1 + rank) : 0;
      return { occurrence, context, score };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_OCCURRENCES);
}

/** The prior log-odds that the label means this occurrence, without regard to the other examples. */
function priorOf(
  task: InductionTask,
  page: Page,
  occurrence: Occurrence,
  { lead, trail, label, path }: OccurrenceContext,
): number {
  const elements = holdersOf(page, occurrence);
  const holders = elements.map((element) => page.tag(element).name);
  const named = [...path].some(
    ([feature, weight]) =>
      weight > 0.3 && !feature.startsWith("after ") && namesElement(task, feature.split(".")[1] ?? ""),
  );
  const taken = task.taken(page);
  const distance = Math.min(...taken.map(({ from }) => Math.abs(page.tokenAt(from) - page.tokenAt(occurrence.from))));
  const cutCost = (edge: string): number =>
    edge === "" || occurrence.attribute ? 0 : edge === "a" || edge === "0" ? 1 : 0.6;
  return (
    (named ? 0.8 : 0) +
    (label && label.text.length < 40 && namesElement(task, label.text) ? 1.2 : 0) +
    (holders.includes("h1") ? 1.2 : 0) -
    (distance === 0 ? 0.3 : 1) * (cutCost(lead) + cutCost(trail)) -
    (holders.some((name) => ["option", "nav", "aside", "footer"].includes(name)) ? 1.2 : 0) -
    (elements.some((element) => page.attributes(element).get("href")?.value.match(/^#./)) ? 1.2 : 0) -
    (taken.some(({ from, to }) => from < occurrence.to && occurrence.from < to) ? 1.5 : 0) -
    (taken.length > 0 ? 0.15 * Math.log2(2 + distance) : 0)
  );
}
