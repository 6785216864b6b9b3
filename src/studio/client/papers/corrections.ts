import { useRef, useState } from "preact/hooks";
import type { Correction, PaperView } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { type LoadState, useAction, useLoaded } from "../parts/loading.ts";
import { announce } from "../shell/notices.tsx";

/** A paper as it reads with its correction, and a way to change that. With no changes given, the correction goes. */
export function usePaper(paper: string): [LoadState<PaperView>, (changes?: Correction) => void] {
  const [saves, setSaves] = useState(0);
  const [latest, setLatest] = useState<Correction>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [, run] = useAction();
  const loaded = useLoaded(() => call("paper", { paper }), [paper, saves]);
  const correction = latest ?? loaded.value?.correction ?? {};

  function correct(changes?: Correction): void {
    const next = changes && { ...correction, ...changes };
    setLatest(next ?? {});
    const before = queue.current;
    queue.current = run(async () => {
      await before;
      await call("correct", { paper, correction: next }).catch((error) => {
        setLatest(undefined);
        throw error;
      });
      announce("Correction saved.");
      // The panel shows a header's correction as it is, which spares a long paper another reading.
      if (!changes?.header) setSaves((count) => count + 1);
    });
  }

  return [{ ...loaded, value: loaded.value && { ...loaded.value, correction } }, correct];
}
