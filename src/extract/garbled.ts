import { isUtf8 } from "node:buffer";
import type { Annotation } from "../annotation/annotation.ts";
import { toRecord } from "../annotation/record.ts";
import type { Source } from "../annotation/source.ts";
import { decodeText, isMostlyUtf8, LOST, wrongEncoding } from "../text/decode.ts";

/** More than this are no stray bytes. */
const MOST_STRAY_BYTES = 3;

/** Reads a page, but fails if bytes that its encoding does not allow have spoilt a value or hidden one. */
export function readUngarbled(source: Source, read: (source: Source) => Annotation): Annotation {
  const { bytes, charset } = source;
  const lost = isUtf8(bytes) ? 0 : decodeText(bytes, charset).split(LOST).length - 1;
  if (lost === 0) return read(source);
  const attempt = (page: Source): Annotation | undefined => {
    try {
      return read(page);
    } catch {
      return undefined;
    }
  };
  const annotation = attempt(source);
  const values = valuesOf(annotation);
  // The landmarks of a value may be what was lost.
  const hidesValues = (): boolean =>
    (lost > MOST_STRAY_BYTES && (values.length === 0 || annotation!.warnings.length > 0)) ||
    valuesOf(attempt({ ...source, charset: "windows-1252" })).length > values.length;
  if (values.some((value) => value.includes(LOST)) || (!isMostlyUtf8(bytes) && hidesValues()))
    throw wrongEncoding(source);
  return annotation ?? read(source);
}

export function valuesOf(annotation: Annotation | undefined): string[] {
  const leaves = (value: unknown): string[] =>
    typeof value === "object" ? Object.values(value ?? {}).flatMap(leaves) : [String(value)];
  return annotation ? leaves(toRecord(annotation.root)) : [];
}
