import { cheapest } from "../../../collections.ts";
import { trimmed } from "../../context/edges.ts";
import { writeStep } from "../../rules/language/notation.ts";
import { stopSigns } from "./ends.ts";
import { hullOf, type PlacedList } from "./list-labels.ts";
import { routesTo } from "./prefix-search.ts";
import { apply, joined, type Proposal, type Task } from "./task.ts";

const MOST_REGIONS = 12;
const ROUTES_TO_A_REGION = 2;
const MOST_STOPS = 3;

/** Rules that confine the search to the first list, whose items start at `from`: a route to it, and perhaps a stop after it. */
export function proposeRegions(task: Task, lists: readonly PlacedList[], from: number): Proposal[] {
  const goals = lists
    .filter(({ items }) => items.length > 0)
    .map(({ scope, items }, index) => {
      const target = { from: index === 0 ? from : items[0]!.key.from, to: items.at(-1)!.key.to };
      return { scope, target };
    });
  const { scope, target } = goals[0]!;
  const ranked = routesTo(task, goals)
    .map((route, rank) => ({ route, reach: route.cursors[0]!, cost: rank }))
    .filter(({ reach }) => reach.at <= from && reach.to >= target.to);
  const regions = cheapest(ranked, ROUTES_TO_A_REGION, ({ reach }) => `${reach.at} ${reach.to}`).slice(0, MOST_REGIONS);

  const lastItem = lists[0]!.items.at(-1)!;
  const last = lastItem.key.attribute ? undefined : trimmed(scope.page, hullOf(lastItem));
  const stops = cheapest(last ? stopSigns(task, { scope, target: last }) : [], MOST_STOPS);
  const nearest = regions.toSorted((a, b) => b.reach.at - a.reach.at);
  const stopped = [...new Set([...regions.slice(0, 2), ...nearest.slice(0, 3)])]
    .flatMap(({ route }) =>
      stops.map(({ landmark, cost }) => joined(route, { rule: writeStep("StopAt", landmark), cost: cost + 0.5 })),
    )
    .filter(({ rule }) => (apply(task, rule, scope)?.to ?? 0) >= target.to);
  return [...regions.map(({ route }) => route), ...stopped];
}
