import { distance } from "fastest-levenshtein";
import { foldName } from "./words.ts";

/** The candidate that `name` is most likely a typo for, if any is close. Case and punctuation do not count. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = foldName(name);
  let nearest: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const known = foldName(candidate);
    const edits = distance(wanted, known);
    const [shorter, longer] = wanted.length < known.length ? [wanted, known] : [known, wanted];
    const isClose = edits <= Math.ceil(longer.length / 3) || (shorter.length >= 3 && longer.includes(shorter));
    if (isClose && edits < longer.length && edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}
