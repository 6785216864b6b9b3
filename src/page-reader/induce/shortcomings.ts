import type { Item } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import type { Warning } from "../../errors.ts";
import { hasValues } from "../../examples/example.ts";
import { abridged } from "../context/text-features.ts";
import type { Rules } from "../rules/rules.ts";
import { type ExtractedPage, Wrapper } from "../wrapper.ts";
import { type ElementReport, type ExtractedExample, itemsAt } from "./report.ts";
import { Suggester } from "./suggest.ts";

/** Rules, with what they find on the pages that they were learned from. */
export interface TrainingRun {
  readonly rules: Rules;
  readonly report: readonly ElementReport[];
  readonly onExamples: readonly ExtractedExample[];
  readonly onUnlabelled: readonly ExtractedPage[];
}

/** An element that every example has is expected on more than this share of the other pages. */
const EXPECTED_SHARE = 2 / 3;
const FEWEST_MISSES = 2;

/** Where the rules fall short, and which page to label next. `sources` are those of the unlabelled pages. */
export function shortcomingsOf(run: TrainingRun, sources: readonly Source[]): Warning[] {
  const rare = oftenMissing(run);
  const warnings = [
    ...run.report
      .filter(({ labelled, right }) => right < labelled)
      .map(({ path, labelled, right }) => ({
        code: "fails-examples",
        element: path,
        message: `The rules fail their own examples: they find ${right} of the ${labelled} labelled for ${path}. Check that these are labelled alike.`,
      })),
    ...foundWhereAbsent(run),
    ...rare.map(({ path, fired }) => ({
      code: "often-missing",
      element: path,
      message: `Every example has ${path}, but the rules find it on only ${fired} of ${sources.length} unlabelled pages.`,
    })),
  ];
  if (warnings.length === 0) return [];
  const suggester = new Suggester(run.rules);
  for (const [index, source] of sources.entries()) {
    const isLabelled = run.onExamples.some(({ example }) => example.source.bytes.equals(source.bytes));
    const lacks = ({ path }: ElementReport): boolean => !has(run.onUnlabelled[index]!.root, path);
    if (!isLabelled && (rare.length === 0 || rare.some(lacks))) suggester.add(source);
  }
  const next = suggester.suggestions(1).map(({ guess, doubts: [doubt] }) => ({
    code: "label-next",
    message: `Label ${guess.source.name} next, and learn again (${doubt!.element ? `${doubt!.element}: ` : ""}${doubt!.reason}).`,
  }));
  return [...warnings, ...next];
}

function has(root: Item, path: string): boolean {
  return itemsAt(root, path.split(".")).length > 0;
}

/** The elements that every example with any value has, and that many unlabelled pages lack. */
function oftenMissing({ report, onExamples, onUnlabelled: { length: pages } }: TrainingRun): ElementReport[] {
  const roots = onExamples.flatMap(({ example }) => (hasValues(example) ? example.root : []));
  const rare = report.filter(
    ({ path, fired }) =>
      fired <= EXPECTED_SHARE * pages && pages - fired >= FEWEST_MISSES && roots.every((root) => has(root, path)),
  );
  return rare.filter(({ path, fired }) => !rare.some((one) => path.startsWith(`${one.path}.`) && one.fired === fired));
}

/** A warning for each element that is extracted from an example that does not have it. */
function foundWhereAbsent({ rules, report, onExamples }: TrainingRun): Warning[] {
  const { validator } = new Wrapper(rules);
  const fitting = onExamples.filter(({ page, findings }) => !validator.misfit(page, findings));
  return report.flatMap(({ path, labelled }) => {
    const keys = path.split(".");
    const found = fitting.flatMap(({ example, root }) => {
      // A list that stops early says nothing of its later items.
      const isOpen = keys.some(
        (_, depth) => !example.complete && itemsAt(example.root, keys.slice(0, depth))[0]?.element.list,
      );
      const text = labelled > 0 && !isOpen && !has(example.root, path) && itemsAt(root, keys)[0]?.text;
      return text ? [`"${abridged(text)}" on ${example.source.name}`] : [];
    });
    const message = `The rules find the ${path} ${found[0]}, whose example has none. If that is right, add it to the example.`;
    return found.length > 0 ? [{ code: "found-where-absent", element: path, message }] : [];
  });
}
