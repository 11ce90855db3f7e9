import type { Cell } from "../../cell.ts";
import { type Bitmap, countBlack } from "../bitmap.ts";
import { type ComplexGrid, convolveWithItself, fftLength } from "./fft.ts";
import type { Search } from "./search.ts";

/**
 * Settles every position at once, in O(n log n). Weigh X's uncovered cells +1, its other black cells 0 and
 * its transparent cells −1: the sum under the sheet reaches the number of uncovered cells exactly when the
 * sheet covers them all and nothing transparent. The sums are whole numbers and are computed to within
 * 0.001 (docs/solvers.md), so rounding makes them exact.
 */
export function correlate(search: Search): Cell | undefined {
  const { sheet, uncovered, candidates } = search;
  const { height, width, values } = sumsUnderSheet(search);
  const threshold = ((uncovered ? countBlack(uncovered) : 0) - 0.5) * 2 * height * width;
  for (let top = candidates.top; top <= candidates.bottom; top++) {
    const start = (top + sheet.height - 1) * width + sheet.width - 1;
    for (let left = candidates.left; left <= candidates.right; left++) {
      if (-values[2 * (start + left) + 1] > threshold) return [top, left];
    }
  }
  return undefined;
}

/**
 * With the weights w as real parts and the sheet s, turned half round, as imaginary parts, the grid convolved
 * with itself has 2(w ∗ s) as its imaginary part. That takes two transforms, not three. Each sum is left under
 * the sheet's last cell, times −2 × the grid's cells. A sheet inside X never wraps, so X's size is enough.
 */
function sumsUnderSheet({ sheet, x, uncovered, candidates }: Search): ComplexGrid {
  const height = fftLength(x.height);
  const width = fftLength(x.width);
  const grid = { height, width, values: new Float64Array(2 * height * width) };
  writeWeights(grid, x, uncovered);
  writeTurned(grid, sheet);
  const lastRow = sheet.height - 1;
  convolveWithItself(grid, x.height, [candidates.top + lastRow, candidates.bottom + lastRow]);
  return grid;
}

function writeWeights({ width, values }: ComplexGrid, x: Bitmap, uncovered: Bitmap | undefined): void {
  for (let row = 0; row < x.height; row++) {
    for (let col = 0; col < x.width; col++) {
      values[2 * (row * width + col)] =
        cellAt(x, row, col) - 1 + (uncovered ? cellAt(uncovered, row, col) : 0);
    }
  }
}

function writeTurned({ width, values }: ComplexGrid, sheet: Bitmap): void {
  for (let row = 0; row < sheet.height; row++) {
    for (let col = 0; col < sheet.width; col++) {
      values[2 * (row * width + col) + 1] = cellAt(sheet, sheet.height - 1 - row, sheet.width - 1 - col);
    }
  }
}

function cellAt({ words, stride }: Bitmap, row: number, col: number): number {
  return (words[row * stride + (col >> 5)] >> (col & 31)) & 1;
}
