import { cheapest, memoised } from "../../../collections.ts";
import type { Page } from "../../../page/page.ts";
import { hasLetter } from "../../../text/words.ts";
import { startAt } from "../../context/edges.ts";
import { textBefore } from "../../context/surroundings.ts";
import { writeName, writeStep } from "../../rules/language/notation.ts";
import { type Cursor, cursorIn } from "../../rules/language/steps.ts";
import { fencesOf } from "./distractors.ts";
import type { Sign } from "./landmarks.ts";
import { repeated } from "./next-steps.ts";
import { routesTo } from "./prefix-search.ts";
import { apply, type Goal, joined, type Proposal, type Task } from "./task.ts";
import { delimiterSigns, kindSigns, kindsBefore } from "./text-landmarks.ts";

const MOST_ROUTES = 120;
const MOST_PROPOSALS = 48;
const FENCED = 4;
const ALIKE_PROPOSALS = 6;
/** Missing an example counts as this much cost. */
const MISS = 3;

/** Start rules for the first goal: a route to the target's surroundings, and a last step on to the target itself. */
export function proposeStarts(task: Task, goals: readonly Goal[]): Proposal[] {
  const arrivals = new Arrivals(task, goals[0]!);
  const proposals = routesTo(task, goals)
    .slice(0, MOST_ROUTES)
    .flatMap((route) =>
      arrivals.from(route.cursors[0]!).map((arrival) => {
        const misses = goals.filter(({ scope: { page }, target }, index) => {
          const before = route.cursors[index];
          const cursor = before && apply(task, arrival.rule, { page, cursor: before });
          return !cursor || startAt(page, cursor) !== target.from;
        });
        // On a whole page, the first of a kind is the right one only by luck.
        const adrift =
          route.rule === "" && route.cursors[0]!.to === goals[0]!.scope.page.whole.to && route.cursors[0]!.at === 0;
        const proposal = joined(route, arrival, { rule: "", cost: adrift ? 1.5 : 0 });
        return { proposal, cost: proposal.cost + (MISS * misses.length) / Math.sqrt(goals.length) };
      }),
    );
  const likeliest = cheapest(
    proposals,
    ALIKE_PROPOSALS,
    ({ proposal }) => task.language.stepsOf(proposal.rule)[0] ?? "",
  )
    .slice(0, MOST_PROPOSALS)
    .map(({ proposal }) => proposal);
  const fenced = fencesOf(task, goals[0]!).flatMap((fence) =>
    likeliest.slice(0, FENCED).map((one) => joined(fence, one)),
  );
  return [...likeliest, ...fenced];
}

class Arrivals {
  private readonly page: Page;
  private readonly leads: readonly Sign[];
  private readonly kinds: readonly Sign[];
  private readonly known = memoised((_: string) => new Map<number | undefined, Proposal[]>());

  constructor(
    private readonly task: Task,
    private readonly goal: Goal,
  ) {
    const { scope, target } = goal;
    this.page = scope.page;
    const inText = !target.attribute;
    const midRun = inText && textBefore(this.page, target.from) !== "";
    this.leads = midRun
      ? [...delimiterSigns(task, this.page, target.from, "before"), ...kindsBefore(task, this.page, target.from)]
      : [];
    const kinds = inText ? kindSigns(task, this.page, target, "start") : [];
    const units = inText
      ? delimiterSigns(task, this.page, target.to, "after").filter(({ landmark }) => hasLetter(landmark))
      : [];
    const measures = kinds
      .filter(({ landmark }) => landmark === "NUMBER")
      .flatMap((kind) =>
        units
          .slice(0, 1)
          .map((unit) => ({ landmark: `${kind.landmark} ${unit.landmark}`, cost: kind.cost + unit.cost - 1.2 })),
      );
    this.kinds = [...kinds, ...measures, ...(inText && !midRun ? [{ landmark: "TEXT", cost: 1.6 }] : [])];
  }

  from(cursor: Cursor): Proposal[] {
    const known = this.known(`${cursor.at} ${cursor.from} ${cursor.to}`);
    if (!known.has(cursor.element)) known.set(cursor.element, this.compute(cursor));
    return known.get(cursor.element)!;
  }

  private compute(cursor: Cursor): Proposal[] {
    const { task, page } = this;
    const { target } = this.goal;
    if (target.attribute) {
      return cursor.element === page.tokenAt(target.from)
        ? [{ rule: writeStep("Read", writeName(target.attribute)), cost: 0 }]
        : [];
    }
    const arrived = (stop: Cursor): boolean => startAt(page, stop) === target.from;
    const forward = cursor.at <= target.from;
    const overshot = ({ at }: Cursor): boolean => (forward ? at > target.from : at < target.from);
    const steps = (name: string, signs: readonly Sign[], extra: number): Proposal[] =>
      signs.flatMap(({ landmark, cost }) =>
        repeated(task, { page, cursor }, name, { landmark, cost: cost + extra }, arrived, overshot),
      );
    // The more other text a rule may still see, the likelier it is to take a neighbour's when the value is missing.
    const slack = 0.3 * Math.log2(1 + this.otherRuns(cursor));
    return [
      ...(arrived(cursor) ? [{ rule: "", cost: 1.3 * slack }] : []),
      ...steps(forward ? "SkipTo" : "BackUntil", this.leads, 1.5 * slack),
      ...steps(
        forward ? "SkipUntil" : "BackTo",
        this.kinds.map(({ landmark, cost }) => ({ landmark, cost: cost + (cost > 0 ? 2 * slack : 0) })),
        1.5 * slack,
      ),
    ];
  }

  /** How many runs of text the cursor can reach that are no part of the target. */
  private otherRuns(cursor: Cursor): number {
    const { page } = this;
    const { target } = this.goal;
    const [first, last] = [page.tokenAt(target.from), page.tokenBefore(target.to)];
    // What stands outside its parent, as a day's heading does, is the nearest of its kind however many come before.
    const looksBack = cursor.at === this.goal.scope.cursor.at;
    const reach =
      cursor.at <= target.from
        ? { from: cursor.at, to: cursor.to }
        : { from: looksBack ? target.from : cursor.from, to: cursor.at };
    let runs = 0;
    for (
      let token = page.tokenAt(startAt(page, cursorIn(reach)) ?? reach.to);
      page.start(token) < reach.to && runs < 100;
      token++
    ) {
      if (page.isText(token) && (token < first || token > last)) runs++;
    }
    return runs;
  }
}
