import type { Item } from "../../../annotation/annotation.ts";
import { sum } from "../../../collections.ts";
import type { Page } from "../../../page/page.ts";
import { hasLetter } from "../../../text/words.ts";
import { occurrencesOf } from "../../context/occurrences.ts";
import { JSON_LD } from "../../propose/markup/data/blocks.ts";
import { valuesIn } from "./path-learner.ts";
import { comparable } from "./routes.ts";

/** Where an element that is both printed and in the data is read. With `first`, the other is its fallback and witness. */
export type SourceChoice = "data" | "data first" | "text first" | "text";

/** An element's items on one page, from each source. */
export interface Readings {
  readonly page: Page;
  readonly data: readonly Item[];
  readonly text: readonly Item[];
}

/** A source that agrees with the better one on fewer pages than this is of no use. */
const LEAST_AGREEMENT = 0.8;
const FEWEST_TO_VARY = 3;
const FEWEST_TO_TRUST = 5;
const FEWEST_TO_DROP = 12;

/** The examples decide. Where they do not, the data leads, unless the unlabelled pages show it to be the poorer. */
export function chooseSource(
  examples: readonly (Readings & { readonly labels: readonly Item[] })[],
  unlabelled: readonly Readings[],
): SourceChoice {
  const missedBy = (source: "data" | "text"): number =>
    sum(
      examples.map((example) => {
        const found = new Set(factsOf(example[source]));
        return factsOf(example.labels).filter((fact) => !found.has(fact)).length;
      }),
    );
  const both = unlabelled.filter(({ data, text }) => data.length > 0 && text.length > 0);
  const disputed = both.filter(({ data, text }) => summaryOf(data) !== summaryOf(text));
  const agree = disputed.length <= (1 - LEAST_AGREEMENT) * both.length;
  const lead = missedBy("text") - missedBy("data");
  if (lead < 0) return "text";
  if (lead > 0) return agree ? "data first" : "data";

  // Parsing a page's scripts costs more than reading all its text, so the data has to add something.
  const addsPages = unlabelled.some(({ data, text }) => data.length > 0 && text.length === 0);
  if (both.length >= FEWEST_TO_DROP && disputed.length === 0 && !addsPages) return "text";
  const variety = (source: "data" | "text"): number => new Set(both.map((one) => summaryOf(one[source]))).size;
  if (variety("data") === 1 && variety("text") >= FEWEST_TO_VARY) return "text";
  const isRare = 2 * both.length < unlabelled.filter(({ text }) => text.length > 0).length;
  // JSON-LD is meant to describe its page. Other data, such as a tracker's, must show that it does.
  const isJsonLd = examples.some(({ data }) =>
    data.flatMap(valuesIn).some(({ foundBy }) => foundBy?.includes(JSON_LD)),
  );
  const forText = disputed.filter(favoursText).length;
  const isDoubted = isJsonLd
    ? forText > 0 && 2 * forText >= disputed.length
    : forText > 0 || both.length < FEWEST_TO_TRUST;
  if (isRare || isDoubted) return agree ? "text first" : "text";
  return agree ? "data first" : "data";
}

/**
 * The labels were printed, so data that its page does not print is another thing than they are. Nor is a longer or
 * shorter form of the printed text any better than it.
 */
function favoursText({ page, data, text }: Readings): boolean {
  const values = data.flatMap(valuesIn);
  if (values.some((value) => occurrencesOf(page, { ...value, span: undefined }, page.whole).length === 0)) return true;
  const [inData, inText] = [values, text.flatMap(valuesIn)].map((items) => items.map((one) => comparable(one.text!)));
  return inData!.some((one) => hasLetter(one) && inText!.some((other) => other.includes(one) || one.includes(other)));
}

function factsOf(items: readonly Item[]): string[] {
  return items.flatMap(valuesIn).map(({ element, text }) => `${element.key} ${text!.replaceAll(" ", "")}`);
}

function summaryOf(items: readonly Item[]): string {
  return factsOf(items).sort().join("\n");
}
