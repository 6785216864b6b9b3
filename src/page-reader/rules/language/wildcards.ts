import { OntomarkError } from "../../../errors.ts";
import { TEXT_KINDS } from "../../../text/kinds.ts";
import { normalForms } from "../../../text/words.ts";

/** A user's own wildcards: a list of words and phrases, or a regular expression. */
export type WildcardDefinitions = Readonly<Record<string, readonly string[] | { readonly pattern: string }>>;

const word = (pattern: string): string => `(?<![\\p{L}\\p{M}\\p{N}])(?:${pattern})(?![\\p{L}\\p{M}\\p{N}])`;

/** The wildcards that follow from a token's shape alone, the narrowest first. */
const SHAPES: Readonly<Record<string, string>> = {
  DIGITS: word("\\p{N}+"),
  INITIAL_CAP_WORD: word("\\p{Lu}[\\p{Ll}\\p{M}]*"),
  UPPER_CASE_WORD: word("\\p{Lu}{2,}"),
  LOWER_CASE_WORD: word("[\\p{Ll}\\p{M}]+"),
  WORD: word("[\\p{L}\\p{M}\\p{N}]+"),
  SYMBOL: "[^\\p{L}\\p{M}\\p{N} ]",
  QUOTED: '(?<![\\p{L}\\p{N}])(?:["“”„][^"“”]{2,400}["“”]|«[^»]{2,400}»|「[^」]{2,400}」)',
  DASH: "(?<![^ ])(?:--?|[–—])(?![^ ])",
  UNSPACED: "(?<![^ ])[^ ]+",
};

const STRUCTURAL = ["TAG", "BLOCK", "TEXT", "LINE"];
const WILDCARD_NAME = /^[A-Z][A-Z0-9_]*$/;

/** The named classes of words and phrases that landmarks may hold. */
export class Wildcards {
  static readonly shapes: readonly string[] = Object.keys(SHAPES);
  static readonly builtIn: readonly string[] = Object.keys(TEXT_KINDS);

  readonly own: readonly string[];
  private readonly patterns = new Map<string, RegExp>();

  constructor(definitions: WildcardDefinitions = {}) {
    this.own = Object.keys(definitions);
    for (const [name, definition] of Object.entries(definitions)) this.patterns.set(name, compile(name, definition));
  }

  /** A global pattern, or undefined for an unknown name. */
  pattern(name: string): RegExp | undefined {
    let pattern = this.patterns.get(name);
    if (pattern) return pattern;
    if (Object.hasOwn(SHAPES, name)) pattern = new RegExp(SHAPES[name]!, "gu");
    else if (Object.hasOwn(TEXT_KINDS, name)) pattern = TEXT_KINDS[name]!();
    if (pattern) this.patterns.set(name, pattern);
    return pattern;
  }

  /** The length of the wildcard's match at `index`, or 0. */
  lengthAt(name: string, text: string, index: number): number {
    const pattern = this.pattern(name)!;
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    return match?.index === index ? match[0].length : 0;
  }

  matches(name: string, text: string): { from: number; to: number }[] {
    const pattern = this.pattern(name)!;
    const found = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match?.[0]; match = pattern.exec(text))
      found.push({ from: match.index, to: pattern.lastIndex });
    return found;
  }

  spans(name: string, text: string): boolean {
    return this.lengthAt(name, text, 0) === text.length;
  }
}

function compile(name: string, definition: WildcardDefinitions[string]): RegExp {
  if (!WILDCARD_NAME.test(name) || STRUCTURAL.includes(name)) {
    throw new OntomarkError("bad-wildcard", `"${name}" cannot name a wildcard. Use a name in capitals, such as ROOM.`);
  }
  let pattern: RegExp;
  try {
    pattern = "pattern" in definition ? new RegExp(definition.pattern, "gu") : anyOf(definition);
  } catch (cause) {
    throw new OntomarkError("bad-wildcard", `The wildcard ${name}: ${(cause as Error).message}.`, {}, { cause });
  }
  if (pattern.test("")) throw new OntomarkError("bad-wildcard", `The wildcard ${name} matches an empty text.`);
  return pattern;
}

function anyOf(phrases: readonly string[]): RegExp {
  const longestFirst = phrases.flatMap(normalForms).sort((a, b) => b.length - a.length);
  return new RegExp(word(longestFirst.map(escapePattern).join("|")), "giu");
}

/** `RegExp.escape`, which Node 20 lacks. */
export function escapePattern(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
