import { OntomarkError, type Position } from "../../errors.ts";

/** The functions that a worker offers, by name. What they take and give is copied between threads: plain data. */
export type Tasks = Record<string, (input: never) => unknown>;

export interface TaskCall {
  readonly task: string;
  readonly input: unknown;
}

export type TaskReply =
  | { readonly output: unknown }
  | { readonly refusal: { readonly code: string; readonly message: string; readonly position: Position } }
  /** The thread must not be used again. */
  | { readonly trap: string };

/** Makes the default export of a worker's module. An `OntomarkError` would lose its code on the way back. */
export function offerTasks(tasks: Tasks): (call: TaskCall) => Promise<TaskReply> {
  return async ({ task, input }) => {
    try {
      return { output: await tasks[task]!(input as never) };
    } catch (error) {
      const trap = trapBehind(error);
      if (trap) return { trap: trap.message };
      if (!(error instanceof OntomarkError)) throw error;
      return { refusal: { code: error.code, message: error.message, position: error.position } };
    }
  };
}

/** WebAssembly that has trapped, as it does when its memory runs out, is left in no usable state. */
function trapBehind(error: unknown): Error | undefined {
  if (!(error instanceof Error)) return undefined;
  return error.name === "RuntimeError" ? error : trapBehind(error.cause);
}
