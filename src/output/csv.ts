import { type Item, isFailure } from "../annotation/annotation.ts";
import { isTemporal, localForm, WHOLE_TEXT } from "../annotation/record.ts";
import { OntomarkError } from "../errors.ts";
import { listedElement } from "../examples/build.ts";
import { EXAMPLE_TERMS } from "../examples/terms.ts";
import type { Element } from "../ontology/element.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { isScholarly } from "../scholarly/elements.ts";
import { csvLine } from "../text/csv-line.ts";
import { confidenceOf } from "./evidence.ts";
import { tabularPart } from "./paper/columns.ts";
import { NO_FRAME, type Writer, type WriterOptions } from "./writer.ts";

interface CsvColumn {
  readonly heading: string;
  /** The keys that lead to it from the root. */
  readonly path: readonly string[];
  /** It is about the whole of an element that has parts. In a paper, no such whole has a text. */
  readonly isWhole?: boolean;
  read(item: Item): string | number | undefined;
}

/** One row for each document, or for each item of its main list. */
export function csvWriter(options: WriterOptions): Writer {
  const { element } = options;
  if (!element) {
    throw new OntomarkError("bad-option", "CSV takes its columns from the rules. Name a rules file with --rules.");
  }
  const main = mainList(element);
  const list = main?.key;
  const keys = new Set(element.children.map(({ key }) => key));
  const columns = tabularPart(element)
    .children.flatMap((child) =>
      child === main && child.compound
        ? child.children.flatMap((field) => columnsOf(field, [child.key], options))
        : columnsOf(child, [], options),
    )
    .filter(({ isWhole }) => !(isWhole && isScholarly(element)));
  return {
    ...NO_FRAME,
    header: csvLine(["page", ...columns.map(({ heading }) => heading)]),
    render(result) {
      if (isFailure(result)) return "";
      const { source, root } = result;
      if (isScholarly(root.element) && root.element !== element) throw otherColumns(source.name);
      if (root.element !== element && element.class && listedElement(root.element)?.class === element.class) {
        // Without rules, a page may turn out to hold many talks.
        return root.children
          .map((talk) => csvLine([source.name, ...columns.map((column) => cell(talk, column, 0))]))
          .join("");
      }
      if (root.element !== element && root.children.some((item) => !keys.has(item.element.key))) {
        const problem =
          "has fields for which the table has no columns. Write a table for each set of rules, and one for papers.";
        throw new OntomarkError("not-for-this-format", problem, { file: source.name });
      }
      const shared = columns.map((column) => (column.path[0] === list ? "" : cell(root, column, 0)));
      const row = (item: Item): string[] =>
        columns.map((column, index) => (column.path[0] === list ? cell(item, column, 1) : shared[index]!));
      const items = root.children.filter((item) => item.element.key === list);
      return (items.length > 0 ? items.map(row) : [shared]).map((cells) => csvLine([source.name, ...cells])).join("");
    },
  };
}

function otherColumns(file: string): OntomarkError {
  const problem = "This table has the columns of the rules, and a paper needs others. Extract papers without --rules.";
  return new OntomarkError("not-for-this-format", problem, { file });
}

/** An ontology's class is one thing, whatever lists it holds. Any other page is a list if most of its fields are. */
function mainList(root: Element): Element | undefined {
  if (root.class && !root.class.startsWith(EXAMPLE_TERMS)) return undefined;
  return root.children.find((child) => child.list && 2 * fieldCount(child) > fieldCount(root));
}

function fieldCount({ compound, children }: Element): number {
  return compound ? children.reduce((count, child) => count + fieldCount(child), 0) : 1;
}

function columnsOf(element: Element, parents: readonly string[], options: WriterOptions): CsvColumn[] {
  const path = [...parents, element.key];
  const name = path.join(".");
  const parts = element.compound ? element.children.flatMap((child) => columnsOf(child, path, options)) : [];
  const heading = element.compound ? `${name}.${WHOLE_TEXT}` : name;
  const own: CsvColumn[] = [{ heading, path, read: printed }];
  const evidentType = options.conventions?.[name]?.type;
  if (isTemporal(element.datatype) || isTemporal(`${XSD}${evidentType}`))
    own.push({ heading: `iso.${name}`, path, read: localIso });
  if (options.provenance) own.push({ heading: `confidence.${name}`, path, read: confidenceOf });
  return [...own.map((column) => ({ ...column, isWhole: element.compound })), ...parts];
}

function printed({ text, value }: Item): string | undefined {
  return value?.datatype === `${XSD}anyURI` ? value.lexical : text;
}

function localIso({ value }: Item): string | undefined {
  return value && localForm(value.lexical);
}

/** A list has a line for each item, blank ones too, so that its columns line up. A list within it has semicolons. */
function cell(item: Item, column: CsvColumn, depth: number, inList = false): string {
  if (depth === column.path.length) return `${column.read(item) ?? ""}`;
  const parts = item.children.filter(({ element, derived }) => element.key === column.path[depth] && !derived);
  const texts = parts.map((part) => cell(part, column, depth + 1, inList || part.element.list));
  return texts.some(Boolean) ? texts.join(inList ? "; " : "\n") : "";
}
