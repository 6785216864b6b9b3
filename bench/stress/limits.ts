import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { pdf, text } from "../../test/support/pdf.ts";
import { rounded } from "../support.ts";
import { type Files, folderOf, ontomark, repeat } from "./run.ts";

const MOST_SECONDS = 5;
const DEPTH = 100_000;
const nested = (open: string, core: string, close: string): string => open.repeat(DEPTH) + core + close.repeat(DEPTH);
const LEARN = "--output rules.json";

const CASES: readonly [name: string, command: string, files: () => Files][] = [
  ["a page of 3 GB", "extract huge.html --ontology talk", () => ({})],
  ["examples of 3 GB", `learn huge.html ${LEARN}`, () => ({})],
  ["an ontology of 3 GB", "ontology huge.html", () => ({})],
  ["a million words of free text", "extract a.txt --ontology talk", () => ({ "a.txt": "so on\n".repeat(500_000) })],
  [
    "a sitemap that unpacks to 500 MB",
    "extract sitemap.xml.gz --ontology talk",
    () => ({ "sitemap.xml.gz": gzipSync(Buffer.alloc(500 * 2 ** 20, "<urlset> "), { level: 1 }) }),
  ],
  [
    "an example nested without end",
    `learn a.jsonl ${LEARN}`,
    () => ({ "a.html": "x", "a.jsonl": `{"page": "a.html", "record": ${nested('{"a":', '"x"', "}")}}` }),
  ],
  ["labels nested without end", `learn a.html ${LEARN}`, () => ({ "a.html": nested("<<A>>", "x", "<</A>>") })],
  [
    "rules nested without end",
    "extract a.html --rules a.json",
    () => ({ "a.html": "x", "a.json": `{"version": 1, "parts": ${nested('[{"key": "a", "parts":', "[]", "}]")}}` }),
  ],
  ["JSON-LD nested without end", "ontology a.jsonld", () => ({ "a.jsonld": nested('{"urn:a":', "1", "}") })],
  [
    "Turtle nested without end",
    "ontology a.ttl",
    () => ({ "a.ttl": `<urn:a> <urn:a> ${nested("[ <urn:a> ", "1", "]")}.` }),
  ],
  [
    "RDF/XML nested without end",
    "ontology a.rdf",
    () => ({
      "a.rdf": `<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#">${nested("<r:Description><r:value>", "", "</r:value></r:Description>")}</r:RDF>`,
    }),
  ],
  ["a PDF of 50,000 pages", "extract a.pdf", () => ({ "a.pdf": pdf(new Array(50_000).fill("")) })],
  [
    "a PDF's page of two million characters",
    "extract a.pdf",
    () => ({ "a.pdf": pdf([repeat(2000, (line) => text(9, 9 + line * 0.38, "word ".repeat(200), { size: 0.3 }))]) }),
  ],
  ["a reference of 10 MB", "parse references a.txt", () => ({ "a.txt": "Byron A, ".repeat(1_100_000) })],
];

/** Whether each input far past a limit gets a quick refusal in plain words. */
export function benchLimits(names = ""): boolean {
  const verdicts = CASES.filter(([name]) => name.match(names)).map(([name, command, files]) => {
    const folder = folderOf({ "huge.html": "", ...files() });
    truncateSync(join(folder, "huge.html"), 3 * 2 ** 30);
    const { status, message, seconds, megabytes } = ontomark(command, folder, 4 * MOST_SECONDS);
    const passed = (status === 1 || status === 2) && message.startsWith("ontomark: ") && seconds < MOST_SECONDS;
    console.log(`${passed ? "ok  " : "FAIL"} ${name}: ${rounded(seconds)} s, ${megabytes} MB\n     ${message}`);
    return passed;
  });
  return verdicts.every(Boolean);
}
