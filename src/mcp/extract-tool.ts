import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { decodeText, FORMATS, OntomarkError, type Service } from "../index.ts";
import type { Documents } from "./documents.ts";
import { READ_ONLY, reply } from "./reply.ts";

const LONGEST_NAME = 4096;

const name = z.string().max(LONGEST_NAME).optional();
const input = z.strictObject({
  path: name.describe("A PDF or a page: absolute, or relative to one of the server's folders"),
  text: z.string().optional().describe("A page's HTML or plain text, in place of a path"),
  rules: name.describe("The name of the rules for the page's site. A PDF needs none"),
  ontology: z.enum(["talk"]).optional().describe("Reads a talk's page or message with no rules"),
  format: z
    .enum(FORMATS.map((format) => format.name))
    .default("jsonl")
    .describe("jsonl gives one plain record"),
  url: name.describe("The address that the page came from, to resolve its links. It is never fetched"),
  year: z.int().min(1000).max(9999).optional().describe("The year of dates that are printed without one"),
  timezone: name.describe("The time zone of the page's times, such as Europe/Paris"),
  vocabulary: z.enum(["ontology", "schema"]).optional().describe("Whose terms the triples use"),
  headerOnly: z.boolean().optional().describe("Of a PDF, only the title, authors, abstract and other metadata"),
});

export function addExtractTool(server: McpServer, service: Service, documents: Documents): void {
  const listed = (names: readonly string[]): string => names.slice(0, 100).join(", ") || "none";
  const description = [
    "Extracts structured data from one document: the metadata, references and text of a scholarly PDF, or the",
    "values of a web page, by the rules that were learned for its site. Nothing is stored or fetched.",
    `Folders: ${listed(documents.folders)}. Rules: ${listed(service.rulesNames())}.`,
  ].join(" ");
  const tool = { title: "Extract a document", description, inputSchema: input, annotations: READ_ONLY };
  server.registerTool("extract", tool, async ({ path, text, url, ...settings }, { signal }) => {
    if ((path === undefined) === (text === undefined)) {
      throw new OntomarkError("bad-option", "Give either a path or a text.");
    }
    const document =
      path === undefined
        ? { name: "text", bytes: Buffer.from(text!), charset: "utf-8", url }
        : { name: path, bytes: await documents.read(path), url };
    const { output, succeeded, failures, warnings } = await service.extract([document], settings, signal);
    if (succeeded === 0 && failures[0]) throw new OntomarkError(failures[0].code, failures[0].message);
    return reply(decodeText(output), [...failures, ...warnings], "Use headerOnly, or the jsonl or csv format.");
  });
}
