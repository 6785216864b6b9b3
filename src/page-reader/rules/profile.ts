import { asciiDigits } from "../../text/digits.ts";
import { isPlaceholder } from "../../text/placeholders.ts";
import type { Wildcards } from "./language/wildcards.ts";

/** What an element's values look like. */
export interface ValueProfile {
  /** The typed wildcard that every example is. */
  readonly kind?: string;
  /** The mean and spread of the logarithm of the length. */
  readonly length: readonly [mean: number, spread: number];
  /** The least and greatest share of digits among letters and digits. */
  readonly digits: readonly [least: number, most: number];
  /** The examples keep the quotation marks around them. */
  readonly quoted?: boolean;
  /** No example ends in a full stop, so one after a name is left off. */
  readonly unstopped?: boolean;
  /** Some example is a placeholder, such as "TBA", so placeholders count as values. */
  readonly placeholders?: boolean;
  /** Where the examples leave out a piece of their number, as `1.3` does of `1.3 million`. */
  readonly cuts?: readonly Side[];
}

export type Side = "start" | "end";

/** Wildcards whose form is strict enough to decide whether a text is a value. */
const STRICT_KINDS: readonly string[] = ["DATE", "TIME_RANGE", "TIME", "EMAIL", "URL", "PRICE", "PHONE", "NUMBER"];

const LONGEST_TYPED = 200;
const SAMPLED_CHARACTERS = 120;
const CLOSING_QUOTES: Readonly<Record<string, string>> = {
  '"': '"”',
  "“": '”"',
  "”": "”",
  "„": "“”",
  "«": "»",
  "‘": "’",
  "「": "」",
};

export function profileOf(
  values: readonly string[],
  wildcards: Wildcards,
  looseKinds: readonly string[] = [],
): ValueProfile {
  const lengths = values.map((value) => Math.log(value.length));
  const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
  const squares = lengths.reduce((sum, length) => sum + (length - mean) ** 2, 0);
  // Few examples understate the spread, and prose varies more than a code does.
  const expectedSpread = 0.35 + 0.09 * mean;
  const spread = Math.sqrt((squares + 3 * expectedSpread ** 2) / (values.length + 2));
  const shares = values.map(digitShare).sort((a, b) => a - b);
  const kind = [...wildcards.own, ...STRICT_KINDS, ...looseKinds].find((name) =>
    values.every((value) => isOfKind(value, name, wildcards)),
  );
  return {
    ...(kind && { kind }),
    length: [rounded(mean), rounded(spread)],
    digits: [rounded(shares[0]!), rounded(shares.at(-1)!)],
    ...(values.some(isQuoted) && { quoted: true }),
    ...(!kind && !values.some((value) => value.endsWith(".")) && { unstopped: true }),
    ...(values.some(isPlaceholder) && { placeholders: true }),
  };
}

/** The log-odds that a text is a value of this profile: from about 2 down to -8. */
export function likeness(text: string, profile: ValueProfile, wildcards: Wildcards): number {
  if (profile.kind && isOfKind(text, profile.kind, wildcards)) return 2;
  const deviation = (Math.log(text.length) - profile.length[0]) / profile.length[1];
  const share = digitShare(text);
  const strangeDigits = Math.max(0, profile.digits[0] - share - 0.15, share - profile.digits[1] - 0.2);
  return (profile.kind ? -0.5 : 1) - Math.min(4, deviation ** 2 / 5) - 4 * strangeDigits;
}

/** Whether one pair of quotation marks wraps the whole text. */
export function isQuoted(text: string): boolean {
  const closers = CLOSING_QUOTES[text[0]!];
  return (
    closers !== undefined &&
    text.length > 2 &&
    closers.includes(text.at(-1)!) &&
    !text.slice(1, -1).includes(text.at(-1)!)
  );
}

export function rounded(number: number): number {
  return Math.round(100 * number) / 100;
}

export function isOfKind(text: string, kind: string, wildcards: Wildcards): boolean {
  return text.length <= LONGEST_TYPED && wildcards.spans(kind, text);
}

function digitShare(printed: string): number {
  const text = asciiDigits(printed.slice(0, SAMPLED_CHARACTERS));
  let digits = 0;
  let letters = 0;
  for (let index = text.length - 1; index >= 0; index--) {
    const code = text.charCodeAt(index);
    if (code >= 0x30 && code <= 0x39) digits++;
    else if (code > 0x40) letters++;
  }
  return digits / Math.max(1, digits + letters);
}
