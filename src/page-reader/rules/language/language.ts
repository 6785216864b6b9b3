import { OntomarkError } from "../../../errors.ts";
import { Landmark } from "./landmark.ts";
import { splitSteps, unquote, type WrittenStep, writeStep } from "./notation.ts";
import { type Cursor, FIXED_STEPS, LANDMARK_STEPS, type RuleStep, read } from "./steps.ts";
import { type WildcardDefinitions, Wildcards } from "./wildcards.ts";

const ELEMENT_STEPS: ReadonlySet<string> = new Set(["SkipInto", "BackInto"]);
const OPENING_TAG = /^<[^/]/;

/** Compiles rules from their notation, each once. */
export class Language {
  readonly wildcards: Wildcards;
  private readonly landmarks = new Map<string, Landmark>();
  private readonly rules = new Map<string, RuleStep>();
  private readonly steps = new Map<string, readonly string[]>();

  constructor(wildcards?: WildcardDefinitions) {
    this.wildcards = new Wildcards(wildcards);
  }

  landmark(notation: string): Landmark {
    let landmark = this.landmarks.get(notation);
    if (!landmark) {
      landmark = new Landmark(notation, this.wildcards);
      this.landmarks.set(notation, landmark);
    }
    return landmark;
  }

  rule(notation: string): RuleStep {
    let rule = this.rules.get(notation);
    if (!rule) {
      rule = inSequence(splitSteps(notation).map((step) => this.step(step)));
      this.rules.set(notation, rule);
    }
    return rule;
  }

  /** The notation of each step of a rule. */
  stepsOf(notation: string): readonly string[] {
    let steps = this.steps.get(notation);
    if (!steps) {
      steps = splitSteps(notation).map(({ name, argument, times }) => writeStep(name, argument, times));
      this.steps.set(notation, steps);
    }
    return steps;
  }

  private step({ name, argument, times }: WrittenStep): RuleStep {
    const fixed = FIXED_STEPS[writeStep(name, argument, times)];
    if (fixed) return fixed;
    if (name === "Read") return read(unquote(argument));
    if (ELEMENT_STEPS.has(name) && !OPENING_TAG.test(argument)) {
      throw new OntomarkError("bad-rule", `${name} takes an opening tag, such as <td>, and not "${argument}".`);
    }
    if (Object.hasOwn(LANDMARK_STEPS, name)) return LANDMARK_STEPS[name]!(this.landmark(argument), times);
    throw new OntomarkError("bad-rule", `${writeStep(name, argument, times)} is no step of the rule language.`);
  }
}

function inSequence(steps: readonly RuleStep[]): RuleStep {
  return (page, start) => {
    let cursor: Cursor | undefined = start;
    for (let index = 0; cursor && index < steps.length; index++) cursor = steps[index]!(page, cursor);
    return cursor;
  };
}
