import { evenSample } from "../../collections.ts";
import type { Warning } from "../../errors.ts";
import { colonLabel, openingLabel } from "../context/labels.ts";
import { votesOn } from "../judge/confidence.ts";
import type { Validator } from "../judge/validator.ts";
import { type Finding, isFound } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import type { Language } from "../rules/language/language.ts";
import type { ElementStatistics } from "../rules/rules.ts";
import type { Portrait, Share, Sign, Signs } from "./memory.ts";
import { strangenessTest } from "./texts.ts";

/** The items of one list go right or wrong together, so that more of them would tell little more. */
const ITEMS_EXAMINED = 12;
const VARIED = 0.6;
const MISSHAPEN = -1.5;

export interface Surveyed extends ElementStatistics {
  readonly portrait?: Portrait | undefined;
}

interface Tally {
  readonly signs: Partial<Record<Sign, Share>>;
  readonly isStrange: (text: string) => boolean;
  /** For each sign, a value that shows it. */
  readonly instances: Partial<Record<Sign, string>>;
  last?: string;
}

/** Counts the signs of trouble for each element, the same way when rules are learned and when they are checked. */
export class Survey {
  private readonly tallies = new Map<string, Tally>();
  private readonly keysIn = new Map<string, string[]>();

  constructor(
    private readonly language: Language,
    private readonly inspector: Validator,
    private readonly elements: Readonly<Record<string, Surveyed>>,
  ) {
    for (const [path, { portrait }] of Object.entries(elements)) {
      const prefix = path.slice(0, path.lastIndexOf(".") + 1);
      this.keysIn.set(prefix, [...(this.keysIn.get(prefix) ?? []), path.slice(prefix.length)]);
      this.tallies.set(path, {
        signs: {},
        instances: {},
        isStrange: strangenessTest(Object.keys(portrait?.shapes ?? {})),
      });
    }
  }

  /** Adds one page. */
  add(findings: readonly Finding[], withheld: readonly Warning[]): void {
    this.addParts([findings], "", new Set(withheld.map(({ element }) => element)));
  }

  signsOf(path: string): Signs {
    return this.tallies.get(path)!.signs;
  }

  instanceOf(path: string, sign: Sign): string | undefined {
    return this.tallies.get(path)!.instances[sign];
  }

  private addParts(parents: readonly (readonly Finding[])[], prefix: string, withheld: ReadonlySet<unknown>): void {
    for (const key of this.keysIn.get(prefix) ?? []) {
      const path = prefix + key;
      const lists = parents.map((parts) => parts.filter((part) => part.key === key && isFound(part)));
      for (const { length } of lists) {
        this.count(path, "missing", length === 0);
        if (length > 0) this.count(path, "single", length === 1);
      }
      if (parents.length > 0) this.count(path, "withheld", withheld.has(path));
      const found = evenSample(lists.flat(), ITEMS_EXAMINED);
      for (const { value } of found) if (value) this.addValue(path, value);
      this.addParts(
        found.map(({ parts }) => parts),
        `${path}.`,
        withheld,
      );
    }
  }

  private addValue(path: string, value: ExtractedValue): void {
    const tally = this.tallies.get(path)!;
    const { text, likeness } = value;
    const isDisputed = (side: "start" | "end"): boolean => {
      const { same, elsewhere } = votesOn(this.language, value, side);
      return elsewhere > same;
    };
    const habits = this.elements[path]!;
    const label = colonLabel(value.scope.page, value.found.from);
    const opening = openingLabel(text);
    // Where the markup around a value is as it was, a new kind of value is the site's content and not its design.
    const hasMoved = !this.inspector.isInPlace(value, habits);
    const isVaried = (habits.portrait?.variety ?? 0) > VARIED;
    this.count(path, "relabelled", hasMoved && label !== undefined && habits.label === undefined, text);
    this.count(path, "misshapen", likeness < MISSHAPEN && (hasMoved || isVaried), text);
    this.count(path, "disputed", hasMoved && (isDisputed("start") || isDisputed("end")), text);
    this.count(path, "strange", hasMoved && (likeness < 0 || (likeness < 2 && tally.isStrange(text))), text);
    if (tally.last !== undefined) {
      this.count(path, "repeated", hasMoved && text === tally.last && isVaried, text);
      this.count(path, "prefixed", opening !== undefined && opening === openingLabel(tally.last), text);
    }
    tally.last = text;
  }

  private count(path: string, sign: Sign, isSo: boolean, text?: string): void {
    const { signs, instances } = this.tallies.get(path)!;
    const [times, of] = signs[sign] ?? [0, 0];
    signs[sign] = [times + Number(isSo), of + 1];
    if (isSo) instances[sign] ??= text;
  }
}
