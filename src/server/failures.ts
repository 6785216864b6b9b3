import type { ContentfulStatusCode } from "hono/utils/http-status";
import { OntomarkError } from "../errors.ts";
import { type Exchange, preferred } from "./context.ts";
import { errorPage, sendPage } from "./pages/layout.ts";

/** Any other code means that the request was wrong. */
const STATUSES: Readonly<Record<string, ContentfulStatusCode>> = {
  "no-token": 401,
  "foreign-host": 403,
  "foreign-origin": 403,
  "not-the-studio": 403,
  "read-only": 403,
  "no-route": 404,
  "no-store": 404,
  "unknown-resource": 404,
  "wrong-method": 405,
  "not-acceptable": 406,
  "slow-upload": 408,
  "too-large": 413,
  "unknown-media-type": 415,
  "answer-too-large": 422,
  "memory-limit": 422,
  "query-too-large": 422,
  "time-limit": 422,
  "internal-error": 500,
  "worker-died": 500,
  "worker-failed": 500,
  "damaged-store": 500,
  "not-a-store": 500,
  unreadable: 500,
  "bad-credentials": 502,
  "http-status": 502,
  network: 502,
  "partial-answer": 502,
  "rate-limited": 502,
  "queue-refused": 503,
  "shut-down": 503,
  timeout: 504,
};

export function statusOf({ code }: OntomarkError): ContentfulStatusCode {
  return STATUSES[code] ?? 400;
}

/** A fault of Ontomark's own is told to the operator, and not to the client. */
export function explained(error: unknown): OntomarkError {
  if (error instanceof OntomarkError) return error;
  console.error("ontomark: a request failed. Please report this.", error);
  return new OntomarkError("internal-error", "Ontomark failed on this request. The server's log says why.");
}

export function sendFailure(thrown: unknown, c: Exchange): Response | Promise<Response> {
  const error = explained(thrown);
  const { code, message } = error;
  c.status(statusOf(error));
  if (preferred(c, ["application/json", "text/html"]) === "text/html") return sendPage(c, errorPage(message));
  return c.json({ error: { code, message } });
}
