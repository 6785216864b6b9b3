import type { Sink } from "./sink.ts";

/**
 * A sink beside a store. If it breaks, as after `| head`, it drops the rest of the output, so that the store still gets
 * every document. `check` then throws what broke it, unless that was only a reader who left.
 */
export function expendable(sink: Sink): Sink & { check(): void } {
  let fault: NodeJS.ErrnoException | undefined;
  const attempt = async <T>(step: () => Promise<T> | undefined): Promise<T | undefined> => {
    try {
      return fault ? undefined : await step();
    } catch (error) {
      fault = error as NodeJS.ErrnoException;
      if (fault.code !== "EPIPE" && fault.code !== "unwritable") throw error;
      return undefined;
    }
  };
  return {
    add: (name, piece, extension) => attempt(() => sink.add(name, piece, extension)),
    noteFailure: (failure) => sink.noteFailure(failure),
    flush: () => attempt(() => sink.flush?.()),
    finish: (anySucceeded) => attempt(() => sink.finish?.(anySucceeded)),
    check(): void {
      if (fault && fault.code !== "EPIPE") throw fault;
    },
  };
}
