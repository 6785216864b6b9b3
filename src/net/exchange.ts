import { type Dispatcher, getGlobalDispatcher, Headers, request } from "undici";
import { OntomarkError } from "../errors.ts";
import { tooLarge } from "../files.ts";
import { ACCEPTED_CODINGS, decompress } from "./content-coding.ts";
import { PrivateAddressError, publicOnly } from "./public-only.ts";

export interface HttpResponse {
  /** Where it came from, after any redirects. */
  readonly url: URL;
  readonly status: number;
  readonly statusText: string;
  readonly headers: Headers;
  readonly body: Buffer;
}

export interface ExchangeSettings {
  readonly method: string;
  readonly headers: Record<string, string>;
  readonly body?: string | Uint8Array;
  /** Seconds for which the server may stay silent. */
  readonly timeout: number;
  /** The limit on the body, once it is decompressed. */
  readonly maxBytes: number;
  /** The host that the user named. It alone may have a private address. */
  readonly namedHost: string;
  readonly signal?: AbortSignal;
}

/** A response that trickles in gets this many timeouts in all. */
const TIMEOUTS_PER_RESPONSE = 20;
/** Node runs a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** One request and its whole response, whatever the status. */
export async function exchange(url: URL, settings: ExchangeSettings): Promise<HttpResponse> {
  const { method, headers, body, timeout, maxBytes, namedHost, signal } = settings;
  const controller = new AbortController();
  const abortAfter = (seconds: number, problem: string): NodeJS.Timeout =>
    setTimeout(
      () => {
        const message = `${problem} ${seconds} s. Try again later, or allow a longer timeout.`;
        controller.abort(new OntomarkError("timeout", message, { file: url.href }));
      },
      Math.min(seconds * 1000, LONGEST_TIMER),
    );
  const silence = abortAfter(timeout, "the server was silent for");
  const deadline = abortAfter(timeout * TIMEOUTS_PER_RESPONSE, "the response did not end within");
  try {
    // Unlike `fetch`, this leaves the body compressed. `fetch` would pass one that breaks off as whole.
    const response = await request(url, {
      method,
      headers: { accept: "*/*", "accept-encoding": ACCEPTED_CODINGS, ...headers },
      body,
      dispatcher: url.hostname === namedHost ? getGlobalDispatcher() : publicOnly,
      signal: signal ? AbortSignal.any([controller.signal, signal]) : controller.signal,
      // Undici's own would end any wait at five minutes, whatever the user allows.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    const { statusCode: status, statusText } = response;
    const received = new Headers(Object.entries(response.headers).map(([name, value]) => [name, String(value)]));
    const compressed = await readBody(response, url, maxBytes, () => silence.refresh());
    const codings = compressed.length > 0 ? (received.get("content-encoding") ?? "") : "";
    return { url, status, statusText, headers: received, body: decompress(compressed, codings, url.href, maxBytes) };
  } catch (error) {
    controller.abort();
    signal?.throwIfAborted();
    throw error instanceof OntomarkError ? error : networkError(error as Error, url);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
  }
}

async function readBody(
  response: Dispatcher.ResponseData,
  url: URL,
  maxBytes: number,
  onProgress: () => void,
): Promise<Buffer> {
  onProgress();
  // Giving up on a body makes it report an error.
  response.body.on("error", () => {});
  if (Number(response.headers["content-length"]) > maxBytes) throw tooLarge(url.href, maxBytes);
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge(url.href, maxBytes);
    chunks.push(chunk);
    onProgress();
  }
  return Buffer.concat(chunks, length);
}

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was lost",
  UND_ERR_SOCKET: "the connection was lost",
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: "the response was cut short",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "the host's name could not be looked up",
};

function networkError(error: Error, url: URL): OntomarkError {
  const cause = (error.cause ?? error) as NodeJS.ErrnoException;
  if (cause instanceof PrivateAddressError) {
    const problem = "is a private address that another host led to. If you mean to read it, name it yourself.";
    return new OntomarkError("private-address", problem, { file: url.href });
  }
  const problem = `${NETWORK_CAUSES[cause.code ?? ""] ?? cause.message.trim()}. Check the address and the network.`;
  return new OntomarkError("network", problem, { file: url.href }, { cause });
}
