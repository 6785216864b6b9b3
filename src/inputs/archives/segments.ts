import { MAX_FILE_BYTES } from "../../files.ts";
import { isNamedAsDocument, uriIn, type WarcRecord } from "./warc-record.ts";

interface Series {
  readonly segments: Map<number, WarcRecord>;
  bytes: number;
  count?: number;
}

/** Joins the records that a crawler divided, as a rule between several files. */
export class Segments {
  readonly #open = new Map<string, Series>();

  /** The whole record, once this one completes it. */
  join(record: WarcRecord): WarcRecord | undefined {
    const { fields } = record;
    const number = Number(fields.get("warc-segment-number"));
    if (!number) return record;
    const origin = uriIn(fields, number === 1 ? "warc-record-id" : "warc-segment-origin-id");
    const series: Series = this.#open.get(origin) ?? { segments: new Map(), bytes: 0 };
    this.#open.set(origin, series);
    const { segments } = series;
    series.bytes += record.block?.length ?? Number.POSITIVE_INFINITY;
    segments.set(number, series.bytes > MAX_FILE_BYTES ? { ...record, block: undefined } : record);
    if (fields.has("warc-segment-total-length")) series.count = number;
    if (segments.size !== series.count) return undefined;
    const all = Array.from({ length: series.count }, (_, index) => segments.get(index + 1)!);
    if (!all.every(Boolean)) return undefined;
    this.#open.delete(origin);
    if (!all[0]!.isWanted) return undefined;
    return {
      ...all[0]!,
      fields: new Map([...all.at(-1)!.fields, ...all[0]!.fields]),
      block: series.bytes > MAX_FILE_BYTES ? undefined : Buffer.concat(all.map(({ block }) => block!)),
    };
  }

  /** A segment of each document that still lacks another. */
  *unfinished(): Generator<WarcRecord> {
    for (const { segments } of this.#open.values()) {
      const [any] = segments.values();
      if (segments.get(1)?.isWanted ?? isNamedAsDocument(uriIn(any!.fields))) yield segments.get(1) ?? any!;
    }
  }
}
