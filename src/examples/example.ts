import type { Item, Span } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Position } from "../errors.ts";
import type { Element } from "../ontology/element.ts";
import type { LabelPlace } from "./places.ts";

/** An item of an example. */
export interface Label extends Item {
  /** Where its text stands, as the example says it. */
  place?: LabelPlace;
  /** The stretches of the page that `place` allows, once the learner has found them. */
  spans?: readonly Span[];
}

/** A labelled page. */
export interface Example {
  /** The page, without any labels. */
  readonly source: Source;
  /** An item labelled in place has a `span` and no `text`; one given as a value has a `text` and no `span`. */
  readonly root: Item;
  /** Whether its lists are labelled to their ends. */
  readonly complete: boolean;
  /** Where it is in the examples' file, for messages. */
  readonly position: Position;
}

/** An example with none says that its page holds nothing. */
export function hasValues({ root }: Example): boolean {
  return root.children.length > 0;
}

export interface ExampleSet {
  /** The finite part of the ontology that the examples use, with the parts that typed values fill. */
  readonly element: Element;
  /** Their items refer to that tree's `Element` objects, so they can be compared by identity. */
  readonly examples: readonly Example[];
}
