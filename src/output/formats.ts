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
  /** Whether it gives the page itself with markup added, in the page's own encoding. */
  readonly marksUp?: boolean;
  /** Loads the format's code, so that a run pays for one format only. */
  open(options: WriterOptions): Promise<Writer>;
}

const turtleFamily = (): Promise<typeof import("../rdf/write/turtle.ts")> => import("../rdf/write/turtle.ts");
const scholarly = (): Promise<typeof import("./paper/writers.ts")> => import("./paper/writers.ts");

// biome-ignore format: one format a line
export const FORMATS: readonly Format[] = [
  rdf("turtle", [".ttl"], "text/turtle", async () => (await turtleFamily()).turtle),
  rdf("ntriples", [".nt"], "application/n-triples", async () => (await turtleFamily()).nTriples),
  rdf("nquads", [".nq"], "application/n-quads", async () => (await turtleFamily()).nQuads),
  rdf("trig", [".trig"], "application/trig", async () => (await turtleFamily()).trig),
  rdf("rdfxml", [".rdf", ".owl"], "application/rdf+xml", async () => (await import("../rdf/write/xml.ts")).rdfXml),
  rdf("jsonld", [".jsonld"], "application/ld+json", async () => (await import("../rdf/write/json-ld.ts")).jsonLd),
  stream("daml", [".daml"], "application/rdf+xml", async () => (await import("./daml.ts")).damlWriter),
  stream("jsonl", [".jsonl", ".ndjson"], "application/jsonl", async () => (await import("./jsonl.ts")).jsonLinesWriter),
  stream("csv", [".csv"], "text/csv", async () => (await import("./csv.ts")).csvWriter),
  stream("ics", [".ics"], "text/calendar", async () => (await import("./feed/icalendar.ts")).calendarWriter),
  perDocument("jats", [".jats.xml", ".xml", ".nxml"], "application/jats+xml", async () => (await scholarly()).jatsWriter),
  perDocument("tei", [".tei.xml", ".tei", ".xml"], "application/tei+xml", async () => (await scholarly()).teiWriter),
  perDocument("markdown", [".md"], "text/markdown", async () => (await scholarly()).markdownWriter),
  perDocument("text", [".txt"], "text/plain", async () => (await scholarly()).textWriter),
  stream("bibtex", [".bib"], "application/x-bibtex", async () => (await scholarly()).bibtexWriter),
  stream("csl-json", [".csl.json"], "application/vnd.citationstyles.csl+json", async () => (await scholarly()).cslWriter),
  stream("ris", [".ris"], "application/x-research-info-systems", async () => (await scholarly()).risWriter),
  markup("rdfa", [".html", ".htm"], "text/html", async () => (await import("./page/rdfa.ts")).rdfaWriter),
  markup("embedded", [".html", ".htm"], "text/html", async () => (await import("./page/embedded.ts")).embeddedWriter),
  markup("inline", [".html", ".htm", ".txt"], "text/plain", async () => (await import("./page/inline.ts")).inlineWriter),
  perDocument("trueviz", [".cxml"], "application/xml", async () => (await import("./trueviz.ts")).trueVizWriter),
];

type Loader = () => Promise<(options: WriterOptions) => Writer>;

function stream(name: string, extensions: string[], mediaType: string, load: Loader): Format {
  return { name, extensions, mediaType, perDocument: false, open: async (options) => (await load())(options) };
}

function perDocument(name: string, extensions: string[], mediaType: string, load: Loader): Format {
  return { ...stream(name, extensions, mediaType, load), perDocument: true };
}

function markup(name: string, extensions: string[], mediaType: string, load: Loader): Format {
  return { ...perDocument(name, extensions, mediaType, load), marksUp: true };
}

function rdf(
  name: string,
  extensions: string[],
  mediaType: string,
  load: () => Promise<(prefixes: Prefixes) => Syntax>,
): Format {
  return stream(name, extensions, mediaType, async () => {
    const [{ rdfWriter }, syntax] = await Promise.all([import("./rdf.ts"), load()]);
    return (options) => rdfWriter(syntax, options);
  });
}

export function formatNamed(name: string): Format {
  const format = FORMATS.find((candidate) => candidate.name === name);
  if (format) return format;
  const names = FORMATS.map((candidate) => candidate.name).join(", ");
  throw new OntomarkError("unknown-format", `There is no format "${name}". Choose one of ${names}.`);
}

/** The format that a file's name suggests. The longest extension counts, so `.tei.xml` comes before `.xml`. */
export function formatOfFile(path: string): Format | undefined {
  const fit = ({ extensions }: Format): number =>
    Math.max(...extensions.map((extension) => (path.toLowerCase().endsWith(extension) ? extension.length : 0)));
  return FORMATS.filter(fit).sort((a, b) => fit(b) - fit(a))[0];
}

export async function openWriter(format: string, options: WriterOptions = {}): Promise<Writer> {
  return formatNamed(format).open(options);
}
