import { cheapest } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { endAt, startAt } from "../../context/edges.ts";
import { hasBreak, holdersOf, holds, opensLine, textAfter } from "../../context/surroundings.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { quote, writeStep } from "../../rules/language/notation.ts";
import { type Cursor, cursorIn } from "../../rules/language/steps.ts";
import { PROSE_LENGTH } from "./end-scorer.ts";
import { labelsAround, type Sign, tagSigns } from "./landmarks.ts";
import { repeated, withinStep } from "./next-steps.ts";
import { apply, type Goal, joined, type Proposal, type Task } from "./task.ts";
import { delimiterSigns, kindSigns } from "./text-landmarks.ts";

const TO_END: Proposal = { rule: "SkipToEnd()", cost: 0 };
const MOST_PROPOSALS = 40;
const LOOSE_HOLDERS = 2;

/**
 * End rules for the first goal, whose scope's cursor is at the value's start: a bound around the start, then
 * its close or a cut before it. Where the goals end at different signs, one rule stops at whichever comes first.
 */
export function proposeEnds(task: Task, goals: readonly Goal[]): Proposal[] {
  const seed = goals[0]!;
  const stops = goals.map((goal) => stopSigns(task, goal));
  const proposals = boundsOf(task, seed).flatMap((bound) => {
    const cursor = apply(task, bound.rule, seed.scope);
    if (!cursor || cursor.to < seed.target.to) return [];
    const scope = { page: seed.scope.page, cursor };
    const closes = endsRightly(seed, cursorIn(cursor, cursor.to));
    const finishes = [
      ...(closes ? [TO_END] : cutsOf(task, seed, scope, stops[0]!)),
      ...takesOf(task, seed, scope, bound),
    ];
    return [...finishes.map((finish) => joined(bound, finish)), ...unionOfStops(task, goals, stops, bound)];
  });
  return cheapest(proposals, 1, ({ rule }) => rule).slice(0, MOST_PROPOSALS);
}

function endsRightly({ scope: { page }, target }: Goal, cursor: Cursor | undefined): boolean {
  return cursor !== undefined && endAt(page, { from: target.from, to: cursor.at }) === target.to;
}

function boundsOf(task: Task, goal: Goal): Proposal[] {
  const { scope, target } = goal;
  const { page } = scope;
  const prose = page.print(target).length >= PROSE_LENGTH;
  const holders = holdersOf(page, target).filter(
    (element) => holds(page, element, target) && page.start(element) >= scope.cursor.from,
  );
  const snug = holders.filter((element) => endsRightly(goal, cursorIn(target, page.content(element).to)));
  const filled = snug.filter((element) => !page.print({ from: page.start(element), to: target.from }));
  const bounds = holders.slice(0, snug.length + LOOSE_HOLDERS).flatMap((element, level) => {
    // An element that holds nothing else is the value's own, and the outermost such takes in what others add.
    const own = filled.indexOf(element);
    const cost =
      own >= 0 ? (prose ? 0.3 : 0.05) * Math.min(3, filled.length - 1 - own) : 0.5 + 0.25 * (level - filled.length);
    const named = tagSigns(task, page, element).filter((sign) => sign.landmark.includes("=") && sign.cost < 1.3);
    return [
      { rule: withinStep(page, target.from, element), cost: cost + 0.3 + (page.tag(element).inline ? 0.1 : 0) },
      ...named.slice(0, 1).map((sign) => ({ rule: writeStep("Within", sign.landmark), cost: cost + 0.2 * sign.cost })),
    ];
  });
  if (!hasBreak(page, target)) bounds.push({ rule: "Within(LINE)", cost: prose ? 1.4 : 0.55 });
  const isPreformatted = holders.some((element) => page.tag(element).name === "pre" && !snug.includes(element));
  if (isPreformatted && !prose) bounds.push({ rule: "Within(PRE_LINE)", cost: 0.2 });
  if (page.tokenAt(target.from) === page.tokenBefore(target.to))
    bounds.push({ rule: "Within(TEXT)", cost: prose ? 2.5 : 0.9 });
  return [...bounds, { rule: "", cost: holders.length > LOOSE_HOLDERS ? 1.6 : 0.7 }];
}

/** What follows the target: words in its run of text, or else the next tags and labels. */
export function stopSigns(task: Task, { scope: { page, cursor }, target }: Goal): Sign[] {
  const inRun = delimiterSigns(task, page, target.to, "after");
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

function tagsAfter(task: Task, page: Page, target: Range, range: Range): Sign[] {
  const signs: Sign[] = [];
  const first = page.tokenBefore(target.to) + 1;
  let token = first;
  for (; page.start(token) < range.to && !page.isText(token) && token < first + 12; token++) {
    if (!page.isOpening(token)) continue;
    const doubled = page.tag(token).name === "br" && page.tokens.codes[token + 1] === page.tokens.codes[token];
    if (doubled) signs.push({ landmark: "<br> <br>", cost: 0.8 });
    signs.push(...tagSigns(task, page, token).map(({ landmark, cost }) => ({ landmark, cost: 0.55 * cost })));
  }
  const symbol = page.isText(token) ? /^[^\p{L}\p{N} ]/u.exec(page.text(token))?.[0] : undefined;
  return symbol ? [...signs, { landmark: quote(symbol), cost: 0.7 }] : signs;
}

function cutsOf(task: Task, goal: Goal, scope: Scope, stops: readonly Sign[]): Proposal[] {
  const { page } = scope;
  const { target } = goal;
  const arrived = (cursor: Cursor): boolean => endsRightly(goal, cursor);
  const fromEnd = { page, cursor: cursorIn(scope.cursor, scope.cursor.to) };
  const forward = (name: string, sign: Sign): Proposal[] =>
    repeated(task, scope, name, sign, arrived, ({ at }) => at > target.to);
  const dearer = ({ landmark, cost }: Sign, extra: number): Sign => ({ landmark, cost: cost + extra });
  const lastSymbol = /[)\]%]$/.exec(page.print(target))?.[0];
  return [
    ...stops.flatMap((sign) => [
      ...stopping(task, goal, scope, [sign]),
      ...forward("SkipUntil", dearer(sign, 0.3)),
      ...repeated(
        task,
        fromEnd,
        "BackTo",
        dearer(sign, /^'[)\]）]'$/.test(sign.landmark) ? -0.1 : 0.35),
        arrived,
        ({ at }) => at < target.to,
      ).map((back) => joined(TO_END, back)),
    ]),
    ...(lastSymbol ? forward("SkipTo", { landmark: quote(lastSymbol), cost: 1.2 }) : []),
    ...kindSigns(task, page, target, "end").flatMap((sign) => forward("SkipTo", dearer(sign, 0.8))),
  ];
}

/** The value is one typed phrase, or so many words. */
function takesOf(task: Task, goal: Goal, scope: Scope, bound: Proposal): Proposal[] {
  if (bound.rule !== "") return [];
  const arrived = (cursor: Cursor): boolean => endsRightly(goal, cursor);
  const filling = textAfter(scope.page, goal.target.to) === "";
  return kindSigns(task, scope.page, goal.target, "end").flatMap(({ landmark, cost }) => {
    const sign = { landmark, cost: cost + (cost <= 0 ? 0.4 : filling ? 1 : 0.1) - bound.cost };
    return repeated(task, scope, "Take", sign, arrived, ({ at }) => at > goal.target.to);
  });
}

function stopping(task: Task, goal: Goal, scope: Scope, signs: readonly Sign[]): Proposal[] {
  const stops = signs.map(({ landmark, cost }, index) => ({
    rule: writeStep("StopAt", landmark),
    cost: index === 0 ? cost : 0.2 * cost,
  }));
  const proposal = joined(...stops, TO_END);
  return endsRightly(goal, apply(task, proposal.rule, scope)) ? [proposal] : [];
}

/** One rule with a stop for each goal that needs one, and with the labels that may follow if that stop is missing. */
function unionOfStops(
  task: Task,
  goals: readonly Goal[],
  stops: readonly (readonly Sign[])[],
  bound: Proposal,
): Proposal[] {
  const scopes = goals.map(({ scope }) => ({
    page: scope.page,
    cursor: apply(task, bound.rule, scope) ?? scope.cursor,
  }));
  const harmless = ({ landmark }: Sign): boolean =>
    scopes.every(
      (scope, index) => (apply(task, writeStep("StopAt", landmark), scope)?.to ?? 0) >= goals[index]!.target.to,
    );
  const chosen: Sign[] = [];
  for (const [index, goal] of goals.entries()) {
    const ends = (signs: readonly Sign[]): boolean => stopping(task, goal, scopes[index]!, signs).length > 0;
    if (ends(chosen)) continue;
    const sign = stops[index]!.toSorted((a, b) => a.cost - b.cost).find(
      (one) => harmless(one) && ends([...chosen, one]),
    );
    if (sign) chosen.push(sign);
  }
  if (chosen.length === 0) return [];
  const isProse = goals.some(({ scope, target }) => scope.page.print(target).length >= PROSE_LENGTH);
  const spares = cheapest(stops.flat(), 1, ({ landmark }) => landmark)
    .filter(
      (sign) =>
        sign.landmark.startsWith("^") && !chosen.some(({ landmark }) => landmark === sign.landmark) && harmless(sign),
    )
    .slice(0, isProse ? 3 : 0);
  return [chosen, [...chosen, ...spares.map(({ landmark }) => ({ landmark, cost: -0.2 }))]]
    .flatMap((signs) => stopping(task, goals[0]!, scopes[0]!, signs))
    .map((rule) => joined(bound, rule));
}
