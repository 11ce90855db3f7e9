import type { Cell } from "../cell.ts";
import { type Bitmap, type Box, cellsFrom, lowestBit } from "./bitmap.ts";

/** The search for a position at which `sheet` lies on X's black cells and covers all of `uncovered`. */
export interface Search {
  readonly sheet: Bitmap;
  readonly x: Bitmap;
  /** Has X's shape. It is absent when the sheet only has to fit. */
  readonly uncovered: Bitmap | undefined;
  /** The positions at which the sheet's rectangle is inside X's and holds every uncovered cell. */
  readonly candidates: Box;
}

/**
 * Finds the first right position in reading order, comparing 32 cells at a time and leaving each candidate
 * at its first fault. Quadratic when faults come late, so it gives up after `budget` comparisons.
 */
export function filter(search: Search, budget: number): Cell | undefined | "gave_up" {
  const { sheet, x, uncovered, candidates } = search;
  const { words, stride, height } = sheet;
  let work = 0;
  // Neighbouring candidates tend to fail in the same row, so each starts where the last one failed.
  let row = 0;
  for (let top = candidates.top; top <= candidates.bottom; top++) {
    for (let firstLeft = candidates.left; firstLeft <= candidates.right; firstLeft += 32) {
      // Bit i stands for the position [top, firstLeft + i].
      let alive = ~(-2 << Math.min(31, candidates.right - firstLeft));
      nextCandidate: while (alive !== 0) {
        if (work >= budget) return "gave_up";
        const left = firstLeft + lowestBit(alive);
        alive &= alive - 1;
        for (let rowsLeft = height; rowsLeft > 0; rowsLeft--) {
          for (let word = 0; word < stride; word++) {
            work++;
            const cells = words[row * stride + word];
            const offBlack = cells & ~cellsFrom(x, top + row, left + word * 32);
            if (offBlack !== 0) {
              // The same cell of the sheet must land on black at the other 31 positions too.
              alive &= cellsFrom(x, top + row, firstLeft + word * 32 + lowestBit(offBlack));
              continue nextCandidate;
            }
            if (uncovered && (cellsFrom(uncovered, top + row, left + word * 32) & ~cells) !== 0) {
              continue nextCandidate;
            }
          }
          row = row + 1 < height ? row + 1 : 0;
        }
        return [top, left];
      }
    }
  }
  return undefined;
}
