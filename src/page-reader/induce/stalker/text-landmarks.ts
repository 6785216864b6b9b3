import type { Page, Range } from "../../../page/page.ts";
import { hasLetter } from "../../../text/words.ts";
import type { Occurrence } from "../../context/edges.ts";
import { namesElement } from "../../context/element-names.ts";
import { singular } from "../../context/labels.ts";
import { textAfter, textBefore } from "../../context/surroundings.ts";
import { quote } from "../../rules/language/notation.ts";
import { Wildcards } from "../../rules/language/wildcards.ts";
import type { LandmarkCandidate } from "./landmarks.ts";
import type { InductionTask } from "./task.ts";

/** The cost of each wildcard as a landmark. A date is seldom a false match; a number or a name often is. */
const KIND_COSTS: Readonly<Record<string, number>> = {
  DATE: -0.4,
  TIME: -0.4,
  TIME_RANGE: -0.4,
  EMAIL: -0.2,
  PRICE: -0.2,
  PHONE: 0,
  URL: 0.2,
  MONTH: 0,
  WEEKDAY: 0,
  YEAR: 0.3,
  QUOTED: 0,
  NUMBER: 0.5,
  DIGITS: 0.7,
  UNSPACED: 1.3,
};
const NEVER_VALUES = ["SYMBOL", "DASH", "UNTIL", "PEOPLE"];
const OTHER_KIND_COST = 1.6;
/** No typed phrase is longer. */
const REACH = 120;
const OWN_KIND_COST = -0.4;
const WORD_OR_SYMBOL = /[\p{L}\p{M}]+|\p{N}+|\S/gu;

export function wildcardNames({ language, techniques }: InductionTask): string[] {
  return [
    ...(techniques.domainWildcards ? [...language.wildcards.own, ...Wildcards.builtIn] : []),
    ...Wildcards.shapes,
  ];
}

/** `4.30` may be a time or a price. It is taken for a number, which both are, unless its key says that it is a time. */
export function isMereNumber(task: InductionTask, text: string): boolean {
  return task.language.wildcards.spans("NUMBER", text) && !task.path.some((key) => /time/i.test(key));
}

function wildcardLandmark({ language }: InductionTask, name: string, extra = 0): LandmarkCandidate {
  const cost = language.wildcards.own.includes(name) ? OWN_KIND_COST : (KIND_COSTS[name] ?? OTHER_KIND_COST);
  return { landmark: name, cost: cost + extra };
}

/** The wildcards that match exactly the range and, at a higher cost, those that share only its start or end. */
export function wildcardLandmarks(
  task: InductionTask,
  page: Page,
  range: Range,
  side: "start" | "end",
): LandmarkCandidate[] {
  const token = side === "start" ? page.tokenAt(range.from) : page.tokenBefore(range.to);
  const text = page.text(token);
  const [from, to] = [range.from - page.start(token), range.to - page.start(token)];
  const atEdge = side === "start" ? from === 0 : to === text.length;
  const edge = side === "start" ? from : to;
  const offset = Math.max(0, text.lastIndexOf(" ", edge - REACH));
  const near = text.slice(offset, edge + REACH);
  return wildcardNames(task).flatMap((name) => {
    if (NEVER_VALUES.includes(name) || (name === "TIME" && isMereNumber(task, text.slice(from, to)))) return [];
    for (const match of task.language.wildcards.matches(name, near)) {
      const [starts, ends] = [offset + match.from === from, offset + match.to === to];
      if (starts && ends) return [wildcardLandmark(task, name)].filter(({ cost }) => !atEdge || cost < 1);
      if (!atEdge && (side === "start" ? starts : ends)) return [wildcardLandmark(task, name, 1.6)];
    }
    return [];
  });
}

/** The words and symbols that stand right before a position in its run of text, or right after it. */
export function delimiterLandmarks(
  task: InductionTask,
  page: Page,
  position: number,
  side: "before" | "after",
): LandmarkCandidate[] {
  const text = side === "before" ? runBefore(page, position).slice(-60) : textAfter(page, position).slice(0, 60);
  const words = [...text.matchAll(WORD_OR_SYMBOL)];
  const nearest = side === "before" ? words.reverse() : words;
  const candidates: LandmarkCandidate[] = [];
  for (const [count, { 0: word, index }] of nearest.slice(0, 3).entries()) {
    if (/\d/.test(word)) break;
    const phrase = (side === "before" ? text.slice(index) : text.slice(0, index + word.length)).trim();
    const share = hasLetter(phrase) ? task.template.shareOfWords(phrase) : 1;
    if (isData(task, phrase, share)) break;
    const cost = 0.5 + 0.1 * count + 1.5 * (1 - share);
    candidates.push({ landmark: quote(singular(phrase)), cost });
    if (count === 0 && !hasLetter(phrase) && text.includes(` ${phrase} `))
      candidates.push({ landmark: quote(` ${phrase} `), cost: cost - 0.15 });
    if (count === 0 && /^[-–—]$/.test(phrase) && text.includes(` ${phrase} `))
      candidates.push({ landmark: "DASH", cost: cost - 0.1 });
    if (count === 0 && /^[,.]$/.test(phrase) && text.includes(`${phrase} `))
      candidates.push({ landmark: quote(`${phrase} `), cost: cost - 0.05 });
  }
  return candidates;
}

function runBefore(page: Page, position: number): string {
  const token = page.tokenBefore(position);
  return page.isText(token) ? page.text(token).slice(0, position - page.start(token)) : "";
}

/** The separators before the inline tag that a value opens, since other values may lack that tag. */
export function separatorsBefore(
  task: InductionTask,
  page: Page,
  { from, attribute }: Occurrence,
): LandmarkCandidate[] {
  let token = page.tokenAt(from) - 1;
  while (token >= 0 && !page.isText(token) && !page.isBlock(token)) token--;
  if (attribute || token < 0 || !page.isText(token)) return [];
  return delimiterLandmarks(task, page, page.end(token), "before");
}

function isData(task: InductionTask, phrase: string, share: number): boolean {
  return (share === 0 && !/[:：]$/.test(phrase)) || (task.isPersonal(phrase) && !namesElement(task, phrase));
}

/** The typed phrase that ends right before a position, such as the weekday before a date. */
export function wildcardsBefore(task: InductionTask, page: Page, position: number): LandmarkCandidate[] {
  const text = textBefore(page, position).slice(-REACH).trimEnd();
  if (task.techniques.domainWildcards && endsWithJoiner(task, text)) return [{ landmark: "TIME UNTIL", cost: 0 }];
  const kinds = task.techniques.domainWildcards
    ? [...task.language.wildcards.own, "DATE", "TIME", "WEEKDAY", "NUMBER", "PEOPLE"]
    : [];
  return [...kinds, "UNSPACED"].flatMap((name) => {
    const last = task.language.wildcards.matches(name, text).at(-1);
    const rest = last && text.slice(last.to).trim();
    if (rest === undefined || rest.length > 1 || hasLetter(rest)) return [];
    return [{ landmark: rest ? `${name} ${quote(rest)}` : name, cost: wildcardLandmark(task, name, 1).cost }];
  });
}

/** Whether the text ends halfway through a range of times. */
function endsWithJoiner({ language: { wildcards } }: InductionTask, text: string): boolean {
  const joiner = wildcards.matches("UNTIL", text).at(-1);
  const before = joiner?.to === text.length ? text.slice(0, joiner.from).trimEnd() : "";
  return wildcards.matches("TIME", text).some(({ to }) => to === before.length);
}
