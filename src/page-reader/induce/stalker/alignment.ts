import { best, evenSample, mean } from "../../../collections.ts";
import type { Page } from "../../../page/page.ts";
import type { Occurrence } from "../../context/edges.ts";
import { namesElement } from "../../context/element-names.ts";
import { holdersOf } from "../../context/surroundings.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { type Context, contextOf, resemblance } from "./context.ts";
import type { Task } from "./task.ts";

/** A scope, and the places in it that its label may mean. */
export interface Ambiguity {
  readonly scope: Scope;
  readonly occurrences: readonly Occurrence[];
}

/** One occurrence for each scope. */
export interface Alignment {
  readonly targets: readonly Occurrence[];
  readonly merit: number;
}

export interface Reading {
  readonly occurrence: Occurrence;
  readonly context: Context;
  readonly merit: number;
}

const MOST_READINGS = 30;
const MOST_REFERENCES = 10;

/** A value may stand in many places. Each alignment picks those whose context agrees across the examples. */
export function alignments(task: Task, ambiguities: readonly Ambiguity[]): Alignment[] {
  const readings = ambiguities.map((ambiguity) => readingsOf(task, ambiguity));
  const references = evenSample(readings, 2).flatMap((list) => list.slice(0, MOST_REFERENCES));
  const found = new Map<string, Alignment>();
  for (const { context } of references) {
    // A label makes a reading resemble itself more, which is no reason to prefer it.
    const itself = resemblance(context, context);
    const fit = (reading: Reading): number => resemblance(context, reading.context) - 0.8 * itself + reading.merit;
    const chosen = readings.map((list) => best(list, fit)!);
    const targets = chosen.map(({ occurrence }) => occurrence);
    const signature = targets.map(({ from, attribute }) => `${from}${attribute}`).join();
    const merit = mean(chosen.map(fit));
    if (merit > (found.get(signature)?.merit ?? Number.NEGATIVE_INFINITY)) found.set(signature, { targets, merit });
  }
  return [...found.values()].sort((a, b) => b.merit - a.merit);
}

/** The likeliest first. */
export function readingsOf(task: Task, { scope: { page }, occurrences }: Ambiguity): Reading[] {
  return occurrences
    .map((occurrence, rank) => {
      const context = contextOf(task, page, occurrence);
      // A page tends to say what it is about before it mentions other things.
      const merit = occurrences.length > 1 ? meritOf(task, page, occurrence, context) - 0.3 * Math.log2(1 + rank) : 0;
      return { occurrence, context, merit };
    })
    .sort((a, b) => b.merit - a.merit)
    .slice(0, MOST_READINGS);
}

/** How likely a person meant this occurrence, with nothing to compare it to. */
function meritOf(task: Task, page: Page, occurrence: Occurrence, { lead, trail, label, path }: Context): number {
  const holders = holdersOf(page, occurrence).map((element) => page.tag(element).name);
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
    (taken.some(({ from, to }) => from < occurrence.to && occurrence.from < to) ? 1.5 : 0) -
    (taken.length > 0 ? 0.15 * Math.log2(2 + distance) : 0)
  );
}
