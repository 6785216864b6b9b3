import { useRef, useState } from "preact/hooks";
import type { Choice, Range } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { useAction } from "../parts/loading.ts";

export interface Selection {
  readonly range: Range;
  readonly choices: readonly Choice[];
}

/** The server says what a stretch of the page prints, since it is the learner who must find that text again. */
export function useSelection(page: string): [Selection | undefined, (range?: Range) => void] {
  const [selection, setSelection] = useState<Selection>();
  const latest = useRef<Range | undefined>(undefined);
  const [, run] = useAction();
  function select(range?: Range): void {
    latest.current = range;
    run(async () => {
      const choices = range ? await call("choices", { page, ...range }) : [];
      if (latest.current === range) setSelection(range && choices.length > 0 ? { range, choices } : undefined);
    });
  }
  return [selection, select];
}
