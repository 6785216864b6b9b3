/** Text as it is printed: each run of white space, U+200B included, is one space, and none is left at the ends. */
export function collapseSpaces(text: string): string {
  return text.replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, " ").trim();
}
