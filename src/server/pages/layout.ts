import { hash } from "node:crypto";
import { html, raw } from "hono/html";
import { localName } from "../../index.ts";
import type { Exchange } from "../context.ts";
import { STYLE } from "./style.ts";

/** Markup, in which all that was put into it is escaped. */
export type Html = ReturnType<typeof html>;

export interface ServerPage {
  readonly title: string;
  readonly content: Html;
}

const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${hash("sha256", STYLE, "base64")}'`,
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

export function sendPage(c: Exchange, { title, content }: ServerPage): Response | Promise<Response> {
  c.header("Content-Security-Policy", POLICY);
  return c.html(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Ontomark</title>
<style>${raw(STYLE)}</style>
<header><a href="/browse">Ontomark</a><a href="/openapi.json">API description</a></header>
<main>${content}</main>
</html>
`);
}

export function errorPage(message: string): ServerPage {
  return { title: "Not answered", content: html`<h1>The request was not answered</h1><p>${message}</p>` };
}

export function resourceAddress(iri: string, format?: string): string {
  return `/resource?iri=${encodeURIComponent(iri.toWellFormed())}${format ? `&format=${format}` : ""}`;
}

/** A row of a table of terms and their values. */
export function row(term: Html | string, values: readonly (Html | string)[]): Html {
  return html`<div><dt>${term}</dt>${values.map((value) => html`<dd>${value}</dd>`)}</div>`;
}

export function card(rows: readonly Html[]): Html {
  return html`<div class="card"><dl>${rows}</dl></div>`;
}

/** `Begin time` for `urn:ontomark:talk#beginTime`. */
export function inWords(iri: string): string {
  const name = localName(iri);
  if (/^(doi|issn|isbn|url|uri|orcid)$/i.test(name)) return name.toUpperCase();
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
