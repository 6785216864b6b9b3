/**
 * The index of the first of `count` ascending numbers that is not below the value, or else `count`. Every token
 * lookup runs this, and `countWhile` with its callback makes extraction a few percent slower.
 */
export function firstAtOrAfter(sorted: ArrayLike<number>, value: number, count: number = sorted.length): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
