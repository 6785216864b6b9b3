import { readdirSync } from "node:fs";
import { OntomarkError } from "../errors.ts";
import { fileWithin } from "./confine.ts";

const EXTENSION = ".json";

/** The names of the rules files in a granted folder, without their extension. */
export function rulesNames(folder: string | undefined): string[] {
  if (folder === undefined) return [];
  const files = readdirSync(folder).filter((name) => name.endsWith(EXTENSION) && fileWithin(folder, name));
  return files.map((name) => name.slice(0, -EXTENSION.length)).sort();
}

export function rulesPath(folder: string | undefined, name: string): string {
  const path = folder && fileWithin(folder, name.endsWith(EXTENSION) ? name : name + EXTENSION);
  if (path) return path;
  const names = rulesNames(folder);
  const advice = names.length > 0 ? `Choose one of ${names.slice(0, 20).join(", ")}` : "Start with --rules FOLDER";
  throw new OntomarkError("unknown-rules", `There are no rules named "${name}". ${advice}, or send the rules too.`);
}
