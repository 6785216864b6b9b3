import type { Item } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { Page } from "../../page/page.ts";
import { once } from "../../text/patterns.ts";
import { foldCase } from "../../text/words.ts";
import { abridged } from "../context/text-features.ts";
import { type Finding, flattened } from "../propose/rules/findings.ts";
import { countAnomalies, NO_ANOMALIES, TAGGER_ANOMALIES, type TaggerAnomalies } from "../propose/tagger/anomalies.ts";
import { partsOf } from "../propose/tagger/scoring.ts";
import { ANOMALIES, type Anomaly, type DriftBaseline, type Proportion } from "../rules/drift-baseline.ts";
import type { DataRules, Rules, SiteStatistics } from "../rules/rules.ts";
import { Wrapper } from "../wrapper.ts";
import { AnomalyCounter } from "./anomalies.ts";
import { knownValuesOn, textsIn } from "./known-pages.ts";

export interface DriftReport {
  /** Whether the site has changed in a way that the rules do not follow. */
  readonly drifted: boolean;
  readonly pages: number;
  /** How many of the pages do not fit the rules at all. */
  readonly misfits: number;
  /** The elements that have drifted. */
  readonly elements: readonly ElementDrift[];
}

export interface ElementDrift {
  /** Its keys from the root, such as `speaker.name`. */
  readonly path: string;
  /** The strongest first. */
  readonly evidence: readonly DriftEvidence[];
}

export interface DriftEvidence {
  readonly sign: Anomaly | "overlooked" | "unsure";
  readonly message: string;
}

const WORDING: Readonly<Record<Anomaly, string>> = {
  missing: "is not found",
  withheld: "is withheld",
  relabelled: "follows a label, where it had none,",
  prefixed: "begins with the same label as the value before",
  misshapen: "is far from the examples in length or digits",
  disputed: "has moved, and the other rules find another,",
  strange: "has moved, and is unlike the remembered values,",
  repeated: "has moved, and repeats the value before,",
  single: "has just one item",
};

const TAGGER_WORDING = { missing: "is not found by the tagger", unsure: "is found only with doubt" };

/** The G statistic that chance exceeds about once in a thousand times, one-sided. */
const CRITICAL_G = 9.5;
/** A smaller rise in an anomaly's rate is put down to content, even if it is significant. */
const LEAST_RISE = 0.2;
/** A shorter text may be on a page by chance. */
const SHORTEST_KNOWN_VALUE = 6;

export function requireBaseline({ habits }: Rules): SiteStatistics & { readonly memory: DriftBaseline } {
  if (habits?.memory) return { ...habits, memory: habits.memory };
  throw new OntomarkError("no-memory", "These rules have no habits.memory to compare pages with. Learn them again.");
}

/** Wrapper verification: compares pages with the rules' baseline. Pages are not kept, so any number may be added. */
export class DriftCheck {
  private readonly wrapper: Wrapper;
  private readonly baseline: DriftBaseline;
  private readonly counter: AnomalyCounter;
  private readonly overlooked = new Map<string, DriftEvidence>();
  /** For each tagged element, by key, its anomalies at learning and now. */
  private readonly tagged: Map<string, { readonly learned: TaggerAnomalies; now: TaggerAnomalies }>;
  /** For each element that is read from embedded data first, by key, how many pages lack it there. */
  private readonly missingInData = new Map<string, number>();
  private pages = 0;
  private misfits = 0;

  constructor(private readonly rules: Rules) {
    const { memory, elements } = requireBaseline(rules);
    this.baseline = memory;
    this.wrapper = new Wrapper(rules);
    const monitored = Object.entries(memory.elements).map(([path, { portrait }]) => [
      path,
      { presence: 0, ...elements[path], valueModel: portrait },
    ]);
    this.counter = new AnomalyCounter(this.wrapper.language, this.wrapper.validator, Object.fromEntries(monitored));
    this.tagged = new Map(
      rules.prose?.parts.flatMap(({ key, signs }) =>
        signs ? [[key, { learned: signs, now: NO_ANOMALIES }] as const] : [],
      ),
    );
  }

  add(source: Source): void {
    const { page, findings, rejections } = this.wrapper.read(new Page(source));
    const fits = (!page.isHtml && this.rules.prose !== undefined) || !this.wrapper.validator.misfit(page, findings);
    const root = once(() => this.wrapper.markUp(page, false, findings));
    for (const [key, anomalies] of this.tagged)
      anomalies.now = countAnomalies(anomalies.now, fits ? partsOf([root()], key) : []);
    for (const key of this.wrapper.data?.missingKeys(page) ?? [])
      this.missingInData.set(key, (this.missingInData.get(key) ?? 0) + 1);
    this.pages++;
    if (!fits) this.misfits++;
    this.counter.add(fits ? findings : [], rejections);
    this.checkKnownValues(page, source.name, fits ? findings : [], root);
  }

  get report(): DriftReport {
    const { pages, misfits } = this;
    const elements = [
      ...new Set([...Object.keys(this.baseline.elements), ...this.tagged.keys(), ...this.missingInData.keys()]),
    ]
      .map((path) => ({
        path,
        evidence: [...this.evidenceOn(path), ...this.evidenceOnTagger(path), ...this.evidenceOnData(path)],
      }))
      .filter(({ evidence }) => evidence.length > 0);
    return { drifted: elements.length > 0, pages, misfits, elements };
  }

  private evidenceOn(path: string): DriftEvidence[] {
    if (!Object.hasOwn(this.baseline.elements, path)) return [];
    const { signs } = this.baseline.elements[path]!;
    const isAllLost = 2 * this.misfits > this.pages;
    const evidence = ANOMALIES.flatMap((sign) => {
      const [before, now] = [signs[sign], this.counter.anomaliesOf(path)[sign]];
      if (!before || !now || !hasRisen(before, now)) return [];
      const weight = gStatistic(before, now);
      if (weight < CRITICAL_G && !(isAllLost && sign === "missing")) return [];
      const value = this.counter.exampleOf(path, sign);
      const example = value ? `, as "${abridged(value)}"` : "";
      return [{ sign, weight, message: `${WORDING[sign]} ${describeChange(before, now)}${example}` }];
    });
    const missedValue = this.overlooked.get(path);
    const strongestFirst = evidence.sort((a, b) => b.weight - a.weight);
    return [...(missedValue ? [missedValue] : []), ...strongestFirst.map(({ sign, message }) => ({ sign, message }))];
  }

  /** The keys of the elements whose taggers no longer read the pages as they did. */
  get failingTaggers(): string[] {
    return [...this.tagged.keys()].filter((key) => this.evidenceOnTagger(key).length > 0);
  }

  private evidenceOnTagger(key: string): DriftEvidence[] {
    const anomalies = this.tagged.get(key);
    if (!anomalies) return [];
    return TAGGER_ANOMALIES.flatMap((sign) => {
      const [before, now] = [anomalies.learned[sign], anomalies.now[sign]];
      if (!hasRisen(before, now) || gStatistic(before, now) < CRITICAL_G) return [];
      return { sign, message: `${TAGGER_WORDING[sign]} ${describeChange(before, now)}` };
    });
  }

  /** The rules for embedded data that still hold. */
  get soundData(): DataRules[] | undefined {
    const sound = this.rules.data?.filter(({ key }) => this.evidenceOnData(key).length === 0);
    return sound?.length ? sound : undefined;
  }

  private evidenceOnData(key: string): DriftEvidence[] {
    const before = this.rules.data?.find((rules) => rules.key === key)?.missing;
    const now: Proportion = [this.missingInData.get(key) ?? 0, this.pages];
    if (!before || !hasRisen(before, now)) return [];
    if (gStatistic(before, now) < CRITICAL_G && 2 * this.misfits <= this.pages) return [];
    return [{ sign: "missing", message: `is not found in the embedded data ${describeChange(before, now)}` }];
  }

  /** A known value that is still on its page and is no longer extracted proves drift, with no need for a test. */
  private checkKnownValues(page: Page, name: string, findings: readonly Finding[], root: () => Item): void {
    const known = knownValuesOn(page, requireBaseline(this.rules), this.rules.element);
    if (known.length === 0) return;
    const keyOf = (path: string, text: string): string => `${path} ${foldCase(text).replaceAll(" ", "")}`;
    const found = new Set(textsIn(root()).map(([path, text]) => keyOf(path, text)));
    const { elements } = this.rules.habits!;
    // A page that only quotes a known page has values of its own, in their usual places.
    const inPlace = new Set(
      [...flattened(findings)].flatMap(([path, { value }]) =>
        value && elements[path] && this.wrapper.validator.isInPlace(value, elements[path]) ? [path] : [],
      ),
    );
    const isLost = ([path, text]: readonly [string, string]): boolean =>
      text.length >= SHORTEST_KNOWN_VALUE && !found.has(keyOf(path, text)) && !inPlace.has(path);
    const losses = known.map((values) => textsIn(values).filter(isLost));
    if (losses.some(({ length }) => length === 0)) return;
    for (const [path, text] of losses[0]!) {
      const message = `"${abridged(text)}" is still on ${name}, but is no longer found`;
      this.overlooked.set(path, { sign: "overlooked", message });
    }
  }
}

export function checkDrift(rules: Rules, sources: Iterable<Source>): DriftReport {
  const check = new DriftCheck(rules);
  for (const source of sources) check.add(source);
  return check.report;
}

function hasRisen(before: Proportion, now: Proportion): boolean {
  return now[0] / now[1] - before[0] / before[1] >= LEAST_RISE;
}

function describeChange(before: Proportion, now: Proportion): string {
  return `${now.join(" of ")} times (${before.join(" of ")} when learned)`;
}

/** The G-test's statistic for a difference between two proportions. */
function gStatistic(before: Proportion, now: Proportion): number {
  const logLikelihood = ([times, of]: Proportion): number =>
    [times, of - times].reduce((total, count) => total + (count > 0 ? count * Math.log(count / of) : 0), 0);
  return 2 * (logLikelihood(before) + logLikelihood(now) - logLikelihood([before[0] + now[0], before[1] + now[1]]));
}
