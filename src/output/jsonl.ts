import { isFailure } from "../annotation/annotation.ts";
import { toIsoRecord, toRecord } from "../annotation/record.ts";
import { NO_FRAME, type Writer, type WriterOptions } from "./writer.ts";

export async function jsonLinesWriter(_options: WriterOptions): Promise<Writer> {
  return {
    ...NO_FRAME,
    render(result) {
      const page = result.source.name;
      if (isFailure(result)) return `${JSON.stringify({ page, error: result.error })}\n`;
      const { root, warnings } = result;
      return `${JSON.stringify({ page, record: toRecord(root), iso: toIsoRecord(root), warnings })}\n`;
    },
  };
}
