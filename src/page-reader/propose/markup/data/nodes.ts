import { decodeHTML } from "entities/decode";
import { attached } from "../../../../collections.ts";
import { plainText } from "../json-ld.ts";

/** Embedded data. A node may be shared, and an object may contain itself. */
export type DataNode = Scalar | DataNode[] | DataObject;
export type DataObject = Map<string, DataNode>;

/** A string, a truth value, or a number as it is written. */
export interface Scalar {
  readonly text: string;
  readonly isNumber?: boolean;
  /** Its offsets in the code, inside its quotes. */
  readonly start: number;
  readonly end: number;
  readonly code: Code;
}

/** JSON or JavaScript, which the page may hold in an escaped form. */
export interface Code {
  readonly text: string;
  /** The offset in the page of an offset in the text. */
  readonly locate: (offset: number) => number;
  readonly attribute?: string | undefined;
}

/** Data that is nested deeper is left out. */
export const DEEPEST = 100;

export function isScalar(node: DataNode): node is Scalar {
  return "text" in node;
}

/** The nodes with arrays replaced by their members, each node once. */
export function flat(nodes: readonly DataNode[]): (Scalar | DataObject)[] {
  const found: (Scalar | DataObject)[] = [];
  const seen = new Set<DataNode>();
  const pending = nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (seen.has(node)) continue;
    seen.add(node);
    if (!Array.isArray(node)) found.push(node);
    else for (let index = node.length - 1; index >= 0; index--) pending.push(node[index]!);
  }
  return found;
}

/** A node and all that it contains, each once. */
export function descendants(root: DataNode): Set<DataNode> {
  const nodes = new Set([root]);
  for (const node of nodes) if (!isScalar(node)) for (const child of node.values()) nodes.add(child);
  return nodes;
}

/** A scalar as a page would print it. */
export const printed: (scalar: Scalar) => string = attached(({ text }: Scalar) => printedText(text));

/** Publishing systems often escape HTML that was escaped already. */
export function printedText(text: string): string {
  const plain = plainText(text);
  if (plain === text) return plain;
  return /^<\w.*<\/\w+>/.test(plain) ? plainText(plain) : plain.replace(/&#?\w+;/g, (entity) => decodeHTML(entity));
}

/** A decimal number with no trailing zeros beyond so many decimals. Any other text is unchanged. */
export function withDecimals(text: string, decimals: number): string {
  const [, whole, fraction = ""] = /^(-?\d{1,20})(?:\.(\d{1,20}))?$/.exec(text) ?? [];
  if (whole === undefined) return text;
  const digits = fraction.replace(/0+$/, "").padEnd(decimals, "0");
  return digits ? `${whole}.${digits}` : whole;
}
