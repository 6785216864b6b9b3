import { cheapest, memoised } from "../../../collections.ts";
import type { Cursor } from "../../rules/language/steps.ts";
import { Moves } from "./next-steps.ts";
import { apply, type Goal, joined, type Proposal, type Task } from "./task.ts";

/** The opening steps of a rule, with where they lead on each example that they have not yet lost. */
export interface Route extends Proposal {
  readonly cursors: readonly (Cursor | undefined)[];
}

const MOST_MOVES = 4;
const BEAM = 40;
const ROUTES_TO_A_PLACE = 3;
const DEAREST = 9;
/** In the beam, losing an example counts as this much cost. */
const LOSS = 2;

const placeOf = (cursor: Cursor | undefined): string => (cursor ? `${cursor.at} ${cursor.from} ${cursor.to}` : "");

/**
 * Searches for ways towards the first goal's target: anchors, each with its bound, and elements to enter.
 * The other goals steer the search towards those that hold for them too.
 */
export function routesTo(task: Task, goals: readonly Goal[]): Route[] {
  const moves = new Moves(task, goals[0]!);
  const cursorAt = new Map<string, Cursor>();
  const movesFrom = memoised((place: string) => moves.from(cursorAt.get(place)!));
  const extend = (route: Route): Route[] => {
    const place = placeOf(route.cursors[0]);
    cursorAt.set(place, route.cursors[0]!);
    return movesFrom(place).flatMap((move) =>
      route.cost + move.cost > DEAREST ? [] : advanced(task, goals, route, move),
    );
  };
  const rank = ({ cost, cursors }: Route): number =>
    cost + (LOSS * cursors.filter((cursor) => !cursor).length) / Math.sqrt(goals.length);

  let routes: Route[] = [{ rule: "", cost: 0, cursors: goals.map(({ scope }) => scope.cursor) }];
  let frontier = routes;
  for (let depth = 0; depth < MOST_MOVES; depth++) {
    const longer = new Set(frontier.flatMap(extend));
    routes = cheapest([...routes, ...longer], ROUTES_TO_A_PLACE, ({ cursors }) => cursors.map(placeOf).join());
    frontier = routes
      .filter((route) => longer.has(route))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, BEAM);
  }
  return routes.sort((a, b) => rank(a) - rank(b));
}

function advanced(task: Task, goals: readonly Goal[], route: Route, move: Proposal): Route[] {
  const cursors = goals.map(({ scope: { page }, target }, index) => {
    const before = route.cursors[index];
    const cursor = before && apply(task, move.rule, { page, cursor: before });
    const onTag = target.attribute !== undefined && cursor?.element === page.tokenAt(target.from);
    return cursor && (onTag || (cursor.from <= target.from && target.from < cursor.to)) ? cursor : undefined;
  });
  const [cursor] = cursors;
  const wandered =
    !cursor ||
    placeOf(cursor) === placeOf(route.cursors[0]) ||
    (move.rule === "BackToStart()" && route.rule.endsWith("SkipToEnd()"));
  return wandered ? [] : [{ ...joined(route, move), cursors }];
}
