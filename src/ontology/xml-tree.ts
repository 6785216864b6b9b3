import { SaxesParser } from "@rubensworks/saxes";
import { resolve } from "relative-to-absolute-iri";
import { OntomarkError, type Position } from "../errors.ts";
import { declareEntities } from "../rdf/read/xml-entities.ts";

export interface XmlTreeNode {
  readonly namespace: string;
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** The `xml:base` in force, as an absolute IRI. */
  readonly base: string;
  readonly position: Position;
  readonly children: XmlTreeNode[];
  text: string;
}

const DEEPEST = 500;

/** The root element of a document. `code` is that of the error for one that is not well formed. */
export function parseXmlTree(text: string, file: string, documentBase: string, code: string): XmlTreeNode {
  const parser = new SaxesParser({ xmlns: true });
  const here = (): Position => ({ file, line: parser.line, column: Math.max(parser.column, 1) });
  const refusal = (problem: string): OntomarkError => new OntomarkError(code, problem, here());
  const open: XmlTreeNode[] = [];
  let root: XmlTreeNode | undefined;
  const addText = (piece: string): void => {
    if (open.length > 0) open.at(-1)!.text += piece;
  };
  parser.on("doctype", (doctype) => declareEntities(doctype, parser.ENTITIES, refusal));
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => open.pop());
  parser.on("opentag", (tag) => {
    if (open.length > DEEPEST) throw refusal(`it nests over ${DEEPEST} elements deep. Flatten it.`);
    const attributes = Object.fromEntries(Object.values(tag.attributes).map(({ name, value }) => [name, value]));
    const outerBase = open.at(-1)?.base ?? documentBase;
    const base = attributes["xml:base"] ? resolve(attributes["xml:base"], outerBase) : outerBase;
    const node = { namespace: tag.uri, name: tag.local, attributes, base, position: here(), children: [], text: "" };
    open.at(-1)?.children.push(node);
    open.push(node);
    root ??= node;
  });
  try {
    parser.write(text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1")).close();
  } catch (cause) {
    if (cause instanceof OntomarkError) throw cause;
    throw refusal(`${(cause as Error).message.replace(/^\d+:\d+: |\.$/g, "")}. Correct the XML there.`);
  }
  return root!;
}
