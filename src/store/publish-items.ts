import type { Quad } from "@rdfjs/types";
import { isFailure } from "../annotation/annotation.ts";
import { OntomarkError } from "../errors.ts";
import { GraphBuilder } from "./graphs/builder.ts";
import { encodeGraph } from "./graphs/encode.ts";
import type { MakeGraph } from "./graphs/result.ts";
import { withContentOrigin, withFileOrigin } from "./identity/origin.ts";
import { Publisher } from "./publisher.ts";
import type { Publishable, PublishCounts, QuadLike, Store, StorePublishOptions } from "./store.ts";

/** `Store.publish`, for either kind of store. */
export async function publishItems(
  store: Store,
  items: Iterable<Publishable> | AsyncIterable<Publishable>,
  options: StorePublishOptions = {},
): Promise<PublishCounts> {
  const publisher = new Publisher(store);
  // A graph's quads may be scattered, so it is known only at the end.
  const builder = new GraphBuilder();
  let makeGraph: MakeGraph | undefined;
  let failed = 0;
  for await (const item of items) {
    if ("predicate" in item) builder.addTo(graphNameOf(item, options.graph), item as Quad);
    else if ("triples" in item) await publisher.add(encodeGraph(item));
    else if (isFailure(item)) {
      failed++;
      options.onFailure?.(item);
    } else {
      makeGraph ??= await (await import("./graphs/result.ts")).graphMaker(options);
      await publisher.add(withFileOrigin(makeGraph(item)!, item.source.name));
    }
  }
  for (const graph of builder.graphs().map(withContentOrigin)) await publisher.add(graph);
  const { documents, unsent } = await publisher.finish();
  if (unsent) throw new OntomarkError("unsent", unsent);
  return { documents, failed };
}

function graphNameOf({ graph }: QuadLike, forDefault?: string): string {
  const name = graph.termType === "DefaultGraph" ? forDefault : graph.termType === "NamedNode" && graph.value;
  if (name) return name;
  const advice = "Give each quad a graph IRI, or name one for the default graph with the option `graph`.";
  throw new OntomarkError("bad-graph", `A store holds only graphs that IRIs name. ${advice}`);
}
