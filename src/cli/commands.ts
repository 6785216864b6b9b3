import type { Command } from "commander";

interface CommandEntry {
  readonly description: string;
  /** A run loads only the command that it names. */
  load(): Promise<{ define(command: Command): void }>;
}

/** In the order of the help. */
export const COMMANDS: Readonly<Record<string, CommandEntry>> = {
  extract: { description: "turn documents into linked data", load: () => import("./extract.ts") },
  learn: { description: "learn a site's rules from a few examples", load: () => import("./learn.ts") },
  parse: {
    description: "split references or affiliations, one a line, into their fields",
    load: () => import("./parse.ts"),
  },
  suggest: {
    description: "pick the pages to label next, and write each as an example to correct",
    load: () => import("./suggest.ts"),
  },
  check: {
    description: "tell whether a site has changed under its rules, and exit with 1 if it has",
    load: () => import("./check.ts"),
  },
  repair: {
    description: "learn a site's new layout with no new labels, and show what changed",
    load: () => import("./repair.ts"),
  },
  publish: { description: "put RDF in a store, or remove documents from it", load: () => import("./publish.ts") },
  query: { description: "answer a SPARQL query from a store", load: () => import("./query.ts") },
  search: {
    description: "find stored talks and papers, or make a calendar or feed of them",
    load: () => import("./search.ts"),
  },
  serve: {
    description: "open the studio, and answer SPARQL, extraction, GROBID and CERMINE requests over HTTP",
    load: () => import("./serve.ts"),
  },
  mcp: {
    description: "let an agent extract, search and query, by the Model Context Protocol on standard input and output",
    load: () => import("./mcp.ts"),
  },
  worker: {
    description: "work for the batches that `extract --queue` starts on any machine",
    load: () => import("./worker.ts"),
  },
  ontology: {
    description: "list an ontology's classes, or print one's element tree",
    load: () => import("./ontology.ts"),
  },
  evaluate: {
    description: "measure precision and recall by element, of rules or by cross-validation",
    load: () => import("./evaluate.ts"),
  },
  train: { description: "train the models for PDFs on papers of your own", load: () => import("./train.ts") },
};
