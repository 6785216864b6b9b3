import type { Page, Range } from "../../../page/page.ts";
import { hasLetter } from "../../../text/words.ts";
import { endAt, type Occurrence } from "../../context/edges.ts";
import { labelForm } from "../../context/labels.ts";
import { classesOf, holdersOf, signatureOf, textAfter, textBefore } from "../../context/surroundings.ts";
import { type ContextLabel, isSameLabel, labelOf } from "./context-labels.ts";
import type { InductionTask } from "./task.ts";

/** What stands around a value. */
export interface OccurrenceContext {
  /** The tags and class names around it, each with a weight that falls with distance. */
  readonly path: ReadonlyMap<string, number>;
  readonly label: ContextLabel | undefined;
  /** The symbol or kind of word before it and after it in its run of text, or "" at the run's edge. */
  readonly lead: string;
  readonly trail: string;
  /** It is crossed out, as a former price or room is. */
  readonly struck: boolean;
}

const LEVELS = 7;
const STRUCK: ReadonlySet<string> = new Set(["del", "s", "strike"]);
const FADE = 0.72;
/** Tags that hand-edited pages add and drop at will. */
export const FORMATTING: ReadonlySet<string> = new Set([
  "a",
  "b",
  "i",
  "u",
  "font",
  "strong",
  "em",
  "span",
  "center",
  "tbody",
]);

/** Tags that look alike, so that hand-edited pages mix them. */
export const SYNONYMS: readonly (readonly string[])[] = [
  ["b", "strong"],
  ["i", "em"],
  ["h3", "h4"],
];
const CANONICAL = new Map(SYNONYMS.flatMap((names) => names.map((name) => [name, names[0]!])));

/** A tag's name, the same for synonyms. */
export function canonicalName(page: Page, element: number): string {
  const { name } = page.tag(element);
  return CANONICAL.get(name) ?? name;
}

export function contextOf(task: InductionTask, page: Page, occurrence: Occurrence): OccurrenceContext {
  return {
    path: pathOf(task, page, occurrence),
    label: labelOf(task, page, occurrence),
    lead: occurrence.attribute ?? leadOf(page, occurrence),
    trail: trailOf(page, occurrence),
    struck: holdersOf(page, occurrence).some((element) => STRUCK.has(page.tag(element).name)),
  };
}

/** The nearest tags around a position, with their first classes. */
export function markupAround(page: Page, position: number): string {
  const holders = page.ancestors(page.tokenAt(position)).slice(0, 3);
  return holders.map((element) => signatureOf(page, element)).join();
}

/** The first word after a value in its run of text, such as a unit. */
export function wordAfter(page: Page, { to }: Range): string {
  return labelForm(/^ ?\p{L}+/u.exec(textAfter(page, to))?.[0] ?? "");
}

function leadOf(page: Page, { from }: Range): string {
  const before = textBefore(page, from).trimEnd();
  return /(^| )\p{Lu}\.$/u.test(before.slice(-3)) ? "initial" : shapeOf(before.at(-1)).replace(":", "");
}

export function trailOf(page: Page, { to }: Range): string {
  return shapeOf(textAfter(page, to).trimStart()[0]);
}

function shapeOf(character: string | undefined): string {
  return character === undefined ? "" : hasLetter(character) ? "a" : character.replace(/\d/, "0");
}

function pathOf({ template }: InductionTask, page: Page, occurrence: Occurrence): Map<string, number> {
  const path = new Map<string, number>();
  const add = (feature: string, weight: number): unknown => path.set(feature, Math.max(weight, path.get(feature) ?? 0));
  const holders = holdersOf(page, occurrence);
  add(
    holders
      .slice(0, 2)
      .map((element) => canonicalName(page, element))
      .join("<"),
    0.5,
  );
  const neighbour = endAt(page, { from: 0, to: page.start(page.tokenAt(occurrence.from)) });
  if (neighbour !== undefined) add(`after ${signatureOf(page, page.parent(page.tokenBefore(neighbour)))}`, 0.6);
  let level = 0;
  for (const element of holders) {
    const name = canonicalName(page, element);
    const attributes = page.attributes(element);
    const names = [
      ...classesOf(page, element),
      ...["id", "itemprop"].flatMap((key) => attributes.get(key)?.value || []),
    ];
    for (const value of names)
      add(`${name}.${value}`, (1.5 * FADE ** level * template.shareOfMarkup(value)) / Math.sqrt(names.length));
    if (FORMATTING.has(name)) add(name, 0.4 * FADE ** level);
    else add(`${name}@${level}`, FADE ** level++);
    if (level === LEVELS) break;
  }
  return path;
}

/** From 0 to 1: how much weight two sets of features share. */
export function overlap(a: ReadonlyMap<string, number>, b: ReadonlyMap<string, number>): number {
  let shared = 0;
  let all = 0;
  for (const [feature, weight] of a) {
    all += weight;
    if (b.has(feature)) shared += weight + b.get(feature)!;
  }
  for (const weight of b.values()) all += weight;
  return all === 0 ? 1 : shared / all;
}

/** The log-odds that a place holds the same element as the `known` place does. */
export function contextSimilarity(known: OccurrenceContext, other: OccurrenceContext): number {
  const strength = known.label?.strength ?? 0;
  const sameLabel = isSameLabel(known.label?.text ?? "", other.label?.text ?? "");
  const label = sameLabel ? 2 * strength : -1.5 * strength - 2.5 * Math.sqrt(strength) * (other.label?.strength ?? 0);
  const differences = (known.lead === other.lead ? 0 : 1.2) + (known.struck === other.struck ? 0 : 4);
  return 4 * (overlap(known.path, other.path) - 0.7) + label - differences;
}
