export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** `beginTime` reads as `Begin time`. */
export function keyName(key: string): string {
  if (/^(url|doi|isbn|issn|sku)$/.test(key)) return key.toUpperCase();
  const words = key.replace(/(\p{Ll})(\p{Lu})(?=\p{Ll}|$)/gu, (_, before, after) => `${before} ${after.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function pathName(path: string): string {
  return path.split(".").map(keyName).join(" › ");
}

/** Without the workspace's folder for its kind. */
export function documentName(name: string): string {
  return name.replace(/^(pages|papers|ontologies)\//, "");
}

/** The names of a site's pages differ at either end, and seldom in the middle. */
export function shortName(document: string): string {
  const name = documentName(document);
  return name.length > 30 ? `${name.slice(0, 10)}…${name.slice(-19)}` : name;
}

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).trimEnd()}…` : text;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
