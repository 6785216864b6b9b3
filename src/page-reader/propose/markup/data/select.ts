import type { DataPath, PathStep } from "../../../rules/language/data-path.ts";
import { localName } from "../things.ts";
import type { PageData } from "./blocks.ts";
import { type DataNode, flat, isScalar, printed, type Scalar } from "./nodes.ts";

/** Where a path starts: in a page's data and, below a list of records, in one record. */
export interface DataScope {
  readonly data: PageData;
  readonly record?: DataNode;
}

/** The objects and scalars that a path leads to. */
export function select({ block, steps }: DataPath, { data, record }: DataScope): DataNode[] {
  const start = block === undefined ? record : data.blocks(block);
  let nodes = start ? [start] : [];
  for (const step of steps) nodes = follow(nodes, step);
  return flat(nodes);
}

/** The scalars that a path leads to, less the empty ones. */
export function scalarsAt(path: DataPath, scope: DataScope): Scalar[] {
  return flat(select(path, scope).map(shortForm)).filter((node): node is Scalar => isScalar(node) && !!printed(node));
}

/** JSON-LD gives a brand, an author or an image now as a text and now as a thing. */
function shortForm(node: DataNode): DataNode {
  if (!(node instanceof Map)) return node;
  const [type] = textsUnder(node, ["@type"]);
  return node.get("@value") ?? ((type && node.get(type === "ImageObject" ? "url" : "name")) || node);
}

function follow(nodes: readonly DataNode[], step: PathStep): DataNode[] {
  switch (step.kind) {
    case "key":
      return flat(nodes).flatMap((node) => valuesUnder(node, step.key));
    case "all":
      return [...new Set(nodes)].flatMap(membersOf);
    case "index":
      return nodes.flatMap((node) => [membersOf(node).at(step.index) ?? []]);
    case "where":
      return [...new Set(nodes)].map((node) => having(flat([node]), step.keys, step.value));
    case "split":
      return flat(nodes).map((node) => (isScalar(node) ? pieces(node, step.separator) : []));
  }
}

function membersOf(node: DataNode): DataNode[] {
  return Array.isArray(node) ? node : [node];
}

function valuesUnder(node: DataNode, key: string): DataNode[] {
  if (!(node instanceof Map)) {
    const standsFor = isScalar(node) && !node.isNumber && (/^(?:https?:)?\//.test(node.text) ? "url" : "name");
    return standsFor === key ? [node] : [];
  }
  if (key.includes("*")) return [...node].flatMap(([own, value]) => (matches(own, key) ? [value] : []));
  return node.has(key) ? [node.get(key)!] : [];
}

function matches(key: string, pattern: string): boolean {
  const [first, ...rest] = pattern.split("*");
  const last = rest.pop()!;
  let at = key.startsWith(first!) ? first!.length : Number.POSITIVE_INFINITY;
  for (const piece of rest) at = key.includes(piece, at) ? key.indexOf(piece, at) + piece.length : key.length + 1;
  return at <= key.length - last.length && key.endsWith(last);
}

/** If no member has the very type, one of a narrower or broader type will do, as `MusicEvent` does for `Event`. */
function having(members: readonly DataNode[], keys: readonly string[], value: string | undefined): DataNode[] {
  const passing = (test: (text: string) => boolean): DataNode[] =>
    members.filter((member) => textsUnder(member, keys).some(test));
  if (value === undefined) return members.filter((member) => nodesUnder(member, keys).length > 0);
  const exact = passing((text) => text === value);
  if (exact.length > 0 || keys.at(-1) !== "@type") return exact;
  return passing((type) => type.endsWith(value) || (type !== "" && value.endsWith(type)));
}

function nodesUnder(node: DataNode, keys: readonly string[]): DataNode[] {
  let nodes = [node];
  for (const key of keys) nodes = flat(nodes.map((one) => (one instanceof Map && one.get(key)) || []));
  return nodes;
}

export function textsUnder(node: DataNode, keys: readonly string[]): string[] {
  const texts = nodesUnder(node, keys).flatMap((one) => (isScalar(one) ? one.text : []));
  return keys.at(-1) === "@type" ? texts.map(localName) : texts;
}

/** The pieces of a text have the place of the whole. */
export function pieces(scalar: Scalar, separator: string): Scalar[] {
  return printed(scalar)
    .split(separator)
    .map((text) => ({ ...scalar, text }));
}
