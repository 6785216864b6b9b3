import { addTo, best } from "../../collections.ts";
import type { Warning } from "../../errors.ts";
import { predict } from "../../learning/boosted-trees.ts";
import type { Page } from "../../page/page.ts";
import { once } from "../../text/patterns.ts";
import { keyOf, type Proposals, proposalsFor } from "../propose/proposers.ts";
import type { Finding } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import { elementOf, type Target } from "../propose/target.ts";
import { doubtWarning, rejectionWarning } from "../rejections.ts";
import type { Language } from "../rules/language/language.ts";
import { rounded } from "../rules/profile.ts";
import type { Rules } from "../rules/rules.ts";
import { ABSENT, featuresOf } from "./evidence/index.ts";
import { shippedJudgeModel } from "./model.ts";
import { PageValues } from "./page-values.ts";
import { looksRoutine } from "./routine.ts";
import { type PlannedElement, planOf, type TargetTest, visitTargets } from "./targets.ts";
import type { Validator } from "./validator.ts";

/** A value of the rules with this confidence is not compared with other candidates. */
const SURE = 0.9;
export const DOUBTFUL = 0.75;
/** What another candidate needs to fill a gap or to replace a value of the rules, and by how much it must beat that. */
const LEAST_TO_FILL = 0.8;
const LEAST_TO_REPLACE = 0.5;
const LEAST_LEAD = 0.25;
const LEAST_TO_KEEP = 0.12;
/** A missing element is looked for if this share of its parents have it. */
const COMMON = 0.7;
/** Keeps the time for a page in proportion to its size. */
const MOST_SEARCHES = 300;

export interface JudgedValue {
  readonly value: ExtractedValue;
  /** The estimated probability that it is right. */
  readonly confidence: number;
}

/** Scores the candidates for an element with one learned model, and chooses among them. */
export class Judge {
  private readonly confidences = new WeakMap<ExtractedValue, number>();
  private readonly plan: readonly PlannedElement[];

  constructor(
    private readonly language: Language,
    private readonly rules: Rules,
    private readonly validator: Validator,
  ) {
    this.plan = planOf(rules);
  }

  /** Undefined for a value that passed the cheap checks, until `scoreAll` has seen it. */
  confidenceOf(value: ExtractedValue): number | undefined {
    return this.confidences.get(value);
  }

  scoreAll(page: Page, findings: Finding[]): void {
    const isUnscored: TargetTest = (_, value) => value !== undefined && !this.confidences.has(value);
    this.visit(page, findings, isUnscored, (target, others) => this.judged(target.finding.value!, target, others()));
  }

  /**
   * Judges the values that fail the cheap checks, and removes the unlikely ones. With `proposes`, the other proposers
   * may replace a doubtful value or supply a missing one. Returns the warnings for what is withheld or stays doubtful.
   */
  review(page: Page, findings: Finding[], proposes: boolean): Warning[] {
    // Messages in free text have no template to judge by.
    if (!this.rules.habits || (this.rules.prose && !page.isHtml)) return [];
    const withheld: Warning[] = [];
    const doubtful = new Map<string, string[]>();
    let searches = proposes ? MOST_SEARCHES : 0;
    this.visit(page, findings, this.needsJudging, (target, others) => {
      const { path, finding } = target;
      const isTagged = this.rules.prose?.parts.some(({ key }) => key === target.lineage[1]!.key);
      let chosen = finding.value && this.judged(finding.value, target, others());
      if ((chosen?.confidence ?? 0) < SURE && !isTagged && searches-- > 0) chosen = this.choose(target, others());
      if (!chosen) return;
      const { value, confidence } = chosen;
      if (confidence < LEAST_TO_KEEP) {
        withheld.push(rejectionWarning(path, value.text, "it is out of place, or unlike the site's values"));
        return target.assign(undefined);
      }
      if (confidence < DOUBTFUL && !isTagged) addTo(doubtful, path, value.text);
      if (value === finding.value) return;
      target.assign(value);
      others().add(path, finding);
    });
    return [...withheld, ...[...doubtful].map(([path, texts]) => doubtWarning(path, texts[0]!, texts.length))];
  }

  /**
   * The best candidate of all the proposers for an element on a page, in each scope that the element has there: the
   * page, or each item of its list. It changes nothing, and asks even where the rules' value looks sound.
   *
   *     const { findings } = wrapper.find(page);
   *     const [best] = wrapper.judge.bestCandidates(page, findings, "speaker.name");
   *
   * `best.value` has the `text` and the `occurrence`, and `best.target.finding.value` is what the rules found there.
   * The wrapper's rules should have their `habits`, or the confidence is poor. To settle a whole page as `extract`
   * does, call `review(page, findings, true)`.
   */
  bestCandidates(page: Page, findings: Finding[], path: string): (JudgedValue & { readonly target: Target })[] {
    const winners: (JudgedValue & { target: Target })[] = [];
    const isWanted: TargetTest = (element) => element.path === path;
    this.visit(page, findings, isWanted, (target, others) => {
      const winner = best(this.candidatesFor(target, others()), ({ confidence }) => confidence);
      if (winner) winners.push({ ...winner, target });
    });
    return winners;
  }

  visit(
    page: Page,
    findings: Finding[],
    isWanted: TargetTest,
    visit: (target: Target, others: () => PageValues) => void,
  ): void {
    const others = once(() => new PageValues(findings));
    visitTargets(this.language, this.plan, { page, findings }, isWanted, (target) => visit(target, others));
  }

  /** Whether a common element is missing, or a value fails the cheap checks. */
  readonly needsJudging: TargetTest = (element, value) => {
    const { statistics } = element;
    if (!statistics) return false;
    if (!value) return statistics.presence >= COMMON;
    return !looksRoutine(value, element) || !this.validator.isInPlace(value, statistics);
  };

  /** The rules' value, and the other proposals that are valid and take no other element's text. */
  distinctValues(target: Target, proposals: Proposals, others: PageValues): ExtractedValue[] {
    const { finding, path } = target;
    const mayShare = ([other]: readonly [string, unknown]): boolean =>
      path !== other && this.rules.overlaps.some((pair) => pair.includes(path) && pair.includes(other));
    const values = new Map(finding.value ? [[keyOf(finding.value.occurrence), finding.value]] : []);
    for (const value of Object.values(proposals).flat()) {
      if (values.has(keyOf(value.occurrence)) || this.validator.reasonToReject(value, elementOf(target), path))
        continue;
      if (others.overlapping(value.occurrence, path, finding).every(mayShare))
        values.set(keyOf(value.occurrence), value);
    }
    return [...values.values()];
  }

  featuresOf(value: ExtractedValue, target: Target, others: PageValues, proposals?: Proposals): Map<string, number> {
    const { rules, validator } = this;
    const model = rules.habits?.memory?.elements[target.path]?.portrait;
    return featuresOf({ value, target, others, proposals, model, rules, validator });
  }

  private candidatesFor(target: Target, others: PageValues): JudgedValue[] {
    const proposals = proposalsFor(target);
    return this.distinctValues(target, proposals, others).map((value) => this.judged(value, target, others, proposals));
  }

  private judged(value: ExtractedValue, target: Target, others: PageValues, proposals?: Proposals): JudgedValue {
    const [{ features: names, trees }, features] = [
      shippedJudgeModel(),
      this.featuresOf(value, target, others, proposals),
    ];
    const vector = names.map((name) => features.get(name) ?? ABSENT);
    const confidence = rounded(Math.min(0.99, predict(trees, vector)));
    this.confidences.set(value, confidence);
    return { value, confidence };
  }

  /** The rules' value, unless another candidate is clearly better. */
  private choose(target: Target, others: PageValues): JudgedValue | undefined {
    const all = this.candidatesFor(target, others);
    const own = all.find(({ value }) => value === target.finding.value);
    const winner = best(all, ({ confidence }) => confidence);
    const least = Math.max(own ? LEAST_TO_REPLACE : LEAST_TO_FILL, (own?.confidence ?? 0) + LEAST_LEAD);
    return winner && winner.confidence >= least ? winner : own;
  }
}
