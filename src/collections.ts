/** `compute`, run at most once for each key. */
export function memoised<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value!;
    known.set(key, compute(key));
    return known.get(key)!;
  };
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) addTo(groups, keyOf(value), value);
  return groups;
}

/** At most `count` of the items, evenly spread and in order. */
export function evenSample<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]!);
}

/** Remembers a result for as long as its key lives. */
export function attached<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key)!;
  };
}

/** The first item with the highest merit. */
export function best<T>(items: Iterable<T>, merit: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = merit(item);
    if (value > highest) [winner, highest] = [item, value];
  }
  return winner;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function mean(numbers: readonly number[]): number {
  return numbers.length > 0 ? sum(numbers) / numbers.length : 0;
}

/** The cheapest first, with at most `each` of those that share a signature. */
export function cheapest<T extends { readonly cost: number }>(
  items: readonly T[],
  each: number,
  signature: (item: T) => string = () => "",
): T[] {
  const counts = new Map<string, number>();
  return items
    .toSorted((a, b) => a.cost - b.cost)
    .filter((item) => {
      const key = signature(item);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return counts.get(key)! <= each;
    });
}

/** How many places pass a test that all up to some place pass, by bisection. */
export function countWhile(length: number, passes: (at: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
