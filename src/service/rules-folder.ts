import { readdirSync, readFileSync } from "node:fs";
import { OntomarkError } from "../errors.ts";
import type { Job } from "../executor/job.ts";
import { fileError, fileVersion } from "../files.ts";
import { decodeText } from "../text/decode.ts";
import { fileWithin } from "./confine.ts";
import type { Upload } from "./extraction.ts";

const EXTENSION = ".json";

/** The names of the rules files in a granted folder, without their extension. */
export function rulesNames(folder: string | undefined): string[] {
  if (folder === undefined) return [];
  const files = readdirSync(folder).filter((name) => name.endsWith(EXTENSION) && fileWithin(folder, name));
  return files.map((name) => name.slice(0, -EXTENSION.length)).sort();
}

/** The rules that a request names in a granted folder, or brings itself. */
export function requestedRules(folder: string | undefined, rules: string | Upload): Job["rules"] {
  if (typeof rules !== "string") return { text: decodeText(rules.bytes), file: rules.name };
  const path = rulesPath(folder, rules);
  try {
    return { text: currentText(path), file: rules };
  } catch (error) {
    throw fileError(error, rules, "read");
  }
}

const texts = new Map<string, { version: string; text: string }>();

/** Reading a rules file costs more than a small page, so it is read again only when it has changed. */
function currentText(path: string): string {
  const version = fileVersion(path);
  if (texts.get(path)?.version !== version) texts.set(path, { version, text: decodeText(readFileSync(path)) });
  return texts.get(path)!.text;
}

function rulesPath(folder: string | undefined, name: string): string {
  const path = folder && fileWithin(folder, name.endsWith(EXTENSION) ? name : name + EXTENSION);
  if (path) return path;
  const names = rulesNames(folder);
  const advice = names.length > 0 ? `Choose one of ${names.slice(0, 20).join(", ")}` : "Start with --rules FOLDER";
  throw new OntomarkError("unknown-rules", `There are no rules named "${name}". ${advice}, or send the rules too.`);
}
