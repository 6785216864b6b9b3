import { OntomarkError } from "../errors.ts";
import type { Prefixes } from "../rdf/write/graph.ts";
import type { Syntax } from "../rdf/write/syntax.ts";
import type { Writer, WriterOptions } from "./writer.ts";

export type { Writer, WriterOptions };

export interface Format {
  readonly name: string;
  /** With their dots. The first is the one to write. */
  readonly extensions: readonly string[];
  readonly mediaType: string;
  /** Whether each document makes a file of its own. */
  readonly perDocument: boolean;
  /** Loads the format's code, so that a run pays for one format only. */
  open(options: WriterOptions): Promise<Writer>;
}

export const FORMATS: readonly Format[] = [
  stream(
    "turtle",
    [".ttl"],
    "text/turtle",
    rdf(async () => (await import("../rdf/write/turtle.ts")).turtle),
  ),
  stream(
    "ntriples",
    [".nt"],
    "application/n-triples",
    rdf(async () => (await import("../rdf/write/turtle.ts")).nTriples),
  ),
  stream(
    "nquads",
    [".nq"],
    "application/n-quads",
    rdf(async () => (await import("../rdf/write/turtle.ts")).nQuads),
  ),
  stream(
    "trig",
    [".trig"],
    "application/trig",
    rdf(async () => (await import("../rdf/write/turtle.ts")).trig),
  ),
  stream("jsonl", [".jsonl", ".ndjson"], "application/jsonl", async (options) =>
    (await import("./jsonl.ts")).jsonLinesWriter(options),
  ),
];

function stream(name: string, extensions: string[], mediaType: string, open: Format["open"]): Format {
  return { name, extensions, mediaType, perDocument: false, open };
}

function rdf(load: () => Promise<(prefixes: Prefixes) => Syntax>): Format["open"] {
  return async (options) => (await import("./rdf.ts")).rdfWriter(await load(), options);
}

export function formatNamed(name: string): Format {
  const format = FORMATS.find((candidate) => candidate.name === name);
  if (format) return format;
  const names = FORMATS.map((candidate) => candidate.name).join(", ");
  throw new OntomarkError("unknown-format", `There is no format "${name}". Choose one of ${names}.`);
}

/** The format that a file's name suggests. */
export function formatOfFile(path: string): Format | undefined {
  return FORMATS.find(({ extensions }) => extensions.some((extension) => path.toLowerCase().endsWith(extension)));
}

export async function openWriter(format: string, options: WriterOptions = {}): Promise<Writer> {
  return formatNamed(format).open(options);
}
