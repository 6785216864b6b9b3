import type { Item } from "../../annotation/annotation.ts";
import type { Example } from "../../examples/example.ts";
import type { Element } from "../../ontology/element.ts";
import { labelledText } from "../context/occurrences.ts";
import { f1, groupCoreferent } from "../propose/tagger/scoring.ts";
import type { DataRules, ElementRules, ListRules, ValueRules } from "../rules/rules.ts";
import type { ExtractedPage } from "../wrapper.ts";
import type { TaggerEvaluation } from "./tagger-selection.ts";

/** How the rules for one element did. */
export interface ElementReport {
  /** Its keys from the root, such as `speaker.name`. */
  readonly path: string;
  /** Its leading rules, each with what it finds: `start`, `end`, `items` and so on. */
  readonly rules: readonly (readonly [finds: string, rule: string])[];
  /** How many values or items the examples label, and how many of those the rules find. */
  readonly labelled: number;
  readonly right: number;
  /** On how many of the unlabelled pages it is found. */
  readonly fired: number;
}

export interface ExtractedExample extends ExtractedPage {
  readonly example: Example;
}

type ExampleResult = Omit<ExtractedExample, "findings">;

export function reportOn(
  parts: readonly ElementRules[],
  examples: readonly ExampleResult[],
  unlabelled: readonly Item[],
  above: readonly string[] = [],
): ElementReport[] {
  return parts.flatMap((rules) => {
    const keys = [...above, rules.key];
    const report = {
      path: keys.join("."),
      rules: [
        ...describeList(rules.list),
        ...describeValue(rules.value, ""),
        ...describeValue(rules.outside, "outside, "),
      ],
      ...outcomeOf(keys, examples, unlabelled),
    };
    const onlyGroups = report.rules.length === 0 && rules.parts;
    return [...(onlyGroups ? [] : [report]), ...reportOn(rules.parts ?? [], examples, unlabelled, keys)];
  });
}

function outcomeOf(
  keys: readonly string[],
  examples: readonly ExampleResult[],
  unlabelled: readonly Item[],
): Omit<ElementReport, "path" | "rules"> {
  const counts = examples.map((outcome) => countsOf(outcome, keys));
  return {
    labelled: counts.reduce((total, { labelled }) => total + labelled, 0),
    right: counts.reduce((total, { right }) => total + right, 0),
    fired: unlabelled.filter((root) => itemsAt(root, keys).length > 0).length,
  };
}

/** Adds the paths into embedded data, before an element's other rules if they lead, and counts the outcomes anew. */
export function withDataRules(
  report: readonly ElementReport[],
  data: readonly DataRules[],
  parent: Element,
  examples: readonly ExampleResult[],
  unlabelled: readonly Item[],
): ElementReport[] {
  const below = (
    { children }: Element,
    siblings: readonly DataRules[],
    above: readonly string[],
    isReserve: boolean,
  ): ElementReport[] =>
    children.flatMap((element) => {
      const keys = [...above, element.key];
      const path = keys.join(".");
      const own = siblings.find(({ key }) => key === element.key);
      const printed = report.find((entry) => entry.path === path);
      const follows = isReserve || own?.reserve === true;
      const rules = [describeData(own), printed?.rules ?? []];
      const entry = { path, rules: (follows ? rules.reverse() : rules).flat() };
      const entries = printed || entry.rules.length > 0 ? [{ ...entry, ...outcomeOf(keys, examples, unlabelled) }] : [];
      return [...entries, ...below(element, own?.parts ?? [], keys, follows)];
    });
  return below(parent, data, [], false);
}

export function describeData({ items, paths = [] }: Partial<DataRules> = {}): [string, string][] {
  const lines = paths
    .filter(({ role }) => role !== "witness")
    .map(({ rule }, index): [string, string] => [index === 0 ? "data" : "or", rule || "(the record)"]);
  return items === undefined ? lines : [["records", items], ...lines];
}

/** Adds how the tagger did to the report of each element that it reads. */
export function withTaggerScores(
  report: readonly ElementReport[],
  evaluations: readonly TaggerEvaluation[],
): ElementReport[] {
  return report.map((entry) => {
    const evaluation = evaluations.find(({ key }) => key === entry.path.split(".")[0]);
    if (!evaluation) return entry;
    const [tagged, ruled] = [evaluation.tagged, evaluation.ruled].map((counts) => Math.round(100 * f1(counts)));
    const outcome = `${evaluation.trust > 0 ? "with the rules, " : ""}F1 ${tagged} on held-out examples, where rules alone reach ${ruled}`;
    return { ...entry, rules: [...entry.rules, ["tagger", outcome]] };
  });
}

export function itemsAt(root: Item, keys: readonly string[]): Item[] {
  return keys.reduce(
    (items, key) => items.flatMap(({ children }) => children.filter(({ element }) => element.key === key)),
    [root],
  );
}

function countsOf(
  { example, page, root }: ExampleResult,
  keys: readonly string[],
): { labelled: number; right: number } {
  const [labels, items] = [itemsAt(example.root, keys), itemsAt(root, keys)];
  const comparable = (text: string | undefined): string =>
    text
      ?.normalize("NFKC")
      .replace("−", "-")
      .replace(/^:|\s|\p{Sc}|[,;]$/gu, "")
      .toLowerCase() ?? "";
  const unmatched = new Map<string, number>();
  for (const text of items.map((item) => comparable(item.text))) unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  const texts = labels.map((label) => labelledText(page, label) ?? "");
  // Labels in place may be mentions of one value, of which any is right.
  const areMentions = keys.length === 1 && labels.every(({ span, children }) => span && children.length === 0);
  const values = areMentions ? groupCoreferent(texts, labels[0]?.element.list === true) : texts.map((text) => [text]);
  const right = values.filter((mentions) => {
    const text = comparable(mentions.find((mention) => unmatched.has(comparable(mention))) ?? mentions[0]);
    const count = unmatched.get(text) ?? 0;
    unmatched.set(text, count - 1);
    return text ? count > 0 : items.length > 0;
  });
  return { labelled: values.length, right: right.length };
}

function describeList(list: ListRules | undefined): [string, string][] {
  const [iteration] = list?.iterations ?? [];
  const lines: [string, string][] = describeValue(list?.holder, "list ");
  if (iteration?.region) lines.push(["list", iteration.region]);
  if (iteration) lines.push([iteration.run ? "runs" : "items", iteration.item]);
  for (const landmark of list?.unless ?? []) lines.push(["unless", landmark]);
  if (list?.separators?.length) lines.push(["split", list.separators.join(" ")]);
  return lines;
}

function describeValue(value: ValueRules | undefined, prefix: string): [string, string][] {
  return (["start", "end"] as const).flatMap((side) =>
    (value?.[side] ?? [])
      .filter(({ role }) => !role)
      .slice(0, 3)
      .map(({ rule }, index): [string, string] => [index === 0 ? prefix + side : "or", rule || "(at once)"]),
  );
}
