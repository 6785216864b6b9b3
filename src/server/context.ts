import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono } from "hono";
import Negotiator from "negotiator";
import { OntomarkError } from "../errors.ts";

export interface NodeEnv {
  Bindings: HttpBindings;
}
export type App = Hono<NodeEnv>;
export type Exchange = Context<NodeEnv>;

/** Aborts when the client stops waiting. */
export function disconnectSignal({ env: { outgoing } }: Exchange): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new OntomarkError("client-left", "The client stopped waiting."));
  if (outgoing.destroyed) abort();
  else outgoing.once("close", () => outgoing.writableFinished || abort());
  return controller.signal;
}

/** The media type that the client likes best, or the first if it has no preference. */
export function preferred<Type extends string>(c: Exchange, offered: readonly Type[]): Type | undefined {
  c.env.outgoing.setHeader("Vary", "Accept, Origin");
  const { accept } = c.env.incoming.headers;
  if (!accept || accept === "*/*") return offered[0];
  // A charset in the header would otherwise rule out every type that is offered without one.
  const headers = { accept: accept.replace(/;\s*(?!q=)[\w-]+=("[^"]*"|[^;,]*)/gi, "") };
  return new Negotiator({ headers }).mediaType([...offered]) as Type | undefined;
}

export function notAcceptable(offered: readonly string[]): OntomarkError {
  return new OntomarkError("not-acceptable", `The Accept header allows none of ${offered.join(", ")}.`);
}

export function badRequest(problem: string): OntomarkError {
  return new OntomarkError("bad-request", problem);
}

export function send(c: Exchange, body: string | Uint8Array<ArrayBuffer>, mediaType: string): Response {
  return c.body(body, undefined, { "Content-Type": `${mediaType}; charset=utf-8` });
}

/** Reads a switch as people write it: `1`, `true`, or just its name. */
export function isOn(name: string, value: string | null | undefined): boolean | undefined {
  if (value === null || value === undefined) return undefined;
  if (/^(|1|true|yes|on)$/i.test(value)) return true;
  if (/^(0|false|no|off)$/i.test(value)) return false;
  throw badRequest(`"${value}" is no value for ${name}. Give true or false.`);
}
