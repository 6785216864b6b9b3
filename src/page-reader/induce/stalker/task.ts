import { attached } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import type { Occurrence } from "../../context/edges.ts";
import type { Scope } from "../../propose/rules/values.ts";
import type { Language } from "../../rules/language/language.ts";
import type { Cursor } from "../../rules/language/steps.ts";
import type { PersonalTest } from "../personal.ts";
import type { Techniques } from "../techniques.ts";
import type { Template } from "./template-frequencies.ts";

/** What the learner knows while it learns one element. */
export interface Task {
  readonly language: Language;
  readonly techniques: Techniques;
  readonly template: Template;
  /** The keys from the root to the element. Pages often use the same words in labels and class names. */
  readonly path: readonly string[];
  /** Every labelled text, as `labelForm` spells it. Data is never a landmark. */
  readonly labelledTexts: ReadonlySet<string>;
  readonly isPersonal: PersonalTest;
  /** The examples are guesses, so a row that they skip may be an item all the same. */
  readonly isGuessed: boolean;
  /** The places that the elements learned so far have taken, on unlabelled pages too. */
  readonly taken: (page: Page) => Range[];
}

export function nothingTaken(): Task["taken"] {
  return attached(() => []);
}

/** A scope with the right answer. */
export interface Goal {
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

/** A cursor, with where each step that was tried from it leads. */
interface Junction {
  readonly cursor: Cursor;
  readonly steps: Map<string, Junction | null>;
}

const junctionsOn = attached((_: Page) => new Map<string, Junction>());
const junctionOf = new WeakMap<Cursor, Junction>();

function junctionAt(page: Page, cursor: Cursor): Junction {
  const junctions = junctionsOn(page);
  const place = `${cursor.at} ${cursor.from} ${cursor.to} ${cursor.element} ${cursor.attribute}`;
  let junction = junctions.get(place);
  if (!junction) {
    junction = { cursor, steps: new Map() };
    junctions.set(place, junction);
    junctionOf.set(cursor, junction);
  }
  return junction;
}

/** Applies a rule step by step and remembers each step, since most candidates start alike. */
export function apply({ language }: Task, rule: string, { page, cursor }: Scope): Cursor | undefined {
  let junction = junctionOf.get(cursor) ?? junctionAt(page, cursor);
  for (const step of language.stepsOf(rule)) {
    let next = junction.steps.get(step);
    if (next === undefined) {
      const stop = language.rule(step)(page, junction.cursor);
      next = stop ? junctionAt(page, stop) : null;
      junction.steps.set(step, next);
    }
    if (!next) return undefined;
    junction = next;
  }
  return junction.cursor;
}
