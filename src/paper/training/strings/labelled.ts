import { z } from "zod";
import { OntomarkError } from "../../../errors.ts";
import { readTextFile } from "../../../files.ts";
import type { StringKind } from "../../strings/features/index.ts";
import { conform, LABELS } from "./conventions.ts";
import type { LabelledString, LabelledText } from "./sample.ts";

const LINE = z.object({ segments: z.array(z.tuple([z.string(), z.string().nullable()])) });

/** Reads a JSON Lines file of labelled strings. Its labels tell which kind they are. */
export function readLabelledStrings(file: string): { kind: StringKind; samples: LabelledString[] } {
  let kinds = Object.keys(LABELS) as StringKind[];
  const strings: LabelledText[][] = [];
  for (const [index, line] of readTextFile(file)
    .split(/\r\n?|\n/)
    .entries()) {
    if (!line.trim()) continue;
    const refuse = (problem: string): OntomarkError =>
      new OntomarkError("bad-strings", problem, { file, line: index + 1 });
    const segments = parseLine(line);
    if (!segments)
      throw refuse('is not a labelled string. Write {"segments": [["Byron A", "author"], [". ", null], ...]}.');
    for (const [, label] of segments) {
      const fitting = kinds.filter((kind) => !label || Object.hasOwn(LABELS[kind], label));
      const known = (): string =>
        kinds.map((kind) => `${kind} have ${Object.keys(LABELS[kind]).join(", ")}`).join("; ");
      if (fitting.length === 0) throw refuse(`the label "${label}" does not fit this file: ${known()}.`);
      kinds = fitting;
    }
    strings.push(segments);
  }
  if (strings.length === 0)
    throw new OntomarkError("bad-strings", "holds no labelled strings. Leave it out.", { file });
  const kind = kinds.at(-1)!;
  return { kind, samples: strings.flatMap((segments) => conform(kind, segments) ?? []) };
}

function parseLine(line: string): LabelledText[] | undefined {
  try {
    return LINE.parse(JSON.parse(line)).segments;
  } catch {
    return undefined;
  }
}
