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
  /** It is crossed out, as a former price or room is. */
  readonly struck: boolean;
}

/** The nearest words before a value. */
export interface Label {
  readonly text: string;
  /** From 0 for data or distant words to 1 for template that evidently introduces the value. */
  readonly strength: number;
}

const LEVELS = 7;
const STRUCK: ReadonlySet<string> = new Set(["del", "s", "strike"]);
/** What European languages add to a noun for more than one, or for a woman. */
const ENDING = /^(?:[aein]|e[nrs]|in|innen|[ao]r|[иы])$/;
const COLON = /[:：](?!\d)/;
const LONGEST_LABEL = 60;
const LINE_LABEL_STRENGTH = 0.6;
const FADE = 0.72;
const FARTHEST_LABEL = 40;
const HEADINGS: ReadonlySet<string> = new Set(["dt", "th", "label"]);
/** Tags that hand-edited pages add and drop at will. */
const FORMATTING: ReadonlySet<string> = new Set(["b", "i", "u", "font", "strong", "em", "span", "center", "tbody"]);

export function contextOf(task: Task, page: Page, occurrence: Occurrence): Context {
  return {
    path: pathOf(task, page, occurrence),
    label: strongerOf(labelOf(task, page, occurrence), lineLabelOf(task, page, occurrence)),
    lead: occurrence.attribute ?? leadOf(page, occurrence),
    trail: trailOf(page, occurrence),
    struck: holdersOf(page, occurrence).some((element) => STRUCK.has(page.tag(element).name)),
  };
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
    const text = templateWords(task, words.replace(/\P{L}+$/u, ""));
    const share = task.template.shareOfWords(text);
    // Catalogues put a spaced colon between values, as in "Leiden : Brill", and French puts one after a label.
    return labelFrom(task, text, share, COLON.test(words) && (!words.includes(" :") || share >= 0.3));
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

/** The nearest label with a colon in a value's line. It speaks for all the values that follow it. */
function lineLabelOf(task: Task, page: Page, { from, attribute }: Occurrence): Label | undefined {
  const own = page.tokenAt(from);
  const first = attribute ? own + 1 : Math.max(0, own - FARTHEST_LABEL);
  for (let token = Math.min(own, page.tokens.count - 1); token >= first && !page.isBlock(token); token--) {
    const text = page.isText(token) ? page.text(token).slice(0, from - page.start(token)) : "";
    const colon = text.slice(0, LONGEST_LABEL).search(COLON);
    const after = page.start(token) + colon + 1;
    const label = colon < 0 ? undefined : labelOf(task, page, { from: after, to: after });
    if (label?.strength === 1) return { ...label, strength: LINE_LABEL_STRENGTH };
  }
  return undefined;
}

function strongerOf(near: Label | undefined, far: Label | undefined): Label | undefined {
  return far && (near?.strength ?? 0) < far.strength / 2 ? far : near;
}

/** Of two words before a value, the first may be the end of another value. */
function templateWords({ template }: Task, words: string): string {
  const last = words.slice(words.indexOf(" ") + 1);
  return template.shareOfWords(words) < template.shareOfWords(last) - 0.1 ? last : words;
}

/** `marked` says that the words look like a label. Others count only if nearly every scope has them. */
function labelFrom(task: Task, words: string, share: number, marked: boolean, distance = 0): Label {
  const text = labelForm(words);
  if (task.labelledTexts.has(text) || text.length > LONGEST_LABEL) return { text, strength: 0 };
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
  const sameLabel = isSameLabel(known.label?.text ?? "", other.label?.text ?? "");
  const label = sameLabel ? 2 * strength : -1.5 * strength - 2.5 * Math.sqrt(strength) * (other.label?.strength ?? 0);
  const differences = (known.lead === other.lead ? 0 : 1.2) + (known.struck === other.struck ? 0 : 4);
  return 4 * (overlap(known.path, other.path) - 0.7) + label - differences;
}

/** A label may take an ending with what follows it, as in "Categories" and "Referentin". */
function isSameLabel(one: string, other: string): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  const stem = shorter.replace(/y$/, "i");
  return one === other || (stem.length > 3 && longer.startsWith(stem) && ENDING.test(longer.slice(stem.length)));
}
