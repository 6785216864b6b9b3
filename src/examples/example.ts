import type { Item } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Position } from "../errors.ts";
import type { Element } from "../ontology/element.ts";

/** A page with the right answer. */
export interface Example {
  /** The page, without any labels. */
  readonly source: Source;
  /** An item labelled in place has a `span` and no `text`; one given as a value has a `text` and no `span`. */
  readonly root: Item;
  /** Whether its lists are labelled to their ends. */
  readonly complete: boolean;
  /** Where it was written down, for messages. */
  readonly position: Position;
}

export interface ExampleSet {
  /** The finite part of the ontology that the examples use, with the parts that typed values fill. */
  readonly element: Element;
  /** Their items point at the very elements of that tree. */
  readonly examples: readonly Example[];
}
