import { OntomarkError, type Position } from "../errors.ts";
import type { Element } from "../ontology/element.ts";
import { capitalise } from "../ontology/names.ts";
import { nearestName } from "../text/nearest.ts";
import { endTimeOf, fillableParts } from "../values/parts.ts";
import { childNamed, EXAMPLE_TERMS, type LocalNames, namesClass } from "./terms.ts";

const MAXIMUM_DEPTH = 32;
const NAMES_SHOWN = 12;

type MutableElement = { -readonly [Field in keyof Element]: Element[Field] } & { children: Element[] };

/** Builds one element of the examples' tree. It gains a child whenever an example uses a new one. */
export class ElementBuilder {
  readonly element: MutableElement;
  readonly #children = new Map<Element | string, ElementBuilder>();
  readonly #spellings = new Map<string, ElementBuilder>();

  private constructor(
    description: Omit<Element, "children">,
    /** The ontology's element that this one copies. Without an ontology, any name makes a child. */
    private readonly original: Element | undefined,
    private readonly names: LocalNames,
    readonly parent?: ElementBuilder,
  ) {
    this.element = { ...description, children: [] };
  }

  static copying(original: Element, names: LocalNames, parent?: ElementBuilder): ElementBuilder {
    const { children: _, ...description } = original;
    return new ElementBuilder(description, original, names, parent);
  }

  static inventing(className: string, names: LocalNames): ElementBuilder {
    const key = names.of(className);
    return new ElementBuilder({ name: capitalise(key), key, class: EXAMPLE_TERMS + capitalise(key) }, undefined, names);
  }

  get fromOntology(): boolean {
    return this.original !== undefined;
  }

  /** The builders from the root's child down to this one. */
  get path(): ElementBuilder[] {
    return this.parent ? [...this.parent.path, this] : [];
  }

  /** Whether `name` can be a part of this element. */
  allows(name: string): boolean {
    return !this.original || childNamed(this.original, name) !== undefined;
  }

  child(name: string, position: Position): ElementBuilder {
    let builder = this.#spellings.get(name);
    if (builder) return builder;
    if (this.path.length >= MAXIMUM_DEPTH) {
      const problem = `"${name}" is nested more than ${MAXIMUM_DEPTH} levels deep. Flatten the example.`;
      throw new OntomarkError("example-too-deep", problem, position);
    }
    builder = this.original ? this.#copyChild(name, position) : this.#inventChild(name, position);
    this.#spellings.set(name, builder);
    return builder;
  }

  /** Makes records hold this element as an object. */
  makeCompound(): void {
    this.element.compound = true;
    if (!this.original) this.element.class ??= EXAMPLE_TERMS + this.element.name;
  }

  /** Adds the parts that typed values fill and chooses the range, once every example has been read. */
  finish(): void {
    for (const builder of this.#children.values()) builder.finish();
    if (!this.original) return;
    const unlabelled = fillableParts(this.original).filter((part) => !this.#hasChildWithKey(part.key));
    // A page may give a range where the examples have only its beginning.
    const ends = this.element.children
      .flatMap((child) => endTimeOf(this.original!, child) ?? [])
      .filter((end) => !this.#hasChildWithKey(end.key));
    this.element.children.push(...unlabelled, ...ends.map((end) => ({ ...end, children: fillableParts(end) })));
    const range = this.original.fit?.(this.element.children.map(({ property }) => property!));
    if (!range) return;
    for (const field of ["class", "datatype", "broaderClasses"] as const) delete this.element[field];
    Object.assign(this.element, range);
  }

  #hasChildWithKey(key: string): boolean {
    return this.element.children.some((child) => child.key === key);
  }

  #copyChild(name: string, position: Position): ElementBuilder {
    const original = childNamed(this.original!, name);
    if (!original) throw this.#unknown(name, position);
    return this.#children.get(original) ?? this.#adopt(original, ElementBuilder.copying(original, this.names, this));
  }

  #inventChild(key: string, position: Position): ElementBuilder {
    if (key === "__proto__") {
      throw new OntomarkError("reserved-key", `"${key}" cannot be a key in a record. Rename it.`, position);
    }
    const name = this.names.of(key);
    const description = { name: capitalise(name), key, property: EXAMPLE_TERMS + name };
    return this.#adopt(key, new ElementBuilder(description, undefined, this.names, this));
  }

  #adopt(identity: Element | string, builder: ElementBuilder): ElementBuilder {
    this.#children.set(identity, builder);
    this.element.children.push(builder.element);
    this.makeCompound();
    return builder;
  }

  #unknown(name: string, position: Position): OntomarkError {
    const spell = (element: Element): string => (name === capitalise(name) ? element.name : element.key);
    const known = this.original!.children.map(spell);
    const nearest = nearestName(name, this.parent ? known : [...known, spell(this.element)]);
    let advice = `It has ${known.slice(0, NAMES_SHOWN).join(", ")}${known.length > NAMES_SHOWN ? " and more" : ""}.`;
    if (nearest) advice = `Did you mean "${nearest}"?`;
    if (namesClass(name, this.element.name))
      advice = `To list them, make "${name}" the only key, and fill it with objects.`;
    if (known.length === 0) advice = "It has no parts: give it as a whole.";
    const problem = `the ontology's ${this.element.name} has no "${name}". ${advice}`;
    return new OntomarkError("unknown-element", problem, position);
  }
}
