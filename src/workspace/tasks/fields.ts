import { dirname, isAbsolute } from "node:path";
import { fileVersion } from "../../files.ts";
import { loadOntology } from "../../ontology/load.ts";
import type { Ontology } from "../../ontology/ontology.ts";
import type { LoadedElement } from "../../ontology/tree.ts";
import { localName } from "../../rdf/vocabulary.ts";
import type { LabelField } from "../views.ts";

let last: { version: string; ontology: Ontology } | undefined;

/** A large ontology takes longer to load than a site to learn, so a thread keeps the last. */
export async function cachedOntology(nameOrPath: string): Promise<Ontology> {
  // An import that is added later changes the folder.
  const version = fileVersion(nameOrPath) + (isAbsolute(nameOrPath) ? fileVersion(dirname(nameOrPath)) : "");
  if (last?.version !== version) last = { version, ontology: await loadOntology(nameOrPath, { confined: true }) };
  return last.ontology;
}

export async function classesOf(nameOrPath: string): Promise<{ classes: string[]; main?: string; warnings: string[] }> {
  const { classes, mainClass, warnings } = await cachedOntology(nameOrPath);
  return {
    classes: classes.map(({ name }) => name),
    main: classes.find(({ iri }) => iri === mainClass)?.name,
    warnings: warnings.map(({ message }) => message),
  };
}

const LEVELS = 2;
const MOST_UNSORTED = 30;

/** The element at a path of keys below a class, with the next levels of its parts. */
export async function fieldAt(task: { ontology: string; class: string; path: readonly string[] }): Promise<LabelField> {
  const root = (await cachedOntology(task.ontology)).element(task.class);
  const element = task.path.reduce<LoadedElement | undefined>(
    (parent, key) => parent?.children.find((child) => child.key === key),
    root,
  );
  return element ? fieldOf(element, LEVELS, false) : { key: localName(task.class), repeats: false, parts: [] };
}

/** An ontology that limits some elements to one value means it when it leaves a resource, such as a speaker, open. */
function fieldOf(element: LoadedElement, levels: number, amongLimited: boolean): LabelField {
  const own = element.ownChildren();
  const parts = own.length > MOST_UNSORTED ? own.toSorted((a, b) => (a.key < b.key ? -1 : 1)) : own;
  const repeats = element.maximum !== 1;
  const field = { key: element.key, repeats, list: (repeats && amongLimited && Boolean(element.class)) || undefined };
  if (levels === 0 && parts.length > 0) return field;
  const hasLimited = parts.some(({ maximum }) => maximum === 1);
  return { ...field, parts: parts.map((part) => fieldOf(part, levels - 1, hasLimited)) };
}
