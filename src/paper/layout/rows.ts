import { type LineFragment, onOneLine, SAME_LINE, WIDE_GAP, WORD_GAP } from "./words.ts";

// Gaps, as shares of the font's size.
const LABEL_GAP = 4;
const STRETCHED_GAP = 4;
const LINE_REACH = 2.5;

/** What stands before a list item or heading. */
const LABEL =
  /^(?:[[(]?(?:\d{1,3}|[A-Za-z]|[IVXivx]{1,5})(?:\.\d{1,2})*[.)\]]{0,2}|\[[\w+]{2,9}\]|[^\p{L}\p{N}]{1,2})$/u;

/** Joins the fragments of each line, and returns the lines from the top down. */
export function joinFragments(fragments: LineFragment[]): LineFragment[] {
  const sorted = withInitialsJoined(fragments.sort((a, b) => a.baseline - b.baseline));
  const joined = new Set<LineFragment>();
  const indices = sorted.map((_, at) => at).sort((a, b) => sorted[a]!.left - sorted[b]!.left);
  const baselines = sorted.map(({ baseline }) => baseline);
  const around = (at: number, reach: number): LineFragment[] => {
    let [from, to] = [at, at];
    while (from > 0 && baselines[at]! - baselines[from - 1]! < reach) from--;
    while (to < sorted.length && baselines[to]! - baselines[at]! < reach) to++;
    return sorted.slice(from, to);
  };
  for (const at of indices) {
    const line = sorted[at]!;
    if (joined.has(line)) continue;
    const near = around(at, 2 * SAME_LINE * line.size).filter(
      (other) => other !== line && other.left >= line.left && !joined.has(other),
    );
    let order = line.order;
    for (const next of near.sort((a, b) => a.left - b.left)) {
      if (!onOneLine(line, next)) continue;
      if (!belongsTo(line, next, next.order === order + 1, () => around(at, LINE_REACH * line.size))) continue;
      append(line, next);
      joined.add(next);
      order = next.order;
    }
  }
  return sorted.filter((fragment) => !joined.has(fragment)).sort((a, b) => a.baseline - b.baseline);
}

function belongsTo(
  line: LineFragment,
  next: LineFragment,
  drawnNext: boolean,
  neighbours: () => LineFragment[],
): boolean {
  const size = Math.max(line.size, next.size);
  const gap = (next.left - line.right) / size;
  if (gap < -1) return fitsBetweenWords(line, next);
  if (gap <= (drawnNext ? WIDE_GAP : 0.6)) return true;
  const level = Math.abs(line.baseline - next.baseline) < 0.2 * size;
  if (
    gap <= LABEL_GAP &&
    isLabel(line) &&
    (level || drawnNext) &&
    /\p{L}/u.test(next.words[0]!.text + (next.words[1]?.text ?? ""))
  )
    return true;
  if (!drawnNext || gap > STRETCHED_GAP || !(level || gap < 1.5)) return false;
  // A gutter or a table's column goes on above and below. A space stretched to justify a line does not.
  const others = neighbours().filter((other) => Math.abs(other.baseline - line.baseline) > SAME_LINE * size);
  if (others.some((other) => other.left < line.right - size / 2 && other.right > next.left + size / 2)) return true;
  return gap < 1.6 && !others.some((other) => Math.abs(other.left - next.left) < 0.1 * size);
}

function isLabel({ words }: LineFragment): boolean {
  return words.length <= 2 && LABEL.test(words.length === 1 ? words[0]!.text : words[0]!.text + words[1]!.text);
}

/** Some programs draw a line's italics or superscripts after the rest of it. */
function fitsBetweenWords(line: LineFragment, next: LineFragment): boolean {
  if (next.words.length <= 3 && next.size < line.size) return true;
  const slack = 0.3 * next.size;
  return next.words.every((word) =>
    line.words.every((other) => other.right < word.left + slack || other.left > word.right - slack),
  );
}

function append(line: LineFragment, next: LineFragment): void {
  const interleaved = next.left < line.words.at(-1)!.left;
  next.words[0]!.attached = next.left - line.right < WORD_GAP * Math.max(line.size, next.size);
  for (const word of next.words) line.words.push(word);
  if (interleaved) {
    line.words.sort((a, b) => a.left - b.left);
    for (const [at, word] of line.words.entries())
      word.attached = at > 0 && word.left - line.words[at - 1]!.right < WORD_GAP * line.size;
  }
  line.right = Math.max(line.right, next.right);
  if (next.size > line.size) {
    line.size = next.size;
    line.baseline = next.baseline;
  }
}

/** Joins a drop capital to the first of the lines beside it. */
function withInitialsJoined(fragments: LineFragment[]): LineFragment[] {
  return fragments.filter((initial) => {
    const letter = initial.words[0]!;
    if (initial.words.length > 1 || initial.size < 16 || !/^["“‘]?\p{Lu}$/u.test(letter.text)) return true;
    const beside = fragments.filter(
      ({ left, baseline, size }) =>
        initial.size > 1.8 * size &&
        Math.abs(left - initial.right) < size &&
        baseline > letter.top &&
        baseline < letter.bottom,
    );
    const line = beside[0];
    if (!line || beside.length < 2) return true;
    const word = line.words[0]!;
    word.text = letter.text + word.text;
    word.edges?.unshift(...letter.edges!);
    word.left = initial.left;
    line.left = initial.left;
    return false;
  });
}
