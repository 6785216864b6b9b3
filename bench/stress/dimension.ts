import type { Files } from "./run.ts";

/** One way in which an input can grow. */
export interface Dimension {
  readonly name: string;
  /** It is tried at this size and at ten times this size. */
  readonly size: number;
  readonly files: (size: number) => Files;
  /** Run in turn, in the folder of the files. */
  readonly commands: readonly string[];
}
