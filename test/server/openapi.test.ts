import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { openService } from "../../src/index.ts";
import { createApp } from "../../src/server/app.ts";
import { serveAll } from "./support.ts";

const server = await serveAll();
const description = await (await server.fetch("/openapi.json")).json();

test("the description is valid OpenAPI", async () => {
  expect(await new Validator().validate(structuredClone(description))).toEqual({ valid: true });
});

test("it describes every route, and no other", async () => {
  const { routes } = createApp(await openService(), { host: "127.0.0.1" });
  const served = routes
    .filter(({ path }) => !["/", "/*", "/openapi.json"].includes(path))
    .map(({ method, path }) => `${method.toLowerCase()} ${path}`);
  const described = Object.entries(description.paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method} ${path}`),
  );
  expect(described.sort()).toEqual(served.sort());
});
