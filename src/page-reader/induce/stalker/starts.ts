import { cheapest, memoised } from "../../../collections.ts";
import type { Page } from "../../../page/page.ts";
import { hasLetter } from "../../../text/words.ts";
import { startAt } from "../../context/edges.ts";
import { textBefore } from "../../context/surroundings.ts";
import { writeName, writeStep } from "../../rules/language/notation.ts";
import { type Cursor, cursorIn } from "../../rules/language/steps.ts";
import { guardsOf } from "./distractors.ts";
import type { LandmarkCandidate } from "./landmarks.ts";
import { repeated } from "./next-steps.ts";
import { searchPrefixes } from "./prefix-search.ts";
import { apply, type InductionTask, joined, type PositiveExample, type Proposal } from "./task.ts";
import { delimiterLandmarks, separatorsBefore, wildcardLandmarks, wildcardsBefore } from "./text-landmarks.ts";

const MOST_PREFIXES = 120;
const MOST_PROPOSALS = 48;
const GUARDED_PROPOSALS = 4;
const ALIKE_PROPOSALS = 6;
const MISSED_EXAMPLE_COST = 3;

/** Start rules for the first example: a prefix that gets near the target, and a final step to the target itself. */
export function proposeStarts(task: InductionTask, positives: readonly PositiveExample[]): Proposal[] {
  const finalSteps = new FinalSteps(task, positives[0]!);
  const proposals = searchPrefixes(task, positives)
    .slice(0, MOST_PREFIXES)
    .flatMap((prefix) =>
      finalSteps.from(prefix.cursors[0]!).map((finalStep) => {
        const misses = positives.filter(({ scope: { page }, target }, index) => {
          const before = prefix.cursors[index];
          const cursor = before && apply(task, finalStep.rule, { page, cursor: before });
          return !cursor || startAt(page, cursor) !== target.from;
        });
        // With no prefix, the rule takes the first match on the whole page, which is right only by luck.
        const isUnanchored =
          prefix.rule === "" &&
          prefix.cursors[0]!.to === positives[0]!.scope.page.whole.to &&
          prefix.cursors[0]!.at === 0;
        const proposal = joined(prefix, finalStep, { rule: "", cost: isUnanchored ? 1.5 : 0 });
        return { proposal, cost: proposal.cost + (MISSED_EXAMPLE_COST * misses.length) / Math.sqrt(positives.length) };
      }),
    );
  const likeliest = cheapest(
    proposals,
    ALIKE_PROPOSALS,
    ({ proposal }) => task.language.stepsOf(proposal.rule)[0] ?? "",
  )
    .slice(0, MOST_PROPOSALS)
    .map(({ proposal }) => proposal);
  const guarded = guardsOf(task, positives[0]!).flatMap((guard) =>
    likeliest.slice(0, GUARDED_PROPOSALS).map((one) => joined(guard, one)),
  );
  return [...likeliest, ...guarded];
}

class FinalSteps {
  private readonly page: Page;
  private readonly leads: readonly LandmarkCandidate[];
  private readonly kinds: readonly LandmarkCandidate[];
  private readonly known = memoised((_: string) => new Map<number | undefined, Proposal[]>());

  constructor(
    private readonly task: InductionTask,
    private readonly positive: PositiveExample,
  ) {
    const { scope, target } = positive;
    this.page = scope.page;
    const inText = !target.attribute;
    const midRun = inText && textBefore(this.page, target.from) !== "";
    this.leads = midRun
      ? [
          ...delimiterLandmarks(task, this.page, target.from, "before"),
          ...wildcardsBefore(task, this.page, target.from),
        ]
      : separatorsBefore(task, this.page, target);
    const kinds = inText ? wildcardLandmarks(task, this.page, target, "start") : [];
    const units = inText
      ? delimiterLandmarks(task, this.page, target.to, "after").filter(({ landmark }) => hasLetter(landmark))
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
    const { target } = this.positive;
    if (target.attribute) {
      return cursor.element === page.tokenAt(target.from)
        ? [{ rule: writeStep("Read", writeName(target.attribute)), cost: 0 }]
        : [];
    }
    const arrived = (stop: Cursor): boolean => startAt(page, stop) === target.from;
    const forward = cursor.at <= target.from;
    const overshot = ({ at }: Cursor): boolean => (forward ? at > target.from : at < target.from);
    const steps = (name: string, candidates: readonly LandmarkCandidate[], extra: number): Proposal[] =>
      candidates.flatMap(({ landmark, cost }) =>
        repeated(task, { page, cursor }, name, { landmark, cost: cost + extra }, arrived, overshot),
      );
    // The more other text is in a rule's range, the likelier it is to extract a neighbour when the value is missing.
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
    const { target } = this.positive;
    const [first, last] = [page.tokenAt(target.from), page.tokenBefore(target.to)];
    // A value outside its parent, such as a day's heading, is the nearest match backwards, so earlier text does not
    // count.
    const looksBack = cursor.at === this.positive.scope.cursor.at;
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
