import { bytesSource, checkDrift, decodeText, learn, type Rules, repairRules, type Source } from "../../src/index.ts";
import { CHANGE_NAMES, type ChangeName, redesign } from "../../test/support/redesign/index.ts";
import { type LabelledPage, type Site, sitesIn } from "../../training/corpora.ts";
import { mean, rounded, timed } from "../support.ts";
import { accuracyOf, f1Of } from "./accuracy.ts";
import { setOf, split } from "./corpus.ts";

const DESIGNS: Readonly<Record<string, readonly ChangeName[]>> = {
  ...Object.fromEntries(CHANGE_NAMES.map((name) => [name, [name]])),
  markup: ["wrappers", "tags", "classes"],
  all: CHANGE_NAMES,
};

const MILDER = Object.keys(DESIGNS).filter((design) => design !== "all");

/** The weights were set on seed 1. */
const SEED = 2;
const EXAMPLES = 3;
const TESTS = 10;
const FEW_TESTS = 5;
const LARGE_PAGE = 80_000;
/** A change that costs this many points of F1 is harmful, and one that costs at most one is harmless. */
const HARM = 5;

interface Trial {
  readonly examples: readonly LabelledPage[];
  readonly unlabelled: readonly LabelledPage[];
  /** Pages that the rules never saw, unless the site has only one. */
  readonly tests: readonly LabelledPage[];
}

type Note = (figure: string, value: number | boolean) => void;

/** How well changes are noticed and repaired. Each figure is a mean of its runs. `only` is a pattern of site names. */
export async function benchDrift(corpora: string, only = ""): Promise<void> {
  const figures = new Map<string, number[]>();
  const note: Note = (figure, value) =>
    figures.set(figure, [...(figures.get(figure) ?? []), typeof value === "boolean" ? 100 * Number(value) : value]);
  const sites = [...sitesIn(corpora, "talks"), ...sitesIn(corpora, "sites")];
  for (const [index, site] of sites.entries()) {
    if (!new RegExp(only).test(site.name)) continue;
    const rules = rulesFor(site);
    noteFalseAlarms(site, rules, note);
    await noteRedesigns(site, rules, MILDER[index % MILDER.length]!, note);
    if (isOneTalk(site)) await noteOtherSites(site, rules, sites.filter(isOneTalk), note);
  }
  const rows = [...figures].sort().map(([figure, runs]) => [figure, { mean: rounded(mean(runs)), runs: runs.length }]);
  console.table(Object.fromEntries(rows));
}

/** One of those figures, site by site: F1 after all changes, repaired on new pages alone. */
export async function benchRepair(corpora: string, only = ""): Promise<void> {
  const scores: Record<string, number> = {};
  for (const site of [...sitesIn(corpora, "talks"), ...sitesIn(corpora, "sites")]) {
    const { examples, tests } = trialOf(site);
    if (examples.length === 0 || !new RegExp(only).test(site.name)) continue;
    const pages = redesigned([...examples, ...tests], CHANGE_NAMES, SEED).slice(examples.length);
    scores[site.name] = rounded(await repairedF1(site, rulesFor(site), pages, pages, () => {}));
  }
  console.table({ ...scores, mean: rounded(mean(Object.values(scores))) });
}

function trialOf({ pages }: Site): Trial {
  if (pages.length === 1) return { examples: [], unlabelled: [], tests: pages };
  const count = pages.length < 20 || pages[0]!.source.bytes.length > LARGE_PAGE ? FEW_TESTS : TESTS;
  return {
    examples: pages.slice(0, EXAMPLES),
    unlabelled: pages.slice(EXAMPLES, -count).slice(0, 20),
    tests: pages.slice(-count),
  };
}

const sourcesOf = (pages: readonly LabelledPage[]): Source[] => pages.map(({ source }) => source);
const isOneTalk = ({ isTalks, name }: Site): boolean => isTalks && !name.endsWith("-list");

function rulesFor(site: Site): Rules {
  return learn(setOf(site, split(site, EXAMPLES).examples), { unlabelled: sourcesOf(trialOf(site).unlabelled) }).rules;
}

/** The pages that the rules never saw, five at a time and all at once. */
function noteFalseAlarms(site: Site, rules: Rules, note: Note): void {
  const unseen = sourcesOf(site.pages.slice(EXAMPLES + trialOf(site).unlabelled.length));
  for (let end = FEW_TESTS; end <= unseen.length; end += FEW_TESTS)
    note("alarms: unchanged", checkDrift(rules, unseen.slice(end - FEW_TESTS, end)).drifted);
  if (unseen.length > FEW_TESTS) note("alarms: unchanged", checkDrift(rules, unseen).drifted);
}

/** Every design is checked. The one with all changes is repaired, and one of the milder ones in turn. */
async function noteRedesigns(site: Site, rules: Rules, turn: string, note: Note): Promise<void> {
  const trial = trialOf(site);
  const before = await f1Of(site, rules, trial.tests);
  const emitted = { right: 0, all: 0 };
  note("F1: unchanged", before);
  for (const [design, changes] of Object.entries(DESIGNS)) {
    const pages = redesigned([...trial.examples, ...trial.tests], changes, SEED);
    const tests = pages.slice(trial.examples.length);
    const { f1, right, wrong } = (await accuracyOf(site, rules, tests)).overall;
    const loss = before - (f1 ?? 0);
    const harm = loss > HARM ? "harmful" : loss <= 1 ? "harmless" : "slightly harmful";
    note(`alarms: ${harm}`, checkDrift(rules, sourcesOf(tests)).drifted);
    emitted.right += right;
    emitted.all += right + wrong;
    if (design !== "all" && design !== turn) continue;
    const kind = design === "all" ? "all changes" : "a milder design";
    note(`F1: ${kind}, old rules`, f1 ?? 0);
    note(`F1: ${kind}, repaired with the examples`, await repairedF1(site, rules, pages, tests, note));
    if (trial.examples.length > 0)
      note(`F1: ${kind}, repaired on new pages`, await repairedF1(site, rules, tests, tests, note));
  }
  if (emitted.all > 0) note("precision of the old rules", (100 * emitted.right) / emitted.all);
}

async function repairedF1(
  site: Site,
  old: Rules,
  pages: LabelledPage[],
  tests: LabelledPage[],
  note: Note,
): Promise<number> {
  const { result, seconds } = timed(() => repairRules(old, sourcesOf(pages)));
  note("seconds for a repair", seconds);
  return result.rules ? f1Of(site, result.rules, tests) : 0;
}

/** Another site is the most thorough redesign. It is scored on the elements that both have. */
async function noteOtherSites(own: Site, old: Rules, sites: readonly Site[], note: Note): Promise<void> {
  for (const site of sites.filter((other) => other !== own)) {
    const { tests } = trialOf(site);
    const { rules, drift, changes } = repairRules(old, sourcesOf(tests));
    const { elements } = await accuracyOf(site, rules ?? old, tests);
    const shared = changes.flatMap(({ path }) => elements[path] ?? []);
    const total = (outcome: "right" | "wrong" | "missed"): number =>
      shared.reduce((sum, counts) => sum + counts[outcome], 0);
    note("alarms: another site", drift.drifted);
    note(
      "F1: another site, repaired",
      (200 * total("right")) / (2 * total("right") + total("wrong") + total("missed")),
    );
    for (const { outcome } of changes.filter(
      ({ path }) => old.habits?.memory?.elements[path]?.portrait && !elements[path],
    ))
      note("named as lost: elements that the other site does not label", outcome === "lost");
  }
}

function redesigned(pages: readonly LabelledPage[], changes: readonly ChangeName[], seed: number): LabelledPage[] {
  const decoded = pages.map((page) => ({ ...page, html: decodeText(page.source.bytes) }));
  return redesign(decoded, changes, seed).map(({ html, source, ...page }) => ({
    ...page,
    source: { ...bytesSource(html, source.name), charset: "utf-8" },
  }));
}
