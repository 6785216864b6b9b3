import type { Item } from "../../../annotation/annotation.ts";
import { attached, best, evenSample, groupBy, mean, sum } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import { type DataNode, descendants, isScalar, printed, withDecimals } from "../../propose/markup/data/nodes.ts";
import { type DataScope, scalarsAt, select } from "../../propose/markup/data/select.ts";
import { type DataPath, writeDataPath } from "../../rules/language/data-path.ts";
import { rounded } from "../../rules/profile.ts";
import type { DataRules, ScoredRule } from "../../rules/rules.ts";
import { candidatesFor, nearness, type PathCandidate, type PathTarget } from "./candidates.ts";
import { comparable, labelKey, type Route, routesTo, stagesOf } from "./routes.ts";

/** A page or a record, with the labels in it. Each label that has a value has it as its `text`. */
export interface DataExample {
  readonly scope: DataScope;
  readonly labels: readonly Item[];
  readonly complete: boolean;
}

export interface DataTask extends PathTarget {
  readonly examples: readonly DataExample[];
  readonly unlabelled: readonly DataScope[];
  /** Whether the page's text lacks a label, so that even an imperfect path is better than none. */
  readonly isUnprinted: (label: Item) => boolean;
}

/** How a path does on the examples. */
interface Trial {
  readonly path: PathCandidate;
  readonly found: ReadonlySet<Item>;
  readonly merit: number;
}

const MOST_SEED_EXAMPLES = 5;
const MOST_SEED_LABELS = 3;
const MOST_SEED_ROUTES = 24;
const MOST_FINALISTS = 40;
const MOST_PATHS = 3;
const MOST_RECORDS = 60;
/** A path whose merit is this near to the best one's might as well be the right one. */
const CLOSE = 0.3;
/** What each property of a path adds to its merit. The examples outweigh all else. */
const WEIGHTS = { found: 20, verbatim: 1, unwanted: -3, ambiguous: -1, named: 1, fires: 2, varies: 1.5 };

/** Rules for the parts of an element, as far as the data holds them. */
export function learnDataParts(parent: Element, task: DataTask): DataRules[] {
  return parent.children.flatMap((element) => {
    const examples = task.examples.map((example) => ({
      ...example,
      labels: example.labels.filter((label) => label.element.key === element.key),
    }));
    if (examples.every(({ labels }) => labels.length === 0)) return [];
    return learnElement(element, { ...task, path: [...task.path, element.key], examples }) ?? [];
  });
}

function learnElement(element: Element, task: DataTask): DataRules | undefined {
  const hasParts = task.examples.some(({ labels }) => labels.some(({ children }) => children.length > 0));
  const records = element.list && hasParts ? learnRecords(task) : { task };
  if (!records) return undefined;
  const { task: within, ...items } = records;
  const value = learnValue(within, element.list === true && !hasParts);
  const examples = within.examples
    .filter(({ labels }) => labels.length > 0)
    .map((example) => ({ ...example, labels: example.labels.flatMap(({ children }) => children) }));
  const parts = learnDataParts(element, { ...within, examples });
  if (!value && parts.length === 0) return undefined;
  return { key: element.key, ...items, ...value, ...(parts.length > 0 && { parts }) };
}

function learnValue(task: DataTask, isList: boolean): Pick<DataRules, "paths" | "decimals"> | undefined {
  const examples = task.examples.map((one) => ({ ...one, labels: one.labels.filter(({ text }) => text) }));
  const labels = examples.flatMap((example) => example.labels);
  const textsAt = (path: DataPath, scope: DataScope): string[] => scalarsAt(path, scope).map(printed);
  const tried = candidatesOf({ ...task, examples }, (label, scope) => routesTo(label.text!, scope)).map((path) => {
    const results = examples.map((example) => {
      const texts = textsAt(path, example.scope);
      const taken = isList ? texts : texts.slice(0, 1);
      const keys = taken.map(comparable);
      const pairs = paired(example.labels, keys, (label, key) => Number(keyOf(label) === key));
      const verbatim = [...pairs].filter(([label, index]) => label.text === taken[index]).length;
      const bonus = (WEIGHTS.verbatim * verbatim) / Math.max(1, example.labels.length);
      const doubt = !isList && new Set(texts).size > 1 ? WEIGHTS.ambiguous : 0;
      return { pairs, merit: bonus + doubt + WEIGHTS.unwanted * unwanted(example, pairs, taken.length) };
    });
    return trialOf(path, results, labels.length, task);
  });
  const ranked = rankedOnUnlabelled(tried, task, textsAt, isList);
  const chosen = covering(ranked, isList);
  const found = new Set(chosen.flatMap((trial) => [...trial.found]));
  if (found.size === 0 || (found.size < labels.length && ![...found].some(task.isUnprinted))) return undefined;

  const [first] = chosen as [Trial];
  const ruleOf = ({ path }: Trial): ScoredRule => ({
    rule: writeDataPath(path),
    score: rounded(((path.cost < 2 || labels.length > 1 ? 0.97 : 0.85) * found.size) / labels.length),
  });
  const rivals = ranked.filter((one) => !chosen.includes(one) && one.merit >= first.merit - CLOSE);
  const witnesses = [...groupBy(rivals, keysOf)].flatMap(([keys, [rival]]) => (keys === keysOf(first) ? [] : rival!));
  const paths = [
    ...chosen.map(ruleOf),
    ...witnesses.slice(0, 2).map((one) => ({ ...ruleOf(one), role: "witness" as const })),
  ];
  const written = examples.flatMap(({ scope }) => chosen.flatMap(({ path }) => textsAt(path, scope)));
  return { paths, ...decimalsOf([...found], written) };
}

/** Finds the path to a list's records, and makes each labelled record an example of its own. */
function learnRecords(task: DataTask): { items: string; task: DataTask } | undefined {
  const pairsBy = (path: DataPath, { labels, scope }: DataExample): [DataNode[], Map<Item, number>] => {
    const records = select(path, scope);
    return [records, paired(labels, records, shareIn)];
  };
  const count = sum(task.examples.map(({ labels }) => labels.length));
  const tried = candidatesOf(task, recordRoutes).map((path) => {
    const results = task.examples.map((example) => {
      const [records, pairs] = pairsBy(path, example);
      const lacking = sum([...pairs].map(([label, index]) => 1 - shareIn(label, records[index]!)));
      const loss = (WEIGHTS.found * lacking) / Math.max(1, example.labels.length);
      return { pairs, merit: WEIGHTS.unwanted * unwanted(example, pairs, records.length) - loss };
    });
    return trialOf(path, results, count, task);
  });
  const textsAt = (path: DataPath, scope: DataScope): string[] =>
    select(path, scope)
      .slice(0, 1)
      .map((record) => [...textsIn(record)].join());
  const [winner] = rankedOnUnlabelled(tried, task, textsAt, true);
  if (!winner) return undefined;
  const examples = task.examples.flatMap((example) => {
    const [records, pairs] = pairsBy(winner.path, example);
    return [...pairs].map(([label, at]) => ({
      ...example,
      scope: { ...example.scope, record: records[at] },
      labels: [label],
    }));
  });
  const scopes = [...task.examples.map(({ scope }) => scope), ...task.unlabelled];
  const records = scopes.flatMap((scope) => select(winner.path, scope).map((record) => ({ ...scope, record })));
  return {
    items: writeDataPath(winner.path),
    task: { ...task, examples, unlabelled: evenSample(records, MOST_RECORDS) },
  };
}

/** For each place of each of a record's values: the smallest node that holds most of them, and the member around that. */
function recordRoutes(label: Item, scope: DataScope): Route[] {
  const routes = valuesIn(label).flatMap(({ text }) => routesTo(text!, scope).slice(0, MOST_SEED_ROUTES));
  const records = routes.flatMap((route) => {
    const stages = stagesOf(route).filter(({ node, parent }) => parent && node instanceof Map);
    const smallest = best(stages.toReversed(), ({ node }) => shareIn(label, node));
    const member = stages.slice(0, stages.indexOf(smallest!) + 1).findLast(({ at }) => typeof at === "number");
    return [stages.at(-1) ?? [], smallest ?? [], member ?? []].flat();
  });
  return [...new Set(records)].sort((a, b) => shareIn(label, b.node) - shareIn(label, a.node));
}

function candidatesOf(task: DataTask, routesOf: (label: Item, scope: DataScope) => readonly Route[]): PathCandidate[] {
  const seeds = evenSample(
    task.examples.filter(({ labels }) => labels.length > 0),
    MOST_SEED_EXAMPLES,
  );
  const routes = seeds.flatMap(({ labels, scope }) =>
    evenSample(labels, MOST_SEED_LABELS).flatMap((label) => routesOf(label, scope).slice(0, MOST_SEED_ROUTES)),
  );
  const candidates = routes.flatMap((route) => candidatesFor(route, task));
  return [...groupBy(candidates, writeDataPath).values()].map((same) => best(same, ({ cost }) => -cost)!);
}

function trialOf(
  path: PathCandidate,
  results: readonly { pairs: ReadonlyMap<Item, number>; merit: number }[],
  labels: number,
  target: PathTarget,
): Trial {
  const found = new Set(results.flatMap(({ pairs }) => [...pairs.keys()]));
  const onExamples = (WEIGHTS.found * found.size) / labels + mean(results.map(({ merit }) => merit));
  return { path, found, merit: onExamples + WEIGHTS.named * nearness(path, target) - path.cost };
}

/** The right path finds one value on most pages, and not the same on each. */
function rankedOnUnlabelled(
  tried: readonly Trial[],
  { unlabelled }: DataTask,
  textsAt: (path: DataPath, scope: DataScope) => string[],
  isList: boolean,
): Trial[] {
  const byMerit = (a: Trial, b: Trial): number => b.merit - a.merit;
  const ranked = tried.filter(({ found }) => found.size > 0).sort(byMerit);
  if (unlabelled.length === 0) return ranked;
  // Paths that find fewer labels stay in, since another path may find the rest.
  const finalists = [...groupBy(ranked, ({ found }) => found.size).values()].flatMap((some) =>
    some.slice(0, MOST_FINALISTS),
  );
  const rescored = finalists.map((trial) => {
    const results = unlabelled.map((scope) => textsAt(trial.path, scope)).filter(({ length }) => length > 0);
    const ambiguous = isList ? 0 : results.filter((texts) => new Set(texts).size > 1).length;
    const varies = new Set(results.map(([text]) => text)).size > 1;
    const shares = (WEIGHTS.fires * results.length + WEIGHTS.ambiguous * ambiguous) / unlabelled.length;
    return { ...trial, merit: trial.merit + shares + (varies ? WEIGHTS.varies : 0) };
  });
  return rescored.sort(byMerit);
}

/** The best path, and those that find the labels that it misses. */
function covering(ranked: readonly Trial[], isList: boolean): Trial[] {
  const chosen: Trial[] = [];
  for (const trial of ranked) {
    const found = new Set(chosen.flatMap((one) => [...one.found]));
    const news = [...trial.found].filter((label) => !found.has(label));
    // A later path is only tried where the earlier ones find nothing.
    const helps = isList ? news.length === trial.found.size : news.length > 0;
    if (helps && chosen.length < MOST_PATHS) chosen.push(trial);
  }
  return chosen;
}

/** For each label, the index of the first free result that is most like it. */
function paired<T>(
  labels: readonly Item[],
  results: readonly T[],
  likeness: (label: Item, result: T) => number,
): Map<Item, number> {
  const free = new Set(results.keys());
  const pairs = new Map<Item, number>();
  for (const label of labels) {
    const index = best(free, (at) => likeness(label, results[at]!));
    if (index === undefined || likeness(label, results[index]!) === 0) continue;
    pairs.set(label, index);
    free.delete(index);
  }
  return pairs;
}

/** From 0 to 1. A list may be labelled only in part, so results after the last label count for less. */
function unwanted({ complete }: DataExample, pairs: ReadonlyMap<Item, number>, results: number): number {
  const reached = [...pairs.values()].reduce((most, index) => Math.max(most, index + 1), 0);
  return (reached - pairs.size + (complete ? 1 : 0.15) * (results - reached)) / Math.max(1, results);
}

/** How the examples write numbers, if not as the data does. */
function decimalsOf(labels: readonly Item[], written: readonly string[]): Pick<DataRules, "decimals"> {
  const rightWith = (decimals: number | undefined): number => {
    const texts = new Set(written.map((text) => (decimals === undefined ? text : withDecimals(text, decimals))));
    return labels.filter(({ text }) => texts.has(text!)).length;
  };
  const decimals = best([-1, 0, 1, 2, 3, 4], (count) => rightWith(count < 0 ? undefined : count))!;
  return decimals < 0 ? {} : { decimals };
}

function keysOf({ path: { block, steps } }: Trial): string {
  return writeDataPath({ block, steps: steps.filter(({ kind }) => kind === "key") });
}

const keyOf = attached(({ text }: Item) => labelKey(text!));

/** An item and its parts, as far as they have a text. */
export function valuesIn(item: Item): Item[] {
  return [...(item.text ? [item] : []), ...item.children.flatMap(valuesIn)];
}

const textsIn = attached(
  (node: DataNode) => new Set([...descendants(node)].filter(isScalar).map((scalar) => comparable(printed(scalar)))),
);

/** The share of a record's values that a node holds. */
function shareIn(label: Item, node: DataNode): number {
  const values = valuesIn(label);
  return values.filter((value) => textsIn(node).has(keyOf(value))).length / Math.max(1, values.length);
}
