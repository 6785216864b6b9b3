import type { LayoutPage, Zone } from "../../layout/layout.ts";

/** Rotated text there is a stamp or a running head. Elsewhere it belongs to a figure or a table. */
export function isInSideMargin({ left, right }: Zone, { width }: LayoutPage): boolean {
  return right < 0.13 * width || left > 0.87 * width;
}
