import { oneOf, type Random } from "../../../learning/random.ts";
import type { PersonName } from "../../../scholarly/record.ts";
import { withNameOrder } from "./conventions.ts";
import { type LabelledString, type LabelledText, sampleOf } from "./sample.ts";

interface NameStyle {
  /** Which names have the family name first. */
  readonly inverted: "all" | "first" | "none";
  /** Between an inverted name's parts. */
  readonly comma: string;
  /** After each initial. Without it, given names are spelt out. */
  readonly dot?: string;
  readonly separator: string;
  readonly last: readonly string[];
}

const AND = [", and ", " and ", ", & ", " & ", ", ", " et ", " und ", " y "];

// biome-ignore format: one style a line
const STYLES: readonly NameStyle[] = [
  { inverted: "all", comma: " ", dot: "", separator: ", ", last: [", ", ", ", " and ", " & "] },
  { inverted: "all", comma: " ", dot: "", separator: ", ", last: [", "] },
  { inverted: "all", comma: " ", dot: " ", separator: ", ", last: [" and "] },
  { inverted: "all", comma: " ", dot: ".", separator: ", ", last: AND },
  { inverted: "all", comma: ", ", dot: ". ", separator: ", ", last: AND },
  { inverted: "all", comma: ", ", dot: ".", separator: ", ", last: AND },
  { inverted: "all", comma: ", ", dot: "", separator: ", ", last: AND },
  { inverted: "all", comma: ", ", dot: ".", separator: "; ", last: ["; "] },
  { inverted: "first", comma: ", ", dot: ". ", separator: ", ", last: AND },
  { inverted: "none", comma: "", dot: ". ", separator: ", ", last: AND },
  { inverted: "none", comma: "", dot: ".", separator: ", ", last: AND },
  { inverted: "none", comma: "", dot: "", separator: ", ", last: AND },
];
// biome-ignore format: one style a line
const SPELT_OUT_STYLES: readonly NameStyle[] = [
  { inverted: "none", comma: "", separator: ", ", last: AND },
  { inverted: "first", comma: ", ", separator: ", ", last: AND },
  { inverted: "all", comma: ", ", separator: "; ", last: ["; ", "; and ", " & "] },
  { inverted: "all", comma: ", ", separator: ", ", last: AND },
];

/** Prints known names in one of the styles that bibliographies use. */
export function printNames(names: readonly PersonName[], random: Random): LabelledString {
  const pick = <Choice>(choices: readonly Choice[]): Choice => oneOf(choices, random);
  const speltOut = names.every(({ given }) => !given || /\p{Ll}{2}/u.test(given));
  const style = pick(speltOut && random() < 0.9 ? SPELT_OUT_STYLES : STYLES);
  const shown = names.slice(0, pick([1, 2, 3, 3, 4, 6]));
  const abridged = shown.length < names.length && random() < 0.3;
  const capitals = random() < 0.06;
  const segments = shown.flatMap((name, at): LabelledText[] => {
    const before = at === shown.length - 1 && !abridged ? pick(style.last) : style.separator;
    const family = capitals && name.given ? name.family.toUpperCase() : name.family;
    const suffix = name.suffix ?? (random() < 0.01 ? pick(["Jr.", "Jr", "Sr.", "III"]) : undefined);
    const inverted = style.inverted === "all" || (style.inverted === "first" && at === 0);
    return [[at === 0 ? "" : before], ...printName({ ...name, family, suffix }, style, inverted, random)];
  });
  if (abridged) segments.push([pick([", et al.", " et al.", " et al", ", and others"])]);
  else if (random() < 0.3 && !segments.at(-1)![0].endsWith(".")) segments.push(["."]);
  return withNameOrder(sampleOf(segments));
}

function printName(
  { given, family, suffix }: PersonName,
  style: NameStyle,
  inverted: boolean,
  random: Random,
): LabelledText[] {
  if (!given) return [[family, "whole"]];
  const first: LabelledText = [style.dot === undefined ? given : initials(given, style.dot), "given"];
  const last: LabelledText = [family, "family"];
  const tail: LabelledText[] = suffix ? [[random() < 0.5 ? " " : ", "], [suffix, "suffix"]] : [];
  if (!inverted) return [first, [" "], last, ...tail];
  return random() < 0.3 ? [last, ...tail, [style.comma], first] : [last, [style.comma], first, ...tail];
}

function initials(given: string, dot: string): string {
  return given
    .replace(/[^\p{Lu}-]/gu, "")
    .replace(/\p{Lu}/gu, `$&${dot}`)
    .replaceAll(" -", "-")
    .trim();
}

/** Korean, Chinese and Japanese names have no space inside, so each word of such a list is a whole name. */
export function unspacedNames({ text, spans }: LabelledString): LabelledString[] {
  return spans
    .filter(({ label }) => label === "author")
    .map(({ start, end }) => text.slice(start, end))
    .filter((names) => /^\p{Lo}{2,4}(?:[^\p{L} ]+ ?\p{Lo}{2,4})*$/u.test(names))
    .map((names) =>
      sampleOf(names.split(/(\p{Lo}+)/u).map((part, at): LabelledText => [part, at % 2 ? "whole" : null])),
    );
}
