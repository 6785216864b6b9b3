import fc from "fast-check";
import { OntomarkError } from "../../src/errors.ts";

/** The result of some work, or undefined if it was refused with an error meant for users. Any other error is thrown. */
export async function doneOrRefused(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof OntomarkError)) throw error;
    return undefined;
  }
}

export const stringOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((chosen) => chosen.join(""));

/** The text with a few stretches cut out, doubled, or replaced by one of `pieces`. */
export function damagedText(text, pieces) {
  const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(40), fc.constantFrom("", "$&$&", ...pieces));
  return fc.array(edit, { minLength: 1, maxLength: 6 }).map((edits) => {
    let damaged = text;
    for (const [at, length, piece] of edits) {
      const cut = damaged.slice(at, at + length);
      damaged = damaged.slice(0, at) + piece.replaceAll("$&", () => cut) + damaged.slice(at + length);
    }
    return damaged;
  });
}

const ODD_VALUES = [undefined, null, "", "x", "__proto__", "(", 0, -1, 1.5, 1e9, true, [], [[]], [""], {}];

/** JSON in which one value is gone, is an odd one, or is a copy of another. */
export function damagedJson(data) {
  const paths = (value, path) =>
    typeof value === "object" && value !== null
      ? Object.entries(value)
          .slice(0, Array.isArray(value) ? 3 : 40)
          .flatMap(([key, part]) => [[...path, key], ...paths(part, [...path, key])])
      : [];
  const at = (root, path) => path.reduce((value, key) => value[key], root);
  const path = fc.noBias(fc.constantFrom(...paths(data, [])));
  const value = fc.oneof(
    fc.constantFrom(...ODD_VALUES),
    path.map((other) => at(data, other)),
  );
  return fc.tuple(path, value).map(([keys, odd]) => {
    const copy = structuredClone(data);
    at(copy, keys.slice(0, -1))[keys.at(-1)] = odd;
    return new Damaged(JSON.stringify(copy), `${keys.join(".")} = ${JSON.stringify(odd)?.slice(0, 200)}`);
  });
}

/** A failure shows the change, and not the whole file. */
class Damaged {
  constructor(text, change) {
    Object.assign(this, { text, [fc.toStringMethod]: () => change });
  }
}

/** `FUZZ=50 npx vitest run test/robustness` tries fifty times as many cases. */
export const runs = (count) => ({ numRuns: count * Number(process.env.FUZZ ?? 1) });
