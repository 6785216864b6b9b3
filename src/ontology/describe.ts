import { localName, namespaceOf } from "../rdf/vocabulary.ts";
import type { Ontology } from "./ontology.ts";
import type { LoadedElement } from "./tree.ts";

/** Unless a depth is asked for, a tree is shown as deep as fits in this many lines. */
const MOST_LINES = 100;
const DEEPEST = 8;
/** More children than this are easier to find by name than in the order that the author chose. */
const MOST_UNSORTED = 30;
const WIDEST_COLUMN = 48;

type TextRow = readonly string[];

interface TreePosition {
  readonly element: LoadedElement;
  readonly parent?: LoadedElement;
  readonly level: number;
}

/** A table of the classes, with the number of properties and the nearest superclass of each. */
export function describeClasses(ontology: Ontology): string {
  if (ontology.classes.length === 0) {
    const rows = [...ontology.instances].map(([type, count]) => [ontology.shorten(type), `${count}`]);
    return `It defines no classes, only instances.\n\n${table([["Class", "Instances"], ...rows])}`;
  }
  const main = ontology.mainClass;
  const rows = ontology.classes.map(({ iri, name }) => {
    const { ownChildren, broaderClasses = [] } = ontology.element(iri);
    const broader = broaderClasses.find((other) => namespaceOf(other) === namespaceOf(iri)) ?? broaderClasses[0];
    return [
      iri === main ? `${name} (main)` : name,
      `${ownChildren().length}`,
      broader ? ontology.shorten(broader) : "",
    ];
  });
  return table([["Class", "Properties", "Kind of"], ...rows]);
}

/** An element tree with the cardinality and ranges of each element. Each range is unfolded only once. */
export function describeTree(ontology: Ontology, root: LoadedElement, depth?: number): string {
  if (depth !== undefined) return table(treeRows(ontology, root, depth));
  let rows = treeRows(ontology, root, 1);
  for (let deeper = 2; deeper <= DEEPEST; deeper++) {
    const more = treeRows(ontology, root, deeper);
    if (more.length > MOST_LINES) break;
    rows = more;
  }
  return table(rows);
}

function treeRows(ontology: Ontology, root: LoadedElement, depth: number): TextRow[] {
  const unfolded = chooseUnfolded(root, depth);
  const rows: TextRow[] = [[root.name, "", root.class!]];
  const addChildren = (parent: LoadedElement, indent: string): void => {
    const children = shownChildren(parent);
    for (const child of children) {
      const isLast = child === children.at(-1);
      const model = unfolded.get(child.ownChildren());
      const isModel = model?.element === child && model.parent === parent;
      const elsewhere = model ? `  (parts as for ${model.element.name})` : "  …";
      const note = isModel || child.ownChildren().length === 0 ? "" : elsewhere;
      const branch = `${indent}${isLast ? "└─" : "├─"} ${child.name}`;
      rows.push([branch, cardinality(child), rangeText(ontology, child) + note]);
      if (isModel) addChildren(child, indent + (isLast ? "   " : "│  "));
    }
  };
  addChildren(root, "");
  return rows;
}

/** Elements of one range share the very same children. These are shown at the shallowest place that has them. */
function chooseUnfolded(root: LoadedElement, depth: number): Map<readonly LoadedElement[], TreePosition> {
  const unfolded = new Map<readonly LoadedElement[], TreePosition>([[root.ownChildren(), { element: root, level: 0 }]]);
  for (const { element: parent, level } of unfolded.values()) {
    if (level + 1 >= depth) break;
    for (const element of shownChildren(parent)) {
      const parts = element.ownChildren();
      if (!unfolded.has(parts)) unfolded.set(parts, { element, parent, level: level + 1 });
    }
  }
  return unfolded;
}

function shownChildren(element: LoadedElement): readonly LoadedElement[] {
  const children = element.ownChildren();
  return children.length > MOST_UNSORTED ? children.toSorted((a, b) => (a.key < b.key ? -1 : 1)) : children;
}

function cardinality({ minimum = 0, maximum }: LoadedElement): string {
  return minimum === maximum ? `${minimum}` : `${minimum}..${maximum ?? "*"}`;
}

function rangeText(ontology: Ontology, element: LoadedElement): string {
  const names = element.ranges.map((iri) => {
    const short = ontology.shorten(iri);
    return short === iri ? localName(iri) : short;
  });
  if (element.class && element.datatype) names[0] += ` (${ontology.shorten(element.datatype)})`;
  return names.join(" | ") || "rdfs:Literal";
}

function table(rows: readonly TextRow[]): string {
  const widths = [0, 1].map((column) => rows.reduce((width, row) => Math.max(width, row[column]!.length), 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(Math.min(widths[column] ?? 0, WIDEST_COLUMN)))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
