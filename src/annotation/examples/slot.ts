import { OntomarkError, type Position } from "../../errors.ts";
import type { Element } from "../../ontology/element.ts";
import { nearestName } from "../../text/nearest.ts";
import { fillableParts } from "../typing/parts.ts";
import { EXAMPLE_TERMS, foldName, type LocalNames, upperFirst } from "./terms.ts";

const MAXIMUM_DEPTH = 32;
const NAMES_SHOWN = 12;

type Growing = { -readonly [Field in keyof Element]: Element[Field] } & { children: Element[] };

/** An element of the examples' tree while that tree grows: it gains a child whenever an example uses one. */
export class Slot {
  readonly element: Growing;
  readonly #children = new Map<Element | string, Slot>();
  readonly #spellings = new Map<string, Slot>();

  private constructor(
    description: Omit<Element, "children">,
    /** The ontology's element that this one copies. Without an ontology, any name makes a child. */
    private readonly original: Element | undefined,
    private readonly names: LocalNames,
    readonly parent?: Slot,
  ) {
    this.element = { ...description, children: [] };
  }

  static copying(original: Element, names: LocalNames, parent?: Slot): Slot {
    const { children: _, ...description } = original;
    return new Slot(description, original, names, parent);
  }

  static inventing(className: string, names: LocalNames): Slot {
    const key = names.of(className);
    return new Slot({ name: upperFirst(key), key, class: EXAMPLE_TERMS + upperFirst(key) }, undefined, names);
  }

  get fromOntology(): boolean {
    return this.original !== undefined;
  }

  /** The slots from the root's child down to this one. */
  get path(): Slot[] {
    return this.parent ? [...this.parent.path, this] : [];
  }

  /** Whether `name` can be a part of this element. */
  allows(name: string): boolean {
    return !this.original || this.#originalChild(name) !== undefined;
  }

  child(name: string, position: Position): Slot {
    let slot = this.#spellings.get(name);
    if (slot) return slot;
    if (this.path.length >= MAXIMUM_DEPTH) {
      const problem = `"${name}" is nested more than ${MAXIMUM_DEPTH} levels deep. Flatten the example.`;
      throw new OntomarkError("example-too-deep", problem, position);
    }
    slot = this.original ? this.#copyChild(name, position) : this.#inventChild(name, position);
    this.#spellings.set(name, slot);
    return slot;
  }

  /** Makes records hold this element as an object. */
  makeCompound(): void {
    this.element.compound = true;
    if (!this.original) this.element.class ??= EXAMPLE_TERMS + this.element.name;
  }

  /** Adds the parts that typed values fill, once every example has been read. */
  finish(): void {
    for (const slot of this.#children.values()) slot.finish();
    if (!this.original) return;
    const unlabelled = fillableParts(this.original).filter((part) => !this.#hasChildWithKey(part.key));
    this.element.children.push(...unlabelled);
  }

  #hasChildWithKey(key: string): boolean {
    return this.element.children.some((child) => child.key === key);
  }

  #originalChild(name: string): Element | undefined {
    const { children } = this.original!;
    const folded = foldName(name);
    return (
      children.find((child) => child.key === name || child.name === name) ??
      children.find((child) => foldName(child.key) === folded || foldName(child.name) === folded)
    );
  }

  #copyChild(name: string, position: Position): Slot {
    const original = this.#originalChild(name);
    if (!original) throw this.#unknown(name, position);
    return this.#children.get(original) ?? this.#adopt(original, Slot.copying(original, this.names, this));
  }

  #inventChild(key: string, position: Position): Slot {
    if (key === "__proto__") {
      throw new OntomarkError("reserved-key", `"${key}" cannot be a key in a record. Rename it.`, position);
    }
    const name = this.names.of(key);
    const description = { name: upperFirst(name), key, property: EXAMPLE_TERMS + name };
    return this.#adopt(key, new Slot(description, undefined, this.names, this));
  }

  #adopt(identity: Element | string, slot: Slot): Slot {
    this.#children.set(identity, slot);
    this.element.children.push(slot.element);
    this.makeCompound();
    return slot;
  }

  #unknown(name: string, position: Position): OntomarkError {
    const known = this.original!.children.map((child) => (name === upperFirst(name) ? child.name : child.key));
    const nearest = nearestName(name, known);
    let advice = `It has ${known.slice(0, NAMES_SHOWN).join(", ")}${known.length > NAMES_SHOWN ? " and more" : ""}.`;
    if (nearest) advice = `Did you mean "${nearest}"?`;
    if (known.length === 0) advice = "It has no parts: give it as a whole.";
    const problem = `the ontology's ${this.element.name} has no "${name}". ${advice}`;
    return new OntomarkError("unknown-element", problem, position);
  }
}
