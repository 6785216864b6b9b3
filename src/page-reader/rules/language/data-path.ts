import { OntomarkError } from "../../../errors.ts";
import { quote, unquote } from "./notation.ts";

/** A way through a page's embedded data, such as `Data(ld+json) [@type=Product].offers[*].price`. */
export interface DataPath {
  /** The name of the blocks that it starts from. Without one, it starts from its parent's record. */
  readonly block?: string;
  readonly steps: readonly PathStep[];
}

export type PathStep =
  /** A `*` in the key stands for any text. */
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "all" }
  /** A negative index counts from the end. */
  | { readonly kind: "index"; readonly index: number }
  /** The members that have this value, or any, under these keys. */
  | { readonly kind: "where"; readonly keys: readonly string[]; readonly value?: string }
  | { readonly kind: "split"; readonly separator: string };

const QUOTED = "'(?:[^']|'')*'";
const BARE_KEY = "[^\\s.=[\\]()']+";
const BARE_TEXT = "[^\\s[\\]()']+";
const KEY = `(?:${QUOTED}|${BARE_KEY})`;
const TEXT = `(?:${QUOTED}|${BARE_TEXT})`;
const BLOCK = new RegExp(`^\\s*Data\\((${TEXT})\\)`);
const STEP = new RegExp(
  `\\s*(?:\\.(${KEY})|\\[(\\*|-?\\d+)\\]|\\[(${KEY}(?:\\.${KEY})*)(?:=(${TEXT}))?\\]|Split\\(((?!''\\))${TEXT})\\))`,
  "y",
);
const KEYS = new RegExp(KEY, "g");
const IS_BARE_KEY = new RegExp(`^${BARE_KEY}$`);
const IS_BARE_TEXT = new RegExp(`^${BARE_TEXT}$`);

export function parseDataPath(notation: string): DataPath {
  const written = notation.trimEnd();
  const block = BLOCK.exec(written);
  const steps: PathStep[] = [];
  for (let at = block?.[0].length ?? 0; at < written.length; at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const match = STEP.exec(written);
    if (!match) {
      const problem = `Expected a step such as .name, [*] or [@type=Product] at "${written.slice(at)}".`;
      throw new OntomarkError("bad-rule", problem);
    }
    steps.push(stepOf(match));
  }
  return block ? { block: unquote(block[1]!), steps } : { steps };
}

function stepOf([, key, index, keys, value, separator]: RegExpExecArray): PathStep {
  if (key) return { kind: "key", key: unquote(key) };
  if (index) return index === "*" ? { kind: "all" } : { kind: "index", index: Number(index) };
  if (separator) return { kind: "split", separator: unquote(separator) };
  return { kind: "where", keys: keys!.match(KEYS)!.map(unquote), ...(value && { value: unquote(value) }) };
}

export function writeDataPath({ block, steps }: DataPath): string {
  return `${block === undefined ? "" : `Data(${writeText(block)}) `}${steps.map(writeStep).join("")}`.trim();
}

function writeStep(step: PathStep): string {
  switch (step.kind) {
    case "key":
      return `.${writeKey(step.key)}`;
    case "all":
      return "[*]";
    case "index":
      return `[${step.index}]`;
    case "split":
      return ` Split(${writeText(step.separator)})`;
    case "where": {
      const keys = step.keys.map((key) => (/^(?:\*|-?\d+)$/.test(key) ? quote(key) : writeKey(key))).join(".");
      return step.value === undefined ? `[${keys}]` : `[${keys}=${writeText(step.value)}]`;
    }
  }
}

function writeKey(key: string): string {
  return IS_BARE_KEY.test(key) ? key : quote(key);
}

function writeText(text: string): string {
  return IS_BARE_TEXT.test(text) ? text : quote(text);
}
