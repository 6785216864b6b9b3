/** How many levels a tree has. It does not recurse, so it can vet a tree for code that does. */
export function depthOf<Node>(root: Node, childrenOf: (node: Node) => readonly Node[]): number {
  let depth = 0;
  for (let level = [root]; level.length > 0; depth++) level = level.flatMap((node) => childrenOf(node));
  return depth;
}
