import { join, sep } from "node:path";
import { isFailure, type Result } from "../annotation/annotation.ts";
import { pieceOf, type Writer } from "../output/writer.ts";

/** A writer that names the documents in a folder by their paths within it. */
export function withRelativeNames(writer: Writer, folder: string): Writer {
  const prefix = join(folder, sep);
  const renamed = (result: Result): Result => {
    const path = result.source.name;
    if (!path.startsWith(prefix)) return result;
    const name = path.slice(prefix.length);
    if (!isFailure(result)) return { ...result, source: { ...result.source, name } };
    const message = result.error.message.replaceAll(path, () => name);
    return { source: { name }, error: { ...result.error, message } };
  };
  return { ...writer, render: (result) => pieceOf(writer, renamed(result)), encode: undefined };
}
