import type { TextLine } from "../../layout/layout.ts";

/** The lines as printed, with a space between them. */
export function zoneText({ lines }: { readonly lines: readonly TextLine[] }): string {
  return lines.length === 1 ? lines[0]!.text : lines.map(({ text }) => text).join(" ");
}

/** Only the letters and digits, in lower case and without accents: the form in which two texts are compared. */
export function foldText(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase().replace(/[^a-z0-9]+/g, "");
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}
