import type { IncomingMessage } from "node:http";
import { MIMEType } from "node:util";
import { Busboy } from "@fastify/busboy";
import { OntomarkError } from "../errors.ts";
import { Semaphore, tooLarge, type Upload } from "../index.ts";
import { badRequest, disconnectSignal, type Exchange } from "./context.ts";

/** A request's body, read whole. */
export interface Body {
  /** In lower case, without parameters. */
  readonly mediaType: string;
  /** The parts of a multipart body, or else the body itself as the part `input`. */
  readonly parts: readonly BodyPart[];
  /** Aborts when the client stops waiting. */
  readonly signal: AbortSignal;
}

export interface BodyPart extends Upload {
  readonly field: string;
}

export const FORM = "application/x-www-form-urlencoded";
export const MULTIPART = "multipart/form-data";
const MOST_PARTS = 10_000;
const UPLOAD_SECONDS = 120;
/** Memory holds this many bodies of the largest size. The others wait unread, in the network's buffers. */
const BODIES_IN_MEMORY = 4;

/** Reads the bodies of requests as fast as they are worked off. */
export class BodyReader {
  readonly #semaphore: Semaphore;
  readonly #limit: number;

  constructor(mostBytes: number) {
    this.#limit = mostBytes;
    this.#semaphore = new Semaphore(this.#limit * BODIES_IN_MEMORY);
  }

  async receive<T>(c: Exchange, handle: (body: Body) => Promise<T>): Promise<T> {
    const { incoming } = c.env;
    const size = Number(incoming.headers["content-length"] ?? this.#limit);
    if (size > this.#limit) throw tooLarge("the request", this.#limit);
    const signal = disconnectSignal(c);
    const work = async (reduce: (weight: number) => void): Promise<T> => {
      const { mediaType, parts } = await readBody(incoming, this.#limit);
      reduce(parts.reduce((sum, { bytes }) => sum + bytes.length, 0));
      return handle({ mediaType, parts, signal });
    };
    return this.#semaphore.run(work, size, signal);
  }
}

/** The text fields of a form, however it was encoded. */
export function fieldsOf({ mediaType, parts }: Body, files: readonly string[] = []): URLSearchParams {
  if (mediaType !== MULTIPART) return new URLSearchParams(mediaType === FORM ? parts[0]!.bytes.toString() : "");
  const fields = parts.filter(({ field }) => !files.includes(field));
  return new URLSearchParams(fields.map(({ field, bytes }): [string, string] => [field, bytes.toString()]));
}

async function readBody(incoming: IncomingMessage, limit: number): Promise<Omit<Body, "signal">> {
  const { "content-type": header, "content-encoding": encoding = "identity" } = incoming.headers;
  if (encoding !== "identity") throw new OntomarkError("unknown-media-type", "Send the body uncompressed.");
  const type = parseType(header);
  const mediaType = type?.essence ?? "";
  if (mediaType === MULTIPART) return { mediaType, parts: await readParts(incoming, limit) };
  const chunks: Buffer[] = [];
  await readChunks(incoming, limit, (chunk) => chunks.push(chunk));
  const charset = type?.params.get("charset") ?? undefined;
  return { mediaType, parts: [{ field: "input", name: "-", bytes: Buffer.concat(chunks), charset }] };
}

function parseType(header: string | undefined): MIMEType | undefined {
  try {
    return header ? new MIMEType(header) : undefined;
  } catch {
    throw badRequest(`"${header}" is not a Content-Type.`);
  }
}

function readChunks(incoming: IncomingMessage, limit: number, take: (chunk: Buffer) => void): Promise<void> {
  let timer: NodeJS.Timeout;
  let length = 0;
  return new Promise<void>((resolve, reject) => {
    const slow = (): void => reject(new OntomarkError("slow-upload", `The upload took over ${UPLOAD_SECONDS} s.`));
    timer = setTimeout(slow, UPLOAD_SECONDS * 1000);
    incoming.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length > limit) reject(tooLarge("the request", limit));
      else take(chunk);
    });
    incoming.on("end", resolve).on("error", () => reject(badRequest("The upload broke off.")));
  }).finally(() => clearTimeout(timer));
}

function readParts(incoming: IncomingMessage, limit: number): Promise<BodyPart[]> {
  const parts: (Omit<BodyPart, "bytes"> & { chunks: Buffer[] })[] = [];
  return new Promise((resolve, reject) => {
    const refuse = (error: unknown): void => reject(badRequest(`The form is damaged: ${(error as Error).message}.`));
    try {
      // Clients send a document from memory with no file name, and it must not be decoded as text.
      const headers = { "content-type": incoming.headers["content-type"]! };
      const parser = new Busboy({ headers, isPartAFile: () => true, limits: { parts: MOST_PARTS } });
      parser.on("file", (field, stream, name) => {
        const chunks: Buffer[] = [];
        parts.push({ field, name: name || "-", chunks });
        stream.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", refuse);
      });
      parser.on("partsLimit", () =>
        reject(new OntomarkError("too-large", `Send at most ${MOST_PARTS} parts at once.`)),
      );
      parser.on("finish", () =>
        resolve(parts.map(({ chunks, ...part }) => ({ ...part, bytes: Buffer.concat(chunks) }))),
      );
      parser.on("error", refuse);
      readChunks(incoming, limit, (chunk) => parser.write(chunk)).then(() => parser.end(), reject);
    } catch (error) {
      refuse(error);
    }
  });
}
