// What every command, and every tool of the MCP server, costs on one document and on many, start-up included.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { readJsonLines, sitesIn } from "../training/corpora.ts";
import { ontomark, repeat } from "./stress/run.ts";
import { CLI, rounded, scratch } from "./support.ts";

const [corpora] = process.argv.slice(2);
if (!corpora) throw new Error("usage: bench/interfaces.ts CORPORA");

const SIZES = {
  small: { pages: 5, examples: 3, papers: 1, strings: 1, ontology: "foaf.rdf" },
  large: { pages: 5000, examples: 60, papers: 50, strings: 20_000, ontology: "schemaorg-current-https.ttl" },
};
const TITLES = "SELECT ?title ?date { ?talk talk:title ?title ; talk:date/rdf:value ?date } ORDER BY ?date LIMIT 20";

/** In an order in which each finds what it needs. */
const COMMANDS = [
  "learn examples.jsonl --ontology talk --unlabelled pages -o rules.json",
  "evaluate examples.jsonl --ontology talk --folds 3",
  "suggest pages -r rules.json",
  "check pages -r rules.json",
  "repair pages -r rules.json -o repaired.json",
  "extract pages -r rules.json -o talks.jsonl",
  "extract pages -r rules.json -o talks.ttl",
  "extract pages -r rules.json -o talks.ttl --provenance",
  "extract pages -r rules.json -o talks.nq",
  "extract pages -r rules.json -o talks.csv",
  "extract pages -r rules.json -o talks.ics",
  "extract pages -r rules.json -o marked -f rdfa",
  "extract pages -r rules.json -o marked -f embedded",
  "extract pages -r rules.json -o marked -f inline",
  "extract pages --ontology talk -o talks.jsonl",
  "extract papers -o papers.jsonl",
  "extract papers -o written -f tei",
  "extract papers -o written -f trueviz",
  "parse references strings.txt -o strings.jsonl",
  "parse references strings.txt -o strings.ttl",
  "ontology ontology",
  "publish talks.nq -s store",
  "query titles.rq -s store",
  "search logic -s store",
  "search -s store -o found.ics",
];
const TOOL_CALLS = [
  { name: "extract", arguments: { path: "pages/0.html", rules: "rules" } },
  { name: "extract", arguments: { path: "papers/0.pdf" } },
  { name: "search", arguments: { words: "logic" } },
  { name: "query", arguments: { sparql: TITLES } },
];
const REPEATS = 10;

function folderFor(name: string, size: (typeof SIZES)["small"]): string {
  const folder = join(scratch, name);
  for (const inner of ["pages", "papers"]) mkdirSync(join(folder, inner), { recursive: true });
  const save = (path: string, content: string | Buffer): void => writeFileSync(join(folder, path), content);
  const { pages } = sitesIn(corpora!, "talks").find((site) => site.pages.length >= SIZES.large.examples)!;
  const papers = readJsonLines<{ page: string }>(join(corpora!, "papers", "truth.jsonl"));
  const strings = readJsonLines<{ segments: [string][] }>(
    join(corpora!, "strings", "test", "references-grobid.jsonl"),
  ).map(({ segments }) => segments.map(([text]) => text).join(""));
  for (let at = 0; at < size.pages; at++) save(`pages/${at}.html`, pages[at % pages.length]!.source.bytes);
  for (let at = 0; at < size.papers; at++)
    save(`papers/${at}.pdf`, readFileSync(join(corpora!, "papers", papers[at]!.page)));
  const example = (at: number): string => JSON.stringify({ page: `pages/${at}.html`, record: pages[at]!.record });
  save("examples.jsonl", repeat(size.examples, example, "\n"));
  save(
    "strings.txt",
    repeat(size.strings, (at) => strings[at % strings.length]!, "\n"),
  );
  save("ontology", readFileSync(join(corpora!, "ontologies", size.ontology)));
  save("titles.rq", TITLES);
  return folder;
}

function costOf(command: string, folder: string): string {
  const { status, message, seconds, megabytes } = ontomark(command, folder, 120);
  if (status !== 0) throw new Error(`${command}: ${status} ${message}`);
  return `${seconds.toFixed(2)} s, ${megabytes} MB`;
}

/** By the clock: the first call of each, which starts a thread and loads what it needs, and the later ones. */
async function toolCosts(cwd: string): Promise<string[]> {
  const client = new Client({ name: "bench", version: "1" });
  const args = [CLI, "mcp", ".", "--rules", ".", "--store", "store"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  const costs: string[] = [];
  for (const call of TOOL_CALLS) {
    const milliseconds = async (times: number): Promise<number> => {
      const start = performance.now();
      for (let at = 0; at < times; at++) {
        const { isError, content } = await client.callTool(call);
        if (isError) throw new Error(JSON.stringify(content));
      }
      return rounded((performance.now() - start) / times, 0);
    };
    costs.push(`${await milliseconds(1)} ms, then ${await milliseconds(REPEATS)}`);
  }
  await client.close();
  return costs;
}

const columns: [string, string[]][] = [];
for (const [name, size] of Object.entries(SIZES)) {
  const folder = folderFor(name, size);
  columns.push([name, [...COMMANDS.map((command) => costOf(command, folder)), ...(await toolCosts(folder))]]);
}
const rows = [...COMMANDS, ...TOOL_CALLS.map((call) => `MCP ${call.name} ${call.arguments.path ?? ""}`)];
console.table(SIZES);
console.table(
  Object.fromEntries(
    rows.map((row, at) => [row, Object.fromEntries(columns.map(([name, costs]) => [name, costs[at]]))]),
  ),
);
