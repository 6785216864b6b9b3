import type { Page } from "../../../page/page.ts";
import { hasLetter } from "../../../text/words.ts";
import type { Occurrence } from "../../context/edges.ts";
import { namesElement } from "../../context/element-names.ts";
import { FARTHEST_LABEL, labelForm } from "../../context/labels.ts";
import { textBefore } from "../../context/surroundings.ts";
import type { InductionTask } from "./task.ts";

/** The words that introduce a value. */
export interface ContextLabel {
  readonly text: string;
  /** From 0 for data or distant words to 1 for template that evidently introduces the value. */
  readonly strength: number;
}

const COLON = /[:：](?!\d)/;
export const LONGEST_LABEL = 60;
export const SHORT_LABEL = 25;
const LINE_LABEL_STRENGTH = 0.6;
const HEADINGS: ReadonlySet<string> = new Set(["dt", "th", "label"]);
/** What European languages add to a noun for more than one, or for a woman. */
const ENDING = /^(?:[aein]|e[ns]|in|innen|[иы])$/;

/** The nearest words before a value or, where those are mere data, the label of its line. */
export function labelOf(task: InductionTask, page: Page, occurrence: Occurrence): ContextLabel | undefined {
  const near = nearestLabel(task, page, occurrence);
  return near && near.strength >= LINE_LABEL_STRENGTH / 2 ? near : (lineLabelOf(task, page, occurrence) ?? near);
}

export function isMarkedAsLabel(page: Page, token: number): boolean {
  return page
    .ancestors(token)
    .slice(0, 2)
    .some((element) => HEADINGS.has(page.tag(element).name));
}

function nearestLabel(task: InductionTask, page: Page, { from, attribute }: Occurrence): ContextLabel | undefined {
  const own = page.tokenAt(from);
  const caption = attribute && page.print({ from, to: Math.min(page.content(own).to, from + 1000) });
  if (caption) return labelFrom(task, caption, task.template.shareOfRun(caption), true);
  const words = /(?:[\p{L}.]+ )?[\p{L}.]+\P{L}*$/u.exec(textBefore(page, from).slice(-LONGEST_LABEL))?.[0];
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

/** The nearest label with a colon in a value's line. It applies to all the values after it. */
function lineLabelOf(task: InductionTask, page: Page, { from, attribute }: Occurrence): ContextLabel | undefined {
  const own = page.tokenAt(from);
  const first = attribute ? own + 1 : Math.max(0, own - FARTHEST_LABEL);
  for (let token = Math.min(own, page.tokens.count - 1); token >= first && !page.isBlock(token); token--) {
    const text = page.isText(token) ? page.text(token).slice(0, from - page.start(token)) : "";
    const colon = text.slice(0, LONGEST_LABEL).search(COLON);
    const after = page.start(token) + colon + 1;
    const label = colon < 0 ? undefined : nearestLabel(task, page, { from: after, to: after });
    if (label?.strength === 1) return { ...label, strength: LINE_LABEL_STRENGTH };
  }
  return undefined;
}

/** Of two words before a value, the first may be the end of another value. */
function templateWords({ template }: InductionTask, words: string): string {
  const last = words.slice(words.indexOf(" ") + 1);
  return template.shareOfWords(words) < template.shareOfWords(last) - 0.1 ? last : words;
}

/** `marked` says that the words look like a label. Others count only if nearly every scope has them. */
function labelFrom(task: InductionTask, words: string, share: number, marked: boolean, distance = 0): ContextLabel {
  const text = labelForm(words);
  if (task.labelledTexts.has(text) || text.length > LONGEST_LABEL) return { text, strength: 0 };
  if (marked || (text.length < SHORT_LABEL && namesElement(task, text)))
    return { text, strength: Math.min(1, 0.6 + 2 * share) };
  const constancy = share >= 0.9 || task.template.size === 1 ? share : 0.3 * Math.sqrt(share);
  return { text, strength: (distance <= 8 ? 0.7 : 0.35) * constancy };
}

/** A label may take an ending with what follows it, as in "Categories" and "Referentin". */
export function isSameLabel(one: string, other: string): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  const stem = shorter.replace(/y$/, "i");
  return one === other || (stem.length > 3 && longer.startsWith(stem) && ENDING.test(longer.slice(stem.length)));
}
