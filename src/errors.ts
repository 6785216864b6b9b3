/** Where a problem is. Lines and columns count from 1. */
export interface Position {
  file?: string;
  line?: number;
  column?: number;
}

/** A fault in what the user supplied. Its message names the file, the place, the cause and what to do. */
export class OntomarkError extends Error {
  override readonly name = "OntomarkError";

  constructor(
    /** Stable and in kebab case, for programs to switch on. */
    readonly code: string,
    problem: string,
    readonly position: Position = {},
    options?: ErrorOptions,
  ) {
    const place = [position.file, position.line, position.column].filter((part) => part !== undefined).join(":");
    super(place ? `${place}: ${problem}` : problem, options);
  }
}

/** Something that the user should know about a result that is still usable. */
export interface Warning {
  code: string;
  message: string;
  /** The element concerned, as a path of keys such as `speaker.name`. */
  element?: string;
}

export function positionIn(text: string, offset: number, file?: string): Position {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { file, line: lines.length, column: lines.at(-1)!.length + 1 };
}
