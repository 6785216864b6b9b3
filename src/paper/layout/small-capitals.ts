import { attached } from "../../collections.ts";
import type { Font } from "../../layout/layout.ts";
import type { Glyphs, TextRun } from "../pdf/glyphs.ts";

/** Where small capitals are faked with a smaller size of the capitals, gives them back their case and size, and a font of their own. */
export function restoreSmallCapitals(glyphs: Glyphs): void {
  const { code, run, runs, left, right, count } = glyphs;
  for (let at = 1; at < count; at++) {
    if (run[at] === run[at - 1]) continue;
    const [large, small] = [runs[run[at - 1]!]!, runs[run[at]!]!];
    if (small.size > 0.9 * large.size || small.size < 0.6 * large.size || small.font !== large.font) continue;
    const inOneWord =
      Math.abs(small.baseline - large.baseline) < 0.3 && Math.abs(left[at]! - right[at - 1]!) < 0.15 * small.size;
    if (inOneWord && isCapital(code[at - 1]!) && isCapital(code[at]!)) at = lowerAround(glyphs, at, large, small.size);
  }
}

/** Lowers the stretch of capitals in the two sizes that holds `at`, and returns its end. */
function lowerAround({ code, run, runs, count }: Glyphs, at: number, large: TextRun, smallSize: number): number {
  const continues = (index: number, from: number): boolean => {
    if (index < 0 || index >= count) return false;
    const { font, size, baseline } = runs[run[index]!]!;
    const near = Math.abs(baseline - runs[run[from]!]!.baseline) < 1.5 * large.size;
    const letter = String.fromCharCode(code[index]!);
    const marker = !isCapital(code[index]!) && near;
    return (
      letter === letter.toUpperCase() &&
      (marker || (near && font === large.font && (size === large.size || size === smallSize)))
    );
  };
  let [from, to] = [at, at + 1];
  while (continues(from - 1, from)) from--;
  while (continues(to, to - 1)) to++;
  const lowered = new Set<TextRun>();
  for (let index = from; index < to; index++) {
    const own = runs[run[index]!]!;
    // A run that goes on in lower case is ordinary text of the smaller size.
    if (own.size !== smallSize || !isCapital(code[index]!) || run[index] === run[to] || run[index] === run[from - 1])
      continue;
    code[index] = String.fromCharCode(code[index]!).toLowerCase().charCodeAt(0);
    lowered.add(own);
  }
  for (const own of lowered) own.size = large.size;
  const { font } = large;
  const variant = smallCapitalsOf(font);
  for (let index = from; index < to; index++) {
    const own = runs[run[index]!]!;
    if (own.font === font && run[index] !== run[to] && run[index] !== run[from - 1]) own.font = variant;
  }
  return to;
}

const smallCapitalsOf = attached((font: Font): Font => ({ ...font, name: `${font.name}-SmallCaps` }));

function isCapital(code: number): boolean {
  return code < 128 ? code >= 65 && code <= 90 : /\p{Lu}/u.test(String.fromCharCode(code));
}
