import { addTo, attached, memoised } from "../../../../collections.ts";
import type { Page } from "../../../../page/page.ts";
import { printedForm, writtenOffsets } from "../../../../page/printed.ts";
import { once } from "../../../../text/patterns.ts";
import { JSON_START } from "../json-ld.ts";
import { JSON_OPENING, type NamedLiteral, readJson, readScript } from "./literals.ts";
import type { Code, DataNode } from "./nodes.ts";
import { linkedThings, unflattened } from "./references.ts";

/** A script or an attribute that may hold data. It is parsed when a block that it may hold is first asked for. */
interface Holder {
  readonly mayHold: (name: string) => boolean;
  readonly read: () => readonly NamedLiteral[];
}

export const JSON_LD = "ld+json";

const JAVASCRIPT = /^(?:module|(?:text|application)\/(?:x-)?(?:java|ecma)script)?$/;
const JSON_ATTRIBUTE = /=\s*["']\s*[{[]/;
/** Numbers and hashes in a name differ from page to page. */
const SERIAL = /\b(?=[a-f]*\d)[\da-f]{6,}\b|\d{2,}/g;

/**
 * The data in a page, by the names of its blocks: `ld+json`, `#id` or `json` for a script of JSON, `@name` for an
 * attribute, and the name of a variable or of a call.
 */
export class PageData {
  private readonly scripts: () => Holder[];
  private readonly attributes: () => Holder[];

  constructor(page: Page) {
    this.scripts = once(() => openingTags(page).flatMap((token) => scriptAt(page, token) ?? []));
    this.attributes = once(() => openingTags(page).flatMap((token) => attributesAt(page, token)));
  }

  /** The blocks of one name, in the page's order. */
  readonly blocks: (name: string) => DataNode[] = memoised((name: string) => {
    const holders = (name.startsWith("@") ? this.attributes() : this.scripts()).filter(({ mayHold }) => mayHold(name));
    return assembled(
      name,
      holders.flatMap(blocksIn).flatMap(([own, node]) => (own === name ? [node] : [])),
    );
  });

  /** Parses all of the page's scripts. */
  allBlocks(): Map<string, DataNode[]> {
    const blocks = new Map<string, DataNode[]>();
    for (const [name, node] of [...this.scripts(), ...this.attributes()].flatMap(blocksIn)) addTo(blocks, name, node);
    if (blocks.has(JSON_LD)) blocks.set(JSON_LD, this.blocks(JSON_LD));
    return blocks;
  }
}

export const dataOf: (page: Page) => PageData = attached((page: Page) => new PageData(page));

const blocksIn = attached(({ read }: Holder) => read().map(([name, node]) => [general(name), node] as const));

function assembled(name: string, nodes: DataNode[]): DataNode[] {
  return name === JSON_LD ? linkedThings(nodes) : nodes;
}

function general(name: string): string {
  return name.replace(SERIAL, "*");
}

function openingTags(page: Page): number[] {
  const tags: number[] = [];
  for (let token = 0; token < page.tokens.count; token++) if (page.isOpening(token)) tags.push(token);
  return tags;
}

function scriptAt(page: Page, token: number): Holder | undefined {
  if (page.tag(token).name !== "script") return undefined;
  const attributes = page.attributes(token);
  const type = (attributes.get("type")?.value ?? "").toLowerCase().replace(/ ?;.*/, "");
  const start = page.end(token);
  const text = page.source.slice(start, page.start(token + 1));
  const code: Code = { text, locate: (offset) => start + offset };
  if (JAVASCRIPT.test(type) && !JSON_OPENING.test(text)) {
    const mayHold = (name: string): boolean =>
      name !== JSON_LD && name.split(/[. *]/).every((word) => text.includes(word));
    return { mayHold, read: () => readScript(code) };
  }
  if (!type.includes("json") && !JSON_OPENING.test(text)) return undefined;
  const id = attributes.get("id")?.value;
  const marker = [...attributes.keys()].find((name) => name.startsWith("data-"));
  const name = type.endsWith(JSON_LD) ? JSON_LD : id ? `#${id}` : marker ? `json ${marker}` : "json";
  return jsonHolder(name, () => {
    const node = readJson(code, JSON_OPENING.test(text) ? 0 : Math.max(0, text.search(JSON_START)));
    return id === "__NUXT_DATA__" && Array.isArray(node) ? unflattened(node) : node;
  });
}

function attributesAt(page: Page, token: number): Holder[] {
  if (!JSON_ATTRIBUTE.test(page.written(token))) return [];
  return [...page.attributes(token)].flatMap(([attribute, { value, start, end }]) => {
    if (!/^[{[]/.test(value)) return [];
    const written = page.source.slice(start, end);
    const offsets = once(() => writtenOffsets(written, true));
    const locate = (offset: number): number => start + offsets()[offset]!;
    return jsonHolder(`@${attribute}`, () => readJson({ text: printedForm(written, true), locate, attribute }));
  });
}

function jsonHolder(name: string, parse: () => DataNode | undefined): Holder {
  const read = (): NamedLiteral[] => {
    const node = parse();
    return node ? [[name, node]] : [];
  };
  return { mayHold: (wanted) => wanted === general(name), read };
}
