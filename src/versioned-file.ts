import { type ZodType, z } from "zod";
import { OntomarkError } from "./errors.ts";
import { readTextFile } from "./files.ts";

/** Reads a JSON file that carries the version of its format. */
export function readVersionedFile<Content>(file: string, newest: number, schema: ZodType<Content>): Content {
  const json = parseJson(readTextFile(file), file);
  const { version } = (json ?? {}) as { version?: unknown };
  if (typeof version === "number" && version > newest) {
    const problem = `is of version ${version}, and this release reads up to ${newest}. Upgrade Ontomark.`;
    throw new OntomarkError("newer-version", problem, { file });
  }
  const parsed = z
    .object({ version: z.int().min(1) })
    .and(schema)
    .safeParse(json);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new OntomarkError("bad-file", `${path.join(".") || "its content"} is wrong (${message}). Mend it.`, { file });
}

export function versionedText(version: number, content: object): string {
  return `${JSON.stringify({ ...content, version }, undefined, 2)}\n`;
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new OntomarkError(
      "bad-json",
      `this is not JSON (${(cause as Error).message}). Mend it.`,
      { file },
      { cause },
    );
  }
}
