/**
 * One node of the tree that an ontology class unfolds into: the class itself at the root, and below it a
 * property with its range. Apart from `children` being lazy in a loaded ontology, it is plain data, so the
 * part of a tree that a wrapper uses is saved in its rules file.
 */
export interface Element {
  /** The name in labels: `BeginTime` in `<<Talk:BeginTime>>`. */
  readonly name: string;
  /** The name in records: `beginTime`. */
  readonly key: string;
  /** The IRI of the property that leads here from the parent. A root has none. */
  readonly property?: string;
  /** The IRI of the class of resource that this stands for. Without one it is a literal. */
  readonly class?: string;
  /** The IRI of the literal's datatype or, beside a `class`, that of the resource's `rdf:value`. */
  readonly datatype?: string;
  /** Properties that the axioms make equivalent to or broader than `property`, nearest first. */
  readonly broaderProperties?: readonly string[];
  /** Classes that the axioms make equivalent to or broader than `class`, nearest first. */
  readonly broaderClasses?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
  /** Whether records hold it as a list. Examples decide this, not the ontology. */
  readonly list?: boolean;
  /** Whether records hold it as an object, because the examples label its parts. */
  readonly compound?: boolean;
  readonly children: readonly Element[];
  /**
   * In a loaded ontology, the range that suits the properties that examples label below it: the class or
   * subclass that has them all or, if there are none and text is admitted, a literal. It replaces all three fields.
   */
  readonly fit?: (properties: readonly string[]) => ElementRange;
}

export type ElementRange = Pick<Element, "class" | "datatype" | "broaderClasses">;
