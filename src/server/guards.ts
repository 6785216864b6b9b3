import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP, isIPv6 } from "node:net";
import type { MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import { OntomarkError } from "../errors.ts";
import type { NodeEnv } from "./context.ts";

export interface Access {
  /** The address to listen on. */
  readonly host: string;
  /** What every request must show, as a bearer token or as the password of Basic authentication. */
  readonly token?: string;
  /** Further names that the server is reached by, as behind a proxy. */
  readonly allowHost?: readonly string[];
  /** Sites whose scripts may call the server. */
  readonly allowOrigin?: readonly string[];
}

const SHORTEST_TOKEN = 16;

/** Refuses settings that would let other machines in unasked. */
export function checkAccess({ host, token, allowHost = [] }: Access): void {
  const advice = "Set ONTOMARK_TOKEN to a long secret, such as `openssl rand -hex 24` prints.";
  const open = [host, ...allowHost].find((name) => !isLoopback(hostnameOf(name)));
  if (token === undefined && open !== undefined) {
    throw new OntomarkError("no-token", `Other machines can reach "${open}", so it needs a token. ${advice}`);
  }
  if (token !== undefined && (token.length < SHORTEST_TOKEN || /[^\x21-\x7e]/.test(token))) {
    const problem = `A token has at least ${SHORTEST_TOKEN} characters, all of them ASCII and none a space.`;
    throw new OntomarkError("bad-option", `${problem} ${advice}`);
  }
}

export function allowedOrigins({ allowOrigin = [] }: Access): string[] {
  return allowOrigin.map((site) => {
    if (/^https?:\/\//i.test(site) && URL.canParse(site)) return new URL(site).origin;
    throw new OntomarkError("bad-option", `"${site}" is not an origin. Write one as in https://example.org.`);
  });
}

/** Keeps out other sites' pages in the user's browser, whether they call the server or pose as it through DNS. */
export function guard(access: Access): MiddlewareHandler<NodeEnv> {
  const names = new Set([access.host, ...(access.allowHost ?? [])].map(hostnameOf));
  const origins = allowedOrigins(access);
  const { token } = access;
  return (c, next) => {
    const { incoming } = c.env;
    const name = hostnameOf(incoming.headers.host ?? "");
    if (!name || !(isLoopback(name) || names.has(name) || name === ownAddress(incoming))) {
      const problem = `This server is not called "${name}". If it should be, start it with --allow-host.`;
      throw new OntomarkError("foreign-host", problem);
    }
    if (!origins.includes(incoming.headers.origin ?? "") && isFromAnotherSite(incoming)) {
      const problem = "Pages of other sites may not call this server. To let one, start it with --allow-origin.";
      throw new OntomarkError("foreign-origin", problem);
    }
    if (token !== undefined && !isPreflight(incoming) && !isSameToken(shownToken(incoming), token)) {
      c.header("WWW-Authenticate", 'Basic realm="Ontomark", Bearer realm="Ontomark"');
      throw new OntomarkError("no-token", "Send the server's token as a bearer token, or as the password of any user.");
    }
    return next();
  };
}

/** In the form that URLs give it: lower case, with no port and no brackets. Empty if it is no host. */
function hostnameOf(host: string): string {
  const url = `http://${isIPv6(host) ? `[${host}]` : host}`;
  return URL.canParse(url) && !/[/@\\?#]/.test(host) ? new URL(url).hostname.replace(/^\[|\]$/g, "") : "";
}

function isLoopback(name: string): boolean {
  return (
    name === "localhost" || name === "127.0.0.1" || (isIP(name) > 0 && ipaddr.process(name).range() === "loopback")
  );
}

function ownAddress({ socket: { localAddress } }: IncomingMessage): string | undefined {
  return localAddress && ipaddr.process(localAddress).toString();
}

/** A link that the user follows is welcome. An image or a frame sends no Origin, but tells on itself otherwise. */
function isFromAnotherSite({ headers }: IncomingMessage): boolean {
  const { origin, host, "sec-fetch-site": site, "sec-fetch-dest": destination } = headers;
  if (origin !== undefined) return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
  return (site === "cross-site" || site === "same-site") && destination !== "document";
}

/** A browser sends it without credentials, and it is answered before any route. */
function isPreflight({ method, headers }: IncomingMessage): boolean {
  return method === "OPTIONS" && headers.origin !== undefined;
}

function shownToken({ headers }: IncomingMessage): string {
  const [scheme = "", value = ""] = headers.authorization?.split(/ +/) ?? [];
  if (/^bearer$/i.test(scheme)) return value;
  return /^basic$/i.test(scheme)
    ? Buffer.from(value, "base64")
        .toString()
        .replace(/^[^:]*:/, "")
    : "";
}

/** Takes the same time wherever the two differ. */
export function isSameToken(shown: string, token: string): boolean {
  return timingSafeEqual(hash("sha256", shown, "buffer"), hash("sha256", token, "buffer"));
}
