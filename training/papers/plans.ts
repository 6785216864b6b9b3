import { Random } from "../random.ts";
import type { BibliographyName } from "./bibliography.ts";
import { DEMO, DEMO_CITED } from "./demo.ts";
import { type Draft, HARD_CASES, type HardCase } from "./draft.ts";
import { DraftGenerator } from "./draft-generator.ts";
import { HOUSE_STYLES } from "./house-styles.ts";
import { PUBLISHERS_STYLES } from "./publishers.ts";
import type { Plan } from "./typeset.ts";

const STYLES = { ...PUBLISHERS_STYLES, ...HOUSE_STYLES };
const STYLE_BOUND: readonly HardCase[] = ["second-language", "mid-page"];

export interface NamedPlan extends Plan {
  name: string;
  styleName: string;
}

/** The styles take turns, and the hard cases come by chance. */
export function randomPlans(seed: string, count: number): NamedPlan[] {
  const names = Object.keys(STYLES);
  return Array.from({ length: count }, (_, index) => {
    const random = new Random(seed, index);
    const style = names[index % names.length]!;
    const cases = HARD_CASES.filter((name) =>
      STYLE_BOUND.includes(name) ? STYLES[style]!.allows?.includes(name) && random.chance(0.4) : random.chance(0.18),
    );
    const draft = new DraftGenerator(random).draft(random.int(4, 7));
    return plan(`${style}-${seed}-${index}`, style, cases, random, draft);
  });
}

const FIXTURES: [style: string, bibliography: BibliographyName, cases: HardCase[], citesDemo?: boolean][] = [
  ["ieee-journal", "ieee", ["dashes", "appendix"]],
  ["ieee-conference", "ieee", ["watermark"], true],
  ["acm", "acm", []],
  ["lncs", "springer", ["cover", "drawn-accents"]],
  ["revtex", "physics", ["no-references-heading", "lead-text"]],
  ["ams", "ams", ["dashes", "drawn-accents"]],
  ["elsevier-review", "apa", ["line-numbers"]],
  ["preprint", "apa", ["arxiv", "second-language", "appendix"], true],
  ["bulletin", "chicago", ["mid-page", "dashes"]],
];

/** Short papers that show every hard case between them, and the demo. */
export function fixturePlans(): NamedPlan[] {
  const plans = FIXTURES.map(([style, bibliography, cases, citesDemo], index) => {
    const random = new Random("fixtures", index);
    const draft = citesDemo
      ? new DraftGenerator(random).draft(3, 2026, [DEMO_CITED])
      : new DraftGenerator(random).draft(3);
    return { ...plan(style, style, cases, random, draft), bibliography };
  });
  const demo = plan("counting-birds", "journal", [], new Random("fixtures", -1), DEMO);
  return [{ ...demo, bibliography: "ieee", font: "charter" }, ...plans];
}

function plan(name: string, styleName: string, cases: HardCase[], random: Random, draft: Draft): NamedPlan {
  const style = STYLES[styleName]!;
  const generator = new DraftGenerator(random);
  const previous = { text: generator.prose(3, 5), works: generator.works(4, Number(draft.header.year)) };
  return {
    name,
    styleName,
    draft,
    style,
    bibliography: random.pick(style.bibliographies),
    font: random.pick(style.fonts ?? [""]),
    cases: new Set(cases),
    previous: cases.includes("mid-page") ? previous : undefined,
  };
}
