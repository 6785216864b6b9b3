import { isFailure } from "../annotation/annotation.ts";
import { toIsoRecord, toRecord } from "../annotation/record.ts";
import { evidenceOf } from "./evidence.ts";
import { NO_FRAME, type Writer, type WriterOptions } from "./writer.ts";

export function jsonLinesWriter(options: WriterOptions): Writer {
  return {
    ...NO_FRAME,
    render(result) {
      const page = result.source.name;
      if (isFailure(result)) return `${JSON.stringify({ page, error: result.error })}\n`;
      const { root, warnings } = result;
      const provenance = options.provenance ? [...evidenceOf(result).values()] : undefined;
      return `${JSON.stringify({ page, record: toRecord(root), iso: toIsoRecord(root), warnings, provenance })}\n`;
    },
  };
}
