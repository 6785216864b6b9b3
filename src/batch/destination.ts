import { realpathSync } from "node:fs";
import type { Writable } from "node:stream";
import { OntomarkError } from "../errors.ts";
import { isStandardOutput } from "../files.ts";
import type { Format, Writer } from "../output/formats.ts";
import { FolderSink } from "./folder-sink.ts";
import { extensionOf, statIfPossible } from "./folders.ts";
import { commonFolder, isLocal, isWithin, listFiles } from "./paths.ts";
import { overwritesInput, type Sink } from "./sink.ts";
import { fileChannel, StreamSink, streamChannel } from "./stream-sink.ts";

/** Chooses between a stream, a file and a folder, and refuses a place where the output could replace an input. */
export async function openSink(
  output: string | Writable,
  format: Format,
  writer: Writer,
  inputs: readonly string[],
  alsoRead: readonly string[] = [],
): Promise<Sink> {
  if (typeof output !== "string") return new StreamSink(streamChannel(output), format, writer);
  if (isStandardOutput(output)) return openSink(process.stdout, format, writer, inputs);

  const existing = statIfPossible(output);
  const isStored = existing?.isFile() || existing?.isDirectory();
  const read = isStored ? [...inputs, ...alsoRead] : [];
  const real = isStored ? realPath(output) : undefined;
  const looksLikeFile = existing ? !existing.isDirectory() : format.extensions.includes(extensionOf(output) ?? "");

  if (!format.perDocument || looksLikeFile) {
    for await (const file of realFiles(read)) if (file === real) throw overwritesInput(output);
    if (/[/\\]$/.test(output)) {
      const problem = `is a folder, but the ${format.name} format makes one file. Name a file.`;
      throw new OntomarkError("unwritable", problem, { file: output });
    }
    return new StreamSink(fileChannel(output), format, writer);
  }
  const extension = format.extensions[0]!;
  const inputFiles = new Set<string>();
  for await (const file of realFiles(read)) {
    inputFiles.add(file);
    if (file.toLowerCase().endsWith(extension) && isWithin(real!, file)) throw overwritesInput(file);
  }
  return new FolderSink({ folder: output, extension, inputFolder: commonFolder(inputs), inputFiles });
}

async function* realFiles(inputs: readonly string[]): AsyncGenerator<string> {
  for (const input of inputs.filter(isLocal)) {
    for (const path of await listFiles(input)) {
      const real = typeof path === "string" && realPath(path);
      if (real) yield real;
    }
  }
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
