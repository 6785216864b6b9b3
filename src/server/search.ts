import { OntomarkError } from "../errors.ts";
import { SEARCH_FORMATS, type Service } from "../index.ts";
import type { Body, BodyReader } from "./bodies.ts";
import { type App, badRequest, disconnectSignal, type Exchange, notAcceptable, preferred, send } from "./context.ts";
import { tellOfProblems } from "./problem-headers.ts";

/** JSON is for clients that take anything. */
export const SEARCH_TYPES: ReadonlyMap<string, string> = new Map(
  (["json", "ics", "atom", "table"] as const).map((name) => [SEARCH_FORMATS[name].mediaType, name]),
);
/** Calendar programs and feed readers go by the end of an address. */
export const FEEDS: readonly string[] = ["ics", "atom"];

export function addSearchRoutes(app: App, service: Service, bodies: BodyReader): void {
  app.get("/api/search", (c) => search(c, service, c.req.query(), c.req.url));
  app.post("/api/search", async (c) => {
    const posted = await bodies.receive(c, async (body) => postedOptions(body));
    return search(c, service, { ...c.req.query(), ...posted });
  });
  for (const format of FEEDS) {
    app.get(`/feed.${format}`, (c) => search(c, service, { ...c.req.query(), format }, c.req.url));
  }
}

async function search(c: Exchange, service: Service, given: Record<string, unknown>, url?: string): Promise<Response> {
  const { format = SEARCH_TYPES.get(preferred(c, [...SEARCH_TYPES.keys()]) ?? ""), ...options } = given;
  if (format === undefined) throw notAcceptable([...SEARCH_TYPES.keys()]);
  const { text, mediaType, warnings } = await service.search(String(format), options, url, disconnectSignal(c));
  tellOfProblems(c, "Ontomark-Warnings", warnings);
  return send(c, text, mediaType);
}

function postedOptions({ mediaType, parts }: Body): object {
  if (mediaType !== "application/json") throw new OntomarkError("unknown-media-type", "Send application/json.");
  let options: unknown;
  try {
    options = JSON.parse(parts[0]!.bytes.toString());
  } catch (error) {
    throw badRequest(`The body is not valid JSON: ${(error as Error).message}.`);
  }
  if (options && typeof options === "object" && !Array.isArray(options)) return options;
  throw badRequest('Send an object, such as {"words": "logic"}.');
}
