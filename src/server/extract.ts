import { type Extraction, type ExtractionSettings, FORMATS, type Format, formatNamed, type Service } from "../index.ts";
import { type Body, type BodyReader, fieldsOf, MULTIPART } from "./bodies.ts";
import { type App, badRequest, type Exchange, isOn, notAcceptable, preferred, send } from "./context.ts";
import { EXTRACT_PARAMETERS } from "./openapi/extract.ts";
import { tellOfProblems } from "./problem-headers.ts";

const SWITCHES = ["provenance", "headerOnly", "cited", "sentences"] as const;
const MEDIA_TYPES = [...new Set(FORMATS.map(({ mediaType }) => mediaType))];

export function addExtractRoutes(app: App, service: Service, bodies: BodyReader): void {
  app.get("/api/rules", (c) => c.json({ rules: service.rulesNames() }));
  app.post("/api/extract", (c) => bodies.receive(c, (body) => extract(c, service, body)));
}

async function extract(c: Exchange, service: Service, body: Body): Promise<Response> {
  const rulesFile = body.parts.find(
    ({ field, bytes }) => field === "rules" && /^\W*\{/.test(bytes.toString("latin1", 0, 64)),
  );
  const fields = new URL(c.req.url).searchParams;
  if (body.mediaType === MULTIPART) {
    for (const field of fieldsOf(body, rulesFile ? ["input", "rules"] : ["input"])) fields.append(...field);
  }
  const unknown = [...fields.keys()].find((name) => !Object.hasOwn(EXTRACT_PARAMETERS, name));
  if (unknown !== undefined) {
    const names = Object.keys(EXTRACT_PARAMETERS).join(", ");
    throw badRequest(`There is no parameter "${unknown}". Documents go in parts named input, beside ${names}.`);
  }
  const inputs = body.parts.filter(({ field }) => field === "input");
  if (inputs.length === 0) throw badRequest("Send a document as the body, or in a part named input.");
  const urls = fields.getAll("url");
  if (urls.length > 0 && urls.length !== inputs.length) throw badRequest("Give one url for each document, or none.");
  const documents = inputs.map((part, index) => ({ ...part, url: urls[index] }));
  const format = chosenFormat(c, fields.get("format"));
  const settings = { ...settingsIn(fields), rules: rulesFile ?? fields.get("rules") ?? undefined, format: format.name };
  return reply(c, await service.extract(documents, settings, body.signal), format);
}

function settingsIn(fields: URLSearchParams): Omit<ExtractionSettings, "format"> {
  const [year, vocabulary] = [fields.get("year"), fields.get("vocabulary")];
  if (year !== null && !/^[1-9]\d{3}$/.test(year)) throw badRequest(`"${year}" is not a year. Give four digits.`);
  if (vocabulary !== null && vocabulary !== "ontology" && vocabulary !== "schema") {
    throw badRequest(`There is no vocabulary "${vocabulary}". Choose ontology or schema.`);
  }
  return {
    year: year === null ? undefined : Number(year),
    ontology: fields.get("ontology") ?? undefined,
    timezone: fields.get("timezone") ?? undefined,
    vocabulary: vocabulary ?? undefined,
    ...Object.fromEntries(SWITCHES.map((name) => [name, isOn(name, fields.get(name))])),
  };
}

function chosenFormat(c: Exchange, name: string | null): Format {
  if (name !== null) return formatNamed(name);
  const type = preferred(c, MEDIA_TYPES);
  if (!type) throw notAcceptable(MEDIA_TYPES);
  return FORMATS.find(({ mediaType }) => mediaType === type)!;
}

function reply(c: Exchange, { output, succeeded, failures, warnings }: Extraction, format: Format): Response {
  if (succeeded === 0) return c.json({ error: failures[0], failures }, 422);
  if (failures.length > 0) c.status(207);
  tellOfProblems(c, "Ontomark-Failures", failures);
  tellOfProblems(c, "Ontomark-Warnings", warnings);
  // A marked-up page keeps the encoding that it came in, and says which itself.
  if (format.extensions.includes(".html")) return c.body(output, undefined, { "Content-Type": format.mediaType });
  return send(c, output, format.mediaType);
}
