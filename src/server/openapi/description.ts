import { COMPATIBLE_PATHS } from "./compatible.ts";
import { EXTRACT_PATHS } from "./extract.ts";
import { searchPaths } from "./search.ts";
import { content, type Json, objectOf, PROBLEM } from "./shapes.ts";
import { STORE_PATHS } from "./store.ts";

export async function openApiDescription(version: string, needsToken: boolean): Promise<Json> {
  return {
    openapi: "3.1.0",
    info: {
      title: "Ontomark",
      version,
      description: "Turns documents into linked data, and answers queries about what is stored.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "/" }],
    security: needsToken ? [{ bearer: [] }, { basic: [] }] : [],
    paths: { ...EXTRACT_PATHS, ...STORE_PATHS, ...(await searchPaths()), ...COMPATIBLE_PATHS },
    components: {
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer" },
        basic: { type: "http", scheme: "basic", description: "Any user name, with the token as the password." },
      },
      responses: {
        Failure: {
          description: "The request was not answered.",
          content: content(["application/json"], objectOf({ error: PROBLEM }, ["error"])),
        },
      },
    },
  };
}
