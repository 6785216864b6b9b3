import type { Box } from "../../layout/layout.ts";
import { type Matrix, mapBox } from "./frame.ts";
import type { Pdfium } from "./pdfium.ts";

/** A longer path is a shape of its own, not a crop. */
const MOST_SEGMENTS = 16;

/** What is left of a box inside the clipping paths of an object, each taken as the rectangle around it. */
export function clipped(pdfium: Pdfium, object: number, matrix: Matrix, box: Box): Box {
  const { api, scratch } = pdfium;
  const clip = api.FPDFPageObj_GetClipPath(object);
  let rest = box;
  for (let path = clip ? api.FPDFClipPath_CountPaths(clip) - 1 : -1; path >= 0; path--) {
    const segments = api.FPDFClipPath_CountPathSegments(clip, path);
    if (segments < 3 || segments > MOST_SEGMENTS) continue;
    let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < segments; at++) {
      api.FPDFPathSegment_GetPoint(api.FPDFClipPath_GetPathSegment(clip, path, at), scratch, scratch + 4);
      const point = pdfium.floats;
      x0 = Math.min(x0, point[0]!);
      x1 = Math.max(x1, point[0]!);
      y0 = Math.min(y0, point[1]!);
      y1 = Math.max(y1, point[1]!);
    }
    rest = intersection(rest, mapBox(matrix, x0, y0, x1, y1));
  }
  return rest;
}

export function intersection(one: Box, other: Box): Box {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

export function isEmpty({ left, top, right, bottom }: Box): boolean {
  return left > right || top > bottom;
}
