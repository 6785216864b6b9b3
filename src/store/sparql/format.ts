import { OntomarkError } from "../../errors.ts";
import { XSD } from "../../rdf/vocabulary.ts";
import { csvLine, isFormula } from "../../text/csv-line.ts";
import type { Answer } from "../store.ts";
import { givesGraph, type JsonResults, type ResultTerm, readResults } from "./query.ts";
import { quadsOf } from "./terms.ts";

export type AnswerFormat = "table" | "json" | "csv" | "ntriples";

/** Longer cells push their neighbours along, and do not widen every row. */
const WIDEST_COLUMN = 80;

/** Writes an answer that came in the default media types. A graph is rows of subject, predicate and object. */
export async function formatAnswer(answer: Answer, format: AnswerFormat): Promise<string> {
  if (format === "ntriples") {
    if (givesGraph(answer)) return answer.text;
    throw new OntomarkError("bad-option", "Only CONSTRUCT and DESCRIBE give triples. Choose table, json or csv.");
  }
  const results = givesGraph(answer) ? await triplesAsResults(answer) : readResults(answer);
  if (format === "json") return `${JSON.stringify(results)}\n`;
  if (!results.results) return `${results.boolean}\n`;
  const rows = rowsOf(results, cell);
  return format === "csv" ? rows.map(csvLine).join("") : table(rows);
}

/** The SPARQL results formats that open in a spreadsheet, where no value may run as a formula. */
export const TABLE_WRITERS: ReadonlyMap<string, (results: JsonResults) => string> = new Map([
  [
    "text/csv",
    (results) =>
      rowsOf(results, cell)
        .map((row) => `${csvLine(row).slice(0, -1)}\r\n`)
        .join(""),
  ],
  [
    "text/tab-separated-values",
    (results) =>
      rowsOf(results, inTurtle, "?")
        .map((row) => `${row.join("\t")}\n`)
        .join(""),
  ],
]);

function rowsOf({ head, results, boolean }: JsonResults, write: typeof cell, sigil = ""): string[][] {
  if (!results) return [[`${boolean}`]];
  const variables = head.vars ?? [];
  return [
    variables.map((name) => sigil + name),
    ...results.bindings.map((row) => variables.map((name) => write(row[name]))),
  ];
}

const BARE_LITERALS: ReadonlyMap<string | undefined, RegExp> = new Map([
  [`${XSD}integer`, /^[+-]?\d+$/],
  [`${XSD}decimal`, /^[+-]?\d*\.\d+$/],
  [`${XSD}double`, /^[+-]?(\d+\.?\d*|\.\d+)e[+-]?\d+$/i],
  [`${XSD}boolean`, /^(true|false)$/],
]);

/** An escape keeps the value for a SPARQL client, and is no formula to a spreadsheet, which drops the quotes. */
function inTurtle(term: ResultTerm | undefined): string {
  if (term?.type !== "literal") return term?.type === "uri" ? `<${term.value}>` : cell(term);
  const { value, datatype, "xml:lang": language } = term;
  if (BARE_LITERALS.get(datatype)?.test(value)) return value;
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  // A spreadsheet would take a quote for the cell's end, and may then start another at a comma.
  const inside = JSON.stringify(value)
    .slice(1, -1)
    .replace(/\\./g, (pair) => (pair === '\\"' ? escaped('"') : pair));
  const text = `"${isFormula(value) ? inside.replace(/^[^\\]/, escaped) : inside}"`;
  return language ? `${text}@${language}` : datatype && datatype !== `${XSD}string` ? `${text}^^<${datatype}>` : text;
}

async function triplesAsResults(answer: Answer): Promise<JsonResults> {
  const quads = await quadsOf(answer);
  const vars = ["subject", "predicate", "object"] as const;
  const toResult = (term: (typeof quads)[number]["object"]): ResultTerm => {
    const { value } = term;
    if (term.termType !== "Literal") return { type: term.termType === "BlankNode" ? "bnode" : "uri", value };
    if (term.language) return { type: "literal", value, "xml:lang": term.language };
    return {
      type: "literal",
      value,
      datatype: term.datatype.value === `${XSD}string` ? undefined : term.datatype.value,
    };
  };
  const bindings = quads.map((quad) => Object.fromEntries(vars.map((name) => [name, toResult(quad[name])])));
  return { head: { vars }, results: { bindings } };
}

function cell(term: ResultTerm | undefined): string {
  if (typeof term?.value !== "string") return term ? JSON.stringify(term.value) : "";
  return term.type === "bnode" ? `_:${term.value}` : term.value;
}

/** A value is from a document, whose control characters must not drive the terminal. */
function table(rows: readonly (readonly string[])[]): string {
  const [heading = [], ...body] = rows.map((row) => row.map((text) => text.replace(/\p{Cc}+/gu, " ")));
  const widths = heading.map((name, column) =>
    body.reduce((width, row) => Math.max(width, Math.min(row[column]!.length, WIDEST_COLUMN)), name.length),
  );
  const line = (row: readonly string[]): string =>
    `${row
      .map((text, column) => text.padEnd(widths[column]!))
      .join("  ")
      .trimEnd()}\n`;
  return [heading, widths.map((width) => "-".repeat(width)), ...body].map(line).join("");
}
