import type { Source } from "../annotation/source.ts";
import { evenSample } from "../collections.ts";
import type { Warning } from "../errors.ts";
import { Page } from "../page/page.ts";
import { abridged } from "./context/text-features.ts";
import { DriftCheck, type DriftReport, requireBaseline } from "./drift/check.ts";
import { withWorkingRules } from "./drift/kept-rules.ts";
import { similarKnownPages, textsIn } from "./drift/known-pages.ts";
import { relabelPages } from "./drift/relabel.ts";
import { learn } from "./induce/learn.ts";
import { describeData, type ElementReport, reportOn } from "./induce/report.ts";
import { Language } from "./rules/language/language.ts";
import type { ElementRules, Rules } from "./rules/rules.ts";
import { Wrapper } from "./wrapper.ts";

export interface Repair {
  /** There are none if no element was found again. They are the old ones if the site has not changed. */
  readonly rules: Rules | undefined;
  readonly drift: DriftReport;
  /** Every element of the old rules. */
  readonly changes: readonly ElementChange[];
  /** The paths of the elements that were not found again, and that the new rules leave out. */
  readonly lost: readonly string[];
  readonly warnings: readonly Warning[];
}

export interface ElementChange {
  readonly path: string;
  /** `recalled` is found again by its known values, and `inferred` by the content and context of its values. */
  readonly outcome: "unchanged" | "recalled" | "inferred" | "lost";
  readonly before: ElementState;
  readonly after: ElementState;
}

export interface ElementState {
  /** Its leading rules, each with what it finds. */
  readonly rules: ElementReport["rules"];
  /** The share of its parents that have it: on the old pages before, and on the new ones after. */
  readonly presence: number;
  /** Some values that it finds on the new pages. Of the old pages no values are kept. */
  readonly samples: readonly string[];
}

/** More pages than this add time and no accuracy. */
const PAGES_READ = 20;
const PAGES_SHOWN = 8;
const SAMPLES_SHOWN = 3;

/** Wrapper reinduction: learns a site's new layout from the rules' baseline, with no new labels. */
export function repairRules(old: Rules, sources: readonly Source[]): Repair {
  const statistics = requireBaseline(old);
  const check = new DriftCheck(old);
  for (const source of sources) check.add(source);
  const drift = check.report;
  if (!drift.drifted) return { drift, ...difference(old, old, sources), warnings: [] };
  // A tagger that still works is kept, since it was trained on true labels and the new ones are inferred.
  const taggers = old.prose?.parts.filter(({ key }) => !check.failingTaggers.includes(key)) ?? [];
  const prose = taggers.length > 0 ? { ...old.prose!, parts: taggers } : undefined;
  const data = check.soundData;
  const drifted = drift.elements
    .map(({ path }) => path)
    .filter((path) => Object.hasOwn(statistics.memory.elements, path));
  if (drifted.length === 0) return { drift, ...difference(old, { ...old, prose, data }, sources), warnings: [] };
  const known = sources.filter((source) => similarKnownPages(new Page(source), statistics).length > 0);
  const pages = [...new Set([...evenSample(known, PAGES_READ / 2), ...evenSample(sources, PAGES_READ)])];
  const { examples, recalled, confirmed } = relabelPages(old, pages, drifted);
  if (examples.length === 0) return { drift, ...difference(old, undefined, pages), warnings: [] };
  const unlabelled = pages.filter((page) => !examples.some(({ source }) => source === page));
  const language = new Language(old.wildcards);
  const parsed = pages.map((source) => new Page(source));
  const revise = (parts: readonly ElementRules[]): ElementRules[] =>
    withWorkingRules(language, old.parts, parts, confirmed, parsed);
  const { rules, warnings } = learn(
    { element: old.element, examples },
    { unlabelled, wildcards: old.wildcards, rulesOnly: true, revise },
  );
  const conventions = { ...(data && old.conventions), ...rules.conventions };
  return { drift, ...difference(old, { ...rules, prose, data, conventions }, pages, recalled), warnings };
}

function difference(
  old: Rules,
  rules: Rules | undefined,
  sources: readonly Source[],
  recalled: ReadonlySet<string> = new Set(),
): Pick<Repair, "rules" | "changes" | "lost"> {
  const repaired = statesOf(rules, sources);
  const changes = [...statesOf(old, [])].map(([path, before]): ElementChange => {
    const after = repaired.get(path);
    if (!after) return { path, outcome: "lost", before, after: { rules: [], presence: 0, samples: [] } };
    const isSame = JSON.stringify(before.rules) === JSON.stringify(after.rules);
    const outcome = isSame ? "unchanged" : recalled.has(path.split(".")[0]!) ? "recalled" : "inferred";
    return { path, outcome, before, after };
  });
  return { rules, changes, lost: changes.filter(({ outcome }) => outcome === "lost").map(({ path }) => path) };
}

/** The elements that the rules found when they were learned. */
function statesOf(rules: Rules | undefined, sources: readonly Source[]): Map<string, ElementState> {
  if (!rules) return new Map();
  const { elements } = requireBaseline(rules);
  const wrapper = new Wrapper(rules);
  const found = evenSample(sources, PAGES_SHOWN).flatMap((source) => textsIn(wrapper.markUp(new Page(source), false)));
  const states = new Map<string, ElementState>();
  for (const { path, rules: leading } of reportOn(rules.parts, [], [])) {
    const texts = new Set(found.flatMap(([where, text]) => (where === path ? text : [])));
    const samples = [...texts].slice(0, SAMPLES_SHOWN).map(abridged);
    if (elements[path]) states.set(path, { rules: leading, presence: elements[path].presence, samples });
  }
  for (const { key, missing = [0, 1], ...paths } of rules.data ?? []) {
    if (!states.has(key))
      states.set(key, { rules: describeData(paths), presence: 1 - missing[0] / missing[1], samples: [] });
  }
  for (const { key, signs } of rules.prose?.parts ?? []) {
    if (signs && !states.has(key))
      states.set(key, { rules: [], presence: 1 - signs.missing[0] / signs.missing[1], samples: [] });
  }
  return states;
}
