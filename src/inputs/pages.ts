import type { Failure } from "../annotation/annotation.ts";
import { toFailure } from "../annotation/failure.ts";
import type { Source } from "../annotation/source.ts";
import { isMail, mailAsText } from "../page/mail.ts";
import { type InputOptions, readInputs } from "./read.ts";
import { requireText } from "./text-only.ts";

/** Shows each page of the inputs to `visit`, up to `most` of them, and returns those that could not be read. */
export async function visitPages(
  inputs: readonly string[],
  options: InputOptions,
  visit: (source: Source) => void,
  most = Number.POSITIVE_INFINITY,
): Promise<Failure[]> {
  const failures: Failure[] = [];
  let visited = 0;
  for await (const input of readInputs(inputs, options)) {
    if ("error" in input) {
      failures.push(input);
      continue;
    }
    try {
      requireText(input);
      visit(isMail(input) ? await mailAsText(input) : input);
      if (++visited === most) break;
    } catch (error) {
      failures.push(toFailure(input.name, error));
    }
  }
  return failures;
}
