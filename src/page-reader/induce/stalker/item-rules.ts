import { cheapest } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import type { Occurrence } from "../../context/edges.ts";
import { holdersOf, holds, textBefore } from "../../context/surroundings.ts";
import { writeStep } from "../../rules/language/notation.ts";
import { type LandmarkCandidate, labelsAround, tagLandmarks, tagsBefore } from "./landmarks.ts";
import { boundingRangeOf, type PlacedItem, type PlacedList } from "./list-labels.ts";
import { withinStep } from "./next-steps.ts";
import type { InductionTask, Proposal } from "./task.ts";
import { wildcardLandmarks } from "./text-landmarks.ts";

export interface ItemRule extends Proposal {
  readonly run: boolean;
}

const MOST_FIELDS = 5;
const MOST_LEVELS = 8;
const INNER_LEVELS = 3;
const RUN_COST = 0.8;

/** Candidate item rules: each finds a landmark that every item has, and takes the element or line around it. */
export function proposeItemRules(task: InductionTask, list: PlacedList, item: PlacedItem): ItemRule[] {
  const { page } = list.scope;
  const others = [
    ...list.items.flatMap((other) => (other === item ? [] : other.key)),
    ...(list.items.length > 1 ? [] : task.taken(page)),
  ];
  const places = [item.key, ...item.fields.map(([nearest]) => nearest!).sort((a, b) => a.from - b.from)].slice(
    0,
    MOST_FIELDS + 1,
  );
  const proposals = places.flatMap((place) => {
    const holders = holdersOf(page, place).filter(
      (element) =>
        page.start(element) >= list.scope.cursor.from && !others.some((other) => holds(page, element, other)),
    );
    return rulesFrom(task, page, place, holders.slice(0, MOST_LEVELS), list.scope.cursor);
  });
  const bounds = boundingRangeOf(item);
  const runs = list.items.length > 1 && page.tokenAt(bounds.from) !== page.tokenBefore(bounds.to);
  return cheapest(proposals, 1, ({ rule }) => rule).flatMap(({ rule, cost }) => [
    { rule, cost, run: false },
    ...(runs ? [{ rule, cost: cost + RUN_COST, run: true }] : []),
  ]);
}

function rulesFrom(
  task: InductionTask,
  page: Page,
  place: Occurrence,
  holders: readonly number[],
  range: Range,
): Proposal[] {
  const kinds = place.attribute ? [] : wildcardLandmarks(task, page, place, "start").filter(({ cost }) => cost < 1);
  const landmarksOf = (element: number): LandmarkCandidate[] => {
    const opensWithValue = element + 1 === page.tokenAt(place.from) && !textBefore(page, place.from);
    const own = tagLandmarks(task, page, element);
    const next = page.isOpening(element + 1)
      ? tagLandmarks(task, page, element + 1).slice(-2)
      : opensWithValue
        ? kinds
        : [];
    return [
      ...own,
      ...own.flatMap((candidate) =>
        next.map((then) => ({
          landmark: `${candidate.landmark} ${then.landmark}`,
          cost: Math.min(candidate.cost, 1 + then.cost) + 0.25,
        })),
      ),
    ];
  };
  const marks = [
    ...labelsAround(task, page, place, range, "before").slice(0, 2),
    ...tagsBefore(task, page, place, range).slice(0, 2),
  ];
  const triggers = [
    ...holders.flatMap((element, level) =>
      landmarksOf(element)
        .filter(({ landmark }) => level < INNER_LEVELS || landmark.includes("="))
        .map(({ landmark, cost }) => ({ rule: writeStep("SkipTo", landmark), cost: cost + 0.3, token: element })),
    ),
    ...marks.map(({ landmark, cost, token }) => ({ rule: writeStep("SkipTo", landmark), cost: cost + 0.3, token })),
    ...[...kinds, { landmark: "TEXT", cost: 1 }].map(({ landmark, cost }) => ({
      rule: writeStep("SkipUntil", landmark),
      cost: Math.max(0, cost) + 1.7,
      token: page.tokenAt(place.from),
    })),
  ];
  const around = triggers.flatMap(({ rule, cost, token }) => [
    ...holders
      .filter((element) => element < token)
      .map((element, level) => ({
        rule: `${rule} ${withinStep(page, page.isText(token) ? page.start(token) : page.end(token), element)}`,
        cost: cost + 0.03 * level,
      })),
    { rule: `${rule} Within(LINE)`, cost: cost + 0.2 },
  ]);
  const direct = holders.flatMap((element, level) =>
    landmarksOf(element).map(({ landmark, cost }) => ({
      rule: writeStep("SkipInto", landmark),
      cost: 0.6 * cost + 0.03 * level,
    })),
  );
  return [...direct, ...around];
}
