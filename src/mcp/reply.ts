import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { MEGABYTE, OntomarkError, type Warning } from "../index.ts";

/** More than this would not fit into an agent's context. */
const MAX_RESULT_BYTES = MEGABYTE;
const SHOWN_WARNINGS = 20;

/** No tool changes anything, or reaches beyond what the server was started with. */
export const READ_ONLY = { readOnlyHint: true, openWorldHint: false } as const;

/** The data, and then any warnings as a text of their own. `advice` says how to ask for less. */
export function reply(data: string, warnings: readonly Warning[], advice: string): CallToolResult {
  if (Buffer.byteLength(data) > MAX_RESULT_BYTES) {
    const problem = `The result is larger than the limit of ${MAX_RESULT_BYTES / MEGABYTE} MB. ${advice}`;
    throw new OntomarkError("answer-too-large", problem);
  }
  const notes = warnings.slice(0, SHOWN_WARNINGS).map(({ message }) => `Warning: ${message.slice(0, 500)}`);
  if (warnings.length > SHOWN_WARNINGS) notes.push(`${warnings.length - SHOWN_WARNINGS} more warnings.`);
  const texts = notes.length > 0 ? [data, notes.join("\n")] : [data];
  return { content: texts.map((text) => ({ type: "text", text })) };
}
