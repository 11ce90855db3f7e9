import type { Cell } from "../../cell.ts";
import { type Bitmap, type Box, boundingBox } from "../bitmap.ts";

/** The search for a position at which `sheet` lies on X's black cells and covers all of `uncovered`. */
export interface Search {
  readonly sheet: Bitmap;
  readonly x: Bitmap;
  /** Some of X's black cells, in X's shape. It is absent when the sheet only has to fit. */
  readonly uncovered: Bitmap | undefined;
  /** The positions at which the sheet's rectangle is inside X's and holds every uncovered cell. */
  readonly candidates: Box;
}

/** Finds the first right position in reading order, so that every finder finds the same one. */
export type Finder = (search: Search) => Cell | undefined;

export function searchFor(sheet: Bitmap, x: Bitmap, uncovered?: Bitmap): Search {
  const bottom = x.height - sheet.height;
  const right = x.width - sheet.width;
  const box = uncovered && boundingBox(uncovered);
  if (!box) return { sheet, x, uncovered: undefined, candidates: { top: 0, left: 0, bottom, right } };
  const candidates = {
    top: Math.max(0, box.bottom - sheet.height + 1),
    left: Math.max(0, box.right - sheet.width + 1),
    bottom: Math.min(bottom, box.top),
    right: Math.min(right, box.left),
  };
  return { sheet, x, uncovered, candidates };
}
