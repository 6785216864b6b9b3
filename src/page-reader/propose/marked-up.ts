import { attached } from "../../collections.ts";
import type { Page, Range } from "../../page/page.ts";
import { trimmed } from "../context/edges.ts";
import { tokensIn } from "../context/lines.ts";
import { occurrencesOf } from "../context/occurrences.ts";
import { nearness } from "./label-words.ts";
import { jsonLdThings } from "./markup/json-ld.ts";
import { isThing } from "./markup/things.ts";
import { elementOf, type Target } from "./target.ts";

const NAMING_ATTRIBUTES = ["itemprop", "property", "class", "id"];
const HEADING = /^<?h[1-6]\b/;
const MOST_LITERALS = 4;

const literalsOf = attached((page: Page): [property: string, text: string][] =>
  jsonLdThings(page).things.flatMap(({ properties }) =>
    [...properties].flatMap(([property, values]) =>
      values.flatMap((value): [string, string][] => (isThing(value) ? [] : [[property, value.text]])),
    ),
  ),
);

/** The printed texts that the page's markup names as the element, and its headings if the examples are headings. */
export function markedUp(target: Target): Range[] {
  const { page, cursor } = target.scope;
  const isHeading = target.statistics?.holders?.every((holder) => HEADING.test(holder));
  const isNamed = (token: number): boolean =>
    (isHeading && HEADING.test(page.tag(token).name)) ||
    NAMING_ATTRIBUTES.some((name) => {
      const value = page.attributes(token).get(name)?.value;
      return value && nearness(target, value) > 0;
    });
  const elements = [...tokensIn(page, cursor)].filter((token) => page.isOpening(token) && isNamed(token));
  const literals = target.ancestors.some(({ item }) => item)
    ? []
    : literalsOf(page).filter(([property]) => nearness(target, property) > 0);
  return [
    ...literals
      .slice(0, MOST_LITERALS)
      .flatMap(([, text]) => occurrencesOf(page, { element: elementOf(target), text, children: [] }, cursor))
      .filter(({ attribute }) => !attribute),
    ...elements.flatMap((element) => trimmed(page, page.content(element)) ?? []),
  ];
}
