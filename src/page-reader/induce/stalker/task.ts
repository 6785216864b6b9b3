import { attached } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import type { Occurrence } from "../../context/edges.ts";
import type { Scope } from "../../propose/rules/values.ts";
import type { Language } from "../../rules/language/language.ts";
import type { Cursor } from "../../rules/language/steps.ts";
import type { PersonalTest } from "../personal.ts";
import type { Techniques } from "../techniques.ts";
import type { TemplateFrequencies } from "./template-frequencies.ts";

/** What the learner knows while it learns one element. */
export interface InductionTask {
  readonly language: Language;
  readonly techniques: Techniques;
  readonly template: TemplateFrequencies;
  /** The keys from the root to the element. Pages often use the same words in labels and class names. */
  readonly path: readonly string[];
  /** Every labelled text, as `labelForm` spells it. Data is never a landmark. */
  readonly labelledTexts: ReadonlySet<string>;
  readonly isPersonal: PersonalTest;
  /** The examples are guesses, so a row that they skip may be an item all the same. */
  readonly isGuessed: boolean;
  /** The ranges that the elements learned so far extract, on unlabelled pages too. */
  readonly taken: (page: Page) => TakenRange[];
}

export interface TakenRange extends Range {
  /** The path of the element that extracts it. */
  readonly path: string;
}

export function nothingTaken(): InductionTask["taken"] {
  return attached(() => []);
}

/** A scope, and the occurrence that a rule should extract from it. */
export interface PositiveExample {
  readonly scope: Scope;
  readonly target: Occurrence;
}

/** A rule or a part of one. Its cost is the negative logarithm of how likely it is to hold on other pages. */
export interface Proposal {
  readonly rule: string;
  readonly cost: number;
}

export function joined(...parts: readonly Proposal[]): Proposal {
  return {
    rule: parts.flatMap(({ rule }) => rule || []).join(" "),
    cost: parts.reduce((total, { cost }) => total + cost, 0),
  };
}

/** A node in the cache of rule applications: a cursor, and the result of each step that was tried from it. */
interface CursorNode {
  readonly cursor: Cursor;
  readonly steps: Map<string, CursorNode | null>;
}

const nodesOn = attached((_: Page) => new Map<string, CursorNode>());
const nodeOf = new WeakMap<Cursor, CursorNode>();

function nodeAt(page: Page, cursor: Cursor): CursorNode {
  const nodes = nodesOn(page);
  const place = `${cursor.at} ${cursor.from} ${cursor.to} ${cursor.element} ${cursor.attribute}`;
  let node = nodes.get(place);
  if (!node) {
    node = { cursor, steps: new Map() };
    nodes.set(place, node);
    nodeOf.set(cursor, node);
  }
  return node;
}

/** Applies a rule step by step and remembers each step, since most candidates start alike. */
export function apply({ language }: InductionTask, rule: string, { page, cursor }: Scope): Cursor | undefined {
  let node = nodeOf.get(cursor) ?? nodeAt(page, cursor);
  for (const step of language.stepsOf(rule)) {
    let next = node.steps.get(step);
    if (next === undefined) {
      const stop = language.rule(step)(page, node.cursor);
      next = stop ? nodeAt(page, stop) : null;
      node.steps.set(step, next);
    }
    if (!next) return undefined;
    node = next;
  }
  return node.cursor;
}
