import { memoised } from "../collections.ts";
import { localName, OWL, RDF } from "../rdf/vocabulary.ts";
import { datatypeByName, datatypeOf, LITERAL, widestDatatype } from "./datatypes.ts";
import type { ElementRange } from "./element.ts";
import { type Hierarchy, THING } from "./hierarchy.ts";
import type { PropertySlot, Slots } from "./slots.ts";
import type { OntologyStore } from "./store.ts";

/** What a slot admits. */
export interface RangeChoices {
  /** Classes, class expressions and shapes, the most fitting first. */
  readonly classes: readonly string[];
  readonly datatypes: readonly string[];
}

export const VALUE = `${RDF}value`;

/** Roles that ontologies open to people and organisations alike, and that organisations mostly fill. */
const CORPORATE_ROLE = /(publisher|provider|sponsor|funder|manufacturer|seller|vendor|employer|carrier|brand)s?$/;

/** Decides which of a slot's ranges an element stands for. */
export class Ranges {
  readonly #graph: OntologyStore;
  readonly #hierarchy: Hierarchy;
  readonly #slots: Slots;

  constructor(graph: OntologyStore, hierarchy: Hierarchy, slots: Slots) {
    this.#graph = graph;
    this.#hierarchy = hierarchy;
    this.#slots = slots;
  }

  readonly datatypeOf = memoised((range: string) => datatypeOf(this.#graph, range));

  readonly ofClass = memoised((node: string): ElementRange => {
    const iri = this.#hierarchy.classOf(node);
    const broaderClasses = this.#hierarchy.broaderClasses(iri);
    const valueRanges = this.#slots.of(node).find(({ property }) => property === VALUE)?.ranges ?? [];
    const datatypes = this.#hierarchy.choices(valueRanges).flatMap((range) => this.datatypeOf(range) ?? []);
    return { class: iri, ...ofLiteral(datatypes), ...(broaderClasses.length > 0 && { broaderClasses }) };
  });

  choices({ property, ranges }: PropertySlot): RangeChoices {
    const holdsLiterals = this.#graph.isA(property, `${OWL}DatatypeProperty`);
    const classes: string[] = [];
    const datatypes: string[] = [];
    for (const range of this.#hierarchy.choices(ranges)) {
      const datatype = this.datatypeOf(range) ?? (holdsLiterals ? datatypeByName(range) : undefined);
      if (datatype) datatypes.push(datatype);
      else classes.push(range);
    }
    if (ranges.length === 0 && !holdsLiterals && this.#graph.isA(property, `${OWL}ObjectProperty`)) classes.push(THING);
    const role = localName(property).toLowerCase();
    classes.sort(
      (a, b) =>
        this.#affinity(b, role) - this.#affinity(a, role) || this.#weight(b) - this.#weight(a) || (a < b ? -1 : 1),
    );
    return { classes, datatypes };
  }

  /** The range before anything is known of the values. */
  likeliest({ classes, datatypes }: RangeChoices): ElementRange {
    // To be an `owl:Thing` and nothing more is not worth a resource.
    return classes[0] && classes[0] !== THING ? this.ofClass(classes[0]) : ofLiteral(datatypes);
  }

  /** The range for values that have these properties. */
  fit(choices: RangeChoices, properties: readonly string[]): ElementRange {
    const { classes, datatypes } = choices;
    if (properties.length === 0) return datatypes.length > 0 ? ofLiteral(datatypes) : this.likeliest(choices);
    const candidates = [...classes, ...this.subclasses(classes)];
    const shared = (node: string) =>
      this.#slots.of(node).filter(({ property }) => properties.includes(property)).length;
    const counts = candidates.map(shared);
    const best = candidates[counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 0))];
    return best ? this.ofClass(best) : this.likeliest(choices);
  }

  subclasses(classes: readonly string[]): string[] {
    return classes.flatMap((node) => this.#hierarchy.narrowerClasses(node));
  }

  /** Best is the class that a property is named for, and next the usual holder of such a role. */
  #affinity(node: string, role: string): number {
    const name = localName(this.#hierarchy.classOf(node)).toLowerCase();
    if (role.endsWith(name)) return 2;
    return Number((CORPORATE_ROLE.test(role) ? /^organi[sz]ation$/ : /^person$/).test(name));
  }

  /** How much the ontology makes of a class. */
  readonly #weight = memoised(
    (node: string) => this.#slots.of(node).length + this.#hierarchy.narrowerClasses(node).length,
  );
}

function ofLiteral(datatypes: readonly string[]): ElementRange {
  const datatype = widestDatatype(datatypes);
  return datatype && datatype !== LITERAL ? { datatype } : {};
}
