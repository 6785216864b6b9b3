import type { Page } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { type Occurrence, startAt } from "../../context/edges.ts";
import { hasBreak, holdersOf, holds } from "../../context/surroundings.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { writeStep, writeTag } from "../../rules/language/notation.ts";
import { type Cursor, cursorIn } from "../../rules/language/steps.ts";
import { type LandmarkCandidate, labelsAround, type PlacedLandmark, tagLandmarks, tagsBefore } from "./landmarks.ts";
import { apply, type InductionTask, joined, type PositiveExample, type Proposal } from "./task.ts";

const MOST_REPEATS = 12;
const MOST_HOLDERS = 14;

/** A step, repeated until `arrived` holds. Repeats cost extra, since counts break when a page varies. */
export function repeated(
  task: InductionTask,
  scope: Scope,
  name: string,
  { landmark, cost }: LandmarkCandidate,
  arrived: (cursor: Cursor) => boolean,
  overshot: (cursor: Cursor) => boolean,
): Proposal[] {
  for (let times = 1; times <= MOST_REPEATS; times++) {
    const rule = writeStep(name, landmark, times);
    const cursor = apply(task, rule, scope);
    if (cursor && arrived(cursor)) return [{ rule, cost: cost + (times > 1 ? 0.7 * Math.log2(times) : 0) }];
    if (!cursor || overshot(cursor)) break;
  }
  return [];
}

/** The step that confines the search to an element around the position. */
export function withinStep(page: Page, position: number, element: number): string {
  const { name } = page.tag(element);
  let times = 1;
  for (let up = page.elementAround(position); up > element; up = page.tokens.parents[up]!) {
    if (page.tag(up).name === name) times++;
  }
  return writeStep("Within", writeTag(name), times);
}

/** Proposes the steps that bring a rule prefix nearer to the target of one example, from any cursor. */
export class NextSteps {
  private readonly page: Page;
  private readonly origin: Cursor;
  private readonly target: Occurrence;
  private readonly holders: readonly number[];
  private readonly labelsBefore: readonly PlacedLandmark[];
  private readonly labelsAfter: readonly PlacedLandmark[];
  private readonly tagsBefore: readonly PlacedLandmark[];

  constructor(
    private readonly task: InductionTask,
    { scope: { page, cursor }, target }: PositiveExample,
  ) {
    this.page = page;
    this.origin = cursor;
    this.target = target;
    this.holders = holdersOf(page, target)
      .filter(
        (element) => page.start(element) >= cursor.from && !["html", "body", "tbody"].includes(page.tag(element).name),
      )
      .slice(0, MOST_HOLDERS);
    this.labelsBefore = labelsAround(task, page, target, cursor, "before");
    this.labelsAfter = labelsAround(task, page, target, cursor, "after");
    this.tagsBefore = tagsBefore(task, page, target, cursor);
  }

  from(cursor: Cursor): Proposal[] {
    const scope = { page: this.page, cursor };
    return cursor.at <= this.target.from ? this.forward(scope) : this.backward(scope);
  }

  private forward(scope: Scope): Proposal[] {
    const ahead = (placed: PlacedLandmark): boolean => this.page.end(placed.token) > scope.cursor.at;
    return [
      ...this.holders.flatMap((element) => this.entering(scope, "SkipInto", element)),
      ...[...this.labelsBefore, ...this.tagsBefore]
        .filter(ahead)
        .flatMap((placed) => this.passing(scope, "SkipTo", placed)),
      ...this.labelsAfter.flatMap((placed) => this.passing(scope, "SkipUntil", { ...placed, cost: placed.cost + 0.6 })),
      { rule: "SkipToEnd()", cost: 0.9 },
      ...(scope.cursor === this.origin ? [{ rule: "BackToStart()", cost: 0.2 }] : []),
    ];
  }

  private backward(scope: Scope): Proposal[] {
    return [
      ...this.holders.flatMap((element) => this.entering(scope, "BackInto", element)),
      ...[...this.labelsBefore, ...this.tagsBefore].flatMap((placed) => this.passing(scope, "BackUntil", placed)),
      { rule: "BackToStart()", cost: 0.2 },
    ];
  }

  private entering(scope: Scope, name: "SkipInto" | "BackInto", element: number): Proposal[] {
    const { page, task } = this;
    const { cursor } = scope;
    const forward = name === "SkipInto";
    const content = page.content(element);
    if (page.start(element) < cursor.from || (forward ? page.start(element) < cursor.at : content.to > cursor.at))
      return [];
    const gap = forward ? { from: cursor.at, to: page.start(element) } : { from: content.to, to: cursor.at };
    const adjacent = cursor.to - cursor.from < page.source.length && startAt(page, cursorIn(gap)) === undefined;
    const arrived = (next: Cursor): boolean => next.element === element;
    const overshot = (next: Cursor): boolean => (forward ? next.to > content.from : next.at < content.from);
    const candidates = tagLandmarks(task, page, element);
    const bare = candidates.at(-1)!;
    const row = page.parent(element);
    const isCell = page.tag(element).name === "td" && row !== NONE && cursor.from >= page.start(row);
    if (candidates.length === 1 && page.isOpening(element + 1) && this.holders.includes(element + 1)) {
      candidates.push({ landmark: `${bare.landmark} ${writeTag(page.tag(element + 1).name)}`, cost: bare.cost });
    }
    return candidates.flatMap(({ landmark, cost }) => {
      const hasSecondMatch = apply(task, writeStep(name, landmark, 2), scope) !== undefined;
      const stepCost = adjacent ? 0.1 + 0.2 * cost : cost + (hasSecondMatch ? 0.4 : 0);
      const steps = repeated(task, scope, name, { landmark, cost: stepCost }, arrived, overshot);
      // Counting the cells of one row is safe, so its cost is capped.
      return isCell && forward && landmark === bare.landmark
        ? steps.map(({ rule, cost }) => ({ rule, cost: Math.min(cost, 1.9) }))
        : steps;
    });
  }

  /** Goes to a landmark, and confines the search to the smallest part of the page that holds it and the target. */
  private passing(scope: Scope, name: "SkipTo" | "SkipUntil" | "BackUntil", placed: PlacedLandmark): Proposal[] {
    const { page, task } = this;
    const [from, to] = [page.start(placed.token), page.end(placed.token)];
    const arrived = ({ at }: Cursor): boolean => (name === "SkipUntil" ? at >= from && at < to : at > from && at <= to);
    const overshot = ({ at }: Cursor): boolean => (name === "BackUntil" ? at <= from : at > to);
    const steps = repeated(task, scope, name, placed, arrived, overshot);
    if (
      page.isText(placed.token) &&
      placed.token > 0 &&
      !page.isText(placed.token - 1) &&
      name !== "SkipUntil" &&
      steps[0]?.cost !== placed.cost
    ) {
      for (const tag of tagLandmarks(task, page, placed.token - 1)) {
        const landmark = `${tag.landmark} ${placed.landmark}`;
        steps.push(...repeated(task, scope, name, { landmark, cost: placed.cost + 0.2 * tag.cost }, arrived, overshot));
      }
    }
    return steps.flatMap((step) => this.bounds(apply(task, step.rule, scope)!).map((bound) => joined(step, bound)));
  }

  private bounds(cursor: Cursor): Proposal[] {
    const { page, target } = this;
    const both = { from: Math.min(cursor.at, target.from), to: Math.max(cursor.at, target.to) };
    const holder = this.holders.find((element) =>
      holds(page, element, { ...both, from: Math.min(cursor.at - 1, target.from) }),
    );
    const wide = holder === undefined ? "" : withinStep(page, cursor.at, holder);
    const bounds = [{ rule: wide, cost: wide.includes("*") ? 0.15 : 0 }];
    const sameLine =
      !target.attribute && !hasBreak(page, { from: both.from - 1, to: Math.max(cursor.at, target.from) });
    return sameLine && !hasBreak(page, target) ? [{ rule: "Within(LINE)", cost: -0.05 }, ...bounds] : bounds;
  }
}
