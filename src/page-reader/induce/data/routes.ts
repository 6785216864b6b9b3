import { addTo, attached } from "../../../collections.ts";
import { foldCase } from "../../../text/words.ts";
import { type DataNode, isScalar, printed, printedText, withDecimals } from "../../propose/markup/data/nodes.ts";
import { type DataScope, pieces } from "../../propose/markup/data/select.ts";

/** One way to a node from a block or a record. */
export interface Route {
  readonly node: DataNode;
  readonly block?: string;
  /** The route to the object, array or split text that holds the node, and the node's key or index there. */
  readonly parent?: Route;
  readonly at?: string | number;
  /** Set where the node is the array of the pieces of its parent's text. */
  readonly separator?: string;
}

/** References may give a node any number of routes. The shortest are kept. */
const MOST_ROUTES_TO_NODE = 4;
const MOST_ROUTES = 500_000;
const SEPARATORS = [",", ";", "|", ">", "/", " - ", " – ", " · ", "T"];
const LONGEST_SPLIT = 1000;

/** Leaves out what differs when a value is typed and not copied. */
export function comparable(text: string): string {
  const plain = foldCase(withDecimals(text, 0).normalize("NFKC"));
  return plain
    .replace(/[\s\u00ad]/g, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** A label may be copied from the script, with its entities. */
export function labelKey(text: string): string {
  return comparable(printedText(text));
}

/** The routes to the scalars that have a text or, if there are none, to the pieces of scalars that do. */
export function routesTo(text: string, scope: DataScope): readonly Route[] {
  const key = labelKey(text);
  const routes = routesByText(scope);
  if (routes.has(key)) return routes.get(key)!;
  const holders = [...routes].flatMap(([own, some]) => (own.length <= LONGEST_SPLIT && own.includes(key) ? some : []));
  return holders.flatMap((holder) =>
    SEPARATORS.flatMap((separator) => {
      const node = isScalar(holder.node) ? pieces(holder.node, separator) : [];
      const parent = { node, block: holder.block, parent: holder, separator };
      const at = node.findIndex((piece) => comparable(printed(piece)) === key);
      return at < 0 ? [] : { node: node[at]!, block: holder.block, parent, at };
    }),
  );
}

const routesByText = attached(({ data, record }: DataScope): Map<string, Route[]> => {
  const routes: Route[] = record ? [{ node: record }] : [...data.allBlocks()].map(([block, node]) => ({ block, node }));
  const visits = new Map<DataNode, number>();
  const byText = new Map<string, Route[]>();
  for (const route of routes) {
    const { node, block } = route;
    if (isScalar(node)) {
      addTo(byText, comparable(printed(node)), route);
      continue;
    }
    for (const [at, child] of node.entries()) {
      const count = visits.get(child) ?? 0;
      if (count >= MOST_ROUTES_TO_NODE || routes.length >= MOST_ROUTES) continue;
      visits.set(child, count + 1);
      routes.push({ node: child, block, parent: route, at });
    }
  }
  return byText;
});

/** A route and those that it extends, the shortest first. */
export function stagesOf(route: Route): Route[] {
  const stages: Route[] = [];
  for (let stage: Route | undefined = route; stage; stage = stage.parent) stages.push(stage);
  return stages.reverse();
}
