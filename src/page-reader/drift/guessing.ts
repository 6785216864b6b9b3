import type { Item } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { best, mean, sum } from "../../collections.ts";
import type { Example } from "../../examples/example.ts";
import type { Element } from "../../ontology/element.ts";
import { Page } from "../../page/page.ts";
import { type Finding, isFound, within } from "../propose/rules/findings.ts";
import type { Scope } from "../propose/rules/values.ts";
import { likeness } from "../rules/profile.ts";
import type { ElementRules, Rules } from "../rules/rules.ts";
import { spanOf, Wrapper } from "../wrapper.ts";
import { meritOf, shareMerit } from "./candidates.ts";
import { requireMemory } from "./check.ts";
import { textOf } from "./portrait.ts";
import { type Guess, guessesAt, Reader, type Reading, withTexts } from "./readings.ts";
import { recognise, textsIn } from "./records.ts";
import { Likes, type Sought } from "./sought.ts";

export interface Guessed {
  readonly examples: readonly Example[];
  /** The top-level keys whose labels are remembered values. */
  readonly recalled: ReadonlySet<string>;
}

const EXAMPLES = 4;
const MOST_ITEMS = 30;
/** What it adds to a reading that the old rules make it, and show no sign of trouble. */
const STILL_SOUND = 4;

/** Labels some of the pages with no help: from remembered values where they are the remembered pages, else by slots. */
export function guessExamples(rules: Rules, sources: readonly Source[], drifted: readonly string[]): Guessed {
  const wrapper = new Wrapper(rules);
  const scopes = sources.map((source) => new Page(source)).map((page) => within({ page }, page.whole));
  const elements = soughtIn(wrapper, rules.element, rules.parts, "");
  const findings = scopes.map(({ page }) => wrapper.find(page).findings);
  const proposed = elements.map((sought) => {
    const reading = readingOf(sought, findings, scopes);
    const isSound = !drifted.some((path) => path.split(".")[0] === sought.path);
    return { ...reading, merit: reading.merit + (isSound ? STILL_SOUND : -1) };
  });
  const readings = new Reader(wrapper.language.wildcards, rules.overlaps).read(elements, scopes, proposed);
  const known = scopes.map(({ page }) =>
    best(recognise(page, requireMemory(rules), rules.element), (root) => textsIn(root).length),
  );
  const pages = scopes.map((scope, index) => {
    const guesses = guessesAt(readings, index);
    const remembered = known[index]?.children ?? [];
    const others = guesses.filter(({ sought }) => !remembered.some(({ element }) => element === sought.element));
    const texts = guesses.flatMap(withTexts);
    const typicality = mean(
      texts.map(({ sought, occurrence }) =>
        likeness(textOf({ scope, occurrence }), sought.likes!.profile, wrapper.language.wildcards),
      ),
    );
    const root = { element: rules.element, children: [...remembered, ...labelsOf(scope.page, others)] };
    return { source: sources[index]!, root, isKnown: remembered.length > 0, typicality };
  });
  return {
    examples: chosen(pages).map(({ source, root }) => ({
      source,
      root,
      complete: false,
      position: { file: source.name },
    })),
    recalled: new Set(known.flatMap((root) => root?.children.map(({ element }) => element.key) ?? [])),
  };
}

interface Labelled {
  readonly source: Source;
  readonly root: Item;
  readonly isKnown: boolean;
  readonly typicality: number;
}

/** The remembered pages, or else those with the most elements, and then any that show a further element. */
function chosen(pages: readonly Labelled[]): Labelled[] {
  const pathsOf = ({ children }: Item, prefix = ""): string[] =>
    children.flatMap((part) => [prefix + part.element.key, ...pathsOf(part, `${prefix}${part.element.key}.`)]);
  const ranked = pages
    .map((page) => ({ page, paths: new Set(pathsOf(page.root)) }))
    .filter(({ paths }) => paths.size > 0)
    .sort((a, b) => b.paths.size + b.page.typicality - a.paths.size - a.page.typicality);
  const known = ranked.filter(({ page }) => page.isKnown);
  const picked = (known.length > 0 ? known : ranked).slice(0, EXAMPLES);
  for (const one of ranked) {
    if ([...one.paths].some((path) => !picked.some(({ paths }) => paths.has(path)))) picked.push(one);
  }
  return picked.map(({ page }) => page);
}

function labelsOf(page: Page, guesses: readonly Guess[]): Item[] {
  return [...new Set(guesses.map(({ sought }) => sought.element))].flatMap((element) =>
    guesses
      .filter(({ sought }) => sought.element === element)
      .slice(0, MOST_ITEMS)
      .map(({ occurrence, parts }) => ({
        element,
        ...(occurrence && { span: spanOf(page, occurrence) }),
        children: labelsOf(page, parts),
      })),
  );
}

function soughtIn(wrapper: Wrapper, parent: Element, parts: readonly ElementRules[], prefix: string): Sought[] {
  const { elements, memory, salt } = requireMemory(wrapper.rules);
  return parts.flatMap(({ key, value, outside, parts: inner = [] }) => {
    const path = prefix + key;
    const element = parent.children.find((child) => child.key === key)!;
    if (!Object.hasOwn(memory.elements, path)) return [];
    const { portrait, items = 0 } = memory.elements[path]!;
    const profile = (value ?? outside)?.profile;
    const likes =
      portrait &&
      profile &&
      new Likes(salt, portrait, profile, path.split("."), element.datatype, wrapper.language.wildcards);
    const presence = elements[path]?.presence ?? 1;
    return [{ element, path, presence, items, likes, parts: soughtIn(wrapper, element, inner, `${path}.`) }];
  });
}

/** What the old rules still find of an element, judged as any other reading is. */
function readingOf(sought: Sought, findings: readonly (readonly Finding[])[], scopes: readonly Scope[]): Reading {
  const found = findings.map((all) => all.filter((one) => one.key === sought.element.key && isFound(one)));
  const inner = found.flatMap((all, index) => all.map(() => scopes[index]!));
  const parts = sought.parts.map((part) =>
    readingOf(
      part,
      found.flat().map(({ parts }) => parts),
      inner,
    ),
  );
  let index = 0;
  const guesses = found.map((all) =>
    all.map(({ value }) => ({
      sought,
      occurrence: sought.likes && value?.occurrence,
      parts: guessesAt(parts, index++),
    })),
  );
  const slot = guesses.map((all) => all.flatMap(({ occurrence }) => occurrence ?? []));
  const own = slot.some(({ length }) => length > 0) ? meritOf(sought, slot, scopes) : shareMerit(sought, guesses);
  return { sought, guesses, merit: own + sum(parts.map(({ merit }) => Math.max(0, merit))) };
}
