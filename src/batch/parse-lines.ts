import { isUtf8 } from "node:buffer";
import type { Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { isFailure, type Result } from "../annotation/annotation.ts";
import { failure, toFailure } from "../annotation/failure.ts";
import { bytesSource, type Source } from "../annotation/source.ts";
import { OntomarkError } from "../errors.ts";
import { readInputs } from "../inputs/read.ts";
import { FORMATS, formatNamed, formatOfFile, type WriterOptions } from "../output/formats.ts";
import { pieceOf } from "../output/writer.ts";
import { checkModelFolder } from "../paper/model-files.ts";
import { type ParseOptions, parseAffiliation, parseReference } from "../paper/strings/index.ts";
import { type ListedString, stringsOf } from "../paper/strings/list.ts";
import { AFFILIATION_ELEMENT, REFERENCE_ELEMENT } from "../scholarly/elements.ts";
import type { Reference } from "../scholarly/record.ts";
import { affiliationAnnotation, referenceAnnotation } from "../scholarly/to-annotation.ts";
import { decodeText, LOST, wrongEncoding } from "../text/decode.ts";
import type { BatchSummary } from "./run.ts";
import { openSink } from "./sinks/destination.ts";

export type StringsKind = "references" | "affiliations";

export interface ParseFileOptions
  extends Pick<WriterOptions, "vocabulary" | "provenance">,
    Pick<ParseOptions, "models"> {
  /** Default: the format that the output's extension names, or else JSON Lines. */
  readonly format?: string;
  /** A stream or a file. Default: standard output. */
  readonly output?: string | Writable;
  /** Strings run over several lines, as they do when copied from a page. */
  readonly wrapped?: boolean;
  readonly onResult?: (result: Result) => void;
}

/** Enough for the 3,000 authors of a paper in particle physics. */
const MAX_STRING_LENGTH = 100_000;

export async function runParse(kind: StringsKind, input: string, options: ParseFileOptions): Promise<BatchSummary> {
  const { output = process.stdout, onResult } = options;
  const format = formatNamed(
    options.format ?? (typeof output === "string" ? formatOfFile(output)?.name : undefined) ?? "jsonl",
  );
  if (format.perDocument) {
    const names = FORMATS.filter(({ perDocument }) => !perDocument).map(({ name }) => name);
    throw new OntomarkError(
      "bad-option",
      `The ${format.name} format is for whole documents. Choose one of ${names.join(", ")}.`,
    );
  }
  if (options.models !== undefined) checkModelFolder(options.models);
  const writer = await format.open({
    ...options,
    element: kind === "references" ? REFERENCE_ELEMENT : AFFILIATION_ELEMENT,
  });
  const sink = await openSink(output, format, writer, [input]);
  const summary = { succeeded: 0, failed: 0 };
  const note = (result: Result): void => {
    summary[isFailure(result) ? "failed" : "succeeded"]++;
    if (isFailure(result)) sink.noteFailure(result);
    onResult?.(result);
  };
  try {
    for await (const source of readInputs([input])) {
      const results = "error" in source ? [source] : parseEach(kind, source, options);
      for (const result of results) {
        note(result);
        const piece = pieceOf(writer, result);
        if (piece.length > 0) await sink.add(result.source.name, piece);
      }
    }
    const partialOutput = await sink.finish?.(summary.succeeded > 0 || summary.failed === 0);
    return { ...summary, ...(partialOutput && { partialOutput }) };
  } finally {
    sink.close?.();
  }
}

function* parseEach(kind: StringsKind, list: Source, options: ParseFileOptions): Generator<Result> {
  const { name: file, bytes, charset } = list;
  // A list that went through `grep --color` has a terminal's codes inside its words.
  const content = stripVTControlCharacters(decodeText(bytes, charset));
  if (content.startsWith("%PDF-") || content.includes("\0")) {
    yield failure(file, "not-text", 'is not plain text. Save it as text, or give a PDF to "ontomark extract".');
    return;
  }
  if (!content.trim()) {
    yield failure(file, "empty-file", "is empty. Give it one string a line.");
    return;
  }
  const { models, provenance: confidence } = options;
  const mayBeGarbled = !isUtf8(bytes);
  let previous: Reference | undefined;
  const parse = ({ text, line }: ListedString): Result => {
    const name = `${file}:${line}`;
    if (text.length > MAX_STRING_LENGTH) {
      return failure(
        name,
        "too-large",
        `is longer than the limit of ${MAX_STRING_LENGTH} characters. Put each string on a line of its own.`,
      );
    }
    if (mayBeGarbled && text.includes(LOST)) return toFailure(name, wrongEncoding({ name, bytes, charset }));
    const source = bytesSource(text, name);
    if (kind === "affiliations") return affiliationAnnotation(source, parseAffiliation(text, { models, confidence }));
    previous = parseReference(text, { models, confidence, previous });
    return referenceAnnotation(source, previous);
  };
  for (const string of stringsOf(content, options.wrapped)) yield parse(string);
}
