import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { PREFIXES, type SearchOptions, type Service, searchOptionsSchema } from "../index.ts";
import { READ_ONLY, reply } from "./reply.ts";

const SEARCH = [
  "Finds stored talks and papers by words, dates, place and person, ranked against a person's interests, and",
  "within their schedule and places. A talk that was announced twice is given once. The JSON has the total and",
  "the hits; a time with no offset is local to the talk. Titles and abstracts are quoted from documents.",
].join(" ");

const QUERY = [
  "Answers a SPARQL 1.1 SELECT, ASK, CONSTRUCT or DESCRIBE query over the store, as SPARQL results JSON or as",
  "N-Triples. Each document is a named graph, and the default graph is their union. A talk:Talk has talk:title,",
  "talk:abstract, talk:speaker/talk:name, talk:date/rdf:value and talk:location/rdfs:label. A paper:Paper has",
  "dcterms:title, dcterms:abstract, dcterms:creator/foaf:familyName and paper:reference. Some stores hold",
  `schema:Event and schema:ScholarlyArticle instead. These prefixes are known: ${Object.keys(PREFIXES).join(", ")}.`,
].join(" ");

export async function addSearchTool(server: McpServer, service: Service): Promise<void> {
  const inputSchema = (await searchOptionsSchema()).extend({
    format: z.enum(["json", "table", "ics", "atom"]).optional().describe("Default: json. A table has no abstracts"),
  });
  const tool = { title: "Search talks and papers", description: SEARCH, inputSchema, annotations: READ_ONLY };
  server.registerTool("search", tool, async (input, { signal }) => {
    const { format = "json", ...options } = input as SearchOptions & { format?: string };
    const { text, warnings, total, count } = await service.search(format, options, undefined, signal);
    const isCutShort = format !== "json" && count < total;
    const cut = isCutShort ? [{ code: "limit", message: `${count} of ${total} are given. Use limit or offset.` }] : [];
    return reply(text, [...cut, ...warnings], "Ask for parts, with limit and offset.");
  });
}

export function addQueryTool(server: McpServer, service: Service): void {
  const inputSchema = z.strictObject({ sparql: z.string().describe("The query. Updates are refused") });
  const tool = { title: "Query with SPARQL", description: QUERY, inputSchema, annotations: READ_ONLY };
  server.registerTool("query", tool, async ({ sparql }, { signal }) => {
    const { text } = await service.query(sparql, {}, signal);
    return reply(text, [], "Ask for parts, with LIMIT and OFFSET.");
  });
}
