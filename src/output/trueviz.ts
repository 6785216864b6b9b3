import { isFailure, type Result } from "../annotation/annotation.ts";
import { OntomarkError } from "../errors.ts";
import { encodeTrueViz } from "../layout/trueviz.ts";
import { NO_FRAME, type Writer } from "./writer.ts";

export function trueVizWriter(): Writer {
  return { ...NO_FRAME, encode, render: (result) => encode(result).toString() };
}

function encode(result: Result): Buffer {
  if (isFailure(result)) return Buffer.alloc(0);
  if (result.layout) return encodeTrueViz(result.layout);
  throw new OntomarkError("no-layout", "is not a PDF, so it has no layout for TrueViz. Choose another format.", {
    file: result.source.name,
  });
}
