import { cheapest } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { endAt, startAt } from "../../context/edges.ts";
import { hasBreak, holdersOf, holds, opensLine, textAfter } from "../../context/surroundings.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { quote, writeStep } from "../../rules/language/notation.ts";
import { type Cursor, cursorIn } from "../../rules/language/steps.ts";
import { PROSE_LENGTH } from "./end-scorer.ts";
import { type LandmarkCandidate, labelsAround, tagLandmarks } from "./landmarks.ts";
import { repeated, withinStep } from "./next-steps.ts";
import { apply, type InductionTask, joined, type PositiveExample, type Proposal } from "./task.ts";
import { delimiterLandmarks, wildcardLandmarks } from "./text-landmarks.ts";

const TO_END: Proposal = { rule: "SkipToEnd()", cost: 0 };
export const TO_NOTE = "StopAtNote()";
const MOST_PROPOSALS = 40;
const LOOSE_HOLDERS = 2;

/**
 * End rules for the first example, whose cursor is at the value's start. A rule confines the search, and then goes to
 * the end of that range or to a landmark in it. If the examples end at different landmarks, one rule stops at whichever
 * comes first.
 */
export function proposeEnds(task: InductionTask, positives: readonly PositiveExample[]): Proposal[] {
  const seed = positives[0]!;
  const stops = positives.map((positive) => stopLandmarks(task, positive));
  const proposals = boundsOf(task, seed).flatMap((bound) => {
    const cursor = apply(task, bound.rule, seed.scope);
    if (!cursor || cursor.to < seed.target.to) return [];
    const scope = { page: seed.scope.page, cursor };
    const closes = endsRightly(seed, cursorIn(cursor, cursor.to));
    const finishes = [
      ...(closes ? [TO_END] : cutsOf(task, seed, scope, stops[0]!)),
      ...takesOf(task, seed, scope, bound),
    ];
    return [...finishes.map((finish) => joined(bound, finish)), ...unionOfStops(task, positives, stops, bound)];
  });
  return cheapest(proposals, 1, ({ rule }) => rule).slice(0, MOST_PROPOSALS);
}

function endsRightly({ scope: { page }, target }: PositiveExample, cursor: Cursor | undefined): boolean {
  return cursor !== undefined && endAt(page, { from: target.from, to: cursor.at }) === target.to;
}

function boundsOf(task: InductionTask, positive: PositiveExample): Proposal[] {
  const { scope, target } = positive;
  const { page } = scope;
  const prose = page.print(target).length >= PROSE_LENGTH;
  const holders = holdersOf(page, target).filter(
    (element) => holds(page, element, target) && page.start(element) >= scope.cursor.from,
  );
  const endingWithValue = holders.filter((element) =>
    endsRightly(positive, cursorIn(target, page.content(element).to)),
  );
  const filled = endingWithValue.filter((element) => !page.print({ from: page.start(element), to: target.from }));
  const bounds = holders.slice(0, endingWithValue.length + LOOSE_HOLDERS).flatMap((element, level) => {
    // An element that holds nothing else is the value's own, and the outermost such takes in what others add.
    const own = filled.indexOf(element);
    const cost =
      own >= 0 ? (prose ? 0.3 : 0.05) * Math.min(3, filled.length - 1 - own) : 0.5 + 0.25 * (level - filled.length);
    const named = tagLandmarks(task, page, element).filter(
      (candidate) => candidate.landmark.includes("=") && candidate.cost < 1.3,
    );
    return [
      { rule: withinStep(page, target.from, element), cost: cost + 0.3 + (page.tag(element).inline ? 0.1 : 0) },
      ...named
        .slice(0, 1)
        .map((candidate) => ({ rule: writeStep("Within", candidate.landmark), cost: cost + 0.2 * candidate.cost })),
    ];
  });
  if (!hasBreak(page, target)) bounds.push({ rule: "Within(LINE)", cost: prose ? 1.4 : 0.55 });
  const isPreformatted = holders.some(
    (element) => page.tag(element).name === "pre" && !endingWithValue.includes(element),
  );
  if (isPreformatted) {
    const field = { rule: "Within(PRE_FIELD)", cost: 0.2 };
    const fillsField = apply(task, field.rule, scope)?.to === apply(task, "Within(PRE_LINE)", scope)?.to;
    bounds.push(field, ...(prose || fillsField ? [] : [{ rule: "Within(PRE_LINE)", cost: 0.2 }]));
  }
  if (page.tokenAt(target.from) === page.tokenBefore(target.to))
    bounds.push({ rule: "Within(TEXT)", cost: prose ? 2.5 : 0.9 });
  return [...bounds, { rule: "", cost: holders.length > LOOSE_HOLDERS ? 1.6 : 0.7 }];
}

/** What follows the target: words in its run of text, or else the next tags and labels. */
export function stopLandmarks(
  task: InductionTask,
  { scope: { page, cursor }, target }: PositiveExample,
): LandmarkCandidate[] {
  const inRun = delimiterLandmarks(task, page, target.to, "after");
  if (textAfter(page, target.to).replace(/^[,; ]+/, "")) return inRun;
  const first = page.tokenAt(startAt(page, cursorIn(cursor, target.to)) ?? 0);
  const labels = labelsAround(task, page, target, cursor, "after")
    .filter(({ token }) => token === first || opensLine(page, token))
    .map(({ landmark, cost }) => ({
      landmark,
      cost: 0.6 * cost,
    }));
  return [...inRun, ...labels, ...tagsAfter(task, page, target, cursor)];
}

function tagsAfter(task: InductionTask, page: Page, target: Range, range: Range): LandmarkCandidate[] {
  const candidates: LandmarkCandidate[] = [];
  const first = page.tokenBefore(target.to) + 1;
  let token = first;
  for (; page.start(token) < range.to && !page.isText(token) && token < first + 12; token++) {
    if (!page.isOpening(token)) continue;
    const doubled = page.tag(token).name === "br" && page.tokens.codes[token + 1] === page.tokens.codes[token];
    if (doubled) candidates.push({ landmark: "<br> <br>", cost: 0.8 });
    candidates.push(...tagLandmarks(task, page, token).map(({ landmark, cost }) => ({ landmark, cost: 0.55 * cost })));
  }
  const symbol = page.isText(token) ? /^[^\p{L}\p{N} ]/u.exec(page.text(token))?.[0] : undefined;
  return symbol ? [...candidates, { landmark: quote(symbol), cost: 0.7 }] : candidates;
}

function cutsOf(
  task: InductionTask,
  positive: PositiveExample,
  scope: Scope,
  stops: readonly LandmarkCandidate[],
): Proposal[] {
  const { page } = scope;
  const { target } = positive;
  const arrived = (cursor: Cursor): boolean => endsRightly(positive, cursor);
  const fromEnd = { page, cursor: cursorIn(scope.cursor, scope.cursor.to) };
  const forward = (name: string, candidate: LandmarkCandidate): Proposal[] =>
    repeated(task, scope, name, candidate, arrived, ({ at }) => at > target.to);
  const withExtraCost = ({ landmark, cost }: LandmarkCandidate, extra: number): LandmarkCandidate => ({
    landmark,
    cost: cost + extra,
  });
  const lastSymbol = /[)\]%]$/.exec(page.print(target))?.[0];
  const toNote = joined({ rule: TO_NOTE, cost: 0.1 }, TO_END);
  // A square bracket is a better stop, as it seldom belongs to a value.
  const isBeforeNote =
    endsRightly(positive, apply(task, toNote.rule, scope)) &&
    !page.print({ from: target.to, to: scope.cursor.to }).startsWith("[");
  return [
    ...(isBeforeNote ? [toNote] : []),
    ...stops.flatMap((candidate) => [
      ...stopping(task, positive, scope, [candidate]),
      ...forward("SkipUntil", withExtraCost(candidate, 0.3)),
      ...repeated(
        task,
        fromEnd,
        "BackTo",
        withExtraCost(candidate, /^'[)\]）]'$/.test(candidate.landmark) ? -0.1 : 0.35),
        arrived,
        ({ at }) => at < target.to,
      ).map((back) => joined(TO_END, back)),
    ]),
    ...(lastSymbol ? forward("SkipTo", { landmark: quote(lastSymbol), cost: 1.2 }) : []),
    ...wildcardLandmarks(task, page, target, "end").flatMap((candidate) =>
      forward("SkipTo", withExtraCost(candidate, 0.8)),
    ),
  ];
}

/** `Take` rules, for a value that is one typed phrase or a fixed number of words. */
function takesOf(task: InductionTask, positive: PositiveExample, scope: Scope, bound: Proposal): Proposal[] {
  if (bound.rule !== "") return [];
  const arrived = (cursor: Cursor): boolean => endsRightly(positive, cursor);
  const filling = textAfter(scope.page, positive.target.to) === "";
  return wildcardLandmarks(task, scope.page, positive.target, "end").flatMap(({ landmark, cost }) => {
    const candidate = { landmark, cost: cost + (cost <= 0 ? 0.4 : filling ? 1 : 0.1) - bound.cost };
    return repeated(task, scope, "Take", candidate, arrived, ({ at }) => at > positive.target.to);
  });
}

function stopping(
  task: InductionTask,
  positive: PositiveExample,
  scope: Scope,
  candidates: readonly LandmarkCandidate[],
): Proposal[] {
  const stops = candidates.map(({ landmark, cost }, index) => ({
    rule: writeStep("StopAt", landmark),
    cost: index === 0 ? cost : 0.2 * cost,
  }));
  const proposal = joined(...stops, TO_END);
  return endsRightly(positive, apply(task, proposal.rule, scope)) ? [proposal] : [];
}

/** One rule with a stop for each example that needs one, and a variant that also stops at the labels further on. */
function unionOfStops(
  task: InductionTask,
  positives: readonly PositiveExample[],
  stops: readonly (readonly LandmarkCandidate[])[],
  bound: Proposal,
): Proposal[] {
  const scopes = positives.map(({ scope }) => ({
    page: scope.page,
    cursor: apply(task, bound.rule, scope) ?? scope.cursor,
  }));
  const harmless = ({ landmark }: LandmarkCandidate): boolean =>
    scopes.every(
      (scope, index) => (apply(task, writeStep("StopAt", landmark), scope)?.to ?? 0) >= positives[index]!.target.to,
    );
  const chosen: LandmarkCandidate[] = [];
  for (const [index, positive] of positives.entries()) {
    const ends = (candidates: readonly LandmarkCandidate[]): boolean =>
      stopping(task, positive, scopes[index]!, candidates).length > 0;
    if (ends(chosen)) continue;
    const candidate = stops[index]!.toSorted((a, b) => a.cost - b.cost).find(
      (one) => harmless(one) && ends([...chosen, one]),
    );
    if (candidate) chosen.push(candidate);
  }
  if (chosen.length === 0) return [];
  const isProse = positives.some(({ scope, target }) => scope.page.print(target).length >= PROSE_LENGTH);
  const fallbacks = cheapest(stops.flat(), 1, ({ landmark }) => landmark)
    .filter(
      (candidate) =>
        candidate.landmark.startsWith("^") &&
        !chosen.some(({ landmark }) => landmark === candidate.landmark) &&
        harmless(candidate),
    )
    .slice(0, isProse ? 3 : 0);
  return [chosen, [...chosen, ...fallbacks.map(({ landmark }) => ({ landmark, cost: -0.2 }))]]
    .flatMap((candidates) => stopping(task, positives[0]!, scopes[0]!, candidates))
    .map((rule) => joined(bound, rule));
}
