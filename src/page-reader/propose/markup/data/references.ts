import { best, groupBy } from "../../../../collections.ts";
import { type DataNode, type DataObject, DEEPEST, descendants, flat, isScalar } from "./nodes.ts";

const MOST_KEYS_IN_REFERENCE = 3;
const MOST_KEYS = 100;

/** The things that blocks of JSON-LD describe. A reference to a thing gains that thing's properties. */
export function linkedThings(blocks: readonly DataNode[]): DataNode[] {
  const objects = [...descendants([...blocks])].filter((node) => node instanceof Map);
  const idOf = (object: DataObject): string | undefined => {
    const id = object.get("@id");
    return id && isScalar(id) ? id.text : undefined;
  };
  for (const [id, mentions] of groupBy(objects, idOf)) {
    if (!id) continue;
    const fullest = best(mentions, ({ size }) => size)!;
    for (const reference of mentions.filter(({ size }) => size <= MOST_KEYS_IN_REFERENCE))
      for (const [key, value] of fullest)
        if (!reference.has(key) && reference.size < MOST_KEYS) reference.set(key, value);
  }
  return flat(flat(blocks).map((node) => (node instanceof Map && node.get("@graph")) || node));
}

/**
 * The data of a table in the format of the devalue library, which Nuxt uses. The first entry is the root, objects and
 * arrays hold the indexes of their members, and an array that starts with a string is a value of that type.
 */
export function unflattened(table: readonly DataNode[]): DataNode | undefined {
  const built = new Map<number, DataNode | undefined>();
  const entryAt = (index: number, depth: number): DataNode | undefined => {
    if (depth > DEEPEST || built.has(index)) return built.get(index);
    built.set(index, undefined);
    const follow = (node: DataNode): DataNode | undefined =>
      isScalar(node) && node.isNumber ? entryAt(Number(node.text), depth + 1) : node;
    built.set(index, table[index] && withMembers(table[index], follow));
    return built.get(index);
  };
  return entryAt(0, 0);
}

function withMembers(entry: DataNode, follow: (node: DataNode) => DataNode | undefined): DataNode | undefined {
  if (isScalar(entry)) return entry;
  if (entry instanceof Map) return new Map([...entry].map(([key, index]) => [key, follow(index) ?? []]));
  const isTyped = entry[0] && isScalar(entry[0]) && !entry[0].isNumber;
  const members = entry.slice(isTyped ? 1 : 0).map((index) => follow(index) ?? []);
  return isTyped && members.length === 1 ? members[0] : members;
}
