import type { Item } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { Page } from "../../page/page.ts";
import { once } from "../../text/patterns.ts";
import { foldCase } from "../../text/words.ts";
import { type Finding, flattened } from "../propose/rules/findings.ts";
import { NO_SIGNS, TAGGER_SIGNS, type TaggerSigns, withPage } from "../propose/tagger/signs.ts";
import { partsOf } from "../propose/tagger/tally.ts";
import type { Rules, SiteStatistics } from "../rules/rules.ts";
import { Wrapper } from "../wrapper.ts";
import { type Memory, type Share, SIGNS, type Sign } from "./memory.ts";
import { recognise, textsIn } from "./records.ts";
import { Survey } from "./survey.ts";
import { abridged } from "./texts.ts";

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
  readonly evidence: readonly Evidence[];
}

export interface Evidence {
  readonly sign: Sign | "overlooked" | "unsure";
  readonly message: string;
}

const WORDING: Readonly<Record<Sign, string>> = {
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
const BEYOND_CHANCE = 9.5;
/** However many pages show it, a smaller rise is the site's content and not its design. */
const LEAST_RISE = 0.2;
/** A shorter text may be on a page by chance. */
const SHORTEST_PROOF = 6;

export function requireMemory({ habits }: Rules): SiteStatistics & { readonly memory: Memory } {
  if (habits?.memory) return { ...habits, memory: habits.memory };
  throw new OntomarkError("no-memory", "These rules have no habits.memory to compare pages with. Learn them again.");
}

/** Compares pages with those that the rules were learned on. Pages are not kept, so any number may be added. */
export class DriftCheck {
  private readonly wrapper: Wrapper;
  private readonly memory: Memory;
  private readonly survey: Survey;
  private readonly overlooked = new Map<string, Evidence>();
  /** By the keys of the elements that a tagger reads, how it fared when it was learned and how it fares now. */
  private readonly tagged: Map<string, { readonly learned: TaggerSigns; now: TaggerSigns }>;
  private pages = 0;
  private misfits = 0;

  constructor(private readonly rules: Rules) {
    const { memory, elements } = requireMemory(rules);
    this.memory = memory;
    this.wrapper = new Wrapper(rules);
    const surveyed = Object.entries(memory.elements).map(([path, { portrait }]) => [
      path,
      { presence: 0, ...elements[path], portrait },
    ]);
    this.survey = new Survey(this.wrapper.language, this.wrapper.validator, Object.fromEntries(surveyed));
    this.tagged = new Map(
      rules.prose?.parts.flatMap(({ key, signs }) =>
        signs ? [[key, { learned: signs, now: NO_SIGNS }] as const] : [],
      ),
    );
  }

  add(source: Source): void {
    const { page, findings, rejections: withheld } = this.wrapper.read(new Page(source));
    const fits = (!page.isHtml && this.rules.prose !== undefined) || !this.wrapper.validator.misfit(page, findings);
    const root = once(() => this.wrapper.markUp(page, false, findings));
    for (const [key, signs] of this.tagged) signs.now = withPage(signs.now, fits ? partsOf([root()], key) : []);
    this.pages++;
    if (!fits) this.misfits++;
    this.survey.add(fits ? findings : [], withheld);
    this.seekOverlooked(page, source.name, fits ? findings : [], root);
  }

  get report(): DriftReport {
    const { pages, misfits } = this;
    const elements = [...new Set([...Object.keys(this.memory.elements), ...this.tagged.keys()])]
      .map((path) => ({ path, evidence: [...this.evidenceOn(path), ...this.evidenceOnTagger(path)] }))
      .filter(({ evidence }) => evidence.length > 0);
    return { drifted: elements.length > 0, pages, misfits, elements };
  }

  private evidenceOn(path: string): Evidence[] {
    if (!Object.hasOwn(this.memory.elements, path)) return [];
    const { signs } = this.memory.elements[path]!;
    const isAllLost = 2 * this.misfits > this.pages;
    const evidence = SIGNS.flatMap((sign) => {
      const [then, now] = [signs[sign], this.survey.signsOf(path)[sign]];
      if (!then || !now || !hasRisen(then, now)) return [];
      const weight = surprise(then, now);
      if (weight < BEYOND_CHANCE && !(isAllLost && sign === "missing")) return [];
      const instance = this.survey.instanceOf(path, sign);
      const example = instance ? `, as "${abridged(instance)}"` : "";
      return [{ sign, weight, message: `${WORDING[sign]} ${compared(then, now)}${example}` }];
    });
    const proof = this.overlooked.get(path);
    const strongestFirst = evidence.sort((a, b) => b.weight - a.weight);
    return [...(proof ? [proof] : []), ...strongestFirst.map(({ sign, message }) => ({ sign, message }))];
  }

  /** The keys of the elements whose taggers no longer read the pages as they did. */
  get failingTaggers(): string[] {
    return [...this.tagged.keys()].filter((key) => this.evidenceOnTagger(key).length > 0);
  }

  private evidenceOnTagger(key: string): Evidence[] {
    const signs = this.tagged.get(key);
    if (!signs) return [];
    return TAGGER_SIGNS.flatMap((sign) => {
      const [then, now] = [signs.learned[sign], signs.now[sign]];
      if (!hasRisen(then, now) || surprise(then, now) < BEYOND_CHANCE) return [];
      return { sign, message: `${TAGGER_WORDING[sign]} ${compared(then, now)}` };
    });
  }

  /** A remembered value that is still on its page, and is no longer found, needs no statistics. */
  private seekOverlooked(page: Page, name: string, findings: readonly Finding[], root: () => Item): void {
    const known = recognise(page, requireMemory(this.rules), this.rules.element);
    if (known.length === 0) return;
    const keyOf = (path: string, text: string): string => `${path} ${foldCase(text).replaceAll(" ", "")}`;
    const found = new Set(textsIn(root()).map(([path, text]) => keyOf(path, text)));
    const { elements } = this.rules.habits!;
    // A page that only quotes the remembered one has values of its own, in their usual places.
    const settled = new Set(
      [...flattened(findings)].flatMap(([path, { value }]) =>
        value && elements[path] && this.wrapper.validator.isInPlace(value, elements[path]) ? [path] : [],
      ),
    );
    const isLost = ([path, text]: readonly [string, string]): boolean =>
      text.length >= SHORTEST_PROOF && !found.has(keyOf(path, text)) && !settled.has(path);
    const losses = known.map((remembered) => textsIn(remembered).filter(isLost));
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

function hasRisen(then: Share, now: Share): boolean {
  return now[0] / now[1] - then[0] / then[1] >= LEAST_RISE;
}

function compared(then: Share, now: Share): string {
  return `${now.join(" of ")} times (${then.join(" of ")} when learned)`;
}

/** The likelihood-ratio statistic for two shares being different. */
function surprise(then: Share, now: Share): number {
  const logLikelihood = ([times, of]: Share): number =>
    [times, of - times].reduce((total, count) => total + (count > 0 ? count * Math.log(count / of) : 0), 0);
  return 2 * (logLikelihood(then) + logLikelihood(now) - logLikelihood([then[0] + now[0], then[1] + now[1]]));
}
