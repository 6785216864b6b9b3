import { crc32 } from "node:zlib";
import type { RenderedDocument } from "../../executor/render.ts";

/** An entry starts with a line that has its key, and the length and checksum of its body. */
const HEAD = /^([\w-]{24}) ([\da-f]{8}) ([\da-f]{8})\n$/;
export const HEAD_BYTES = 43;

export interface EntryHead {
  readonly key: string;
  readonly length: number;
  readonly checksum: number;
}

/** The body is a line of JSON, the piece and the graph. As JSON, those two would cost more than they did to make. */
export function encodeEntry(key: string, { piece, graph, ...rest }: RenderedDocument): Uint8Array[] {
  const line = JSON.stringify({ ...rest, pieceBytes: piece.length, graphName: graph?.name, origin: graph?.origin });
  const body = [Buffer.from(`${line}\n`), piece, ...(graph ? [graph.quads] : [])].filter(({ length }) => length > 0);
  const length = body.reduce((sum, part) => sum + part.length, 0);
  const checksum = body.reduce((sum, part) => crc32(part, sum), 0);
  const hex = (number: number): string => number.toString(16).padStart(8, "0");
  return [Buffer.from(`${key} ${hex(length)} ${hex(checksum)}\n`), ...body];
}

export function decodeHead(bytes: Buffer): EntryHead | undefined {
  const [, key, length = "", checksum = ""] = HEAD.exec(bytes.toString("latin1")) ?? [];
  return key ? { key, length: Number.parseInt(length, 16), checksum: Number.parseInt(checksum, 16) } : undefined;
}

/** Nothing if it is damaged. */
export function decodeBody({ checksum }: EntryHead, body: Buffer): RenderedDocument | undefined {
  if (crc32(body) !== checksum) return undefined;
  const start = body.indexOf("\n") + 1;
  const { pieceBytes, graphName, origin, ...rest } = JSON.parse(body.toString("utf8", 0, start));
  const end = start + pieceBytes;
  const graph = graphName && { name: graphName, quads: body.subarray(end), origin };
  return { ...rest, piece: body.subarray(start, end), graph };
}
