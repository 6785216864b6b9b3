import { namesElement } from "../../context/element-names.ts";
import { JSON_LD } from "../../propose/markup/data/blocks.ts";
import { type DataNode, type DataObject, isScalar } from "../../propose/markup/data/nodes.ts";
import { textsUnder } from "../../propose/markup/data/select.ts";
import type { DataPath, PathStep } from "../../rules/language/data-path.ts";
import { comparable, type Route, stagesOf } from "./routes.ts";

/** A path, with a cost for how likely it is to fit an accident of its example. */
export interface PathCandidate extends DataPath {
  readonly cost: number;
}

export interface PathTarget {
  /** The element's keys from the root. */
  readonly path: readonly string[];
  /** The comparable texts of all labels. They differ from page to page, so no path may depend on them. */
  readonly labelled: ReadonlySet<string>;
}

const MOST_CANDIDATES = 48;
const MOST_FILTERS = 5;
const MOST_KEYS_EXAMINED = 40;
const MOST_MEMBERS_EXAMINED = 30;
const LONGEST_FILTER = 40;
/** Keys that say what kind of thing an object is. */
const KIND_KEY = /(?:type|typename|kind|role|event|key|label|name|property|code|slug)$/i;
const ID_KEY = /\d{2}|^\d+$|[:/_-]\d|[/({]/;

/** The paths that generalise a route, the cheapest first. */
export function candidatesFor(route: Route, target: PathTarget): PathCandidate[] {
  let candidates: PathCandidate[] = [{ block: route.block, steps: [], cost: route.block === JSON_LD ? 0 : 0.3 }];
  for (const stage of stagesOf(route).slice(1)) {
    const options = optionsAt(stage, target);
    candidates = candidates
      .flatMap(({ block, steps, cost }) =>
        options.map((option) => ({ block, steps: [...steps, ...option.steps], cost: cost + option.cost })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MOST_CANDIDATES);
  }
  return candidates;
}

function optionsAt({ node, parent, at, separator }: Route, target: PathTarget): PathCandidate[] {
  if (separator) return [option(0.5, { kind: "split", separator })];
  if (typeof at === "string") return keyOptions(parent!.node as DataObject, at, target);
  const members = parent!.node as DataNode[];
  const isBlock = parent!.block !== undefined && !parent!.parent;
  const filters = node instanceof Map ? filtersFor(node, members, isBlock, target) : [];
  const first: PathStep = { kind: "index", index: 0 };
  const position = isBlock ? 1.5 : 0.6;
  return [
    // Other pages may have more things in their JSON-LD, so a type is worth naming even if there is only one.
    isBlock ? option(parent!.block === JSON_LD ? 0.3 : 0) : option(0.05, { kind: "all" }),
    ...filters,
    ...filters.slice(0, 1).map(({ cost, steps }) => option(cost + 0.5, ...steps, first)),
    option(position + (at === 0 ? 0 : 0.4), { kind: "index", index: at! }),
    ...(members.length - at! <= 2 ? [option(position + 0.3, { kind: "index", index: at! - members.length })] : []),
  ];
}

function option(cost: number, ...steps: PathStep[]): PathCandidate {
  return { cost, steps };
}

function keyOptions(object: DataObject, key: string, { labelled }: PathTarget): PathCandidate[] {
  const step = (cost: number, pattern: string): PathCandidate => option(cost, { kind: "key", key: pattern });
  const isContainer = !isScalar(object.get(key)!);
  if (!ID_KEY.test(key) && !(isContainer && labelled.has(comparable(key.replace(/[-_]/g, " ")))))
    return [step(0.05, key), ...(isContainer || object.size <= 1 ? [step(1.2, "*")] : [])];
  const stem = /^[^\d:({]*[:({]|^\D*[/_-]/.exec(key)?.[0];
  return [step(0.7, key), step(0.4, "*"), ...(stem ? [step(0.2, `${stem}*`)] : [])];
}

/** Ways to tell a member of an array by what it holds. */
function filtersFor(member: DataObject, members: DataNode[], isBlock: boolean, target: PathTarget): PathCandidate[] {
  const others = members.slice(0, MOST_MEMBERS_EXAMINED).filter((other) => other !== member);
  const entries = [...member].slice(0, MOST_KEYS_EXAMINED);
  const keyPaths = entries.flatMap(([key, value]) =>
    value instanceof Map && !isBlock
      ? [...value.keys()].filter((inner) => KIND_KEY.test(inner)).map((inner) => [key, inner])
      : [[key]],
  );
  const byValue = keyPaths.flatMap((keys) => {
    const [value] = textsUnder(member, keys);
    if (!value || value.length > LONGEST_FILTER || target.labelled.has(comparable(value))) return [];
    const where = (cost: number, text = value): PathCandidate => option(cost, { kind: "where", keys, value: text });
    if (isBlock && keys[0] === "@type") return [where(0), where(0.1, /[A-Z][a-z]*$/.exec(value)?.[0])];
    if (keys[0] !== "@type" && namesElement(target, value)) return [where(-0.2)];
    if (others.every((other) => textsUnder(other, keys).includes(value))) return [];
    const isKind = /(?:type|typename|kind|role|event)$/i.test(keys.at(-1)!) || /^(?:true|false)$/.test(value);
    return [where((isKind ? 0.2 : KIND_KEY.test(keys.at(-1)!) ? 0.7 : 1.4) + 0.1 * keys.length)];
  });
  const byKey = entries
    .filter(([key]) => others.length > 0 && !others.some((other) => other instanceof Map && other.has(key)))
    .map(([key]) => option(0.6, { kind: "where", keys: [key] }));
  return [...byValue.sort((a, b) => a.cost - b.cost).slice(0, MOST_FILTERS), ...byKey.slice(0, 3)];
}

/** From 0 to 1: how well the end of a path names the element. */
export function nearness({ block = "", steps }: DataPath, target: PathTarget): number {
  const names = steps.flatMap((step) =>
    step.kind === "key" ? step.key : step.kind === "where" ? (step.value ?? []) : [],
  );
  const [last = "", ...before] = [block, ...names].reverse().map((name) => name.replace(/[^\p{L}\p{N}]/gu, ""));
  const own = comparable(target.path.at(-1)!.replace(/[^\p{L}\p{N}]/gu, ""));
  if (comparable(last) === own || comparable(`${before[0]}${last}`) === own) return 1;
  if (namesElement(target, last)) return 0.6;
  return before.slice(0, 2).some((name) => namesElement(target, name)) ? 0.5 : 0;
}
