import type { SheetRows } from "../../lib/sheet/text.ts";

/**
 * The contest editorial's better method, done plainly: anchor A and then B on X's first black cell, and try
 * the other sheet at every offset, 19 × 19 at side 10. Each try reads all three sheets cell by cell, or with
 * `leaveEarly` only up to its first fault. It stops at the first Yes, checks no input and draws no overlay.
 */
export function solveAsEditorial({ a, b, x }: SheetRows, leaveEarly: boolean): boolean {
  const [target, ...sheets] = [x, a, b].map(toGrid);
  const height = target.length;
  const width = target[0].length;
  const covered = new Uint8Array(height * width);

  function paste(sheet: Grid, top: number, left: number): boolean {
    let fits = true;
    for (let row = 0; row < sheet.length; row++) {
      for (let col = 0; col < sheet[row].length; col++) {
        if (!sheet[row][col]) continue;
        const inside = top + row >= 0 && top + row < height && left + col >= 0 && left + col < width;
        if (inside) covered[(top + row) * width + left + col] = 1;
        else if (leaveEarly) return false;
        else fits = false;
      }
    }
    return fits;
  }

  function matches(): boolean {
    let same = true;
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        if (target[row][col] === (covered[row * width + col] === 1)) continue;
        if (leaveEarly) return false;
        same = false;
      }
    }
    return same;
  }

  const [targetRow, targetCol] = firstBlack(target);
  for (const [anchored, other] of [sheets, sheets.toReversed()]) {
    const [row, col] = firstBlack(anchored);
    for (let top = 1 - other.length; top < height; top++) {
      for (let left = 1 - other[0].length; left < width; left++) {
        covered.fill(0);
        const otherFits = paste(other, top, left);
        if (leaveEarly && !otherFits) continue;
        const anchoredFits = paste(anchored, targetRow - row, targetCol - col);
        if (matches() && otherFits && anchoredFits) return true;
      }
    }
  }
  return false;
}

type Grid = boolean[][];

function toGrid(rows: readonly string[]): Grid {
  return rows.map((cells) => [...cells].map((cell) => cell === "#"));
}

function firstBlack(grid: Grid): [number, number] {
  const row = grid.findIndex((cells) => cells.includes(true));
  return [row, grid[row].indexOf(true)];
}
