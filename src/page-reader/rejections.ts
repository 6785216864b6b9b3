import type { Warning } from "../errors.ts";

const SHOWN_LENGTH = 60;

function subject(path: string, text: string): string {
  return `The ${path} "${text.slice(0, SHOWN_LENGTH)}"`;
}

export function rejectionWarning(path: string, text: string, reason: string): Warning {
  return { code: "withheld", element: path, message: `${subject(path, text)} is withheld: ${reason}.` };
}

export function doubtWarning(path: string, text: string, count: number): Warning {
  const more = count > 1 ? `, as ${count === 2 ? "is 1 more" : `are ${count - 1} more`}` : "";
  return {
    code: "doubtful",
    element: path,
    message: `${subject(path, text)} is doubtful${more}. Compare it with the page.`,
  };
}

export function isWarningOf({ message }: Warning, path: string, text: string): boolean {
  return message.startsWith(subject(path, text));
}
