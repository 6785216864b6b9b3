import type { Page, Range } from "../../page/page.ts";
import { hasLetter } from "../../text/words.ts";
import { endAt, type Occurrence } from "../edges.ts";
import { labelForm } from "../labels.ts";
import { classesOf, holdersOf, signatureOf, textAfter, textBefore } from "../surroundings.ts";
import { namesElement, type Task } from "./task.ts";

/** What stands around a value. */
export interface Context {
  /** The tags and class names around it, each with a weight that falls with distance. */
  readonly path: ReadonlyMap<string, number>;
  readonly label: Label | undefined;
  /** The symbol or kind of word before it and after it in its run of text, or "" at the run's edge. */
  readonly lead: string;
  readonly trail: string;
}

/** The nearest words before a value. */
export interface Label {
  readonly text: string;
  /** From 0 for data or distant words to 1 for template that evidently introduces the value. */
  readonly strength: number;
}

const LEVELS = 7;
const FADE = 0.72;
const FARTHEST_LABEL = 40;
const HEADINGS: ReadonlySet<string> = new Set(["dt", "th", "label"]);
/** Tags that hand-edited pages add and drop at will. */
const FORMATTING: ReadonlySet<string> = new Set(["b", "i", "u", "font", "strong", "em", "span", "center", "tbody"]);

export function contextOf(task: Task, page: Page, occurrence: Occurrence): Context {
  return {
    path: pathOf(task, page, occurrence),
    label: labelOf(task, page, occurrence),
    lead: occurrence.attribute ?? shapeOf(textBefore(page, occurrence.from).trimEnd().at(-1)).replace(":", ""),
    trail: trailOf(page, occurrence),
  };
}

/** The first word after a value in its run of text, such as a unit. */
export function wordAfter(page: Page, { to }: Range): string {
  return labelForm(/^ ?\p{L}+/u.exec(textAfter(page, to))?.[0] ?? "");
}

export function trailOf(page: Page, { to }: Range): string {
  return shapeOf(textAfter(page, to).trimStart()[0]);
}

function shapeOf(character: string | undefined): string {
  return character === undefined ? "" : hasLetter(character) ? "a" : character.replace(/\d/, "0");
}

function pathOf({ template }: Task, page: Page, occurrence: Occurrence): Map<string, number> {
  const path = new Map<string, number>();
  const add = (feature: string, weight: number): unknown => path.set(feature, Math.max(weight, path.get(feature) ?? 0));
  const holders = holdersOf(page, occurrence);
  add(
    holders
      .slice(0, 2)
      .map((element) => page.tag(element).name)
      .join("<"),
    0.5,
  );
  const neighbour = endAt(page, { from: 0, to: page.start(page.tokenAt(occurrence.from)) });
  if (neighbour !== undefined) add(`after ${signatureOf(page, page.parent(page.tokenBefore(neighbour)))}`, 0.6);
  let level = 0;
  for (const element of holders) {
    const { name } = page.tag(element);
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

export function isMarkedAsLabel(page: Page, token: number): boolean {
  return page
    .ancestors(token)
    .slice(0, 2)
    .some((element) => HEADINGS.has(page.tag(element).name));
}

function labelOf(task: Task, page: Page, { from, attribute }: Occurrence): Label | undefined {
  const own = page.tokenAt(from);
  const caption = attribute && page.print({ from, to: Math.min(page.content(own).to, from + 1000) });
  if (caption) return labelFrom(task, caption, task.template.shareOfRun(caption), true);
  const words = /(?:[\p{L}.]+ )?[\p{L}.]+\P{L}*$/u.exec(textBefore(page, from).slice(-60))?.[0];
  if (words) {
    const text = words.replace(/\P{L}+$/u, "");
    return labelFrom(task, text, task.template.shareOfWords(text), /[:：](?!\d)/.test(words));
  }
  let colon = false;
  for (let token = own; token >= 0 && own - token <= FARTHEST_LABEL; token--) {
    if (!page.isText(token)) continue;
    const text = token === own ? textBefore(page, from) : page.text(token);
    colon ||= /[:：] ?$/.test(text) || text.startsWith(":");
    if (!hasLetter(text)) continue;

    return labelFrom(task, text, task.template.shareOfRun(text), colon || isMarkedAsLabel(page, token), own - token);
  }
  return undefined;
}

/** `marked` says that the words look like a label. Others count only if nearly every scope has them. */
function labelFrom(task: Task, words: string, share: number, marked: boolean, distance = 0): Label {
  const text = labelForm(words);
  if (task.labelledTexts.has(text) || text.length > 60) return { text, strength: 0 };
  if (marked || (text.length < 25 && namesElement(task, text))) return { text, strength: Math.min(1, 0.6 + 2 * share) };
  return {
    text,
    strength:
      (distance <= 8 ? 0.7 : 0.35) * (share >= 0.9 || task.template.size === 1 ? share : 0.3 * Math.sqrt(share)),
  };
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
export function resemblance(known: Context, other: Context): number {
  const strength = known.label?.strength ?? 0;
  const sameLabel = known.label?.text === other.label?.text;
  const label = sameLabel ? 2 * strength : -1.5 * strength - 2.5 * Math.sqrt(strength) * (other.label?.strength ?? 0);
  return 4 * (overlap(known.path, other.path) - 0.7) + label - (known.lead === other.lead ? 0 : 1.2);
}
