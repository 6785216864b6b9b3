export const HUES: readonly number[] = [215, 35, 150, 330, 265, 185, 10, 80];

const order = new Map<string, number>();

/** A field keeps its colour for as long as the studio is open. */
export function hueOf(path: string): number {
  if (!order.has(path)) order.set(path, order.size);
  return HUES[order.get(path)! % HUES.length]!;
}
