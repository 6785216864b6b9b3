import type { Service } from "../index.ts";
import { type Body, type BodyReader, fieldsOf } from "./bodies.ts";
import { type App, badRequest, type Exchange, send } from "./context.ts";
import { explained, statusOf } from "./failures.ts";
import { XML } from "./grobid.ts";

/** CERMINE's routes. */
export function addCermineRoutes(app: App, service: Service, bodies: BodyReader): void {
  for (const [path, handle] of Object.entries({ "/extract.do": extract, "/parse.do": parse })) {
    app.post(path, (c) =>
      bodies.receive(c, (body) => handle(c, service, body)).catch((error) => sendFailure(c, error)),
    );
  }
}

async function extract(c: Exchange, service: Service, { parts: [pdf], signal }: Body): Promise<Response> {
  if (!pdf) throw badRequest("Send the PDF as the body.");
  return send(c, await service.renderPaper({ document: pdf, part: "whole", format: "jats" }, signal), XML);
}

async function parse(c: Exchange, service: Service, body: Body): Promise<Response> {
  const fields = new URLSearchParams([...new URL(c.req.url).searchParams, ...fieldsOf(body)]);
  const reference = (fields.get("reference") ?? fields.get("ref"))?.trim();
  const text = reference || (fields.get("affiliation") ?? fields.get("aff"))?.trim();
  if (!text) throw badRequest("Send a form field named reference or affiliation.");
  const name = reference ? (fields.get("format") ?? "bibtex").toLowerCase() : "nlm";
  if (name !== "bibtex" && name !== "nlm") throw badRequest(`There is no format "${name}". Choose bibtex or nlm.`);
  const [kind, format] = [reference ? "reference" : "affiliation", name === "nlm" ? "jats" : name] as const;
  const parsed = await service.renderStrings({ kind, strings: [text], format }, body.signal);
  return send(c, parsed, format === "jats" ? XML : "text/plain");
}

/** Its clients expect a 500 with plain text for whatever could not be processed. */
function sendFailure(c: Exchange, thrown: unknown): Response {
  const error = explained(thrown);
  const status = statusOf(error);
  return c.text(error.message, status === 400 || status === 422 ? 500 : status);
}
