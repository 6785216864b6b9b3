import type { Item } from "../annotation/annotation.ts";
import { OntomarkError } from "../errors.ts";
import type { Element } from "../ontology/element.ts";
import type { Ontology } from "../ontology/ontology.ts";
import { foldName } from "../text/words.ts";
import { ElementBuilder } from "./element-builder.ts";
import type { Example, ExampleSet } from "./example.ts";
import { itemsOfLabels } from "./label-items.ts";
import { labelledClass } from "./label-paths.ts";
import type { LabelledPage } from "./labels.ts";
import { hasContent, isBlank, isRecord, itemOfRecord, itemsOfValue, type RecordedPage } from "./records.ts";
import { EXAMPLE_TERMS, LocalNames, namesClass } from "./terms.ts";

export interface ExampleOptions {
  /** Without one, the examples' own names make the ontology. */
  readonly ontology?: Ontology;
  /** The class that the examples describe. By default, the one that their labels start from, or the ontology's own. */
  readonly class?: string;
}

export type WrittenExample = RecordedPage | LabelledPage;

/** An example before it is known whether its set has one record to a page or many. */
interface DraftExample extends Omit<Example, "root"> {
  readonly things: Item[];
  /** The key of the list of things, where this page is one of many. */
  readonly listKey?: string;
}

const DEFAULT_CLASS = "Record";
const PAGE = { name: "Page", key: "page", compound: true };

/** Makes examples of pages and their values. */
export function exampleSet(pages: readonly RecordedPage[], options: ExampleOptions = {}): ExampleSet {
  return buildExampleSets([pages], options)[0]!;
}

/** One set for each group, all on one element tree. */
export function buildExampleSets(
  groups: readonly (readonly WrittenExample[])[],
  options: ExampleOptions,
): ExampleSet[] {
  const labelled = labelledClass(groups.flat().flatMap((page) => ("labels" in page ? page.labels : [])));
  const builder = rootBuilder(options, labelled);
  const named = Boolean(options.ontology ?? options.class ?? labelled);
  const drafts = groups.map((group) => group.map((page) => toDraft(page, builder, named)));
  builder.makeCompound();
  builder.finish();
  if (!named && holdsOnlyRecords(builder.element)) {
    delete builder.element.class;
    Object.assign(builder.element, PAGE);
  }
  const listKey = drafts.flat().find((draft) => draft.listKey)?.listKey;
  const element = listKey ? pageOfMany(builder, listKey) : builder.element;
  const toExample = ({ things, source, complete, position }: DraftExample): Example => {
    return {
      source,
      root: listKey ? { element, children: things.filter(hasContent) } : things[0]!,
      complete,
      position,
    };
  };
  return drafts.map((group) => ({ element, examples: group.map(toExample) }));
}

function rootBuilder({ ontology, class: className }: ExampleOptions, labelled: string | undefined): ElementBuilder {
  const names = new LocalNames();
  if (!ontology) return ElementBuilder.inventing(className ?? labelled ?? DEFAULT_CLASS, names);
  return ElementBuilder.copying(className ? ontology.element(className) : classOfLabels(ontology, labelled), names);
}

/** A name that labels start from is a class only if it is not a part of the ontology's own, as `Location` is. */
function classOfLabels(ontology: Ontology, name: string | undefined): Element {
  const [own, named] = [tryElement(ontology), name ? tryElement(ontology, name) : undefined];
  const isPart = own?.children.some((child) => foldName(child.name) === foldName(name ?? ""));
  return (isPart ? own : (named ?? own)) ?? ontology.element(name);
}

function tryElement(ontology: Ontology, className?: string): Element | undefined {
  try {
    return ontology.element(className);
  } catch (error) {
    if (error instanceof OntomarkError) return undefined;
    throw error;
  }
}

function toDraft(page: WrittenExample, builder: ElementBuilder, named: boolean): DraftExample {
  const { source } = page;
  if ("labels" in page) {
    const things = itemsOfLabels(page.labels, builder);
    const listKey = things.length > 1 ? builder.element.key : undefined;
    return { source, things, listKey, complete: false, position: { file: source.name } };
  }
  const { record, complete = false, position = { file: source.name } } = page;
  const [key, ...others] = Object.keys(record).filter((key) => !isBlank(record[key]));
  const isMany =
    named && key && others.length === 0 && namesClass(key, builder.element.name) && [record[key]].flat().some(isRecord);
  if (isMany) return { source, things: itemsOfValue(record[key], builder, position), listKey: key, complete, position };
  return { source, things: [itemOfRecord(record, builder, position)], complete, position };
}

function holdsOnlyRecords({ children }: Element): boolean {
  return children.length === 1 && Boolean(children[0]!.list && children[0]!.compound);
}

function pageOfMany({ element }: ElementBuilder, key: string): Element {
  Object.assign(element, { key, property: EXAMPLE_TERMS + new LocalNames().of(key), list: true });
  return { ...PAGE, children: [element] };
}

/** The element of which a page of many things holds a list. */
export function listedElement(root: Element): Element | undefined {
  return !root.class && root.children.length === 1 ? root.children[0] : undefined;
}
