import { attached } from "../../collections.ts";
import { foldCase } from "../../text/words.ts";

const stemsOf = attached((path: readonly string[]) =>
  path
    .slice(-2)
    .flatMap((key) => key.split(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}]+/u))
    .filter((word) => word.length >= 3)
    .map((word) => foldCase(word).slice(0, 5)),
);

/** Whether a label or a class name contains the name of the element at this path of keys. */
export function namesElement({ path }: { readonly path: readonly string[] }, text: string): boolean {
  const folded = foldCase(text);
  return stemsOf(path).some((stem) => folded.includes(stem));
}
