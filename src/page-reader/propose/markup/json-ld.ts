import { decodeHTML } from "entities/decode";
import type { Warning } from "../../../errors.ts";
import { Page } from "../../../page/page.ts";
import { collapseSpaces } from "../../../text/spaces.ts";
import { addProperty, localName, type MarkupLiteral, type Thing } from "./things.ts";

type ThingsById = Map<unknown, Thing>;

const DEEPEST = 32;
export const JSON_START: RegExp = /\{|(?<!CDATA)\[\s*[{[\]]/;
const CDATA_END = /^\]\]?(?:>|\\?&(?:amp;)?(?:gt|#0*62|#x0*3e)|\\u003e|\\>|-->)/i;

/**
 * The things in a page's JSON-LD. Terms are matched by local name, as search engines do, so no context is fetched. A
 * block that is not JSON is left out, with a warning.
 */
export function jsonLdThings(page: Page): { things: Thing[]; warnings: Warning[] } {
  const things: ThingsById = new Map();
  const warnings: Warning[] = [];
  for (const block of blocksOf(page)) {
    try {
      valuesOf(JSON.parse(tidied(block)), things, 0);
    } catch {
      warnings.push({ code: "bad-markup", message: "A block of JSON-LD is not valid JSON, and was left out." });
    }
  }
  return { things: [...things.values()], warnings };
}

/** Publishers often leave raw line breaks in strings, wrap a block in comments and CDATA, and escape those or all of it. */
function tidied(block: string): string {
  const json = /[{[]\s*&(?:quot|#34|#x22);/i.test(block) && !/[{[]\s*"/.test(block) ? decodeHTML(block) : block;
  const start = json.search(JSON_START);
  let end = json.length;
  // The brackets that end a CDATA section are not the JSON's own.
  do end = Math.max(json.lastIndexOf("}", end - 1), json.lastIndexOf("]", end - 1));
  while (end > 0 && CDATA_END.test(json.slice(end, end + 12)));
  return json.slice(Math.max(0, start), end + 1).replace(/[\n\r\t]/g, " ");
}

function valuesOf(json: unknown, things: ThingsById, depth: number): (Thing | MarkupLiteral)[] {
  if (typeof json === "string" || typeof json === "number") return [{ text: plainText(String(json)) }];
  if (typeof json !== "object" || json === null || depth > DEEPEST) return [];
  if (Array.isArray(json)) return json.flatMap((entry) => valuesOf(entry, things, depth + 1));
  const node = json as Record<string, unknown>;
  const wrapped = node["@value"] ?? node["@list"];
  return wrapped === undefined ? [thingOf(node, things, depth)] : valuesOf(wrapped, things, depth + 1);
}

function thingOf(node: Record<string, unknown>, things: ThingsById, depth: number): Thing {
  const { "@context": _, "@type": types, ...properties } = node;
  const identity = node["@id"] || node;
  const thing: Thing = things.get(identity) ?? { types: [], properties: new Map(), syntax: "JSON-LD" };
  things.set(identity, thing);
  for (const type of [types].flat()) if (typeof type === "string") thing.types.push(localName(type));
  for (const [term, json] of Object.entries(properties)) {
    // A thing may be described in full at each place that names it.
    if (thing.properties.has(localName(term))) continue;
    for (const value of valuesOf(json, things, depth + 1)) addProperty(thing, term, value);
  }
  return thing;
}

function blocksOf(page: Page): string[] {
  const blocks: string[] = [];
  for (let token = 0; token < page.tokens.count; token++) {
    if (!page.isOpening(token) || page.tag(token).name !== "script") continue;
    if (!/^application\/ld\+json/i.test(page.attributes(token).get("type")?.value ?? "")) continue;
    blocks.push(page.source.slice(page.end(token), page.start(token + 1)));
  }
  return blocks;
}

/** Descriptions often hold HTML, and names entities. */
export function plainText(text: string): string {
  if (!/<\/\w+>|<br|&#?\w+;/.test(text)) return collapseSpaces(text);
  const fragment = new Page({ name: "fragment.html", bytes: Buffer.from(text), charset: "utf-8" });
  return fragment.print(fragment.whole);
}
