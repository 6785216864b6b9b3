import type { Box } from "../layout/layout.ts";

type Across = Pick<Box, "left" | "right">;

export function widthOf({ left, right }: Across): number {
  return right - left;
}

/** Whether they overlap horizontally. */
export function overlapAcross(one: Across, other: Across): boolean {
  return one.left < other.right && other.left < one.right;
}
