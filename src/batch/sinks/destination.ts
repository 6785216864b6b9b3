import { realpathSync } from "node:fs";
import type { Writable } from "node:stream";
import { OntomarkError } from "../../errors.ts";
import { isStandardOutput, statIfPossible } from "../../files.ts";
import { extensionOf } from "../../inputs/folders.ts";
import { commonFolder, isLocal, isWithin, listFiles } from "../../inputs/paths.ts";
import type { Format, Writer } from "../../output/formats.ts";
import { FolderSink } from "./folder.ts";
import { OutputFile } from "./output-file.ts";
import { overwritesInput, type Sink } from "./sink.ts";
import { StreamSink, streamChannel } from "./stream.ts";

/** Chooses between a stream, a file and a folder, and refuses a place where the output could replace an input. */
export async function openSink(
  output: string | Writable,
  format: Format,
  writer: Writer,
  inputs: readonly string[],
  alsoRead: readonly (string | undefined)[] = [],
): Promise<Sink> {
  if (typeof output !== "string") return new StreamSink(streamChannel(output), format, writer);
  if (isStandardOutput(output)) return openSink(process.stdout, format, writer, inputs);

  const existing = statIfPossible(output);
  const read = [...inputs, ...alsoRead];
  const looksLikeFile = existing ? !existing.isDirectory() : format.extensions.includes(extensionOf(output) ?? "");

  if (!format.perDocument || looksLikeFile) {
    await checkReplacesNoInput(output, read);
    if (/[/\\]$/.test(output)) {
      const problem = `is a folder, but the ${format.name} format makes one file. Name a file.`;
      throw new OntomarkError("unwritable", problem, { file: output });
    }
    return new StreamSink(new OutputFile(output, format.name), format, writer);
  }
  const extension = format.extensions[0]!;
  const inputFiles = new Set<string>();
  const real = realPath(output);
  for await (const file of realFiles(real ? read : [])) {
    inputFiles.add(file);
    if (file.toLowerCase().endsWith(extension) && isWithin(real!, file)) throw overwritesInput(file);
  }
  return new FolderSink({ folder: output, extension, inputFolder: commonFolder(inputs), inputFiles });
}

/** Refuses a file that is one of the inputs, under whatever name. */
export async function checkReplacesNoInput(output: string, inputs: readonly (string | undefined)[]): Promise<void> {
  if (!statIfPossible(output)?.isFile()) return;
  const real = realPath(output);
  for await (const file of realFiles(inputs)) {
    if (file === real) throw overwritesInput(output);
  }
}

async function* realFiles(inputs: readonly (string | undefined)[]): AsyncGenerator<string> {
  for (const input of inputs) {
    if (input === undefined || !isLocal(input)) continue;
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
