import { isFailure } from "../annotation/annotation.ts";
import { writeTrueViz } from "../annotation/trueviz.ts";
import { OntomarkError } from "../errors.ts";
import { NO_FRAME, type Writer } from "./writer.ts";

export function trueVizWriter(): Writer {
  return {
    ...NO_FRAME,
    render(result) {
      if (isFailure(result)) return "";
      if (result.layout) return writeTrueViz(result.layout);
      throw new OntomarkError("no-layout", "is not a PDF, so it has no layout for TrueViz. Choose another format.", {
        file: result.source.name,
      });
    },
  };
}
