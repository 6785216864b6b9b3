import { Hono } from "hono";
import { cors } from "hono/cors";
import { packageFacts } from "../bundled.ts";
import { OntomarkError } from "../errors.ts";
import { MAX_QUERY_BYTES, MEGABYTE, type Service } from "../index.ts";
import { BodyReader } from "./bodies.ts";
import { addCermineRoutes } from "./cermine.ts";
import type { App, Exchange } from "./context.ts";
import { addExtractRoutes } from "./extract.ts";
import { sendFailure } from "./failures.ts";
import { addGrobidRoutes } from "./grobid.ts";
import { type Access, allowedOrigins, guard } from "./guards.ts";
import { openApiDescription } from "./openapi/description.ts";
import { PROBLEM_HEADERS } from "./problem-headers.ts";
import { addResourceRoutes } from "./resources.ts";
import { addSearchRoutes } from "./search.ts";
import { addSparqlRoutes } from "./sparql.ts";

export interface AppOptions extends Access {
  /** A web app to serve at `/`, behind the same guards. Its pages set a Content-Security-Policy of their own. */
  readonly home?: App;
}

/** An uploaded page comes back marked up, and its scripts must not run as the server's. */
const SAFETY_HEADERS = new Map([
  ["Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'; sandbox"],
  ["X-Content-Type-Options", "nosniff"],
]);

export function createApp(service: Service, options: AppOptions): App {
  const { version } = packageFacts();
  const uploads = new BodyReader(service.settings.limits.uploadMegabytes * MEGABYTE);
  // Apart from the uploads, so that a query waits behind none of them.
  const queries = new BodyReader(MAX_QUERY_BYTES);
  const origins = allowedOrigins(options);
  const app: App = new Hono({ strict: false });
  app.use((c, next) => {
    for (const [name, value] of SAFETY_HEADERS) c.env.outgoing.setHeader(name, value);
    return next();
  });
  app.use(guard(options));
  app.options("*", cors({ origin: origins }));
  if (origins.length > 0) app.use(cors({ origin: origins, exposeHeaders: [...PROBLEM_HEADERS] }));
  app.get("/openapi.json", async (c) => c.json(await openApiDescription(version, options.token !== undefined)));
  addExtractRoutes(app, service, uploads);
  addGrobidRoutes(app, service, uploads, version);
  addCermineRoutes(app, service, uploads);
  addSparqlRoutes(app, service, queries);
  addSearchRoutes(app, service, queries);
  addResourceRoutes(app, service);
  if (options.home) app.route("/", options.home);
  else app.get("/", (c) => c.redirect("/browse"));
  return app.notFound((c) => sendFailure(noRoute(app, c), c)).onError(sendFailure);
}

function noRoute({ routes }: App, c: Exchange): OntomarkError {
  const { path, method } = c.req;
  const methods = routes.filter((route) => route.path === path).map((route) => route.method);
  if (methods.length === 0) return new OntomarkError("no-route", `There is nothing at ${path}. See /openapi.json.`);
  c.header("Allow", methods.join(", "));
  return new OntomarkError("wrong-method", `${path} takes ${methods.join(" or ")}, and not ${method}.`);
}
