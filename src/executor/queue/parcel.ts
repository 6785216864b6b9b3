import type { Failure } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";

type Label = Failure | (Omit<Source, "bytes"> & { readonly length: number });

/**
 * A line of JSON that lists the documents, and then their bytes. A BullMQ task holds only JSON, which would cost
 * several times as much to send.
 */
export function packParcel(sources: readonly (Source | Failure)[]): Buffer {
  const contents: Buffer[] = [];
  const labels = sources.map((source): Label => {
    if ("error" in source) return source;
    const { bytes, ...rest } = source;
    contents.push(bytes);
    return { ...rest, length: bytes.length };
  });
  return Buffer.concat([Buffer.from(`${JSON.stringify(labels)}\n`), ...contents]);
}

export function unpackParcel(parcel: Buffer): (Source | Failure)[] {
  let end = parcel.indexOf("\n") + 1;
  const labels: Label[] = JSON.parse(parcel.toString("utf8", 0, end));
  return labels.map((label) => {
    if ("error" in label) return label;
    const { length, ...rest } = label;
    end += length;
    return { ...rest, bytes: parcel.subarray(end - length, end) };
  });
}
