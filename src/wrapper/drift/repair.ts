import type { Source } from "../../annotation/source.ts";
import type { Warning } from "../../errors.ts";
import { Page } from "../../page/page.ts";
import { evenSample } from "../collections.ts";
import { learn } from "../learn.ts";
import { type ElementReport, reportOn } from "../report.ts";
import type { Rules } from "../rules.ts";
import { checkDrift, type DriftReport, requireMemory } from "./check.ts";
import { guessExamples } from "./guessing.ts";
import { mayBeRemembered } from "./records.ts";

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
  /** `recalled` is found again by its remembered values, and `inferred` by what its values and their place are like. */
  readonly outcome: "unchanged" | "recalled" | "inferred" | "lost";
  readonly before: ElementState;
  readonly after: ElementState;
}

export interface ElementState {
  /** Its leading rules, each with what it finds. */
  readonly rules: ElementReport["rules"];
  /** The share of its parents that have it: on the old pages before, and on the new ones after. */
  readonly presence: number;
  readonly samples: readonly string[];
}

/** More pages than this add time and no accuracy. */
const PAGES_READ = 20;
const SAMPLES_SHOWN = 3;

/** Learns a site's new layout from what its rules remember, with no new labels. */
export function repairRules(old: Rules, sources: readonly Source[]): Repair {
  const { memory } = requireMemory(old);
  const drift = checkDrift(old, sources);
  if (!drift.drifted) return { drift, ...difference(old, old, new Set()), warnings: [] };
  const familiar = sources.filter((source) => mayBeRemembered(new Page(source), memory.pages));
  const pages = [...new Set([...evenSample(familiar, PAGES_READ / 2), ...evenSample(sources, PAGES_READ)])];
  const drifted = drift.elements.map(({ path }) => path);
  const { examples, recalled } = guessExamples(old, pages, drifted);
  if (examples.length === 0) return { drift, ...difference(old, undefined, recalled), warnings: [] };
  const unlabelled = pages.filter((page) => !examples.some(({ source }) => source === page));
  const { rules, warnings } = learn(
    { element: old.element, examples },
    { unlabelled, wildcards: old.wildcards, rulesOnly: !old.prose },
  );
  // A model of free text does not depend on the layout, and was taught by true labels.
  return { drift, ...difference(old, { ...rules, prose: old.prose ?? rules.prose }, recalled), warnings };
}

function difference(
  old: Rules,
  rules: Rules | undefined,
  recalled: ReadonlySet<string>,
): Pick<Repair, "rules" | "changes" | "lost"> {
  const repaired = statesOf(rules);
  const changes = [...statesOf(old)].map(([path, before]): ElementChange => {
    const after = repaired.get(path);
    if (!after) return { path, outcome: "lost", before, after: { rules: [], presence: 0, samples: [] } };
    const isSame = JSON.stringify(before.rules) === JSON.stringify(after.rules);
    const outcome = isSame ? "unchanged" : recalled.has(path.split(".")[0]!) ? "recalled" : "inferred";
    return { path, outcome, before, after };
  });
  return { rules, changes, lost: changes.filter(({ outcome }) => outcome === "lost").map(({ path }) => path) };
}

/** The elements that the rules found when they were learned. */
function statesOf(rules: Rules | undefined): Map<string, ElementState> {
  if (!rules) return new Map();
  const { elements, memory } = requireMemory(rules);
  return new Map(
    reportOn(rules.parts, [], []).flatMap(({ path, rules: leading }) => {
      const samples = memory.elements[path]?.portrait?.samples.slice(0, SAMPLES_SHOWN) ?? [];
      return elements[path] ? [[path, { rules: leading, presence: elements[path].presence, samples }] as const] : [];
    }),
  );
}
