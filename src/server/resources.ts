import type { Service } from "../index.ts";
import { type App, badRequest, disconnectSignal, type Exchange, notAcceptable, preferred, send } from "./context.ts";
import { sendPage } from "./pages/layout.ts";
import { overviewPage } from "./pages/overview.ts";
import { resourcePage } from "./pages/resource.ts";

/** By the names that `format` takes. The first is for clients that take anything. */
export const RESOURCE_TYPES = {
  turtle: "text/turtle",
  jsonld: "application/ld+json",
  ntriples: "application/n-triples",
  html: "text/html",
} as const;

type ResourceType = (typeof RESOURCE_TYPES)[keyof typeof RESOURCE_TYPES];

export function addResourceRoutes(app: App, service: Service): void {
  app.get("/resource", async (c) => {
    const iri = c.req.query("iri");
    if (!iri) throw badRequest("Name a resource with the parameter iri.");
    const type = chosenType(c);
    if (type === "text/html") return sendPage(c, resourcePage(await service.describe(iri, disconnectSignal(c))));
    return send(c, await service.describeAsRdf(iri, type, disconnectSignal(c)), type);
  });
  app.get("/browse", async (c) => {
    const page = c.req.query("page") ?? "1";
    if (!/^[1-9]\d{0,8}$/.test(page)) throw badRequest(`"${page}" is not a page. Give a number from 1.`);
    const listing =
      service.settings.store === undefined ? undefined : await service.list(Number(page), disconnectSignal(c));
    return sendPage(c, overviewPage(listing));
  });
}

function chosenType(c: Exchange): ResourceType {
  const name = c.req.query("format");
  if (name !== undefined) {
    if (Object.hasOwn(RESOURCE_TYPES, name)) return RESOURCE_TYPES[name as keyof typeof RESOURCE_TYPES];
    throw badRequest(`There is no format "${name}". Choose one of ${Object.keys(RESOURCE_TYPES).join(", ")}.`);
  }
  const type = preferred(c, [...Object.values(RESOURCE_TYPES), "application/json" as const]);
  if (!type) throw notAcceptable(Object.values(RESOURCE_TYPES));
  return type === "application/json" ? RESOURCE_TYPES.jsonld : type;
}
