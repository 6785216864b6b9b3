import type { OntomarkError } from "../errors.ts";
import type { PaperRequest, Service, StringsRequest } from "../index.ts";
import { type Body, type BodyReader, fieldsOf } from "./bodies.ts";
import { type App, badRequest, type Exchange, isOn, preferred, send } from "./context.ts";
import { explained, statusOf } from "./failures.ts";

export const XML = "application/xml";
export const BIBTEX = "application/x-bibtex";
export const GROBID_METHODS: string[] = ["POST", "PUT"];

export const PAPER_ROUTES: Readonly<Record<string, PaperRequest["part"]>> = {
  processHeaderDocument: "header",
  processFulltextDocument: "whole",
  processReferences: "references",
};

/** The routes that parse text, each with the form field that holds it. */
export const TEXT_ROUTES: Readonly<Record<string, { field: string; kind: StringsRequest["kind"] }>> = {
  processCitation: { field: "citations", kind: "reference" },
  processCitationList: { field: "citations", kind: "reference-list" },
  processDate: { field: "date", kind: "date" },
  processHeaderNames: { field: "names", kind: "header-names" },
  processCitationNames: { field: "names", kind: "citation-names" },
  processAffiliations: { field: "affiliations", kind: "affiliation-list" },
};

/** The names that GROBID's clients look for. Any other fault of a PDF is `BAD_INPUT_DATA`. */
const ERROR_NAMES: Readonly<Record<string, string>> = {
  "no-text-layer": "NO_BLOCKS",
  "unreadable-text": "NO_BLOCKS",
  "time-limit": "TIMEOUT",
  "memory-limit": "TOO_MANY_TOKENS",
  "page-too-complex": "TOO_MANY_TOKENS",
  "too-many-pages": "TOO_MANY_BLOCKS",
  "internal-error": "GENERAL",
  "worker-died": "GENERAL",
};

/** GROBID's routes. Parameters that would have it consult other services are accepted, and do nothing. */
export function addGrobidRoutes(app: App, service: Service, bodies: BodyReader, version: string): void {
  app.get("/api/isalive", (c) => c.text("true"));
  app.get("/api/version", (c) => c.json({ version, revision: version }));
  const route = (name: string, render: (c: Exchange, body: Body) => Promise<Response>): void => {
    app.on(GROBID_METHODS, `/api/${name}`, (c) =>
      bodies.receive(c, (body) => render(c, body)).catch((error) => sendFailure(c, explained(error))),
    );
  };
  for (const [name, part] of Object.entries(PAPER_ROUTES)) {
    route(name, async (c, body) => {
      const format = part === "whole" ? "tei" : chosenFormat(c);
      return reply(c, await service.renderPaper({ ...paperRequest(body), part, format }, body.signal), format);
    });
  }
  for (const [name, { field, kind }] of Object.entries(TEXT_ROUTES)) {
    route(name, async (c, body) => {
      const format = field === "citations" ? chosenFormat(c) : "tei";
      const given = fieldsOf(body).getAll(field);
      if (given.length === 0) throw badRequest(`Send the text in a form field named ${field}.`);
      const strings = kind === "reference" ? given.slice(0, 1) : given;
      if (!strings.some((text) => text.trim())) return reply(c, "", format);
      return reply(c, await service.renderStrings({ kind, strings, format }, body.signal), format);
    });
  }
}

function paperRequest(body: Body): Omit<PaperRequest, "part" | "format"> {
  const input = body.parts.find(({ field }) => field === "input");
  if (!input) throw badRequest("Send the PDF in a form part named input.");
  const fields = fieldsOf(body, ["input"]);
  if (Number(fields.get("start")) > 1) throw badRequest("A PDF is read from its first page. Leave out start.");
  return {
    document: input,
    sentences: isOn("segmentSentences", fields.get("segmentSentences") || undefined),
    coordinates: fields.getAll("teiCoordinates").flatMap((names) => names.split(/\s*,\s*/)),
  };
}

/** Some clients ask for `text/plain` and expect TEI, so nothing is unacceptable. */
function chosenFormat(c: Exchange): "tei" | "bibtex" {
  return preferred(c, [XML, BIBTEX]) === BIBTEX ? "bibtex" : "tei";
}

function reply(c: Exchange, text: string, format: "tei" | "bibtex"): Response {
  return text ? send(c, text, format === "tei" ? XML : BIBTEX) : c.body(null, 204);
}

function sendFailure(c: Exchange, error: OntomarkError): Response {
  if (error.code === "not-a-paper") return c.body(null, 204);
  const status = statusOf(error);
  const isOfThePdf = error.code !== "bad-request" && [400, 422, 500].includes(status);
  return isOfThePdf
    ? c.text(`[${ERROR_NAMES[error.code] ?? "BAD_INPUT_DATA"}] ${error.message}`, 500)
    : c.text(error.message, status);
}
