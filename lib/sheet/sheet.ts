import type { Cell } from "../cell.ts";
import { type Bitmap, boundingBox, cellsFrom, countBlack, strideFor } from "./bitmap.ts";

/** A sheet cropped to its black cells, of which it has at least one. */
export interface Sheet extends Bitmap {
  readonly blackCells: number;
  /** The rows cropped from above it. */
  readonly top: number;
  /** The columns cropped from its left. */
  readonly left: number;
}

export const SHEET_NAMES = ["a", "b", "x"] as const;

export type SheetName = (typeof SHEET_NAMES)[number];

export type SheetRows = Readonly<Record<SheetName, readonly string[]>>;

export type Sheets = Readonly<Record<SheetName, Sheet>>;

/** Why there is no placement. The first of these that holds is the one given. */
export const REASONS = ["too_few_cells", "a_does_not_fit", "b_does_not_fit", "cannot_cover"] as const;

export type Reason = (typeof REASONS)[number];

/** Where cropped A and cropped B land on cropped X. */
export interface Placement {
  readonly a: Cell;
  readonly b: Cell;
}

export type SheetSolution = Placement | Reason;

/** Crops a bitmap, reusing its words. One with no black cell is no sheet. */
export function cropInPlace(bitmap: Bitmap): Sheet | undefined {
  const box = boundingBox(bitmap);
  if (box === undefined) return undefined;
  const { words } = bitmap;
  const { top, left, bottom, right } = box;
  const blackCells = countBlack(bitmap);
  const width = right - left + 1;
  const stride = strideFor(width);
  if (top > 0 || left > 0 || stride < bitmap.stride) {
    // Words only move towards the front, so none is overwritten before it is read.
    for (let row = top, at = 0; row <= bottom; row++) {
      for (let col = left; col <= right; col += 32) words[at++] = cellsFrom(bitmap, row, col);
    }
  }
  return { height: bottom - top + 1, width, stride, words, blackCells, top, left };
}
