import { parse } from "node:path";
import { OntomarkError, type Warning } from "../errors.ts";
import { inHttps, isBuiltIn, localName, namespaceOf, OWL, RDF, RDFS, SH } from "../rdf/vocabulary.ts";
import { nearestName } from "../text/nearest.ts";
import { foldName } from "../text/words.ts";
import type { OntologyFile } from "./imports.ts";
import { keyOf, PrefixMap } from "./names.ts";
import { DOMAINS } from "./slots.ts";
import { isNamed, OntologyStore } from "./store.ts";
import { ElementTree, type LoadedElement } from "./tree.ts";

export interface OntologyClass {
  readonly iri: string;
  /** A short name that `element` takes for it. */
  readonly name: string;
}

export class Ontology {
  /** The classes that it and its imports define, by name, those of its own namespace first. No datatypes. */
  readonly classes: readonly OntologyClass[];
  /** How many instances of each class it holds. */
  readonly instances: ReadonlyMap<string, number>;
  readonly warnings: Warning[];
  readonly #file: string;
  readonly #names: PrefixMap;
  readonly #tree: ElementTree;
  readonly #iris: ReadonlySet<string>;
  /** The classes that the first file defines, as opposed to its imports. */
  readonly #own: string[];
  /** The namespace of most of those. */
  readonly #home: string | undefined;

  /** @internal */
  constructor(file: string, files: readonly OntologyFile[], warnings: Warning[]) {
    this.#file = file;
    this.warnings = warnings;
    const prefixes = files.toReversed().flatMap((one) => Object.entries(one.prefixes));
    this.#names = new PrefixMap(Object.fromEntries(prefixes.map(([prefix, iri]) => [prefix, inHttps(iri)])));
    const graph = new OntologyStore(files);
    this.#tree = new ElementTree(graph, this.#names);

    const iris = this.#classesIn(graph);
    const mentioned = new Set(
      files[0]!.quads.flatMap(({ subject, object }) => [subject.value, object.value].map(inHttps)),
    );
    const imported = new Set(files.slice(1).flatMap(({ quads }) => quads.map(({ subject }) => inHttps(subject.value))));
    const own = iris.filter((iri) => mentioned.has(iri) && !imported.has(iri));
    this.#own = own.length > 0 ? own : iris;
    this.#home = [...tally(this.#own.map(namespaceOf))].sort((a, b) => b[1] - a[1])[0]?.[0];

    const uses = tally(iris.map(localName));
    const nameOf = (iri: string) =>
      this.shorten(iri) === iri && uses.get(localName(iri)) === 1 ? localName(iri) : this.shorten(iri);
    this.classes = iris
      .map((iri) => ({
        iri,
        name: nameOf(iri),
        order: `${Number(namespaceOf(iri) !== this.#home)}${nameOf(iri).toLowerCase()}`,
      }))
      .sort((a, b) => (a.order < b.order ? -1 : 1))
      .map(({ iri, name }) => ({ iri, name }));
    this.#iris = new Set(iris);

    const types = graph.allObjects(`${RDF}type`).filter((type) => isNamed(type) && !isBuiltIn(type));
    this.instances = new Map(types.map((type) => [type, new Set(graph.instances(type)).size]));
    if (iris.length === 0 && types.length === 0) throw this.#noClasses();
  }

  /** The tree of a class, given by local name in any case, prefixed name or IRI. By default, of the main class. */
  element(className?: string): LoadedElement {
    if (this.classes.length === 0) throw this.#noClasses();
    const iri = className === undefined ? this.mainClass : this.#find(className);
    if (iri) return this.#tree.root(iri);
    const advice = "Pass --class NAME; `ontomark ontology` lists the names.";
    throw this.#error("no-main-class", `none of its ${this.classes.length} classes is clearly the main one. ${advice}`);
  }

  /** The class that the file is named for or, failing that, the only one at the top of all the others. */
  get mainClass(): string | undefined {
    const words =
      parse(this.#file)
        .name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    const isNamesake = (iri: string) =>
      [...words, words.join("")].some((word) => [word, word.replace(/s$/, "")].includes(foldName(keyOf(iri))));
    const namesakes = this.#own.filter(isNamesake);
    if (namesakes.length === 1) return namesakes[0];
    if (this.#own.length === 1) return this.#own[0];

    const described = this.#own.filter((iri) => this.#tree.root(iri).ownChildren().length > 0);
    const below = new Set<string>();
    for (const iri of described) {
      const { ownChildren, broaderClasses = [] } = this.#tree.root(iri);
      const others = [...ownChildren().flatMap(({ ranges }) => ranges), ...broaderClasses];
      for (const other of others) if (other !== iri) below.add(other);
    }
    const tops = described.filter((iri) => !below.has(iri));
    return tops.length === 1 ? tops[0] : undefined;
  }

  /** An IRI as it is best shown: by its local name in the ontology's own namespace, else prefixed. */
  shorten(iri: string): string {
    return namespaceOf(iri) === this.#home ? localName(iri) : this.#names.shorten(iri);
  }

  #find(name: string): string {
    if (this.#iris.has(name)) return name;
    const iris = [...this.#iris];
    const loosely = (iri: string) => iri.toLowerCase().replace(/^https:/, "http:");
    const tests = [
      (iri: string) => iri === this.#names.expand(name),
      (iri: string) => localName(iri) === name,
      (iri: string) => loosely(iri) === loosely(this.#names.expand(name)),
      (iri: string) => !name.includes(":") && foldName(keyOf(iri)) === foldName(name),
    ];
    for (const test of tests) {
      const matches = iris.filter(test);
      const atHome = matches.filter((iri) => namespaceOf(iri) === this.#home);
      if (matches.length === 1 || atHome.length === 1) return atHome[0] ?? matches[0]!;
      if (matches.length === 0) continue;
      const choices = matches.map((iri) => this.#names.shorten(iri)).join(", ");
      throw this.#error("ambiguous-class", `several classes are called ${name}. Give one of: ${choices}.`);
    }
    const nearest = nearestName(
      localName(name),
      this.classes.map((known) => localName(known.iri)),
    );
    const advice = nearest ? `Did you mean ${nearest}?` : "`ontomark ontology` lists its classes.";
    throw this.#error("unknown-class", `has no class ${name}. ${advice}`);
  }

  #classesIn(graph: OntologyStore): string[] {
    const { hierarchy, ranges } = this.#tree;
    const declared = graph.instances(`${OWL}Class`, `${RDFS}Class`);
    const used = [...graph.allSubjects(`${RDFS}subClassOf`), ...graph.allObjects(...DOMAINS, `${SH}targetClass`)];
    const classes = [...declared, ...used.filter((iri) => !isBuiltIn(iri))].filter((iri) => hierarchy.isClassName(iri));
    const untargeted = graph
      .allSubjects(`${SH}property`)
      .filter((shape) => isNamed(shape) && !graph.has(shape, `${SH}targetClass`, `${SH}path`));
    return [...new Set([...classes, ...untargeted])].filter((iri) => !ranges.datatypeOf(iri));
  }

  #noClasses(): OntomarkError {
    return this.#error("no-classes", "defines no classes. Give an RDFS, OWL, DAML+OIL or SHACL ontology.");
  }

  #error(code: string, problem: string): OntomarkError {
    return new OntomarkError(code, problem, { file: this.#file });
  }
}

function tally(values: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
