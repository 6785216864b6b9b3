import { type Annotation, isFailure } from "../../annotation/annotation.ts";
import { OntomarkError } from "../../errors.ts";
import { PAPER_ELEMENT } from "../../scholarly/elements.ts";
import { NO_FRAME, type Writer } from "../writer.ts";

/** A writer of one marked-up copy of each page. */
export function pageWriter(markUp: (annotation: Annotation) => Uint8Array): Writer {
  return {
    ...NO_FRAME,
    render(result) {
      if (isFailure(result)) return "";
      if (result.root.element === PAPER_ELEMENT) {
        const problem = "Only a web page or plain text can be marked up. Use another format for a PDF, such as turtle.";
        throw new OntomarkError("not-a-page", problem, { file: result.source.name });
      }
      return markUp(result);
    },
  };
}
