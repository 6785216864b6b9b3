import type { ParseOptions, ReferenceOptions } from "../paper/strings/index.ts";
import type { Affiliation, PersonName, Reference } from "../scholarly/record.ts";
import type { ParseFileOptions, StringsKind } from "./parse-lines.ts";
import type { BatchSummary } from "./run.ts";

export type { ParseFileOptions, StringsKind };

/** What `ontomark parse` does. The input is a file with one string a line, or `-`. */
export async function parseFile(
  kind: StringsKind,
  input: string,
  options: ParseFileOptions = {},
): Promise<BatchSummary> {
  return (await import("./parse-lines.ts")).runParse(kind, input, options);
}

export interface StringParsers {
  parseAffiliation(text: string, options?: ParseOptions): Affiliation;
  parseNames(text: string, options?: ParseOptions): PersonName[];
  parseReference(text: string, options?: ReferenceOptions): Reference;
  parseReferences(list: readonly string[], options?: ParseOptions): Reference[];
}

/** The parsers of single strings. They load on demand, since most programs never call them. */
export function loadStringParsers(): Promise<StringParsers> {
  return import("../paper/strings/index.ts");
}
