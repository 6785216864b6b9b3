import { localName } from "../rdf/vocabulary.ts";
import type { Ontology } from "./ontology.ts";
import type { LoadedElement } from "./tree.ts";

/** Unless a depth is asked for, a tree is shown as deep as fits in this many lines. */
const SCREENFULS = 150;
const DEEPEST = 8;

type Row = readonly string[];

/** A table of the classes, with the number of properties and the nearest superclass of each. */
export function describeClasses(ontology: Ontology): string {
  const main = ontology.mainClass;
  const known = new Set(ontology.classes.map(({ iri }) => iri));
  const rows = ontology.classes.map(({ iri, name }) => {
    const { children, broaderClasses = [] } = ontology.element(iri);
    const broader =
      broaderClasses.find((other) => known.has(other) && !/[:/]/.test(ontology.shorten(other))) ?? broaderClasses[0];
    return [iri === main ? `${name} (main)` : name, `${children.length}`, broader ? ontology.shorten(broader) : ""];
  });
  return table([["Class", "Properties", "Kind of"], ...rows]);
}

/** An element tree with the cardinality and ranges of each element. Each range is unfolded only once. */
export function describeTree(ontology: Ontology, root: LoadedElement, depth?: number): string {
  if (depth !== undefined) return table(treeRows(ontology, root, depth));
  let rows = treeRows(ontology, root, 1);
  for (let deeper = 2; deeper <= DEEPEST; deeper++) {
    const more = treeRows(ontology, root, deeper);
    if (more.length > SCREENFULS) break;
    rows = more;
  }
  return table(rows);
}

function treeRows(ontology: Ontology, root: LoadedElement, depth: number): Row[] {
  const unfolded = chooseUnfolded(root, depth);
  const rows: Row[] = [[root.name, "", root.class!]];
  const addChildren = (parent: LoadedElement, indent: string): void => {
    const children = shownChildren(parent);
    for (const child of children) {
      const isLast = child === children.at(-1);
      const model = unfolded.get(kindOf(child));
      const note = model === child || shownChildren(child).length === 0 ? "" : model ? `  (like ${model.name})` : "  …";
      rows.push([
        `${indent}${isLast ? "└─" : "├─"} ${child.name}`,
        cardinality(child),
        rangeText(ontology, child) + note,
      ]);
      if (model === child) addChildren(child, indent + (isLast ? "   " : "│  "));
    }
  };
  addChildren(root, "");
  return rows;
}

/** For each kind of element, the shallowest one. */
function chooseUnfolded(root: LoadedElement, depth: number): Map<string, LoadedElement> {
  const unfolded = new Map([[kindOf(root), root]]);
  let level = [root];
  for (let reached = 1; reached < depth && level.length > 0; reached++) {
    level = level.flatMap(shownChildren).filter((element) => {
      if (unfolded.has(kindOf(element))) return false;
      return unfolded.set(kindOf(element), element);
    });
  }
  return unfolded;
}

/** Elements of one kind have the same parts. */
function kindOf(element: LoadedElement): string {
  return [element.class, ...shownChildren(element).map(({ key }) => key)].join(" ");
}

function shownChildren(element: LoadedElement): LoadedElement[] {
  return element.children.filter(({ viaSubclass }) => !viaSubclass);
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

function table(rows: readonly Row[]): string {
  const widths = [0, 1].map((column) => rows.reduce((width, row) => Math.max(width, row[column]!.length), 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
