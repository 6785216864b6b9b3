import type { Page, Range } from "../../../page/page.ts";
import { hasLetter } from "../../../text/words.ts";
import { namesElement } from "../../context/element-names.ts";
import { labelForm } from "../../context/labels.ts";
import { classesOf } from "../../context/surroundings.ts";
import { quote, writeTag } from "../../rules/language/notation.ts";
import { SYNONYMS } from "./context.ts";
import { isMarkedAsLabel, LONGEST_LABEL, SHORT_LABEL } from "./context-labels.ts";
import type { InductionTask } from "./task.ts";

/** A landmark, with the cost of relying on it. */
export interface LandmarkCandidate {
  readonly landmark: string;
  readonly cost: number;
}

/** A landmark at a known place. */
export interface PlacedLandmark extends LandmarkCandidate {
  readonly token: number;
}

const TAG_COSTS = new Map(
  Object.entries({ h1: 0.9, title: 1, time: 1, main: 1, article: 1.2, address: 1.2, h2: 1.4, h3: 1.4 }),
);
const PLAIN_TAG_COST = 1.7;
const NAMING_ATTRIBUTE = /^(id|itemprop|itemtype|property|name|role|rel|headers|for|aria-label|data-[\w-]+)$/;
const STYLING_ATTRIBUTE = /^(style|align|valign|width|bgcolor|color|size|colspan|type|alt|title|src|scope)$/;
/** Class names that lay a page out, and say nothing of what it holds. */
const LAYOUT_CLASS =
  /^(row|col|container|wrapper|clearfix|left|right|odd|even|first|last|active|flex|[mp][trblxy]?-\d.*|(col|d|text|bg)-.*)$/;
/** Words that recur from page to page and are data all the same. */
const VARYING = ["WEEKDAY", "MONTH"];
const LABELS_BEFORE = 4;
const LABELS_AFTER = 3;
const FARTHEST_RUN = 40;

/** The landmarks that match a tag: up to three with one attribute each, and last the bare tag. */
export function tagLandmarks(task: InductionTask, page: Page, token: number): LandmarkCandidate[] {
  const { name } = page.tag(token);
  if (!page.isOpening(token)) return [{ landmark: `</${name}>`, cost: PLAIN_TAG_COST }];
  const withAttribute = (attribute: string, value: string, base: number): LandmarkCandidate[] => {
    const share = task.template.shareOfMarkup(value);
    if (!value || value.length > LONGEST_LABEL || share === 0 || /[<>]/.test(value) || task.isPersonal(value, 2))
      return [];
    if (attribute !== "class" && task.labelledTexts.has(labelForm(value))) return [];
    const cost = base + 0.8 * (1 - share) + (/\d/.test(value) ? 0.4 : 0) - (namesElement(task, value) ? 0.5 : 0);
    return [{ landmark: writeTag(name, attribute, value), cost }];
  };
  const candidates = classesOf(page, token).flatMap((value, index) =>
    withAttribute("class", value, (LAYOUT_CLASS.test(value) ? 1.5 : 0.9) + 0.03 * index),
  );
  for (const [attribute, { value }] of page.attributes(token)) {
    if (NAMING_ATTRIBUTE.test(attribute))
      candidates.push(...withAttribute(attribute, value, attribute.startsWith("data-") ? 1.1 : 0.8));
    else if (STYLING_ATTRIBUTE.test(attribute)) candidates.push(...withAttribute(attribute, value, 1.9));
    else if (attribute === "class" && value.includes(" ")) candidates.push(...withAttribute(attribute, value, 1.5));
  }
  const bare = { landmark: writeTag(name), cost: TAG_COSTS.get(name) ?? PLAIN_TAG_COST };
  const synonyms = SYNONYMS.filter((names) => names.includes(name) && names.every(task.template.hasTag));
  const either = synonyms.map((names) => ({ landmark: writeTag(names.join("|")), cost: bare.cost + 0.02 }));
  return [...candidates.sort((a, b) => a.cost - b.cost).slice(0, 3), ...either, bare];
}

/** The landmarks for a run of template text, or for its first words. `whole` says that `text` is the whole run. */
function labelLandmarks(task: InductionTask, text: string, whole: boolean, marked: boolean): LandmarkCandidate[] {
  const { template, labelledTexts } = task;
  if (labelledTexts.has(labelForm(text))) return [];
  const landmarksOf = (words: string, ending: string, share: number, extra = 0): LandmarkCandidate[] => {
    const cost = labelCost(task, words, share, marked);
    const landmark = `^${quote(words.trim().slice(0, labelForm(words).length))}${ending}`;
    return cost === undefined ? [] : [{ landmark, cost: cost + extra }];
  };
  const candidates = whole ? landmarksOf(text, "$", template.shareOfRun(text)) : [];
  const prefix = /^[^:：]+[:：](?!\d)/.exec(text)?.[0];
  if (prefix)
    return whole && prefix === text
      ? candidates
      : [...candidates, ...landmarksOf(prefix, "$", template.shareOfWords(prefix))];
  const opening = /^ ?(?:[^\s\d:：]+(?: |$)){1,3}/.exec(text)?.[0];
  return opening && candidates.length === 0
    ? landmarksOf(opening, "", template.shareOfWords(opening.trim()), 0.3)
    : candidates;
}

/** The cost of the words as a landmark, or undefined if they are data. `share` of the other scopes have them. */
function labelCost(task: InductionTask, words: string, share: number, marked: boolean): number | undefined {
  const form = labelForm(words);
  if (!hasLetter(form) || form.length > LONGEST_LABEL || task.labelledTexts.has(form)) return undefined;
  const colon = /[:：] ?$/.test(words);
  const named = namesElement(task, form);
  const isShort = form.length < SHORT_LABEL;
  if (!named && task.isPersonal(words)) return undefined;
  if (share === 0 && !named && !(colon && isShort)) return undefined;
  if (share < 1 && !colon && VARYING.some((kind) => task.language.wildcards.matches(kind, words).length > 0))
    return undefined;
  const rarity = (colon || named || marked ? 0.3 : 3) * Math.sqrt(1 - share);
  const penalty = rarity + (/\d/.test(form) ? 0.5 : 0) + form.length / 100;
  return 0.8 + penalty - (colon ? 0.3 : 0) - (named && isShort ? 0.4 : 0);
}

/** The template text nearest to a target on one side, its own runs included. */
export function labelsAround(
  task: InductionTask,
  page: Page,
  target: Range,
  range: Range,
  side: "before" | "after",
): PlacedLandmark[] {
  const [direction, most] = side === "before" ? [-1, LABELS_BEFORE] : [1, LABELS_AFTER];
  const own = side === "before" ? page.tokenAt(target.from) : page.tokenBefore(target.to);
  const placed: PlacedLandmark[] = [];
  let runsPassed = 0;
  let labels = 0;
  for (
    let token = own;
    token >= 0 && page.start(token) < range.to && labels < most && runsPassed < FARTHEST_RUN;
    token += direction
  ) {
    if (page.end(token) <= range.from) break;
    if (!page.isText(token) || (token === own && side === "after")) continue;
    const text = page
      .text(token)
      .slice(Math.max(0, range.from - page.start(token)), token === own ? target.from - page.start(token) : undefined);
    const candidates = labelLandmarks(task, text, token !== own, isMarkedAsLabel(page, token));
    const remoteness = 0.45 * Math.log2(1 + runsPassed) + 0.3 * labels + 0.08 * Math.log2(1 + Math.abs(own - token));
    placed.push(...candidates.map(({ landmark, cost }) => ({ landmark, cost: cost + remoteness, token })));
    if (candidates.some(({ cost }) => cost < 1.2)) labels++;
    if (hasLetter(text)) runsPassed++;
  }
  return placed;
}

/** The tags between a target and the text before it that do not hold it: icons, line breaks and ends of elements. */
export function tagsBefore(task: InductionTask, page: Page, target: Range, range: Range): PlacedLandmark[] {
  const own = page.tokenAt(target.from);
  const placed: PlacedLandmark[] = [];
  for (let token = own - 1; token >= Math.max(0, own - 12) && page.start(token) >= range.from; token--) {
    if (page.isText(token) && hasLetter(page.text(token))) break;
    if (page.isText(token) || (page.isOpening(token) && page.tokens.closers[token]! > own)) continue;
    const isBreak = page.tag(token).name === "br" || page.tag(token).name === "hr";
    const candidates = tagLandmarks(task, page, token).filter(
      ({ landmark }) => isBreak || landmark.includes("=") || !page.isOpening(token),
    );
    placed.push(...candidates.map(({ landmark, cost }) => ({ landmark, cost: isBreak ? 1 : cost + 0.2, token })));
  }
  return placed.sort((a, b) => a.cost - b.cost).slice(0, 5);
}
