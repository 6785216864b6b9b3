import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The path of a file that ships in the package, such as `ontologies/talk.ttl`. */
export function bundledPath(...segments: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("ontomark/package.json")), ...segments);
}

export function packageFacts(): { readonly version: string; readonly description: string } {
  return JSON.parse(readFileSync(bundledPath("package.json"), "utf8"));
}
