import { evenSample } from "../../collections.ts";
import type { Warning } from "../../errors.ts";
import { colonLabel, openingLabel } from "../context/labels.ts";
import { unfamiliarShapeTest } from "../context/text-features.ts";
import type { Validator } from "../judge/validator.ts";
import { votesOn } from "../judge/votes.ts";
import { type Finding, isFound } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import type { Anomaly, AnomalyCounts, Proportion, ValueModel } from "../rules/drift-baseline.ts";
import type { Language } from "../rules/language/language.ts";
import type { ElementStatistics } from "../rules/rules.ts";

/** Errors in the items of one list are correlated, so a sample is enough. */
const ITEMS_EXAMINED = 12;
const LEAST_VARIETY = 0.6;
const MISSHAPEN = -1.5;

interface MonitoredElement extends ElementStatistics {
  readonly valueModel?: ValueModel | undefined;
}

interface ElementAnomalies {
  readonly anomalies: Partial<Record<Anomaly, Proportion>>;
  readonly hasUnfamiliarShape: (text: string) => boolean;
  /** For each anomaly, the first value that had it. */
  readonly examples: Partial<Record<Anomaly, string>>;
  last?: string;
}

/** Counts each element's anomalies, in the same way when rules are learned and when they are verified. */
export class AnomalyCounter {
  private readonly byPath = new Map<string, ElementAnomalies>();
  private readonly keysIn = new Map<string, string[]>();

  constructor(
    private readonly language: Language,
    private readonly validator: Validator,
    private readonly elements: Readonly<Record<string, MonitoredElement>>,
  ) {
    for (const [path, { valueModel }] of Object.entries(elements)) {
      const prefix = path.slice(0, path.lastIndexOf(".") + 1);
      this.keysIn.set(prefix, [...(this.keysIn.get(prefix) ?? []), path.slice(prefix.length)]);
      this.byPath.set(path, {
        anomalies: {},
        examples: {},
        hasUnfamiliarShape: unfamiliarShapeTest(Object.keys(valueModel?.shapes ?? {})),
      });
    }
  }

  /** Adds one page. */
  add(findings: readonly Finding[], rejected: readonly Warning[]): void {
    this.addParts([findings], "", new Set(rejected.map(({ element }) => element)));
  }

  anomaliesOf(path: string): AnomalyCounts {
    return this.byPath.get(path)!.anomalies;
  }

  exampleOf(path: string, anomaly: Anomaly): string | undefined {
    return this.byPath.get(path)!.examples[anomaly];
  }

  private addParts(parents: readonly (readonly Finding[])[], prefix: string, rejected: ReadonlySet<unknown>): void {
    for (const key of this.keysIn.get(prefix) ?? []) {
      const path = prefix + key;
      const lists = parents.map((parts) => parts.filter((part) => part.key === key && isFound(part)));
      for (const { length } of lists) {
        this.count(path, "missing", length === 0);
        if (length > 0) this.count(path, "single", length === 1);
      }
      if (parents.length > 0) this.count(path, "withheld", rejected.has(path));
      const found = evenSample(lists.flat(), ITEMS_EXAMINED);
      for (const { value } of found) if (value) this.addValue(path, value);
      this.addParts(
        found.map(({ parts }) => parts),
        `${path}.`,
        rejected,
      );
    }
  }

  private addValue(path: string, value: ExtractedValue): void {
    const counts = this.byPath.get(path)!;
    const { text, likeness } = value;
    const isDisputed = (side: "start" | "end"): boolean => {
      const { same, elsewhere } = votesOn(this.language, value, side);
      return elsewhere > same;
    };
    const statistics = this.elements[path]!;
    const label = colonLabel(value.scope.page, value.found.from);
    const opening = openingLabel(text);
    // An unusual value in unchanged markup is new content, not drift.
    const hasMoved = !this.validator.isInPlace(value, statistics);
    const isVaried = (statistics.valueModel?.variety ?? 0) > LEAST_VARIETY;
    this.count(path, "relabelled", hasMoved && label !== undefined && statistics.label === undefined, text);
    this.count(path, "misshapen", likeness < MISSHAPEN && (hasMoved || isVaried), text);
    this.count(path, "disputed", hasMoved && (isDisputed("start") || isDisputed("end")), text);
    this.count(path, "strange", hasMoved && (likeness < 0 || (likeness < 2 && counts.hasUnfamiliarShape(text))), text);
    if (counts.last !== undefined) {
      this.count(path, "repeated", hasMoved && text === counts.last && isVaried, text);
      this.count(path, "prefixed", opening !== undefined && opening === openingLabel(counts.last), text);
    }
    counts.last = text;
  }

  private count(path: string, anomaly: Anomaly, occurs: boolean, text?: string): void {
    const { anomalies, examples } = this.byPath.get(path)!;
    const [times, of] = anomalies[anomaly] ?? [0, 0];
    anomalies[anomaly] = [times + Number(occurs), of + 1];
    if (occurs) examples[anomaly] ??= text;
  }
}
