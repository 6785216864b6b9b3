import { oneOf, type Random } from "../../../learning/random.ts";
import type { StringKind } from "../../strings/features/index.ts";
import { fieldText } from "../../strings/tagger.ts";
import { ADDRESS_STYLES } from "./address-styles.ts";
import { CYRILLIC_STYLES, ENGLISH_STYLES, EUROPEAN_STYLES } from "./citation-styles.ts";
import { CITIES } from "./gazetteer.ts";
import { type LabelledString, type LabelledText, sampleOf } from "./sample.ts";

const STYLES: Readonly<Record<StringKind, readonly string[]>> = {
  references: [...ENGLISH_STYLES, ...EUROPEAN_STYLES, ...CYRILLIC_STYLES],
  affiliations: ADDRESS_STYLES,
  names: [],
};
/** Of the training strings. */
const SYNTHETIC_SHARE = 0.2;
/** In another alphabet no word is known, so the model learns to go by the punctuation. */
const TRANSLITERATED_SHARE = 0.1;
const [LATIN, CYRILLIC] = ["abcdefghijklmnopqrstuvwxyz", "абцдефгхижклмнопчрстувшщыз"];
const CHOICE = /<([^<>]*)>/g;
const FIELD = /\{(\w+)(?::([^}]*))?\}/;

/**
 * Data augmentation: prints the values of labelled strings again in other styles. Each synthetic string follows those
 * that its values came from, since neighbours share a fold.
 */
export function withSynthetic(kind: StringKind, samples: readonly LabelledString[], random: Random): LabelledString[] {
  const styles = STYLES[kind];
  const latest = new Map<string, string>();
  return samples.flatMap((sample) => {
    if (sample.wordsOnly || styles.length === 0) return sample;
    for (const span of sample.spans) latest.set(span.label, bare(fieldText(sample.text, span)));
    const synthetic = random() < SYNTHETIC_SHARE && printPattern(oneOf(styles, random), latest, random);
    return synthetic ? [sample, synthetic] : sample;
  });
}

/** Without the punctuation that its own style put around it. An initial keeps its full stop. */
function bare(value: string): string {
  return value.replace(/^[^\p{L}\d]+|(?<!\b\p{Lu})[^\p{L}\d)?]+$|[,:; ]+$/gu, "");
}

/**
 * In a pattern, `<one|other>` is a choice, `{label}` stands for a value, and `{label:text}` for a fixed one, in which
 * `#` is a digit and `@` a city. Gives nothing if it needs a value that has not been met yet.
 */
function printPattern(style: string, values: ReadonlyMap<string, string>, random: Random): LabelledString | undefined {
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  const spell = CYRILLIC_STYLES.includes(style) || random() < TRANSLITERATED_SHARE ? inCyrillic : String;
  const firstPage = upTo(oneOf([90, 400, 1500], random));
  const numbers: Record<string, string> = {
    date: `${1959 + upTo(66)}`,
    volume: `${upTo(oneOf([30, 150], random))}`,
    issue: `${upTo(oneOf([4, 12], random))}`,
    pages: `${firstPage}${oneOf(["-", "–"], random)}${firstPage + upTo(30)}`,
  };
  const pieces = chosen(style, random).split(FIELD);
  const segments: LabelledText[] = [[pieces[0]!]];
  for (let at = 1; at < pieces.length; at += 3) {
    const [label, fixed, after] = pieces.slice(at, at + 3) as [string, string | undefined, string];
    const filled = fixed?.replace(/#/g, () => `${upTo(9)}`).replace(/@/g, () => spell(oneOf(CITIES, random)));
    const value = filled ?? numbers[label] ?? spell(values.get(label) ?? "");
    if (!value) return undefined;
    segments.push([value, label], [/[.?]$/.test(value) ? after.replace(/^\./, "") : after]);
  }
  return { ...sampleOf(segments), isSynthetic: true };
}

/** A pattern with its choices made, the inner ones first. */
function chosen(pattern: string, random: Random): string {
  const simpler = pattern.replace(CHOICE, (_, choices: string) => oneOf(choices.split("|"), random));
  return simpler === pattern ? pattern : chosen(simpler, random);
}

function inCyrillic(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const small = CYRILLIC[LATIN.indexOf(letter.toLowerCase())]!;
    return letter < "a" ? small.toUpperCase() : small;
  });
}
