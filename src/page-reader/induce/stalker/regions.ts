import { cheapest } from "../../../collections.ts";
import { trimmed } from "../../context/edges.ts";
import { writeStep } from "../../rules/language/notation.ts";
import { stopLandmarks } from "./ends.ts";
import { boundingRangeOf, type PlacedList } from "./list-labels.ts";
import { searchPrefixes } from "./prefix-search.ts";
import { apply, type InductionTask, joined, type Proposal } from "./task.ts";

const MOST_REGIONS = 12;
const PREFIXES_PER_REGION = 2;
const MOST_STOPS = 3;

/** Rules that confine the search to the first list, whose items start at `from`: a prefix, and perhaps a stop. */
export function proposeRegions(task: InductionTask, lists: readonly PlacedList[], from: number): Proposal[] {
  const positives = lists
    .filter(({ items }) => items.length > 0)
    .map(({ scope, items }, index) => {
      const target = { from: index === 0 ? from : items[0]!.key.from, to: items.at(-1)!.key.to };
      return { scope, target };
    });
  const { scope, target } = positives[0]!;
  const ranked = searchPrefixes(task, positives)
    .map((prefix, rank) => ({ prefix, reach: prefix.cursors[0]!, cost: rank }))
    .filter(({ reach }) => reach.at <= from && reach.to >= target.to);
  const regions = cheapest(ranked, PREFIXES_PER_REGION, ({ reach }) => `${reach.at} ${reach.to}`).slice(
    0,
    MOST_REGIONS,
  );

  const lastItem = lists[0]!.items.at(-1)!;
  const last = lastItem.key.attribute ? undefined : trimmed(scope.page, boundingRangeOf(lastItem));
  const stops = cheapest(last ? stopLandmarks(task, { scope, target: last }) : [], MOST_STOPS);
  const nearest = regions.toSorted((a, b) => b.reach.at - a.reach.at);
  const stopped = [...new Set([...regions.slice(0, 2), ...nearest.slice(0, 3)])]
    .flatMap(({ prefix }) =>
      stops.map(({ landmark, cost }) => joined(prefix, { rule: writeStep("StopAt", landmark), cost: cost + 0.5 })),
    )
    .filter(({ rule }) => (apply(task, rule, scope)?.to ?? 0) >= target.to);
  return [...regions.map(({ prefix }) => prefix), ...stopped];
}
