import type { Proposals } from "../../propose/proposers.ts";
import type { ExtractedValue } from "../../propose/rules/values.ts";
import type { Target } from "../../propose/target.ts";
import type { ValueModel } from "../../rules/drift-baseline.ts";
import type { Rules } from "../../rules/rules.ts";
import type { PageValues } from "../page-values.ts";
import type { Validator } from "../validator.ts";

/** A candidate, with all that is known when it is judged. */
export interface CandidateInContext {
  readonly value: ExtractedValue;
  readonly target: Target;
  /** Absent where only the rules were asked. */
  readonly proposals: Proposals | undefined;
  readonly others: PageValues;
  /** What the site's values were like when the rules were learned. */
  readonly model: ValueModel | undefined;
  readonly rules: Rules;
  readonly validator: Validator;
}

/** Some features of a candidate, by name. One that does not apply is undefined. */
export type Evidence = (candidate: CandidateInContext) => Record<string, number | boolean | undefined>;

export function shareOf<T>(items: readonly T[], holds: (item: T) => unknown): number | undefined {
  return items.length > 0 ? items.filter(holds).length / items.length : undefined;
}
