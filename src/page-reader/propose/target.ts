import type { Element } from "../../ontology/element.ts";
import type { Occurrence } from "../context/edges.ts";
import type { Language } from "../rules/language/language.ts";
import type { ElementStatistics, ValueRules } from "../rules/rules.ts";
import type { Finding } from "./rules/findings.ts";
import type { ExtractedValue, Scope } from "./rules/values.ts";

/** An element whose value is wanted within a scope: the page, or an item of a list. */
export interface Target {
  readonly path: string;
  /** The elements from the root down to it. */
  readonly lineage: readonly Element[];
  readonly language: Language;
  readonly rules: ValueRules;
  readonly statistics: ElementStatistics | undefined;
  readonly scope: Scope;
  /** It has no value if the rules found none. */
  readonly finding: Finding;
  /** What was found of its parent's parts. */
  readonly siblings: readonly Finding[];
  /** The findings around it, outermost first. */
  readonly ancestors: readonly Finding[];
  /** Gives it this value, or takes its value away. */
  assign(value: ExtractedValue | undefined): void;
}

/** Offers texts that may be the target's value, the likelier first. */
export type Proposer = (target: Target) => Occurrence[];

export function elementOf({ lineage }: Target): Element {
  return lineage.at(-1)!;
}
