const SPECIALS: Readonly<Record<string, string>> = { "–": "--", "—": "---", "“": "``", "”": "''" };

export function tex(text = ""): string {
  return text.replace(/[&%#_$]/g, "\\$&").replace(/[–—“”]/g, (character) => SPECIALS[character]!);
}

/** Text in which `*italic*`, `+bold+` and `^small capitals^` are marked. */
export function styledTex(marked: string): string {
  return tex(marked)
    .replace(/\*(.*?)\*/g, "\\textit{$1}")
    .replace(/\+(.*?)\+/g, "\\textbf{$1}")
    .replace(/\^(.*?)\^/g, "\\textsc{$1}");
}

export function unstyled(marked: string): string {
  return marked.replace(/[*+^]/g, "");
}

export function joinWithAnd(parts: readonly string[], and = " and ", serialAnd = `,${and}`): string {
  return parts.length <= 2 ? parts.join(and) : parts.slice(0, -1).join(", ") + serialAnd + parts.at(-1);
}

/** Something drawn on a page, at a point counted from its bottom left corner. */
export function overlay(pages: "first" | "all", x: number, y: number, content: string): string {
  return `\\AddToShipoutPictureBG${pages === "first" ? "*" : ""}{\\setlength{\\unitlength}{1pt}\\put(${x},${y}){${content}}}`;
}
